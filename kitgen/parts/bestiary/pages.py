"""The bestiary's cards, or its booklet."""

from dataclasses import field
from itertools import groupby

from kitgen.card import Card
from kitgen.immutable import immutable
from kitgen.layouts.cards import card, card_back, deck
from kitgen.layouts.fillers import notes_page
from kitgen.parts.bestiary.model import Selection
from kitgen.phrases import phrase, say
from kitgen.plain import MERGED
from kitgen.render.pieces import PAGE_FLOOR, Item, Piece, steps
from kitgen.words import capitalised
from kitgen.world.creature_cards import creature_card

_FILE, _TITLE = "bestiary.pdf", phrase("Bestiary")
_MOST_IN_LARGE_TYPE = 24
_NAMES_A_PAGE = 141
"""An index that takes more than a page is kept together, and not put on the back."""


@immutable
class _Entry:
    card: Card = field(metadata=MERGED)
    anchor: str
    """What the index links to."""


@immutable
class _Chapter:
    title: str
    creatures: list[_Entry]


@immutable
class _Book:
    line: str
    chapters: list[_Chapter]
    index: list[_Entry]
    names_a_page: int


def bestiary_piece(selection: Selection) -> Piece:
    if selection.is_booklet:
        return _booklet(selection)
    back = card_back("Creature")
    cards = (card(creature_card(each), back) for each in selection.creatures)
    return deck(_FILE, say(_TITLE), cards, say("Keep the creatures of the fight in front of you."))


def _booklet(selection: Selection) -> Piece:
    """A chapter for each kind of creature, from the weakest up, with an index by name."""
    ordered = sorted(selection.creatures, key=lambda each: (each.creature.kind, each.creature.hd))
    chapters = [
        _Chapter(
            capitalised(kind),
            [_Entry(creature_card(each, in_full=True), f"creature-{at}") for at, each in own],
        )
        for kind, own in groupby(enumerate(ordered), lambda pair: pair[1].creature.kind)
    ]
    index = sorted(
        (each for own in chapters for each in own.creatures), key=lambda each: each.card.title.casefold()
    )
    size = 10.5 if len(index) <= _MOST_IN_LARGE_TYPE else 9
    book = _Book(selection.line, chapters, index, _NAMES_A_PAGE)
    item = Item("zines/bestiary.html", book, _TITLE, steps(size, PAGE_FLOOR, pages=None))
    return Piece(
        _FILE, say(_TITLE), "booklet", (item,), filler=notes_page(), back_cover=len(index) <= _NAMES_A_PAGE
    )
