"""A player's pocket zine: their character, spells and the rules that they need, on one folded sheet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from kitgen.card import Fact
from kitgen.immutable import immutable
from kitgen.layouts.books import chapters
from kitgen.layouts.fillers import map_page
from kitgen.layouts.lengths import panels_of_lines, wrapped_lines
from kitgen.phrases import phrase, say
from kitgen.press.folds import MINI_ZINE_PAGES
from kitgen.render.measure import wrap
from kitgen.render.pieces import PAGE_FLOOR, SMALL_PAGE_FLOOR, Fit, Form, Item, Piece, steps
from kitgen.systems.pocket import Pocket, PocketEntry, PocketSection, Score, sentence
from kitgen.systems.protocol import Character
from kitgen.world.rule_texts import RuleGroup
from kitgen.world.spells import Spell, spell_card

_FULL_TEXT = phrase("Their full text is on your spell cards or in your book of spells.")


@immutable
class _PocketZine:
    name: str
    line: str
    stats: Sequence[Fact]
    saves: Sequence[Fact]
    abilities: Sequence[Score]
    sections: Sequence[PocketSection]
    roomy_size: float | bool
    """The type size at which it is roomy, or False."""


class _Plan(NamedTuple):
    size: float
    is_roomy: bool
    """Sections are kept whole, and each page ends in lines to write on."""


_PLANS = (_Plan(9, True), _Plan(8.5, True), _Plan(8, True), _Plan(8.5, False), _Plan(8, False))
_LAST_PLAN = _Plan(7.4, False)
"""Above the floor, which is kept for a wrong guess."""
_LETTERS_A_LINE = {8: 49, 7.4: 53}
"""The allowance in comfortable type, then in small. What a zine says is settled by counting letters, so that
a saved character keeps the same words whatever the fonts. How it is set is settled by measuring."""
_LETTERS_A_TICK = 2.5
_FEWEST_RULES = 2
_TEXT_PAGES = MINI_ZINE_PAGES - 1
_NUMBERS_LINES = 14
_HEADING_LINES = 2.1
_ENTRY_GAP = 0.2
_TICK = "\u2003"
"""Stands for a box in a measured line: an em space is as wide as one."""
_MOST_TICKS = 20


def pocket_zine(
    character: Character, spells: Sequence[Spell], rules: Sequence[RuleGroup], file: str
) -> Piece:
    """To keep to eight pages it drops the later rules, then shortens spells. Failing that it is a booklet."""
    name, summary, pocket = character.saved.name, character.sheet.summary, character.pocket

    def piece(form: Form, sections: list[PocketSection], roomy_size: float, fits: tuple[Fit, ...]) -> Piece:
        data = _PocketZine(
            name, summary.line, summary.stats, summary.saves, pocket.abilities, sections, roomy_size
        )
        item = Item("zines/pocket.html", data, name, fits)
        return Piece(file, say("$name’s pocket zine", name=name), form, (item,), filler=map_page())

    aids = [
        PocketSection(group.title, [PocketEntry(each.label, each.text) for each in group.entries])
        for group in rules
        if group.entries
    ]
    for wording in SPELL_WORDINGS if spells else SPELL_WORDINGS[:1]:
        if sections := _with_rules(_own_sections(pocket, wording(spells)), aids):
            plan = next((plan for plan in _PLANS if _paged(sections, plan)), _LAST_PLAN)
            paged = _paged(sections, plan) or sections
            sizes = [plan.size, *(size for size in (8.25, 7.75, 7.4, SMALL_PAGE_FLOOR) if size < plan.size)]
            return piece("mini", paged, plan.is_roomy and plan.size, steps(*sizes, pages=MINI_ZINE_PAGES))
    sections = _own_sections(pocket, SPELL_WORDINGS[0](spells)) + aids
    return piece("booklet", sections, False, steps(9.5, PAGE_FLOOR, pages=None))


def _own_sections(pocket: Pocket, spells: list[PocketEntry]) -> list[PocketSection]:
    return [
        replace(section, entries=list(map(_with_few_ticks, entries)))
        for section in pocket.sections
        if (entries := [*section.entries, *(spells if section.takes_spells else [])])
    ]


def _with_few_ticks(entry: PocketEntry) -> PocketEntry:
    if entry.ticks <= _MOST_TICKS:
        return entry
    return replace(entry, label=f"{entry.label} ×{entry.ticks:,}", ticks=0)


def _with_rules(own: list[PocketSection], aids: list[PocketSection]) -> list[PocketSection]:
    """The character's sections and the most rules that there is room for; or nothing, if that is too few."""
    for size, letters in _LETTERS_A_LINE.items():
        for count in range(len(aids), min(_FEWEST_RULES, len(aids)) - 1, -1):
            sections = own + aids[:count]
            lines = sum(_lines(each, partial(_counted_lines, letters)) for each in sections)
            if panels_of_lines(_NUMBERS_LINES + lines, size) <= _TEXT_PAGES:
                return sections
    return []


