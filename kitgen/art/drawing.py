"""A one-colour vector drawing, measured in points from its top left corner."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import ceil, cos, pi, sin, tan
from typing import Literal, Self

Point = tuple[float, float]
Colour = tuple[float, float, float]
Fill = Literal["none", "ink", "paper"]


@dataclass
class Path:
    """Steps are PDF's own: move, line, curve and close, each with its points."""

    steps: list[tuple[str, Sequence[Point]]] = field(default_factory=list)

    def move(self, point: Point) -> Self:
        self.steps.append(("m", [point]))
        return self

    def line(self, *points: Point) -> Self:
        self.steps.extend(("l", [point]) for point in points)
        return self

    def curve(self, first_handle: Point, second_handle: Point, end: Point) -> Self:
        self.steps.append(("c", [first_handle, second_handle, end]))
        return self

    def close(self) -> Self:
        self.steps.append(("h", []))
        return self

    def polygon(self, points: Iterable[Point]) -> Self:
        first, *others = points
        return self.move(first).line(*others).close()

    def arc(self, centre: Point, radius: float, start: float, end: float) -> Self:
        """Continues from the arc's start. Angles are radians, clockwise from three o'clock."""
        parts = max(1, ceil(abs(end - start) / (pi / 2) - 1e-9))
        step = (end - start) / parts
        handle = radius * 4 / 3 * tan(step / 4)
        for part in range(parts):
            before, after = start + part * step, start + (part + 1) * step
            origin, target = polar(centre, radius, before), polar(centre, radius, after)
            self.curve(polar(origin, handle, before + pi / 2), polar(target, handle, after - pi / 2), target)
        return self

    def circle(self, centre: Point, radius: float) -> Self:
        return self.move(polar(centre, radius, 0)).arc(centre, radius, 0, 2 * pi).close()

    def operators(self) -> str:
        return " ".join(
            " ".join([*(f"{round(value, 2):g}" for point in points for value in point), operator])
            for operator, points in self.steps
        )


@dataclass(frozen=True)
class Shape:
    path: Path
    stroke: float
    fill: Fill
    clip: Path | None


@dataclass
class Drawing:
    shapes: list[Shape] = field(default_factory=list)

    def add(self, path: Path, stroke: float = 0, fill: Fill = "none", clip: Path | None = None) -> Self:
        """Paints a path over what is there: outlined in ink `stroke` points wide, and filled."""
        if path.steps:
            self.shapes.append(Shape(path, stroke, fill, clip))
        return self

    def operators(self, ink: Colour) -> str:
        """The drawing as a PDF content stream, for a space whose y runs down."""
        colour = " ".join(f"{part:.3g}" for part in ink)
        painted = [f"{colour} RG 1 J 1 j"]
        for shape in self.shapes:
            fill = {"none": "", "ink": f"{colour} rg", "paper": "1 g"}[shape.fill]
            paint = "S" if not fill else "B*" if shape.stroke else "f*"
            step = f"{fill} {shape.stroke:.3g} w {shape.path.operators()} {paint}"
            painted.append(f"q {shape.clip.operators()} W n {step} Q" if shape.clip else step)
        return "\n".join(painted)


def polar(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)
