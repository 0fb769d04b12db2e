"""A spellbook as a booklet: a cover, a bookplate with the contents, and spells that fill whole sheets."""

from collections.abc import Sequence
from dataclasses import field
from math import ceil

from kitgen.immutable import immutable
from kitgen.layouts.books import SPELLS_IN_LARGE_TYPE, BookSpell
from kitgen.layouts.fillers import back_cover, blank_spells
from kitgen.parts.spellbook.model import Spellbook
from kitgen.plain import MERGED
from kitgen.render.pieces import PAGE_FLOOR, Item, Piece, steps

_LINES_A_PAGE = 40
_LETTERS_A_LINE = 62
"""A page's share is counted in letters, so that a saved book keeps its page numbers whatever the fonts.
The type is then sized to fit that share."""
_LINES_AROUND_A_SPELL = 5
_LINES_BESIDE_A_NOTE = 11
_SPELLS_BESIDE_THE_BOOKPLATE = 12
_CONTENTS_UNDER_THE_BOOKPLATE = 48
_CONTENTS_A_PAGE = 62

_Leaf = list[BookSpell]


@immutable
class _Pages:
    book: Spellbook = field(metadata=MERGED)
    spells: list[BookSpell]
    leaves: list[_Leaf]
    is_short: bool


def spellbook(book: Spellbook) -> Piece:
    spells = [BookSpell.of(spell, number) for number, spell in enumerate(book.spells)]
    is_short = len(spells) <= _SPELLS_BESIDE_THE_BOOKPLATE
    pages_before = 2 + ceil(max(0, len(spells) - _CONTENTS_UNDER_THE_BOOKPLATE) / _CONTENTS_A_PAGE)
    leaves = _leaves(spells, pages_before)
    pages = pages_before + len(leaves)
    largest = 13 if is_short else 12 if len(spells) <= SPELLS_IN_LARGE_TYPE else 10
    sizes = [size for size in (13, 12, 11, 10, 9.25) if size <= largest]
    fits = (*steps(*sizes, pages=pages), *steps(9, PAGE_FLOOR, pages=None))
    text = Item("zines/spellbook.html", _Pages(book, spells, leaves, is_short), book.title, fits)
    has_back = pages % 4 != 0
    items = (text, back_cover(book.title)) if has_back else (text,)
    return Piece("spellbook.pdf", book.title, "booklet", items, filler=blank_spells(), back_cover=has_back)


def _leaves(spells: Sequence[BookSpell], pages_before: int) -> list[_Leaf]:
    """The spells of each page. They spread into any that folding would leave blank, but for the back."""
    measured = [(spell, _lines(spell)) for spell in spells]
    fewest = len(_packed(measured, _LINES_A_PAGE))
    most = fewest + max(0, -(pages_before + fewest) % 4 - 1)
    packings = (_packed(measured, lines) for lines in range(1, _LINES_A_PAGE + 1))
    return next(leaves for leaves in packings if len(leaves) <= most)


def _lines(spell: BookSpell) -> int:
    """About how much of a page a spell takes."""
    card = spell.card
    lines = sum(ceil(len(each.label + each.text) / _LETTERS_A_LINE) for each in card.paragraphs)
    lines += _LINES_AROUND_A_SPELL + (len(card.strip.rows) + 2 if card.strip else 0)
    return max(lines, _LINES_BESIDE_A_NOTE if spell.margin else 0)


def _packed(measured: Sequence[tuple[BookSpell, int]], lines_a_page: int) -> list[_Leaf]:
    leaves: list[_Leaf] = []
    room = 0
    for spell, lines in measured:
        if lines > room:
            leaves.append([])
            room = lines_a_page
        leaves[-1].append(spell)
        room -= lines
    return leaves