def _paged(sections: Sequence[PocketSection], plan: _Plan) -> list[PocketSection]:
    """The sections, each told whether it `starts_page`; or none, if they would run over."""
    used = panels_of_lines(_NUMBERS_LINES, plan.size)
    paged: list[PocketSection] = []
    for section in sections:
        length = panels_of_lines(_lines(section, partial(_measured_lines, plan.size)), plan.size)
        starts_page = plan.is_roomy and bool(paged) and ceil(used + length) >= ceil(used) + ceil(length)
        used = (ceil(used) if starts_page else used) + length
        paged.append(replace(section, starts_page=starts_page))
    return paged if used <= _TEXT_PAGES else []


def _lines(section: PocketSection, lines_of: Callable[[PocketEntry], int]) -> float:
    return (
        _HEADING_LINES + sum(lines_of(entry) + _ENTRY_GAP for entry in section.entries) + section.pencil_lines
    )


def _measured_lines(size: float, entry: PocketEntry) -> int:
    return wrapped_lines(_as_text(entry, _TICK * entry.ticks), size)


def _counted_lines(letters: int, entry: PocketEntry) -> int:
    text = _as_text(entry, "x" * ceil(entry.ticks * _LETTERS_A_TICK))
    return wrap((len(word) + 1 for word in text.split()), letters + 1) + text.count("\n")


def _as_text(entry: PocketEntry, ticks: str) -> str:
    return f"{entry.label}. {entry.figure} {ticks} {entry.text}"


def _spells_in_full(spells: Sequence[Spell]) -> list[PocketEntry]:
    entries = []
    for spell in spells:
        card, level = spell_card(spell), "" if spell.level is None else say("Level $level", level=spell.level)
        entries.append(PocketEntry(spell.name, figure=level, style="scored head"))
        fields = sentence((f"{each.label}: {each.value}" for each in card.fields), ". ")
        entries += [PocketEntry("", fields, style="flavour")] if fields else []
        entries += [PocketEntry(each.label, each.text) for each in card.paragraphs]
    return entries


def _spells_in_brief(spells: Sequence[Spell]) -> list[PocketEntry]:
    """Range and duration, since a spell's first sentence alone would pass for the whole rule."""
    entries = [PocketEntry("", f"{say('Range and duration.')} {say(_FULL_TEXT)}", style="flavour")]
    for title, group in chapters(spells):
        entries.append(PocketEntry(title, style="scored head chapter"))
        for spell in group:
            figures = [spell.range, spell.duration, spell.note]
            entries.append(PocketEntry(spell.name, sentence(figures, "; ")))
    return entries


def _spell_names(spells: Sequence[Spell]) -> list[PocketEntry]:
    """By level, and by list if there are several, since each has its own slots."""
    entries = [
        PocketEntry(title, sentence((spell.name for spell in group), "; "))
        for title, group in chapters(spells)
    ]
    return [PocketEntry("", say(_FULL_TEXT), style="flavour"), *entries]


SPELL_WORDINGS = (_spells_in_full, _spells_in_brief, _spell_names)
"""From the longest to the shortest."""
