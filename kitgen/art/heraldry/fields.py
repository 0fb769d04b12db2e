"""The ways to divide a shield, which reaches 50 units each side of its centre and 60 above and below."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist, pi, sin, tau

from kitgen.art.drawing import Point
from kitgen.art.easel import towards

Region = list[Point]
Edge = Sequence[Point]
"""One repeat of a line of partition: how far along, from 0 to 1, and how far aside."""
Slot = tuple[float, float, float]
"""Where a charge stands, and how wide it is."""

FIELD: Region = [(-52, -62), (52, -62), (52, 62), (-52, 62)]
STRAIGHT: Edge = ()
EDGES: dict[str, Edge] = {
    "wavy": [(step / 12, 2.6 * sin(tau * (step / 12 + 0.25))) for step in range(13)],
    "indented": [(0, 3.2), (0.5, -3.2), (1, 3.2)],
    "embattled": [(0, 3), (0.25, 3), (0.25, -3), (0.75, -3), (0.75, 3), (1, 3)],
    "engrailed": [(step / 10, 5 * sin(pi * step / 10) - 3) for step in range(11)],
    "dovetailed": [(0, 3), (0.33, 3), (0.18, -3), (0.82, -3), (0.67, 3), (1, 3)],
}
_REPEAT = 17


@dataclass(frozen=True)
class Design:
    """Regions that take the second tincture, and places for charges on the field and on those regions."""

    regions: Callable[[Edge], list[Region]]
    on_field: Sequence[Slot] = ()
    on_regions: Sequence[Slot] = ()
    edges: Sequence[str] = tuple(EDGES)


def _line(edge: Edge, *points: Point) -> Region:
    """A line of partition through the points, cut off at the field's border."""
    if not edge:
        return list(points)
    line = []
    for start, end in pairwise(points):
        length = dist(start, end)
        repeats = max(1, round(length / _REPEAT))
        aside = ((start[1] - end[1]) / length, (end[0] - start[0]) / length)
        line.append(start)
        for repeat in range(repeats):
            for along, depth in edge:
                x, y = towards(start, end, (repeat + along) / repeats)
                line.append(
                    (min(52, max(-52, x + aside[0] * depth)), min(62, max(-62, y + aside[1] * depth)))
                )
        line.append(end)
    return line


def _above(edge: Edge, *points: Point) -> Region:
    return [*_line(edge, *points), (52, -62), (-52, -62)]


def _below(edge: Edge, *points: Point) -> Region:
    return [*_line(edge, *points), (52, 62), (-52, 62)]


def _band(edge: Edge, depth: float, *top: Point) -> Region:
    bottom = [(x, y + depth) for x, y in reversed(top)]
    return _line(edge, *top) + _line(edge, *bottom)


def _box(left: float, top: float, width: float, height: float) -> Region:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def _both_sides(region: Region) -> list[Region]:
    return [region, [(-x, y) for x, y in region]]


def _chequers(edge: Edge) -> list[Region]:
    squares = [(column, row) for column in range(7) for row in range(3) if (column + row) % 2 == 0]
    return [_box(-49 + 14 * column, 14 * row - 22, 14, 14) for column, row in squares]


_THREE = [(-22, -31, 34), (22, -31, 34), (0, 18, 38)]
_IN_CHIEF = [(-29, -41, 22), (0, -41, 22), (29, -41, 22)]

DESIGNS = {
    "plain": Design(lambda edge: [], [(0, -7, 72)]),
    "plain with three": Design(lambda edge: [], _THREE),
    "chief": Design(lambda edge: [_above(edge, (-52, -25), (52, -25))], [(0, 11, 54)], _IN_CHIEF),
    "base": Design(lambda edge: [_below(edge, (-52, 21), (52, 21))], [(0, -18, 60)]),
    "per fess": Design(
        lambda edge: [_below(edge, (-52, -7), (52, -7))], [(-22, -33, 34), (22, -33, 34)], [(0, 22, 40)]
    ),
    "per pale": Design(
        lambda edge: [[*_line(edge, (0, -62), (0, 62)), (52, 62), (52, -62)]],
        [(-24, -16, 35)],
        [(24, -16, 35)],
    ),
    "per bend": Design(lambda edge: [_below(edge, (-52, -60), (52, 48))], [(21, -30, 37)], [(-16, 12, 35)]),
    "per chevron": Design(
        lambda edge: [_below(edge, (-52, 24), (0, -24), (52, 24))],
        [(-26, -35, 30), (26, -35, 30)],
        [(0, 22, 40)],
        edges=(),
    ),
    "per saltire": Design(
        lambda edge: _both_sides([(52, -60), (0, -6), (52, 48)]), [(0, -38, 30), (0, 29, 32)], edges=()
    ),
    "quarterly": Design(
        lambda edge: [_box(0, -62, 52, 54), _box(-52, -8, 52, 70)],
        [(-23, -32, 35), (19, 13, 29)],
        [(23, -32, 35), (-19, 13, 29)],
        edges=(),
    ),
    "fess": Design(
        lambda edge: [_band(edge, 26, (-52, -17), (52, -17))], [(-22, -38, 28), (22, -38, 28), (0, 32, 30)]
    ),
    "chequered fess": Design(_chequers, [*_IN_CHIEF, (0, 36, 24)], edges=()),
    "pale": Design(
        lambda edge: [_line(edge, (-23, -62), (-23, 62)) + _line(edge, (23, 62), (23, -62))],
        on_regions=[(0, -30, 35), (0, 14, 35)],
    ),
    "bend": Design(
        lambda edge: [[(-52, -62), (-26, -62), (52, 22), (52, 62), (35, 62), (-52, -32)]],
        on_regions=[(-28, -36, 25), (-4, -9, 25), (19, 16, 25)],
        edges=(),
    ),
    "chevron": Design(
        lambda edge: [_band(edge, 27, (-52, 16), (0, -30), (52, 16))],
        [(-28, -38, 27), (28, -38, 27), (0, 30, 29)],
        edges=(),
    ),
    "pile": Design(
        lambda edge: [_line(edge, (-48, -62), (0, 50), (48, -62))], on_regions=[(0, -33, 42)], edges=()
    ),
    "bars": Design(
        lambda edge: [_band(edge, 13, (-52, top), (52, top)) for top in (2, 29)],
        [(0, -28, 46)],
        edges=("wavy", "indented"),
    ),
    "flaunches": Design(
        lambda edge: _both_sides([(52 - 27 * sin(pi * step / 24), step * 4.5 - 60) for step in range(25)]),
        [(0, -10, 48)],
        edges=(),
    ),
    "canton": Design(lambda edge: [_box(-52, -62, 44, 44)], [(9, 5, 46)], [(-27, -37, 27)], edges=()),
    "lozenge": Design(
        lambda edge: [[(0, -60), (49, -6), (0, 57), (-49, -6)]], on_regions=[(0, -5, 48)], edges=()
    ),
}
