"""Marks on paper, and the SVG that draws them. The page is measured in points."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from html import escape

from kitgen.art.drawing import numerals
from kitgen.art.geometry import Line
from kitgen.immutable import immutable

BLACK, WHITE, GREY, PALE = "#000", "#fff", "#9a9a9a", "#e6e6e6"
# The first is Alegreya Sans with lining figures, which templates/dungeons/dungeons.css sets up.
_FONTS = "Map Lettering,Alegreya Sans,sans-serif"
# WeasyPrint's time to read a path grows with the square of its length.
_LINES_IN_A_PATH = 60


@immutable
class Mark:
    """A line, or with a fill a closed shape. `weight` is a share of the usual line."""

    points: Line
    fill: str = ""
    weight: float = 1


@immutable
class UprightLetter:
    """A character that belongs to a symbol, and stays upright when the symbol turns."""

    at: complex
    text: str


Symbol = list[Mark | UprightLetter]


def moved(symbol: Symbol, to: complex, turn: complex = 1) -> Symbol:
    """A symbol drawn about the origin, turned and scaled by `turn`, then moved."""
    return [
        replace(part, at=to + part.at * turn)
        if isinstance(part, UprightLetter)
        else replace(part, points=[to + point * turn for point in part.points])
        for part in symbol
    ]


@dataclass
class SvgPage:
    """A page that is drawn on in its own units: `scale` points each, from `origin`."""

    origin: complex = 0
    scale: float = 1
    elements: list[str] = field(default_factory=list)

    def within(self, origin: complex, scale: float) -> "SvgPage":
        """The same page, in other units."""
        return SvgPage(origin, scale, self.elements)

    @property
    def fine(self) -> float:
        """The usual line's width in points, which grows a little with the scale."""
        return min(0.7, 0.14 + self.scale * 0.028)

    def _path(self, line: Line) -> str:
        origin, scale, tenths = self.origin, self.scale, numerals(1)
        spots = [origin + point * scale for point in line]
        return "M" + "L".join(
            [f"{tenths(round(10 * at.real))} {tenths(round(10 * at.imag))}" for at in spots]
        )

    def lines(self, lines: Iterable[Line], width: float, colour: str = BLACK) -> None:
        paths = [self._path(line) for line in lines]
        for start in range(0, len(paths), _LINES_IN_A_PATH):
            joined = "".join(paths[start : start + _LINES_IN_A_PATH])
            self.elements.append(f'<path d="{joined}" stroke="{colour}" stroke-width="{width:.2f}"/>')

    def shape(self, outline: Line, fill: str, width: float = 0, colour: str = BLACK) -> None:
        stroke = f' stroke="{colour}" stroke-width="{width:.2f}"' if width else ""
        self.elements.append(f'<path d="{self._path(outline)}Z" fill="{fill}"{stroke}/>')

    def symbol(self, symbol: Symbol) -> None:
        for part in symbol:
            if isinstance(part, UprightLetter):
                self.text(part.at, part.text, min(10, max(6.2, self.scale * 0.62)), bold=True)
            elif part.fill:
                self.shape(part.points, part.fill, self.fine * part.weight)
            else:
                self.lines([part.points], self.fine * part.weight)

    def text(
        self, at: complex, text: str, size: float, *, anchor: str = "middle", bold: bool = False
    ) -> None:
        """Text whose capitals are centred on the height of `at`. `size` is in points."""
        spot = self.origin + at * self.scale + size * 0.31j
        self.elements.append(
            f'<text x="{spot.real:.1f}" y="{spot.imag:.1f}" font-family="{_FONTS}" '
            f'font-size="{size:.1f}" font-weight="{700 if bold else 400}" text-anchor="{anchor}" '
            f'fill="{BLACK}">{escape(text)}</text>'
        )

    def svg(self, width: float, height: float) -> str:
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}pt" height="{height:g}pt" '
                f'viewBox="0 0 {width:g} {height:g}" style="font-variant-numeric:lining-nums">',
                f'<rect width="{width:g}" height="{height:g}" fill="{WHITE}"/>',
                '<g fill="none" stroke-linecap="round" stroke-linejoin="round">',
                *self.elements,
                "</g></svg>\n",
            ]
        )
