"""Plane geometry. A point is a complex number, so that multiplying turns and scales it."""

from cmath import rect
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil, tau

from kitgen.art.maps.model import Cell

Line = list[complex]


def middle(cell: Cell) -> complex:
    return complex(cell[0] + 0.5, cell[1] + 0.5)


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def dot(first: complex, second: complex) -> float:
    return first.real * second.real + first.imag * second.imag


def circle(radius: float, centre: complex = 0, sides: int = 20) -> Line:
    return [centre + rect(radius, tau * step / sides) for step in range(sides)]


def oblong(width: float, height: float, centre: complex = 0) -> Line:
    corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    return [centre + complex(x * width / 2, y * height / 2) for x, y in corners]


def edges(polygon: Line) -> Iterable[tuple[complex, complex]]:
    return pairwise([*polygon, polygon[0]])


def bounds(points: Sequence[complex]) -> tuple[complex, complex]:
    across, down = [point.real for point in points], [point.imag for point in points]
    return complex(min(across), min(down)), complex(max(across), max(down))


def crossings(polygon: Line, y: float) -> list[float]:
    """Where a level line cuts a polygon's edges, from west to east."""
    return sorted(
        start.real + (y - start.imag) * (end.real - start.real) / (end.imag - start.imag)
        for start, end in edges(polygon)
        if (start.imag > y) != (end.imag > y)
    )


def spans(polygon: Line, y: float) -> list[tuple[float, float]]:
    cuts = crossings(polygon, y)
    return list(zip(cuts[::2], cuts[1::2], strict=True))


def inside(point: complex, polygon: Line) -> bool:
    return any(west < point.real < east for west, east in spans(polygon, point.imag))


def subdivided(line: Line, step: float) -> Line:
    """The same line with no two points further apart than `step`."""
    points = []
    for start, end in pairwise(line):
        parts = max(1, ceil(abs(end - start) / step))
        points += [start + (end - start) * part / parts for part in range(parts)]
    return [*points, line[-1]]


def smoothed(line: Line, passes: int) -> Line:
    """A line with its bends eased and its ends kept."""
    for _ in range(passes):
        eased = [(line[at - 1] + line[at] + line[at + 1]) / 3 for at in range(1, len(line) - 1)]
        line = [line[0], *eased, line[-1]]
    return line


def nearer_part(polygon: Line, site: complex, rival: complex) -> Line:
    """The part of a convex polygon that is nearer to `site` than to `rival`."""
    halfway, towards = (site + rival) / 2, rival - site
    beyond = [dot(point - halfway, towards) for point in polygon]
    kept = []
    for index, end in enumerate(polygon):
        before, after = beyond[index - 1], beyond[index]
        if (before > 0) != (after > 0):
            start = polygon[index - 1]
            kept.append(start + (end - start) * before / (before - after))
        if after <= 0:
            kept.append(end)
    return kept
