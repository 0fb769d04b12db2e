"""The floor of each room and passage as polygons, which overlap where they join."""

from cmath import rect
from collections.abc import Callable
from functools import lru_cache
from math import cos, pi, sin, tau

from kitgen.art.geometry import Line, circle, flipped, inside, oblong, smoothed, subdivided, unit, widened
from kitgen.art.maps.model import SIDES, Box, Cell, Floor, Passage, middle
from kitgen.chance import Chance

_ROCK_STEP = 0.25


def room_outline(box: Box) -> Line:
    shape, _, side = box.shape.partition("-")
    if shape == "cave":
        return _cave(box)
    # Each shape is drawn facing east, then turned.
    facing = complex(*SIDES[side or "east"])
    length, breadth = (box.width, box.height) if facing.real else (box.height, box.width)
    return [box.centre + point * facing for point in _BUILT[shape](length / 2, breadth / 2)]


def _mirrored(quarter: Line) -> Line:
    half = quarter + flipped(reversed(quarter))
    return half + [-point for point in half]


def _round(x: float, y: float) -> Line:
    return [complex(x * point.real, y * point.imag) for point in circle(1, sides=64)]


def _octagon(x: float, y: float) -> Line:
    cut = 2 if min(x, y) > 3 else min(1, x / 1.5, y / 1.5)
    return _mirrored([complex(x, y - cut), complex(x - cut, y)])


def _cross(x: float, y: float) -> Line:
    cut = 2 if min(x, y) > 3 else min(1, x / 1.5, y / 1.5)
    return _mirrored([complex(x, y - cut), complex(x - cut, y - cut), complex(x - cut, y)])


def _apse(x: float, y: float) -> Line:
    radius = min(x, y - 1 if y > 2 else y)
    arc = [x - radius + rect(radius, pi * (step / 24 - 0.5)) for step in range(25)]
    return [complex(-x, -y), complex(x - radius, -y), *arc, complex(x - radius, y), complex(-x, y)]


def _ell(x: float, y: float) -> Line:
    notch = complex(x - int(x - 0.5), y - int(y - 0.5))
    corner = [complex(x, notch.imag), notch, complex(notch.real, y)]
    return [complex(-x, -y), complex(x, -y), *corner, complex(-x, y)]


_BUILT: dict[str, Callable[[float, float], Line]] = {
    "oblong": lambda x, y: oblong(2 * x, 2 * y),
    "round": _round,
    "octagon": _octagon,
    "cross": _cross,
    "apse": _apse,
    "ell": _ell,
}


def _wave(chance: Chance, frequencies: list[float]) -> Callable[[float], float]:
    """A smooth, irregular swing between about -1 and 1."""
    parts = [(frequency, chance.uniform(0, tau), chance.uniform(0.4, 1)) for frequency in frequencies]
    whole = sum(strength for _, _, strength in parts) * 0.7
    return lambda at: sum(strength * sin(at * rate + phase) for rate, phase, strength in parts) / whole


def _cave(box: Box) -> Line:
    chance = Chance(f"cave {box.x} {box.y} {box.width} {box.height}")
    lobes, bays = _wave(chance, [2, 3, 4, 5]), _wave(chance, [7, 9, 12])
    count = round(3.4 * (box.width + box.height) / 2 / _ROCK_STEP)
    points = []
    for step in range(count):
        angle = tau * step / count
        squareness = (abs(cos(angle)) ** 2.6 + abs(sin(angle)) ** 2.6) ** (-1 / 2.6)
        rim = complex(box.width * cos(angle), box.height * sin(angle)) * squareness / 2
        swell = min(0.6, abs(rim) * 0.24 * lobes(angle)) + 0.24 * bays(angle) + chance.uniform(-0.07, 0.07)
        points.append(box.centre + rim + unit(rim) * min(swell, 0.72))
    return points


