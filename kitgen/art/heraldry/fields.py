"""The ways to divide a shield, which reaches 50 units each side of its centre and 60 above and below."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import pi, sin, tau

from kitgen.art.geometry import Line, Point, box, flipped, oblong, unit
from kitgen.immutable import immutable

Edge = Sequence[tuple[float, float]]
"""One repeat of a line of partition: how far along, from 0 to 1, and how far aside."""
ChargePlace = tuple[float, float, float]
"""Where a charge stands, and how wide it is."""

FIELD: Line = oblong(104, 124)
STRAIGHT: Edge = ()
EDGES: dict[str, Edge] = {
    "wavy": [(step / 12, 2.6 * sin(tau * (step / 12 + 0.25))) for step in range(13)],
    "indented": [(0, 3.2), (0.5, -3.2), (1, 3.2)],
    "embattled": [(0, 3), (0.25, 3), (0.25, -3), (0.75, -3), (0.75, 3), (1, 3)],
    "engrailed": [(step / 10, 5 * sin(pi * step / 10) - 3) for step in range(11)],
    "dovetailed": [(0, 3), (0.33, 3), (0.18, -3), (0.82, -3), (0.67, 3), (1, 3)],
}
_REPEAT = 17


@immutable
class ShieldField:
    """Regions that take the second tincture, and places for charges on the field and on those regions."""

    regions: Callable[[Edge], list[Line]]
    on_field: Sequence[ChargePlace] = ()
    on_regions: Sequence[ChargePlace] = ()
    edges: Sequence[str] = tuple(EDGES)


def _line(edge: Edge, *points: Point) -> Line:
    """A line of partition through the points, cut off at the field's border."""
    if not edge:
        return list(points)
    line = []
    for start, end in pairwise(points):
        repeats = max(1, round(abs(end - start) / _REPEAT))
        aside = unit(end - start) * 1j
        line.append(start)
        for repeat in range(repeats):
            for along, depth in edge:
                point = start + (end - start) * (repeat + along) / repeats + aside * depth
                line.append(complex(min(52, max(-52, point.real)), min(62, max(-62, point.imag))))
        line.append(end)
    return line


def _above(edge: Edge, *points: Point) -> Line:
    return [*_line(edge, *points), 52 - 62j, -52 - 62j]


def _below(edge: Edge, *points: Point) -> Line:
    return [*_line(edge, *points), 52 + 62j, -52 + 62j]


def _band(edge: Edge, depth: float, *top: Point) -> Line:
    bottom = [point + depth * 1j for point in reversed(top)]
    return _line(edge, *top) + _line(edge, *bottom)


def _both_sides(region: Line) -> list[Line]:
    return [region, flipped(region)]


def _chequers(edge: Edge) -> list[Line]:
    squares = [(column, row) for column in range(7) for row in range(3) if (column + row) % 2 == 0]
    return [oblong(14, 14, complex(14 * column - 42, 14 * row - 15)) for column, row in squares]


_THREE = [(-22, -31, 34), (22, -31, 34), (0, 18, 38)]
_IN_CHIEF = [(-29, -41, 22), (0, -41, 22), (29, -41, 22)]

SHIELD_FIELDS = {
    "plain": ShieldField(lambda edge: [], [(0, -7, 72)]),
    "plain with three": ShieldField(lambda edge: [], _THREE),
    "chief": ShieldField(lambda edge: [_above(edge, -52 - 25j, 52 - 25j)], [(0, 11, 54)], _IN_CHIEF),
    "base": ShieldField(lambda edge: [_below(edge, -52 + 21j, 52 + 21j)], [(0, -18, 60)]),
    "per fess": ShieldField(
        lambda edge: [_below(edge, -52 - 7j, 52 - 7j)], [(-22, -33, 34), (22, -33, 34)], [(0, 22, 40)]
    ),
    "per pale": ShieldField(
        lambda edge: [[*_line(edge, -62j, 62j), 52 + 62j, 52 - 62j]],
        [(-24, -16, 35)],
        [(24, -16, 35)],
    ),
    "per bend": ShieldField(
        lambda edge: [_below(edge, -52 - 60j, 52 + 48j)], [(21, -30, 37)], [(-16, 12, 35)]
    ),
    "per chevron": ShieldField(
        lambda edge: [_below(edge, -52 + 24j, -24j, 52 + 24j)],
        [(-26, -35, 30), (26, -35, 30)],
        [(0, 22, 40)],
        edges=(),
    ),
    "per saltire": ShieldField(
        lambda edge: _both_sides([52 - 60j, -6j, 52 + 48j]), [(0, -38, 30), (0, 29, 32)], edges=()
    ),
    "quarterly": ShieldField(
        lambda edge: [box(-62j, 52 - 8j), box(-52 - 8j, 62j)],
        [(-23, -32, 35), (19, 13, 29)],
        [(23, -32, 35), (-19, 13, 29)],
        edges=(),
    ),
    "fess": ShieldField(
        lambda edge: [_band(edge, 26, -52 - 17j, 52 - 17j)], [(-22, -38, 28), (22, -38, 28), (0, 32, 30)]
    ),
    "chequered fess": ShieldField(_chequers, [*_IN_CHIEF, (0, 36, 24)], edges=()),
    "pale": ShieldField(
        lambda edge: [_line(edge, -23 - 62j, -23 + 62j) + _line(edge, 23 + 62j, 23 - 62j)],
        on_regions=[(0, -30, 35), (0, 14, 35)],
    ),
    "bend": ShieldField(
        lambda edge: [[-52 - 62j, -26 - 62j, 52 + 22j, 52 + 62j, 35 + 62j, -52 - 32j]],
        on_regions=[(-28, -36, 25), (-4, -9, 25), (19, 16, 25)],
        edges=(),
    ),
    "chevron": ShieldField(
        lambda edge: [_band(edge, 27, -52 + 16j, -30j, 52 + 16j)],
        [(-28, -38, 27), (28, -38, 27), (0, 30, 29)],
        edges=(),
    ),
    "pile": ShieldField(
        lambda edge: [_line(edge, -48 - 62j, 50j, 48 - 62j)], on_regions=[(0, -33, 42)], edges=()
    ),
    "bars": ShieldField(
        lambda edge: [_band(edge, 13, complex(-52, top), complex(52, top)) for top in (2, 29)],
        [(0, -28, 46)],
        edges=("wavy", "indented"),
    ),
    "flaunches": ShieldField(
        lambda edge: _both_sides(
            [complex(52 - 27 * sin(pi * step / 24), step * 4.5 - 60) for step in range(25)]
        ),
        [(0, -10, 48)],
        edges=(),
    ),
    "canton": ShieldField(lambda edge: [box(-52 - 62j, -8 - 18j)], [(9, 5, 46)], [(-27, -37, 27)], edges=()),
    "lozenge": ShieldField(lambda edge: [[-60j, 49 - 6j, 57j, -49 - 6j]], on_regions=[(0, -5, 48)], edges=()),
}
