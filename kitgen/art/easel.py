"""Geometry for artists who work in their own units around an origin, whatever the size of the box."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from math import ceil, cos, pi, sin, tau

from kitgen.art.drawing import Drawing, Fill, Path, Point, polar

ORIGIN = (0.0, 0.0)
UP = -pi / 2
_HAIRLINE = 0.25
_WIDEST_HAIRLINE = 3
"""In the artist's units, so that a stroke thickened for the printer still fits a tiny box."""


class Easel:
    """Centres a design, which reaches so far across and down from its origin, in a box."""

    def __init__(
        self, width: float, height: float, reach: Point = (100, 100), steps_per_point: int = 100
    ) -> None:
        self.drawing = Drawing()
        self.scale = min(width / reach[0], height / reach[1]) / 2
        self.span = 2 * reach[0] * self.scale
        self.boldness = 1.0
        self._centre = (width / 2, height / 2)
        self._steps_per_point = steps_per_point

    def add(self, path: Path, weight: float = 0, fill: Fill = "none", clip: Path | None = None) -> None:
        thinnest = min(_HAIRLINE, _WIDEST_HAIRLINE * self.scale)
        stroke = max(weight * self.boldness * self.scale, thinnest) if weight else 0
        self.drawing.add(self._fitted(path), stroke, fill, self._fitted(clip) if clip else None)

    def _fitted(self, path: Path) -> Path:
        grain = self._steps_per_point
        scale = self.scale * grain
        # The extra half makes floor division round to the nearest step, at a fraction of round()'s cost.
        left, top = (middle * grain + 0.5 for middle in self._centre)
        fitted = Path()
        for operator, points in path.steps:
            snapped = []
            for x, y in points:
                snapped.append(((left + x * scale) // 1 / grain, (top + y * scale) // 1 / grain))
            fitted.steps.append((operator, snapped))
        return fitted


@cache
def trace(outline: str) -> Path:
    """Reads SVG's absolute M, L, C, Q and Z, and `O x y radius`. The result is shared: never extend it."""
    path = Path()
    for command, text in re.findall(r"([A-Z])([^A-Z]*)", outline):
        numbers = [float(number) for number in text.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=False))
        match command:
            case "M":
                path.move(points[0]).line(*points[1:])
            case "L":
                path.line(*points)
            case "C":
                path.curve(*points)
            case "Q":
                start, (handle, end) = path.steps[-1][1][-1], points
                path.curve(towards(start, handle, 2 / 3), towards(end, handle, 2 / 3), end)
            case "O":
                path.circle(points[0], numbers[2])
            case "Z":
                path.close()
    return path


def towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def placed(path: Path, at: Point = ORIGIN, scale: float = 1, turn: float = 0) -> Path:
    """Scaled, turned clockwise, then moved."""
    across, down = scale * cos(turn), scale * sin(turn)
    left, top = at
    moved = Path()
    for operator, points in path.steps:
        turned = []
        for x, y in points:
            turned.append((left + x * across - y * down, top + x * down + y * across))
        moved.steps.append((operator, turned))
    return moved


def joined(paths: Iterable[Path]) -> Path:
    return Path([step for path in paths for step in path.steps])


def mirrored(path: Path) -> Path:
    return Path([(operator, [(-x, y) for x, y in points]) for operator, points in path.steps])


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


def corners(count: int, radius: float, offset: float = 0) -> list[Point]:
    """A regular polygon's corners, from the top or `offset` of a step past it."""
    return [polar(ORIGIN, radius, UP + tau * (index + offset) / count) for index in range(count)]


def ring(radius: float, centre: Point = ORIGIN) -> Path:
    return placed(trace("O0 0 1"), centre, radius)


def specks(points: Iterable[Point]) -> Path:
    """Lines of no length: stroked with round caps, they are dots at a sixth of a circle's cost."""
    return Path([(operator, [point]) for point in points for operator in "ml"])


def spokes(count: int, inner: float, outer: float, offset: float = 0) -> Path:
    ends = zip(corners(count, inner, offset), corners(count, outer, offset), strict=True)
    return Path([step for start, end in ends for step in (("m", [start]), ("l", [end]))])


def star(count: int, inner: float, outer: float, offset: float = 0) -> Path:
    rays = zip(corners(count, outer, offset), corners(count, inner, offset + 0.5), strict=True)
    return Path().polygon(point for ray in rays for point in ray)


def hatching(polygon: Sequence[Point], angle: float, spacing: float) -> list[tuple[int, Point, Point]]:
    """Parallel lines across a polygon, each with the number of its row."""
    across, down = cos(angle), sin(angle)
    level = [(x * across + y * down, y * across - x * down) for x, y in [*polygon, polygon[0]]]
    crossings: dict[int, list[float]] = {}
    for start, end in pairwise(level):
        top, bottom = sorted((start[1], end[1]))
        for row in range(ceil(top / spacing - 0.5), ceil(bottom / spacing - 0.5)):
            share = ((row + 0.5) * spacing - start[1]) / (end[1] - start[1])
            crossings.setdefault(row, []).append(towards(start, end, share)[0])
    lines = []
    for row, stops in crossings.items():
        y = (row + 0.5) * spacing
        ends = [(x * across - y * down, x * down + y * across) for x in sorted(stops)]
        lines += [(row, start, end) for start, end in zip(ends[::2], ends[1::2], strict=True)]
    return lines


def ruled(polygon: Sequence[Point], angle: float, spacing: float) -> Path:
    return joined(Path().move(start).line(end) for _, start, end in hatching(polygon, angle, spacing))
