"""A player's pocket zine: their character, their spells and the rules that they need, on one folded sheet."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil

from kitgen.generate.spells import spell_parts
from kitgen.press.folds import MINI_ZINE_PAGES
from kitgen.render.pieces import PAGE_FLOOR, SMALL_PAGE_FLOOR, Fit, Item, Piece, steps
from kitgen.systems.protocol import Character, Data
from kitgen.words import signed

_SPARE_PAGE = Item("zines/pocket-map.html", {}, "Map", steps(9))
_ROOMY_SIZES = (9.5, 8.75, 8.25)
"""At these sizes each section starts a page, and ends in lines to write on."""
_TIGHT_SIZES = (8, 7.5, SMALL_PAGE_FLOOR)

# The fold must be chosen before any layout, so lengths are estimated, for the narrower and the shorter panel.
_PANEL_WIDTH = 161
_PANEL_HEIGHT = 249
_LETTER_WIDTH = 0.43
_LINE_HEIGHT = 1.15
_ENTRY_GAP = 0.2
_HEADING_LINES = 2.2
_NUMBERS_LINES = 16
_LINES_LOST_A_PAGE = 1.5
_TEXT_PAGES = MINI_ZINE_PAGES - 1
_FULL_TEXT = "Their full text is on your spell cards or in your book of spells."


def pocket_zine(character: Character, spells: Sequence[Data], rules: Sequence[Data], file: str) -> Piece:
    """Spells are cut to a line each, then to names, to keep it to eight pages. Failing that it is a booklet."""
    name = character.saved.name
    title = f"{name}’s pocket zine"
    for wording in (_spells_in_full, _spells_in_brief, _spell_names):
        sections = _sections(character, wording(spells), rules)
        if _flowing_pages(sections, SMALL_PAGE_FLOOR) <= _TEXT_PAGES:
            item = Item("zines/pocket.html", _data(character, sections), name, _fits(sections))
            return Piece(file, title, "mini", (item,), filler=_SPARE_PAGE)
    data = _data(character, _sections(character, _spells_in_full(spells), rules))
    item = Item("zines/pocket.html", data, name, steps(9.5, PAGE_FLOOR, pages=None))
    return Piece(file, title, "booklet", (item,), filler=_SPARE_PAGE)


def _data(character: Character, sections: Sequence[Data]) -> Data:
    summary = character.data["summary"]
    return {
        "name": character.saved.name,
        "line": summary["line"],
        "stats": summary["stats"],
        "saves": summary["saves"],
        "abilities": _abilities(character.data["abilities"]),
        "sections": sections,
        "smallest_roomy_size": min(_ROOMY_SIZES),
    }


def _abilities(abilities: dict[str, int]) -> list[Data]:
    return [{"label": name, "value": str(score).replace("-", "−")} for name, score in abilities.items()]


def _sections(character: Character, spells: list[Data], rules: Sequence[Data]) -> list[Data]:
    """A section that `starts_page` does so when there is room."""
    data = character.data
    traits = [_entry(trait.get("name", ""), trait["text"]) for trait in data["traits"]]
    sections = [
        _section("Attacks", map(_attack, data["attacks"]), starts_page=False),
        _section("Skills", map(_skill, data.get("skills", [])), starts_page=True),
        _section("Traits", traits, starts_page=not data.get("skills")),
        _section("Gear", _gear(data["gear"]), starts_page=True),
        _section("Who you are", _story(character), starts_page=not spells),
        _section("Spells", spells, starts_page=True),
        *(_section(rule["title"], rule["paragraphs"], starts_page=rule is rules[0]) for rule in rules),
    ]
    return [section for section in sections if section["entries"]]


def _section(title: str, entries: Iterable[Data], starts_page: bool) -> Data:
    complete = [_entry("", "") | entry for entry in entries]
    return {"title": title, "entries": complete, "starts_page": starts_page}


def _entry(label: str, text: str, figure: str = "") -> Data:
    """A figure is set at the right, for a number that is wanted in a hurry."""
    return {"label": label, "text": text, "figure": figure, "style": ""}


def _attack(attack: Data) -> Data:
    return _entry(attack["name"], "", f"{signed(attack['to_hit'])}, {attack['damage']}")


def _skill(skill: Data | str) -> Data:
    if isinstance(skill, str):
        return _entry(skill, "")
    return _entry(skill["name"], "", f"{skill['target']}+" if "target" in skill else "")


def _gear(gear: Sequence[Data]) -> list[Data]:
    def worded(item: Data) -> str:
        quantity = f"\u00a0×{item['quantity']}" if item.get("quantity", 1) > 1 else ""
        return f"{item['name']}{quantity}" + (f" ({item['text'].rstrip('.')})" if item.get("text") else "")

    return [_entry("", ", ".join(map(worded, gear)) + ".")] if gear else []


def _story(character: Character) -> list[Data]:
    saved = character.saved
    told = [
        ("", "; ".join(note.rstrip(".") for note in character.data["summary"]["notes"])),
        ("Background", saved.background),
        ("Look", saved.look),
        ("Motive", saved.motive),
        ("Keepsake", saved.keepsake),
        *(("Rumour", rumour) for rumour in saved.rumours),
        ("Notes", saved.notes),
    ]
    return [_entry(label, text) for label, text in told if text]


def _head(spell: Data) -> Data:
    return _entry(spell["name"], "", f"Level {spell['level']}" if "level" in spell else "") | {
        "style": "head"
    }


def _fields(spell: Data) -> str:
    return " ".join(f"{field['label']}: {field['value']}." for field in spell_parts(spell)["fields"])


def _spells_in_full(spells: Sequence[Data]) -> list[Data]:
    entries = []
    for spell in spells:
        fields = [_entry("", text) | {"style": "flavour"} for text in [_fields(spell)] if text]
        entries += [_head(spell), *fields, *spell_parts(spell)["paragraphs"]]
    return entries


def _spells_in_brief(spells: Sequence[Data]) -> list[Data]:
    """Range and duration, since a spell's first sentence alone would pass for the whole rule."""
    entries = []
    for spell in spells:
        level = f" ({spell['level']})" if "level" in spell else ""
        figures = [spell[key] for key in ("range", "duration", "note") if spell.get(key)]
        entries.append(_entry(spell["name"] + level, "; ".join(figures)))
    return [_entry("", f"Level, range and duration. {_FULL_TEXT}") | {"style": "flavour"}, *entries]


