"""Sheets of fold-over figures, and a round picture of each for a virtual tabletop."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kitgen.immutable import immutable
from kitgen.layouts.pictures import Art
from kitgen.parts.standees.model import Figure, Figures
from kitgen.phrases import phrase, say
from kitgen.press.sizes import Size
from kitgen.render.pieces import Item, Piece, steps
from kitgen.words import slug

_SQUARES_ACROSS = 3
_HEIGHTS = {1: 140, 2: 236, 3: 340}
"""In points, by the squares that a figure stands on."""
_SHEET_HEIGHT, _GAP = 726, 6
_TOKEN = Size(100.8, 100.8)
"""280 pixels across."""
_ADVICE = phrase(
    "Cut each out along its solid line. Fold it back to back down the middle, glue it, and bend the two feet "
    "outwards to make a base that fits a 1 in grid."
)


@immutable
class _Standee:
    name: str
    number: str
    art: Art
    squares: int = 1
    height: int = 0
    column: int = 0
    top: int = 0


@immutable
class _Sheet:
    standees: list[_Standee]


@dataclass
class _Row:
    sheet: _Sheet
    top: int
    squares: int = 0


def _sheets(figures: list[Figure]) -> list[_Sheet]:
    """The largest go first, each in the first row with room for it."""
    sheets: list[_Sheet] = []
    rows: list[_Row] = []
    foot = _SHEET_HEIGHT
    for figure in sorted(figures, key=lambda each: -each.squares):
        height = _HEIGHTS[figure.squares]
        for number in range(1, figure.count + 1):
            row = next((each for each in rows if each.squares + figure.squares <= _SQUARES_ACROSS), None)
            if row is None:
                if foot + height > _SHEET_HEIGHT:
                    sheets.append(_Sheet([]))
                    foot = 0
                rows.append(row := _Row(sheets[-1], foot))
                foot += height + _GAP
            label = str(number) if figure.count > 1 else ""
            row.sheet.standees.append(
                _Standee(figure.name, label, figure.art, figure.squares, height, row.squares, row.top)
            )
            row.squares += figure.squares
    return sheets


def pages(figures: Figures) -> Iterator[Piece]:
    sheets = _sheets(figures.standees)
    if sheets:
        items = tuple(
            Item("standees/sheet.html", each, say("Paper figures"), steps(9, 8, 7, 6)) for each in sheets
        )
        yield Piece(
            "standees.pdf", say("Paper figures"), "sheets", items, kind="standees", advice=say(_ADVICE)
        )
    for each in figures.tokens:
        art = replace(each.art, kind="emblem") if each.art.kind == "picture" else each.art
        item = Item("standees/token.html", _Standee(each.name, "", art), each.name, steps(10))
        yield Piece(
            f"maps/tokens/{slug(each.name)}.png",
            say("Token: $name", name=each.name),
            "png",
            (item,),
            page=_TOKEN,
            kind="token",
        )
