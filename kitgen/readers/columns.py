"""Works out which of a user's columns is the roll, the name, the text and so on."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from itertools import takewhile

from kitgen.problems import Problem, error, raise_any
from kitgen.readers import translated_headings as translated
from kitgen.readers.cells import RawRow, RawTable
from kitgen.readers.keys import are_consecutive, key_spans
from kitgen.readers.limits import MOST_COPIES
from kitgen.readers.markup import plain
from kitgen.readers.translated_headings import heading_key
from kitgen.words import name_key, suggestion

_SPELLINGS = {
    "name": "name title spellname itemname cardname spell item card creature monster weapon",
    "text": "text description desc effect effects result results entry outcome body rules rulestext",
    "roll": "roll rolls dieroll diceroll",
    "odds": "odds chance probability",
    "count": "count copies",
    "back": "back backtext cardback",
    "subtitle": "subtitle",
    "picture": "picture image icon art",
}
ROLES = {role: [*each.split(), *translated.ROLES[role].split()] for role, each in _SPELLINGS.items()}
"""The headings that each role goes by, the surest first."""

_NUMBERING = ("", "#", "no", "nr", "num", "number", "die", "dice", "range", "result", "index", "id")
_FIELDS = (
    "level type kind category cost price value damage duration weight notes note source score hd hp ac "
    "tags quantity qty school class rarity location detail details trait event encounter rumour rumor hook "
    "trap treasure room question answer npc place occupation appearance goal quirk"
)
_SUBJECTS = ("spell", "item", "card", "creature", "monster", "weapon", *translated.SUBJECTS.split())
"""These head the names only in a table that is about them: not in "Guard, Weapon, Mood"."""
_KNOWN = {
    *_NUMBERING[1:],
    *f"{_FIELDS} {translated.FIELDS}".split(),
    *(each for spellings in ROLES.values() for each in spellings),
}.difference(translated.ALSO_ENGLISH)
_DICE = r"\d{0,2} ?(?:[dw](?:\d{1,4}|%)|df)(?:k[hl]?\d)?(?: ?[+-] ?\d{0,2}(?:[dw]\d{1,3})?(?<=\d)){0,3}"
_ROLL = "(?:roll|wurf|würfel|tirada|jet|tiro|rolagem)"
_DIE_HEADING = re.compile(rf"(?:{_ROLL}:? ?|dice: ?)?[({{]?({_DICE})[)}}]?(?: ?roll| result|[ -]wurf)?")
_ENDS = "min/max minimum/maximum from/to low/high lower/upper start/end floor/ceiling von/bis desde/hasta"
BOUNDS = [
    tuple(form.format(end) for end in pair.split("/"))
    for pair in _ENDS.split()
    for form in ("{}", "roll-{}", "{}-roll", "roll{}", "{}roll")
]
_WHOLE = re.compile(r"-?\d+\.0")
_SHARE = re.compile(r"[\d.,/]+ ?%?")


def die_in_heading(label: str) -> str:
    """The dice that head a roll column, as in "1D6" or "Roll (d20)"; else nothing."""
    # In capitals, this is a defence and not a Fate die.
    found = None if label.strip() == "DF" else _DIE_HEADING.fullmatch(label.strip().lower())
    return found[1].replace("w", "d").replace("f", "F").replace(" ", "") if found else ""


def is_known_heading(label: str) -> bool:
    return len(label) < 30 and heading_key(label) in _KNOWN


def role_of(label: str) -> str:
    key = heading_key(label)
    return next((role for role, spellings in ROLES.items() if key in spellings), "") if key in _KNOWN else ""


def standardised(
    table: RawTable, chosen: Mapping[str, str] | None = None, keep: Collection[str] = ()
) -> RawTable:
    """The table in plain text, with each column that has a role keyed by it.

    `chosen` gives headings by role, and has the last word. Columns in `keep` are given no role.
    """
    rows = [_in_plain_text(row) for row in table.rows]
    table = with_bounds_joined(replace(table, rows=rows), keep, are_consecutive)
    roles = _chosen_roles(table, chosen or {})
    for role in ("roll", *(each for each in ROLES if each != "roll")):
        if role not in roles.values():
            free = [
                key
                for key in table.labels
                if key not in roles and (key == role or key not in keep) and key not in table.hidden
            ]
            if key := _roll_column(table, free) if role == "roll" else _column_for(role, table, free):
                roles[key] = role
    table = renamed(table, roles)
    if set(table.labels) == {"text", "weight"} and "weight" not in keep:
        # An item has a weight of its own, but a result has only its odds.
        table = renamed(table, {"weight": "odds"})
    if die := die_in_heading(table.labels["roll"]) if "roll" in table.labels else _die_in_title(table):
        table = replace(table, notes={"die": die, **table.notes})
    return _with_bare_columns_placed(table)


def with_bounds_joined(
    table: RawTable, keep: Collection[str], are_rolls: Callable[[list[str]], bool]
) -> RawTable:
    """Columns such as Min and Max are one roll column, if the ranges that they give pass `are_rolls`."""
    for low, high in BOUNDS:
        if {low, high} <= table.labels.keys() - keep and "roll" not in table.labels:
            ends = [filter(None, map(row.cells.get, (low, high))) for row in table.rows]
            keys = ["-".join(dict.fromkeys(each)) for each in ends]
            if keys[1:] and all(map(key_spans, keys)) and are_rolls(keys):
                rest = [key for key in table.labels if key not in (low, high)]
                rows = [
                    replace(
                        row, cells={"roll": roll} | {key: row.cells[key] for key in rest if key in row.cells}
                    )
                    for roll, row in zip(keys, table.rows, strict=True)
                ]
                return replace(
                    table, labels={"roll": ""} | {key: table.labels[key] for key in rest}, rows=rows
                )
    return table


def _in_plain_text(row: RawRow) -> RawRow:
    cells = {key: text for key, cell in row.cells.items() if (text := _as_meant(cell))}
    if cells == row.cells and not row.typed:
        return row
    typed = {
        key: row.cells[key].replace("\xa0", " ") for key in cells if not _WHOLE.fullmatch(row.cells[key])
    }
    return replace(row, cells=cells, typed={key: cell for key, cell in typed.items() if cell != cells[key]})


def _as_meant(cell: str) -> str:
    """Exports write 1 as 1.0, and a web page's no-break spaces would stop text wrapping on a card."""
    return cell[:-2] if _WHOLE.fullmatch(cell) else plain(cell.replace("\xa0", " "))


