"""A caster's spells as a booklet, by list and level."""

from collections.abc import Sequence
from dataclasses import field
from itertools import count, groupby

from kitgen.card import Card
from kitgen.immutable import immutable
from kitgen.layouts.fillers import blank_spells
from kitgen.phrases import say, say_list
from kitgen.plain import MERGED
from kitgen.render.pieces import PAGE_FLOOR, Item, Piece, steps
from kitgen.words import capitalised
from kitgen.world.spells import Spell, spell_card

SPELLS_IN_LARGE_TYPE = 24


@immutable
class BookSpell:
    card: Card = field(metadata=MERGED)
    anchor: str
    """What the contents link to."""
    margin: str

    @classmethod
    def of(cls, spell: Spell, number: int) -> "BookSpell":
        return cls(spell_card(spell), f"spell-{number}", spell.margin)


@immutable
class _Chapter:
    title: str
    spells: list[BookSpell]


@immutable
class _CasterBook:
    name: str
    lists: str
    chapters: list[_Chapter]
    total: int


def caster_book(name: str, spells: Sequence[Spell], file: str) -> Piece:
    """Every spell in full, by level, with an index on the back."""
    numbers = count()
    anchored = [
        _Chapter(title, [BookSpell.of(spell, next(numbers)) for spell in group])
        for title, group in chapters(spells)
    ]
    title = say("The spells of $name", name=name)
    book = _CasterBook(name, say_list(_lists(spells)), anchored, len(spells))
    size = 10.5 if len(spells) <= SPELLS_IN_LARGE_TYPE else 9.25
    item = Item("zines/caster.html", book, title, steps(size, PAGE_FLOOR, pages=None))
    return Piece(file, title, "booklet", (item,), filler=blank_spells(), back_cover=True)


def chapters(spells: Sequence[Spell]) -> list[tuple[str, list[Spell]]]:
    """The spells of each list and level, under a title."""
    ordered = sorted(spells, key=lambda spell: (spell.list_, spell.level or 0, spell.name))
    names_list = len(_lists(spells)) > 1
    return [
        (title, list(group)) for title, group in groupby(ordered, lambda each: _chapter(each, names_list))
    ]


def _lists(spells: Sequence[Spell]) -> list[str]:
    return [capitalised(each) for each in sorted({spell.list_ for spell in spells}) if each]


def _chapter(spell: Spell, names_list: bool) -> str:
    level = "" if spell.level is None else say("Level $level", level=spell.level)
    list_name = capitalised(spell.list_) if names_list or not level else ""
    return " · ".join(filter(None, [list_name, level])) or say("Other spells")
