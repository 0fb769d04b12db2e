"""A one-colour vector drawing, measured in points from its top left corner."""

from cmath import rect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from math import ceil, pi, tan
from typing import Literal, Self

from kitgen.art.geometry import Point
from kitgen.immutable import immutable

Colour = tuple[float, float, float]
Fill = Literal["none", "ink", "paper"]

_NUMERALS_KEPT = 10_000


@cache
def numerals(decimals: int) -> Callable[[float], str]:
    """Writes a count of steps as a decimal. A deck's drawings use the same few thousand again and again."""
    return lru_cache(_NUMERALS_KEPT)(lambda steps: f"{steps / 10**decimals:g}")


@dataclass
class Path:
    """Steps are PDF's own: move, line, curve and close, each with its points."""

    steps: list[tuple[str, Sequence[Point]]] = field(default_factory=list)
    _written: dict[tuple[int, int], str] = field(default_factory=dict, compare=False, repr=False)
    """A ring or a star comes again on every card. A path only grows, so its length tells of any change."""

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

    def arc(self, centre: Point, radius: float, start: float, end: float) -> Self:
        """Continues from the arc's start."""
        parts = max(1, ceil(abs(end - start) / (pi / 2) - 1e-9))
        step = (end - start) / parts
        handle = radius * 4 / 3 * tan(step / 4)
        for part in range(parts):
            before, after = rect(1, start + part * step), rect(1, start + (part + 1) * step)
            origin, target = centre + before * radius, centre + after * radius
            self.curve(origin + before * handle * 1j, target - after * handle * 1j, target)
        return self

    def circle(self, centre: Point, radius: float) -> Self:
        return self.move(centre + radius).arc(centre, radius, 0, 2 * pi).close()

    def operators(self, decimals: int = 2) -> str:
        key = decimals, len(self.steps)
        if key not in self._written:
            self._written[key] = self._write(decimals)
        return self._written[key]

    def _write(self, decimals: int) -> str:
        grain, written = 10**decimals, numerals(decimals)
        words = []
        for operator, points in self.steps:
            for point in points:
                # Floor division past a half rounds to the nearest step, at a fraction of round()'s cost.
                words.append(written((point.real * grain + 0.5) // 1))
                words.append(written((point.imag * grain + 0.5) // 1))
            words.append(operator)
        return " ".join(words)


@immutable
class Shape:
    path: Path
    stroke: float
    fill: Fill
    clip: Path | None


@immutable
class Stamp:
    """Ready-made operators that paint in the current ink, and where their origin goes."""

    operators: str
    at: Point
    scale: float


@dataclass
class Drawing:
    shapes: list[Shape] = field(default_factory=list)
    origin: Point = 0
    scale: float = 1
    """The points to a unit of the shapes, which are measured from the origin."""
    decimals: int = 2
    stamps: list[Stamp] = field(default_factory=list)
    """These go over the shapes."""
    shift: Point = 0
    """Moves the whole drawing."""

    def add(self, path: Path, stroke: float = 0, fill: Fill = "none", clip: Path | None = None) -> Self:
        """Paints a path over what is there: outlined in ink `stroke` units wide, and filled."""
        if path.steps:
            self.shapes.append(Shape(path, stroke, fill, clip))
        return self

    def operators(self, ink: Colour, call: Callable[[str], str] = str) -> str:
        """The drawing as a PDF content stream, for a space whose y runs down.

        `call` is given each stamp's operators, and may give shorter ones that paint the same.
        """
        colour = " ".join(f"{part:.3g}" for part in ink)
        painted = [f"{colour} RG 1 J 1 j"]
        if self.shift:
            painted.append(f"1 0 0 1 {self.shift.real:.2f} {self.shift.imag:.2f} cm")
        is_placed = bool(self.shapes) and (self.origin, self.scale) != (0, 1)
        if is_placed:
            painted.append(f"q {_matrix(self.origin, self.scale)}")
        for shape in self.shapes:
            fill = {"none": "", "ink": f"{colour} rg", "paper": "1 g"}[shape.fill]
            paint = "S" if not fill else "B*" if shape.stroke else "f*"
            step = f"{fill} {shape.stroke:.3g} w {shape.path.operators(self.decimals)} {paint}"
            painted.append(f"q {shape.clip.operators(self.decimals)} W n {step} Q" if shape.clip else step)
        if is_placed:
            painted.append("Q")
        for stamp in self.stamps:
            picture = call(f"{colour} rg {colour} RG 1 J 1 j\n{stamp.operators}")
            painted.append(f"q {_matrix(stamp.at, stamp.scale)}\n{picture} Q")
        return "\n".join(painted)


def _matrix(at: Point, scale: float) -> str:
    return f"{scale:.4f} 0 0 {scale:.4f} {at.real:.2f} {at.imag:.2f} cm"
