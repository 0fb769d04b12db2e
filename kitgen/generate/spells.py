"""Finds spells in the lists, and words each for a card or a book."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from kitgen.problems import Problem, error, gathering, raise_any
from kitgen.rules import formula
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table
from kitgen.systems.protocol import Data, KnownSpell
from kitgen.words import capitalised, listing, match, name_key, suggestion

_FIELDS = ("range", "area", "target", "duration", "save")
_ANY_CASTER = {"level": 1, "healing": 0}
_IN_A_FIGURE = re.compile(r" (?=× )|(?<= ×) |(?<=\b[A-Z]{2}) (?=[+−]?\d)|(?<=\d) (?=(?:[A-Z]{2}|[gsc]p)\b)")
"""The spaces of "AV 4", "3 HD", "10 gp" and "[sum] × 100′", at which a line should not break."""


def spell_lists(rules: Rulebook, names: Sequence[str] = ()) -> dict[str, Table]:
    """The lists with these names, or all of them."""
    lists = rules.folder("spells")
    problems: list[Problem] = []
    chosen = []
    for name in names:
        with gathering(problems):
            chosen.append(match(name, lists, "spell list"))
    raise_any(problems)
    return {name: lists[name] for name in chosen or lists}


def find_spells(
    rules: Rulebook, lists: Sequence[str] = (), levels: Collection[int] = (), names: Sequence[str] = ()
) -> list[KnownSpell]:
    """The spells that pass every filter given."""
    found = [
        KnownSpell(row.name, row, list_name)
        for list_name, table in spell_lists(rules, lists).items()
        for row in table
        if row.name
    ]
    if levels:
        found = _at_levels(found, levels)
    known = {name_key(name): name for spell in found for name in spell_names(spell)}
    raise_any(
        Problem(
            f'There is no spell called "{name}"{_among(lists, levels)}.',
            hint=suggestion(name, known.values()),
        )
        for name in names
        if name_key(name) not in known
    )
    wanted = set(map(name_key, names))
    return [spell for spell in found if not wanted or wanted.intersection(map(name_key, spell_names(spell)))]


def _at_levels(spells: list[KnownSpell], levels: Collection[int]) -> list[KnownSpell]:
    levelled = [(spell, spell.row.integer("level")) for spell in spells if spell.row and "level" in spell.row]
    if not levelled:
        raise error("These spells have no levels.", hint="Leave out --level.")
    if not any(level in levels for _, level in levelled):
        highest = max(level for _, level in levelled)
        raise error(f"There are no spells of level {min(levels)}.", hint=f"The highest here is {highest}.")
    return [spell for spell, level in levelled if level in levels]


def _among(lists: Sequence[str], levels: Collection[int]) -> str:
    return (f" in {listing(lists, 'or')}" if lists else "") + (" at that level" if levels else "")


def spell_names(spell: KnownSpell) -> list[str]:
    """What a person might call a spell: "Cure/Cause Light Wounds" also answers to each of its forms."""
    names = [spell.name, spell.name.partition(",")[0]]
    if spell.row and "reversed-name" in spell.row:
        reverse = spell.row["reversed-name"]
        before, _, after = spell.name.partition("/")
        shared_ending = after.partition(" ")[2] if " " not in before and after == reverse else ""
        names += [reverse, before, f"{before} {shared_ending}".strip()]
    return names


def describe_spell(rules: Rulebook, spell: KnownSpell) -> Data:
    """A spell's JSON. Figures are worked out for a caster who has them, and else left as rules."""
    row = spell.row
    if row is None:
        return {"list": "", "name": spell.name, "range": "", "duration": "", "text": "", "note": spell.note}

    def worked(text: str) -> str:
        with row.blaming("text"):
            return formula.figures(text, spell.figures or None)

    data: Data = {"list": spell.spell_list, "name": row.name, "range": "", "duration": "", "text": ""}
    if "level" in row:
        data["level"] = row.integer("level")
    if row.get("roll").isdecimal():
        data["roll"] = int(row["roll"])
    data |= {key: worked(row[key]) for key in (*_FIELDS, "text", "reversed-name", "reversed") if key in row}
    details = [{"label": label, "text": worked(text)} for label, text in row.labelled("details")]
    with row.blaming("tables"):
        details += [_table_line(rules[name]) for name in row.items("tables")]
    extras = {"details": details, "strip": _strip(rules, row), "tags": row.items("tags"), "note": spell.note}
    data |= {key: value for key, value in extras.items() if value}
    return {key.replace("-", "_"): value for key, value in data.items()}


def spell_problems(rules: Rulebook) -> list[Problem]:
    """The faults of every spell, as a caster's card would meet them."""
    problems: list[Problem] = []
    for spell in find_spells(rules):
        with gathering(problems):
            describe_spell(rules, replace(spell, figures=_ANY_CASTER))
    return problems


def _table_line(table: Table) -> Data:
    entries = (f"{row.get('roll').replace('-', '–')}\u00a0{row.text}".strip() for row in table)
    return {"label": table.title or table.name, "text": ", ".join(entries) + "."}


def _strip(rules: Rulebook, row: Row) -> Data | None:
    """The spell's `scales` worked out for each row of the game's `spell-strip` table."""
    columns = rules.get("spell-strip")
    if "scales" not in row or columns is None:
        return None
    with row.blaming("scales"):
        rows = [
            [label, *(_span(text, column) for column in columns)] for label, text in row.labelled("scales")
        ]
    return {"head": [columns.title, *(column["invested"] for column in columns)], "rows": rows}


def _span(text: str, column: Row) -> str:
    names = {"dice": column.integer("invested")}
    ends = [
        formula.fill(text, {**names, "sum": column.integer(end)}) for end in ("lowest-sum", "highest-sum")
    ]
    if all(end.isdecimal() for end in ends):
        ends.sort(key=int)
    low, high = (re.sub("^-", "−", end) for end in ends)
    # A dash beside a minus sign would be hard to read.
    between = "…" if "−" in low + high else "–"
    return low if low == high else f"{low}{between}{high}"


def spell_parts(spell: Data) -> Data:
    """A described spell as the parts that cards and books print."""
    paragraphs = [{"label": "", "text": line} for line in spell["text"].splitlines() if line.strip()]
    paragraphs += spell.get("details", [])
    if "reversed" in spell:
        label = f"{spell['reversed_name']} (reversed)" if "reversed_name" in spell else "Reversed"
        paragraphs.append({"label": label, "text": spell["reversed"]})
    fields = [{"label": capitalised(key), "value": spell[key]} for key in _FIELDS if spell.get(key)]
    return {
        "title": spell["name"],
        "subtitle": " · ".join(filter(None, [list_title(spell["list"]), _place_in_list(spell)])),
        "fields": fields + ([{"label": "Use", "value": spell["note"]}] if spell.get("note") else []),
        "paragraphs": [{**each, "text": _IN_A_FIGURE.sub("\u00a0", each["text"])} for each in paragraphs],
        "strip": spell.get("strip"),
    }


def _place_in_list(spell: Data) -> str:
    if "level" in spell:
        return f"Level {spell['level']}"
    return f"No. {spell['roll']}" if "roll" in spell else ""


def list_title(name: str) -> str:
    return capitalised(name)
