"""Plane geometry. A point is a complex number, so that multiplying turns and scales it.

x runs right and y down, and so angles, which are in radians, run clockwise from three o'clock.
"""

from cmath import rect
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil, tau

Point = complex
Line = list[Point]

ORIGIN = 0j
UP = -tau / 4
_SAME = 1e-9


def unit(vector: Point) -> Point:
    return vector / abs(vector) if vector else 1


def circle(radius: float, centre: Point = 0, sides: int = 20, start: float = 0) -> Line:
    return [centre + rect(radius, start + tau * step / sides) for step in range(sides)]


def corners(count: int, radius: float, offset: float = 0) -> Line:
    """A regular polygon's corners, from the top or `offset` of a step past it."""
    return circle(radius, ORIGIN, count, UP + tau * offset / count)


def star(count: int, inner: float, outer: float, offset: float = 0) -> Line:
    rays = zip(corners(count, outer, offset), corners(count, inner, offset + 0.5), strict=True)
    return [point for ray in rays for point in ray]


def box(top_left: Point, bottom_right: Point) -> Line:
    left, top, right, bottom = top_left.real, top_left.imag, bottom_right.real, bottom_right.imag
    return [top_left, complex(right, top), bottom_right, complex(left, bottom)]


def oblong(width: float, height: float, centre: Point = 0) -> Line:
    return box(centre - complex(width, height) / 2, centre + complex(width, height) / 2)


def flipped(points: Iterable[Point]) -> Line:
    """Mirrored in the upright axis."""
    return [-point.conjugate() for point in points]


def bounds(points: Sequence[Point]) -> tuple[Point, Point]:
    across, down = [point.real for point in points], [point.imag for point in points]
    return complex(min(across), min(down)), complex(max(across), max(down))


def spans(polygon: Line, y: float) -> list[tuple[float, float]]:
    """The stretches of a level line that lie in a polygon, from left to right."""
    cuts = sorted(
        start.real + (y - start.imag) * (end.real - start.real) / (end.imag - start.imag)
        for start, end in pairwise([*polygon, polygon[0]])
        if (start.imag > y) != (end.imag > y)
    )
    return list(zip(cuts[::2], cuts[1::2], strict=True))


def inside(point: Point, polygon: Line) -> bool:
    return any(left < point.real < right for left, right in spans(polygon, point.imag))


def hatching(polygon: Line, angle: float, spacing: float) -> list[tuple[int, Point, Point]]:
    """Parallel lines across a polygon, each with the number of its row."""
    heading = rect(1, angle)
    level = [point / heading for point in polygon]
    first, last = (ceil(corner.imag / spacing - 0.5) for corner in bounds(level))
    lines = []
    for row in range(first, last):
        y = (row + 0.5) * spacing
        for left, right in spans(level, y):
            lines.append((row, complex(left, y) * heading, complex(right, y) * heading))
    return lines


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


def widened(line: Line, width: float) -> Line:
    """The outline of a band along a line, with square ends and corners."""
    legs = [(start, unit(end - start)) for start, end in pairwise(line) if start != end]
    headings = [heading for _, heading in legs]
    joints = [(line[0], headings[0])]
    for before, (corner, after) in zip(headings, legs[1:], strict=False):
        if abs(before + after) < _SAME:
            joints += [(corner, before), (corner, after)]
        elif abs(before - after) > _SAME:
            joints.append((corner, (before + after) / (1 + (before / after).real)))
    joints.append((line[-1], headings[-1]))
    across = 0.5j * width
    return [at + way * across for at, way in joints] + [at - way * across for at, way in reversed(joints)]


def nearer_part(polygon: Line, site: Point, rival: Point) -> Line:
    """The part of a convex polygon that is nearer to `site` than to `rival`."""
    halfway, towards = (site + rival) / 2, rival - site
    beyond = [((point - halfway) * towards.conjugate()).real for point in polygon]
    kept = []
    for index, end in enumerate(polygon):
        before, after = beyond[index - 1], beyond[index]
        if (before > 0) != (after > 0):
            start = polygon[index - 1]
            kept.append(start + (end - start) * before / (before - after))
        if after <= 0:
            kept.append(end)
    return kept
