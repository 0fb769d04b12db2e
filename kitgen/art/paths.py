"""Makes paths from outlines and figures, and new paths from old."""

import re
from cmath import rect
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from math import tau

from kitgen.art.drawing import Path
from kitgen.art.geometry import ORIGIN, Line, Point, corners, flipped, hatching


@cache
def trace(outline: str) -> Path:
    """Reads SVG's absolute M, L, C, Q and Z, and `O x y radius`. The result is shared: never extend it."""
    path = Path()
    for command, text in re.findall(r"([A-Z])([^A-Z]*)", outline):
        numbers = [float(number) for number in text.split()]
        points = list(map(complex, numbers[::2], numbers[1::2]))
        match command:
            case "M":
                path.move(points[0]).line(*points[1:])
            case "L":
                path.line(*points)
            case "C":
                path.curve(*points)
            case "Q":
                start, (handle, end) = path.steps[-1][1][-1], points
                path.curve((start + handle * 2) / 3, (end + handle * 2) / 3, end)
            case "O":
                path.circle(points[0], numbers[2])
            case "Z":
                path.close()
    return path


def polygon(points: Iterable[Point]) -> Path:
    first, *others = points
    return Path().move(first).line(*others).close()


def segments(ends: Iterable[tuple[Point, Point]]) -> Path:
    return Path([step for start, end in ends for step in (("m", [start]), ("l", [end]))])


def placed(path: Path, at: Point = ORIGIN, scale: float = 1, turn: float = 0) -> Path:
    """Scaled, turned clockwise, then moved."""
    factor = rect(scale, turn)
    return Path([(operator, [at + point * factor for point in points]) for operator, points in path.steps])


def joined(paths: Iterable[Path]) -> Path:
    return Path([step for path in paths for step in path.steps])


def mirrored(path: Path) -> Path:
    return Path([(operator, flipped(points)) for operator, points in path.steps])


def paired(path: Path) -> Path:
    return joined([path, mirrored(path)])


def whole(half: Path) -> Path:
    """Completes an outline from a half that starts and ends on the upright axis."""
    path = Path(list(half.steps))
    for (_, before), (operator, points) in reversed(list(pairwise(mirrored(half).steps))):
        path.steps.append((operator, [*reversed(points[:-1]), before[-1]]))
    return path.close()


def around(path: Path, count: int, offset: float = 0) -> Path:
    """Copies turned evenly about the origin, the first by `offset` of a step."""
    return joined(placed(path, turn=tau * (index + offset) / count) for index in range(count))


@lru_cache(maxsize=64)
def ring(radius: float, centre: Point = ORIGIN) -> Path:
    """The result is shared: never extend it."""
    return placed(trace("O0 0 1"), centre, radius)


def specks(points: Iterable[Point]) -> Path:
    """Lines of no length: stroked with round caps, they are dots at a sixth of a circle's cost."""
    return segments((point, point) for point in points)


@lru_cache(maxsize=16)
def spokes(count: int, inner: float, outer: float, offset: float = 0) -> Path:
    """The result is shared: never extend it."""
    return segments(zip(corners(count, inner, offset), corners(count, outer, offset), strict=True))


def ruled(outline: Line, angle: float, spacing: float) -> Path:
    return segments((start, end) for _, start, end in hatching(outline, angle, spacing))