def _spell_names(spells: Sequence[Data]) -> list[Data]:
    def level(spell: Data) -> int:
        return int(spell.get("level", 0))

    entries = [
        _entry(f"Level {number}" if number else "", "; ".join(spell["name"] for spell in group) + ".")
        for number, group in groupby(sorted(spells, key=level), level)
    ]
    return [_entry("", _FULL_TEXT) | {"style": "flavour"}, *entries]


def _wrapped_lines(text: str, letters_a_line: float) -> int:
    lines, used = 1, 0.0
    for word in re.split(r"[ \n]+", text):
        if used and used + len(word) > letters_a_line:
            lines, used = lines + 1, 0
        lines += int(len(word) // letters_a_line)
        used += len(word) % letters_a_line + 1
    return lines


def _lines(section: Data, size: float) -> float:
    letters_a_line = _PANEL_WIDTH / (size * _LETTER_WIDTH)
    texts = (f"{each['label']} {each['figure']} {each['text']}" for each in section["entries"])
    return _HEADING_LINES + sum(_wrapped_lines(text, letters_a_line) + _ENTRY_GAP for text in texts)


def _pages(lines: float, size: float) -> float:
    return lines / (_PANEL_HEIGHT / (size * _LINE_HEIGHT) - _LINES_LOST_A_PAGE)


def _flowing_pages(sections: Sequence[Data], size: float) -> float:
    return _pages(_NUMBERS_LINES + sum(_lines(section, size) for section in sections), size)


def _roomy_pages(sections: Sequence[Data], size: float) -> int:
    runs: list[float] = [_NUMBERS_LINES]
    for section in sections:
        runs += [0] if section["starts_page"] else []
        runs[-1] += _lines(section, size)
    return sum(ceil(_pages(lines, size)) for lines in runs)


def _fits(sections: Sequence[Data]) -> tuple[Fit, ...]:
    """Leaves out the sizes that stand no chance, since each costs a layout."""
    roomy = [size for size in _ROOMY_SIZES if _roomy_pages(sections, size) <= _TEXT_PAGES]
    tight = [size for size in _TIGHT_SIZES if _flowing_pages(sections, size) <= _TEXT_PAGES + 0.5]
    return steps(*roomy, *tight, pages=MINI_ZINE_PAGES)
