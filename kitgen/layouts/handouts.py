"""Papers from inside the game's world: a sealed letter, a wanted poster and rumours to cut in strips."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.immutable import immutable
from kitgen.layouts.front_matter import FrontMatter
from kitgen.layouts.text_blocks import (
    Block,
    Heading,
    ItemList,
    Ornament,
    Pages,
    Picture,
    Prose,
    TextTable,
    walk,
)
from kitgen.phrases import phrase, say
from kitgen.render.measure import SERIF, SERIF_ITALIC, ems
from kitgen.render.pieces import PAGE_FLOOR, Fit, Item, Piece, steps
from kitgen.rich import Span, text_of

_FITS = {
    "letter": (*steps(34, 28, 24, 22, 20.5, 19, 17.5, 16, 14, 12), *steps(14, PAGE_FLOOR, pages=None)),
    "wanted": (*steps(28, 24, 20, 18, 16, 14, 12, 10), *steps(12, PAGE_FLOOR, pages=None)),
}
_FONTS = {"letter": SERIF_ITALIC, "wanted": SERIF}
_ROOM = {"letter": 75_000, "wanted": 52_000}
"""The most ems of text that a page holds, times the square of their size."""
_LONGEST_SIGNATURE = 48
_RUMOUR_SIZES = (20, 17, 15, 13, 11)
_MOST_STRIPS_A_PAGE = 12
_TITLES = {
    "letter": phrase("Patron’s letter"),
    "wanted": phrase("Wanted poster"),
    "rumours": phrase("Rumours"),
}
_ADVICE = {
    "letter": phrase("Fold it in three before you hand it over. Cream paper suits it."),
    "rumours": phrase("Cut along the dashed lines, and deal the strips to the players."),
}

_Slip = list[Block]
"""What is on one strip of paper."""


@immutable
class _Handout:
    front: FrontMatter
    picture: Picture | None
    seed: str


@immutable
class _Rumours(_Handout):
    sheets: list[Sequence[_Slip]]


@immutable
class _Paper(_Handout):
    pages: Pages
    is_illustrated: bool


def plain_handout(front: FrontMatter, paragraphs: Sequence[str]) -> Piece:
    """A handout of bare paragraphs, in a file named for its style."""
    page = [Prose([Span(text)]) for text in paragraphs]
    return handout(front, [page], None, say(_TITLES[front.style]), f"{front.style}.pdf")


def handout(front: FrontMatter, pages: Pages, picture: Picture | None, label: str, file: str) -> Piece:
    """A handout in the `style` that its front matter names."""
    style, seed = front.style, front.title or label
    data: _Handout
    if style == "rumours":
        sheets = [sheet for page in pages for sheet in _shared_out(_slips(page))] or [[]]
        fits = (*steps(*_RUMOUR_SIZES, pages=len(sheets)), *steps(11, PAGE_FLOOR, pages=None))
        data = _Rumours(front, picture, seed, sheets)
    else:
        fits = tuple(fit._replace(pages=fit.pages and max(1, len(pages))) for fit in _fits(style, pages))
        if style == "letter" and not (front.from_ or front.author):
            pages, signature = _signed(pages)
            front = replace(front, from_=signature)
        data = _Paper(front, picture, seed, pages, any(isinstance(each, Picture) for each in walk(*pages)))
    item = Item(f"handouts/{style}.html", data, label, fits)
    return Piece(file, label, "sheets", (item,), kind="handout", advice=say(_ADVICE.get(style, "")))


def _fits(style: str, pages: Pages) -> list[Fit]:
    """Leaves out the sizes that stand no chance, since each costs a layout."""

    def length(page: Sequence[Block]) -> float:
        texts = (text_of(block.spans) for block in walk(page) if isinstance(block, Prose | Heading))
        return ems("".join(texts), _FONTS[style])

    longest = max(map(length, pages), default=0)
    return [fit for fit in _FITS[style] if not fit.pages or longest * fit.size**2 <= _ROOM[style]]


def _signed(pages: Pages) -> tuple[Pages, str]:
    """The pages and the signature: a last short line that is all in italics or all in bold."""
    last = pages[-1][-1] if pages and pages[-1][1:] else None
    if isinstance(last, Prose) and all(span.marks for span in last.spans):
        name = text_of(last.spans)
        if len(name) <= _LONGEST_SIGNATURE and not name.endswith((".", "!", "?")):
            return [*pages[:-1], pages[-1][:-1]], name
    return pages, ""


def _slips(blocks: Sequence[Block]) -> list[_Slip]:
    """One for each list item, table row or other block. A heading goes with the slip after it."""
    slips: list[_Slip] = []
    for block in blocks:
        if isinstance(block, ItemList):
            found = [list(item) for item in block.items if item]
        elif isinstance(block, TextTable):
            found = [[replace(block, rows=[row])] for row in block.rows] or [[block]]
        else:
            found = [] if isinstance(block, Ornament) else [[block]]
        if found and slips and isinstance(slips[-1][-1], Heading):
            slips[-1] += found.pop(0)
        slips += found
    return slips


def _shared_out(slips: Sequence[_Slip]) -> list[Sequence[_Slip]]:
    """Thirteen slips make sheets of six and seven, not of twelve and one."""
    total = len(slips)
    sheets = -(-total // _MOST_STRIPS_A_PAGE)
    return [slips[total * sheet // sheets : total * (sheet + 1) // sheets] for sheet in range(sheets)]
