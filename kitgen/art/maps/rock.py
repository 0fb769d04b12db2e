"""The rock around the walls: tufts of parallel strokes, each filling its own patch."""

from cmath import rect
from functools import cache
from itertools import product
from math import ceil, floor, inf, pi
from typing import NamedTuple

from kitgen.art.geometry import Line, bounds, nearer_part, oblong, spans, subdivided
from kitgen.art.maps.model import Cell
from kitgen.chance import Chance

_STROKES_IN_A_TUFT = 4
_PATTERN = 13
"""Tufts repeat after so many cells, which is too far apart to be seen and saves drawing each one."""
_AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
_NEAR = [complex(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
_REACH = 1.25
"""How far from a wall a tuft can be centred, in tufts."""


def rock_strokes(outlines: list[Line], tuft: float) -> list[Line]:
    """Strokes along every outline, in tufts `tuft` wide. The floors must then be painted over them."""
    chance = Chance("hatching")
    scaled = [[point / tuft for point in outline] for outline in outlines]
    covered = {cell for outline in scaled for cell in _cells_within(outline)}
    strokes = []
    for cell, distance in sorted(_wall_distances(scaled).items()):
        if distance <= (0.7 if cell in covered else chance.uniform(_REACH - 0.4, _REACH)):
            centre = complex(*cell)
            strokes += [[(centre + end) * tuft for end in stroke] for stroke in _tuft_of(_in_pattern(cell))]
    return strokes


class _Site(NamedTuple):
    offset: complex
    """From the centre of its cell."""
    angle: float


def _in_pattern(cell: Cell) -> Cell:
    return cell[0] % _PATTERN, cell[1] % _PATTERN


@cache
def _sites() -> dict[Cell, _Site]:
    chance = Chance("hatching").split("sites")
    sites: dict[Cell, _Site] = {}
    for x, y in product(range(_PATTERN), repeat=2):
        around = (_in_pattern((x + across, y + down)) for across, down in _AROUND)
        angle = _unlike([sites[each].angle for each in around if each in sites], chance)
        sites[x, y] = _Site(complex(chance.uniform(-0.36, 0.36), chance.uniform(-0.36, 0.36)), angle)
    return sites


@cache
def _tuft_of(cell: Cell) -> list[Line]:
    """Its strokes, about the centre of its cell."""
    site = _sites()[cell]
    patch = oblong(1.7, 1.7, site.offset)
    for x, y in _AROUND:
        neighbour = _sites()[_in_pattern((cell[0] + x, cell[1] + y))]
        patch = nearer_part(patch, site.offset, complex(x, y) + neighbour.offset)
    return _filled(patch, rect(1, site.angle), Chance("hatching").split(*cell))


def _cells_within(outline: Line) -> list[Cell]:
    low, high = bounds(outline)
    return [
        (x, y)
        for y in range(ceil(low.imag), floor(high.imag) + 1)
        for west, east in spans(outline, y)
        for x in range(ceil(west), floor(east) + 1)
    ]


def _wall_distances(outlines: list[Line]) -> dict[Cell, float]:
    distances: dict[complex, float] = {}
    for outline in outlines:
        for point in subdivided([*outline, outline[0]], 0.5):
            nearest = complex(round(point.real), round(point.imag))
            for step in _NEAR:
                centre = nearest + step
                if (distance := abs(centre - point)) < distances.get(centre, inf):
                    distances[centre] = distance
    return {(int(centre.real), int(centre.imag)): distance for centre, distance in distances.items()}


def _unlike(taken: list[float], chance: Chance) -> float:
    """An angle that sets a tuft off from its neighbours."""

    def contrast(angle: float) -> float:
        return min((abs((angle - other + pi / 2) % pi - pi / 2) for other in taken), default=0)

    return max((chance.uniform(0, pi) for _ in range(4)), key=contrast)


def _filled(patch: Line, heading: complex, chance: Chance) -> list[Line]:
    level = [point / heading for point in patch]
    low, high = bounds(level)
    count = max(2, round((high.imag - low.imag) * _STROKES_IN_A_TUFT * 0.92))
    strokes = []
    for index in range(count):
        y = low.imag + (high.imag - low.imag) * (index + 0.5) / count
        for west, east in spans(level, y):
            if east - west > 0.25:
                slant = chance.uniform(-0.025, 0.025)
                strokes.append([complex(west, y - slant) * heading, complex(east, y + slant) * heading])
    return strokes
