"""Characters in brief: the referee's roster and name tents."""

from collections.abc import Sequence
from dataclasses import field

from kitgen.immutable import immutable
from kitgen.layouts.pictures import Art
from kitgen.phrases import say, say_list
from kitgen.plain import IF_ANY, IF_SET, MERGED
from kitgen.render.pieces import PAGE_FLOOR, Item, Piece, steps
from kitgen.systems.sheet import Summary, Working

_ROSTER_FITS = (*steps(10, 9, PAGE_FLOOR), *steps(9, pages=None))
_TENT_FITS = steps(14, 12, 10, PAGE_FLOOR)
_TENTS_A_SHEET = 2
_SMALL_TABLE = 6
_LARGEST_TABLE = 12
"""A party larger than this is a stack of pregens, whose roster is an index to choose from."""


@immutable
class Brief:
    summary: Summary = field(metadata=MERGED)
    name: str
    look: str
    motive: str
    workings: Sequence[Working] | None = field(default=None, metadata=IF_SET)
    player: str = field(default="", metadata=IF_ANY)
    portrait: Art | None = field(default=None, metadata=IF_SET)


@immutable
class Briefs:
    characters: Sequence[Brief]
    title: str | None = field(default=None, metadata=IF_SET)


def roster(characters: Sequence[Brief], title: str) -> Piece:
    is_stack = len(characters) > _LARGEST_TABLE
    data = Briefs(characters, title)
    label = say("Index of characters") if is_stack else say("Referee’s roster")
    fits = (*steps(11), *_ROSTER_FITS) if len(characters) <= _SMALL_TABLE else _ROSTER_FITS
    item = Item("sheets/stack.html" if is_stack else "sheets/roster.html", data, label, fits)
    return Piece("roster.pdf", label, "sheets", (item,))


def tents(characters: Sequence[Brief]) -> Piece:
    groups = [characters[at : at + _TENTS_A_SHEET] for at in range(0, len(characters), _TENTS_A_SHEET)]
    items = (
        Item(
            "sheets/tents.html",
            Briefs(group),
            say_list(each.name for each in group),
            _TENT_FITS,
        )
        for group in groups
    )
    advice = say("Cut along the solid line, and fold each half along its dashed line so that it stands.")
    return Piece("tents.pdf", say("Name tents"), "sheets", tuple(items), kind="tents", advice=advice)