def _die_in_title(table: RawTable) -> str:
    """Eleven entries with no numbers, under a title such as "Reactions (2d6)", are not equally likely."""
    found = re.search(r"\b([2-9])[dw](\d\d?)\b", table.notes.get("title", "").lower())
    fits = found and "odds" not in table.labels and len(table.rows) == int(found[1]) * (int(found[2]) - 1) + 1
    return f"{found[1]}d{found[2]}" if found and fits else ""


def renamed(table: RawTable, keys: Mapping[str, str]) -> RawTable:
    """The table with new keys for some columns. One that had such a key already makes way."""
    keys = {**{new: f"other-{new}" for new in keys.values()}, **keys}

    def rekeyed(texts: Mapping[str, str]) -> dict[str, str]:
        return {keys.get(key, key): text for key, text in texts.items()}

    rows = [replace(row, cells=rekeyed(row.cells), typed=rekeyed(row.typed)) for row in table.rows]
    return replace(table, labels=rekeyed(table.labels), rows=rows)


def _chosen_roles(table: RawTable, chosen: Mapping[str, str]) -> dict[str, str]:
    headings = {str(number): key for number, key in enumerate(table.labels, 1)}
    headings |= {name_key(label): key for key, label in table.labels.items() if label}
    roles: dict[str, str] = {}
    problems = []
    for wanted, heading in chosen.items():
        role, key = role_of(wanted), headings.get(name_key(heading))
        if not role:
            raise error(f'A column cannot be chosen as "{wanted}".', hint=suggestion(wanted, ROLES))
        if key is None:
            hint = suggestion(heading, filter(None, table.labels.values())) or "Give its number, from 1."
            problems.append(Problem(f'There is no column called "{heading}".', table.place, hint))
        elif roles.setdefault(key, role) != role:
            problems.append(Problem(f'The column "{heading}" cannot be both {roles[key]} and {role}.'))
    raise_any(problems)
    return roles


def _column_for(role: str, table: RawTable, free: list[str]) -> str:
    by_spelling = {heading_key(key): key for key in reversed(free)}
    for key in (by_spelling[each] for each in ROLES[role] if each in by_spelling):
        if heading_key(key) in _SUBJECTS and _has_names_before(table, key):
            continue
        if name_key(key) not in _SPELLINGS[role].split() and not _bears_out(role, table.column(key)):
            continue
        if role != "odds" or key == role or all(map(_SHARE.fullmatch, table.column(key))):
            return key
    return ""


def _bears_out(role: str, cells: list[str]) -> bool:
    """A translated heading may have two senses: "Nombre" is a name or a number, and "Anzahl" may be 2W6."""
    if role == "count":
        return all(cell.isdecimal() and len(cell) < 9 and int(cell) <= MOST_COPIES for cell in cells)
    if role == "roll":
        return bool(cells) and all(map(key_spans, cells))
    return role != "name" or not all(map(key_spans, cells))


def _has_names_before(table: RawTable, key: str) -> bool:
    before = takewhile(lambda each: each != key, table.labels)
    unknown = [table.column(each) for each in before if not is_known_heading(table.labels[each])]
    return any(len(set(cells)) == len(table.rows) and not any(map(key_spans, cells)) for cells in unknown)


def _roll_column(table: RawTable, free: list[str]) -> str:
    if named := _column_for("roll", table, free):
        return named
    for key in free:
        if die_in_heading(table.labels[key]) and any(map(key_spans, table.column(key))):
            return key
    ranges = table.column("range") if "range" in free and "name" not in table.labels else []
    if len(ranges) == len(table.rows) > 1 and are_consecutive(ranges) and key_spans(ranges[0])[0][0] <= 3:
        return "range"
    first, *others = table.labels
    if first not in free or not others:
        return ""
    label, cells = table.labels[first], table.column(first)
    spans = [span for cell in cells for span in key_spans(cell)]
    if len(spans) * 2 <= len(table.rows):
        return ""
    if name_key(label) in _NUMBERING:
        starts_low = min(spans)[0] <= 3 or min(spans)[0] in (11, 111)
        return first if starts_low and (not label or len(set(cells)) == len(cells)) else ""
    has_ranges = any(low != high for low, high in spans) and len(cells) > 1
    return first if has_ranges and not is_known_heading(label) and are_consecutive(cells) else ""


def _with_bare_columns_placed(table: RawTable) -> RawTable:
    """Of the columns with no heading, the first is the name and the longest of the rest is the text."""
    bare = [key for key, label in table.labels.items() if not label and key not in ROLES]
    content = [key for key in table.labels if key != "roll"]
    roles = {}
    if bare and bare[0] == content[0] and content[1:] and "name" not in content:
        roles[bare.pop(0)] = "name"
    if bare and "text" not in content:
        roles[max(bare, key=lambda key: sum(map(len, table.column(key))))] = "text"
    return renamed(table, roles)