@lru_cache(maxsize=1024)
def doorways(shape: str, width: int, height: int) -> dict[Cell, list[Cell]]:
    """For each outward step, the squares of a room at the origin where a passage can meet the wall."""
    box = Box(0, 0, width, height, "octagon" if shape == "cave" else shape)
    outline = room_outline(box)
    jambs = [0.45, 0.35 + 0.35j, 0.35 - 0.35j]
    return {
        step: [
            cell
            for cell in box.cells()
            if not box.holds((cell[0] + step[0], cell[1] + step[1]))
            and all(inside(middle(cell) + complex(*step) * jamb, outline) for jamb in jambs)
        ]
        for step in SIDES.values()
    }


def is_tunnel(passage: Passage, floor: Floor) -> bool:
    start = floor.chamber_at(passage.cells[0])
    return start is not None and start.box.shape == "cave"


def passage_outline(passage: Passage, floor: Floor) -> Line:
    if is_tunnel(passage, floor):
        return _tunnel(passage, floor)
    spine = [middle(cell) for cell in passage.cells]
    if passage.is_stair:
        spine[-1] += (spine[-1] - spine[-2]) / 2
    return widened(spine, 1)


def place_in(passage: Passage, floor: Floor, cell: Cell) -> tuple[complex, complex]:
    """The middle of a passage at one of its squares, and its heading there. A tunnel strays from the grid."""
    if not is_tunnel(passage, floor):
        return middle(cell), middle(cell) - middle(passage.cells[passage.cells.index(cell) - 1])
    walls = _tunnel(passage, floor)
    spine = [(walls[at] + walls[-1 - at]) / 2 for at in range(len(walls) // 2)]
    nearest = min(range(2, len(spine) - 2), key=lambda at: abs(spine[at] - middle(cell)))
    return spine[nearest], unit(spine[nearest + 2] - spine[nearest - 2])


def _tunnel(passage: Passage, floor: Floor) -> Line:
    first, last = (floor.chamber_at(passage.cells[end]) for end in (0, -1))
    return _winding(passage, first and first.box, last and last.box)


@lru_cache(maxsize=64)
def _winding(passage: Passage, first: Box | None, last: Box | None) -> Line:
    """A passage that flares into each cave, and runs true wherever a door or stair must fit it."""
    chance = Chance(f"tunnel {passage.cells}")
    course = [middle(cell) for cell in passage.cells]
    mouths = [course[0]] if passage.is_stair else [course[0], course[-1]]
    fixed = {"open": [], "secret": [course[1], course[-2]], "up": course[2:], "down": course[2:]}.get(
        passage.kind, [course[1]]
    )
    if passage.has_steps:
        fixed.append(middle(passage.steps_cell))
    if passage.is_secret_stair:
        fixed.append(course[1])
    if passage.is_stair:
        course[-1] += (course[-1] - course[-2]) / 2
    elif last:
        course.append((course[-1] + last.centre * 2) / 3)
    if first:
        course.insert(0, (course[0] + first.centre * 2) / 3)
    true = subdivided(course, _ROCK_STEP)
    eased = smoothed(true, 14)
    freedom = [min([1, *(max(0, abs(point - spot) - 0.3) / 1.3 for spot in fixed)]) for point in true]
    spine = [was + (now - was) * free for was, now, free in zip(true, eased, freedom, strict=True)]
    meander = _wave(chance, [0.23, 0.37])
    walls = []
    for side in (1, -1):
        bulge = _wave(chance, [0.4, 0.75, 1.3])
        wall = []
        for index, point in enumerate(spine):
            across = unit(eased[min(index + 2, len(spine) - 1)] - eased[max(index - 2, 0)]) * 1j
            flare = max(0, 0.3 - 0.2 * min(abs(point - mouth) for mouth in mouths))
            width = 0.46 + (flare + 0.17 * bulge(index)) * freedom[index] + chance.uniform(-0.05, 0.05)
            wall.append(point + across * (side * width + 0.36 * meander(index) * freedom[index]))
        walls.append(wall)
    return walls[0] + walls[1][::-1]
