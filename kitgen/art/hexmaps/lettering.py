"""Sets a hex map's names and numbers, so that none is printed over another."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from kitgen.art.geometry import Point, oblong
from kitgen.art.hexmaps.grid import ROW_HEIGHT, centre, neighbours, patches
from kitgen.art.hexmaps.model import Tile
from kitgen.art.maps.svg import WHITE, SvgPage
from kitgen.immutable import immutable
from kitgen.words import capitalised

Measure = Callable[[str], float]
"""The width of bold text, in ems."""

SETTLEMENTS = ("town", "village", "hamlet")
_SMALLEST = 6.1
_LONGEST_NAME = 22
_SCALE_FOR_EVERY_NAME = 24


@immutable
class Plate:
    """Text on a patch of clear paper. Its place and extent are in sides of a hex."""

    at: Point
    extent: Point
    lines: tuple[str, ...]
    size: float
    bold: bool = False
    underlined: bool = False

    def covers(self, point: Point, margin: Point = 0) -> bool:
        gap, reach = point - self.at, self.extent / 2 + margin
        return abs(gap.real) < reach.real and abs(gap.imag) < reach.imag

    def draw(self, page: SvgPage, paper: str = WHITE) -> None:
        page.shape(oblong(self.extent.real, self.extent.imag, self.at), paper)
        for index, line in enumerate(self.lines):
            drop = (index - (len(self.lines) - 1) / 2) * self.size * 1.05 / page.scale
            page.text(self.at + drop * 1j, line, self.size, bold=self.bold)
        if self.underlined:
            foot, half = self.at + self.extent.imag * 0.48j, self.extent.real * 0.44
            page.lines([[foot - half, foot + half]], 0.9)


@dataclass
class Lettering:
    tiles: Sequence[Tile]
    scale: float
    corners: tuple[Point, Point]
    measure: Measure
    plates: list[Plate] = field(default_factory=list)

    def lay_out(self) -> list[Plate]:
        """A settlement's name may displace a number. Any other name is set only if it has room."""
        for tile in self.tiles:
            if tile.sign in SETTLEMENTS and tile.label:
                size = self._size(0.33, 7, 11) + (tile.sign == "town")
                self._set_any([self._under(tile, (tile.label,), size, bold=True)])
        for tile in self.tiles:
            size = self._size(0.2, _SMALLEST, 8)
            spot = centre(tile.id) - (ROW_HEIGHT / 2 - size * 0.62 / self.scale) * 1j
            self._set_any([self._plate(spot, (tile.id,), size, tile.difficult, tile.difficult)])
        for tile in self.tiles:
            if tile.sign not in SETTLEMENTS and tile.label and self.scale >= _SCALE_FOR_EVERY_NAME:
                name, size = short_name(tile.label), self._size(0.2, _SMALLEST, 8.5)
                forms = sorted([(name,), _halves(name)], key=lambda each: self._width(each, size) > 1.5)
                self._set_any([self._under(tile, lines, size) for lines in forms])
        self._name_areas()
        return self.plates

    def _name_areas(self) -> None:
        areas = defaultdict(list)
        for tile in self.tiles:
            areas[tile.area].append(tile.id)
        signed = {tile.id for tile in self.tiles if tile.sign}
        for name, hexes in areas.items():
            patch = patches(hexes)[0]
            middle = sum(map(centre, patch)) / len(patch)
            free = [each for each in patch if each not in signed]
            free.sort(key=lambda each: abs(centre(each) - middle) - len(neighbours(each, patch)))
            lines, size = _halves(name.removeprefix("The ").upper()), self._size(0.24, _SMALLEST, 10)
            if name:
                self._set_any([self._plate(centre(each) + 0.2j, lines, size, True) for each in free])

    def _size(self, share: float, least: float, most: float) -> float:
        return min(most, max(least, self.scale * share))

    def _width(self, lines: tuple[str, ...], size: float) -> float:
        return (max(map(self.measure, lines)) * size + 1.5) / self.scale

    def _under(self, tile: Tile, lines: tuple[str, ...], size: float, bold: bool = False) -> Plate:
        drop = 0.34 + len(lines) * size * 0.52 / self.scale
        return self._plate(centre(tile.id) + drop * 1j, lines, size, bold)

    def _plate(
        self, at: Point, lines: tuple[str, ...], size: float, bold: bool, underlined: bool = False
    ) -> Plate:
        extent = complex(self._width(lines, size), len(lines) * size * 1.02 / self.scale)
        low, high = self.corners
        across = min(max(at.real, low.real + extent.real / 2), high.real - extent.real / 2)
        down = min(at.imag, high.imag - extent.imag / 2)
        return Plate(complex(across, down), extent, lines, size, bold, underlined)

    def _set_any(self, choices: list[Plate]) -> None:
        for plate in choices:
            if not any(other.covers(plate.at, plate.extent / 2) for other in self.plates):
                self.plates.append(plate)
                return


def short_name(name: str) -> str:
    """A long name such as "The buried abbey of Saint Orm" is "Buried abbey"."""
    name = re.sub(r"^(The|An?) ", "", name)
    return capitalised(
        re.split(r" (?:of|under|at|beneath) |,", name)[0] if len(name) > _LONGEST_NAME else name
    )


def _halves(name: str) -> tuple[str, ...]:
    words = name.split()
    splits = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    return min(splits, key=lambda lines: max(map(len, lines))) if splits else (name,)
