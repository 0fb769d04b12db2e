"""A floor as figures walk on it: at the table's scale, with no numbers, labels or secrets."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import filterfalse

from kitgen.art.geometry import Line, bounds
from kitgen.art.maps.draw import draw_floor, floor_outlines
from kitgen.art.maps.model import Box, Floor, Passage
from kitgen.art.maps.svg import SvgPage
from kitgen.immutable import immutable

_SCALE = 54
"""Points to a square of the map. Its lines are drawn for this size, and then enlarged with it."""
_POINT = re.compile(r"[ML](-?[\d.]+) (-?[\d.]+)")


def is_secret(passage: Passage) -> bool:
    return passage.kind == "secret" or passage.is_secret_stair


def unmarked(floor: Floor) -> Floor:
    """Without the signs that are for the referee, and with every door looking like a plain one."""

    def plain(passage: Passage) -> Passage:
        kind = "door" if passage.kind in ("stuck", "locked", "barred") else passage.kind
        feature = "" if passage.trapped else passage.feature
        return replace(passage, kind=kind, label="", feature=feature, trapped=False)

    chambers = tuple(replace(each, label="", trapped=False, has_lever=False) for each in floor.chambers)
    return Floor(chambers, tuple(map(plain, floor.passages)), floor.title)


def box_around(floor: Floor) -> Box:
    """The squares that hold a floor and the rock round it."""
    low, high = bounds([point for outline in floor_outlines(floor) for point in outline])
    return Box.around([low - (1 + 1j), high + (1 + 1j)])


@immutable
class FloorView:
    """An oblong of an unmarked floor, given in squares, drawn so many points wide."""

    floor: Floor
    x: float
    y: float
    across: float
    down: float
    width: float
    has_grid: bool

    def draw(self) -> str:
        low = complex(self.x, self.y) * _SCALE
        size = complex(self.across, self.down) * _SCALE
        seen = [
            element
            for element, reach in _elements(self.floor, self.has_grid)
            if _meet(reach, low, low + size)
        ]
        transform = f"scale({self.width / size.real:.5f}) translate({-low.real:g} {-low.imag:g})"
        page = SvgPage(elements=[f'<g transform="{transform}">', *seen, "</g>"])
        return page.svg(self.width, self.width * self.down / self.across)


def _meet(reach: Line, low: complex, high: complex) -> bool:
    """A little apart is enough, since a line has width."""
    start, end = reach[0] - (4 + 4j), reach[1] + (4 + 4j)
    return start.real < high.real and end.real > low.real and start.imag < high.imag and end.imag > low.imag


@lru_cache(maxsize=2)
def _elements(floor: Floor, has_grid: bool) -> list[tuple[str, Line]]:
    """The whole floor, drawn once for all its views, with the corners of each element."""
    page, grid = SvgPage(scale=_SCALE), 2 if has_grid else 0
    # Secret passages go first, so that the walls and the rock of all the rest close their ends.
    secret = tuple(filter(is_secret, floor.passages))
    draw_floor(page, replace(floor, passages=secret), grid, only_passages=True)
    draw_floor(page, replace(floor, passages=tuple(filterfalse(is_secret, floor.passages))), grid)
    points = ([complex(float(x), float(y)) for x, y in _POINT.findall(each)] for each in page.elements)
    return [(element, list(bounds(own))) for element, own in zip(page.elements, points, strict=True) if own]
