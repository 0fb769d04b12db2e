"""Digs one floor: rooms that bud from each other, with the passages between them."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import chain
from math import sqrt

from kitgen.art.maps.model import SIDES, Box, Cell, along
from kitgen.art.maps.outlines import doorways
from kitgen.chance import Chance
from kitgen.parts.dungeon.room_shapes import roll_shape

_STEPS = list(SIDES.values())
_TRIES_BEFORE_WIDENING = 90
_WIDENING = 1.04
_WIDEST = 400
_PASSAGE = -1


def _corners(cells: list[Cell]) -> list[Cell]:
    across, down = zip(*cells, strict=True)
    return [(min(across), min(down)), (max(across), max(down))]


def _size(corners: list[Cell]) -> Cell:
    (west, north), (east, south) = corners
    return east - west, south - north


def doorways_of(box: Box, step: Cell) -> list[Cell]:
    return [(box.x + x, box.y + y) for x, y in doorways(box.shape, box.width, box.height)[step]]


@dataclass
class Digger:
    """Keeps solid rock between everything that it digs: one square, or two around caves."""

    natural: bool
    chance: Chance
    limit: tuple[float, float]
    """The width and height to stay within, which grow when nothing more fits."""
    boxes: list[Box] = field(default_factory=list)
    passages: dict[tuple[int, int], list[Cell]] = field(default_factory=dict)
    near: dict[Cell, set[int]] = field(default_factory=dict)
    """For each square too near to something dug, the rooms that it is near, or `_PASSAGE`."""
    corners: list[Cell] = field(default_factory=list)
    """The north-west and south-east corners of all that is dug."""
    above: list[Cell] = field(default_factory=list)
    """The same for the floors above, which this one should lie under."""
    _mouth: tuple[Cell, Cell] | None = None
    """The top of the way in, and the way that it faces."""

    @classmethod
    def for_rooms(cls, rooms: int, aspect: float, natural: bool, chance: Chance) -> "Digger":
        area = (rooms + 1.5) * (66 if natural else 41)
        return cls(natural, chance, (sqrt(area * aspect), sqrt(area / aspect)))

    @property
    def rock(self) -> int:
        return 2 if self.natural else 1

    @property
    def stair_length(self) -> int:
        return self.rock + 2

    @property
    def centre(self) -> complex:
        return sum(complex(*corner) for corner in self.corners) / 2

    def begin(self) -> list[Cell]:
        """Digs the first room, at the floor's edge, and returns the stair that leads to it."""
        step = self.chance.pick(_STEPS)
        stair = self._first_room((0, 0), step)
        self._mouth = (stair[-1], step)
        return stair

    def begin_under(self, upper: "Digger", descent: list[Cell]) -> list[Cell]:
        """Digs the first room at the foot of a stair, and returns its landing."""
        step = descent[-2][0] - descent[-1][0], descent[-2][1] - descent[-1][1]
        self.above = _corners(upper.above + upper.corners)
        return self._first_room(along(descent[-2], step, 1 - self.stair_length), step)

    def _first_room(self, start: Cell, step: Cell) -> list[Cell]:
        shape = roll_shape(self.natural, "usual", self.chance)
        while not doorways_of(shape, step):
            shape = roll_shape(self.natural, "usual", self.chance)
        x, y = self._doorway(shape, step)
        self._add_room(replace(shape, x=start[0] - x, y=start[1] - y))
        # The two squares past the stair are for its label.
        run = [along(start, step, squares) for squares in range(self.stair_length + 2)]
        self.claim(run[1:])
        return run[:-2]

    def add_room(self, size: str, parents: list[int]) -> int:
        """Digs a room off one of `parents`, or off any room if they are hemmed in."""
        exits = Counter(chain.from_iterable(self.passages))
        weights = [1 / (1 + exits[parent]) ** 3 for parent in parents]
        while True:
            for _ in range(_TRIES_BEFORE_WIDENING):
                shape = roll_shape(self.natural, size, self.chance)
                if self._bud(self.chance.weighted(parents, weights), shape):
                    return len(self.boxes) - 1
            width, height = self.limit
            self.limit = (width * _WIDENING, height * _WIDENING)
            if self.limit[0] > _WIDEST:
                raise Cramped

    def _doorway(self, box: Box, step: Cell) -> Cell:
        """A doorway in one wall; builders favour the middle."""
        cells = doorways_of(box, step)
        central = not self.natural and self.chance.happens(0.7)
        return cells[len(cells) // 2] if central else self.chance.pick(cells)

    def _bud(self, parent: int, outline: Box) -> bool:
        step = last_step = self.chance.pick(_STEPS)
        if not doorways_of(self.boxes[parent], step):
            return False
        start = self._doorway(self.boxes[parent], step)
        length = self.chance.pick([2, 2, 3, 3, 4] if self.natural else [1, 1, 2, 2, 3, 3, 4])
        path = [along(start, step, squares) for squares in range(length + 2)]
        if length >= self.rock and self.chance.happens(0.3 if self.natural else 0.15):
            last_step = self.chance.pick([(step[1], step[0]), (-step[1], -step[0])])
            path += [along(path[-1], last_step, squares + 1) for squares in range(self.rock + 2)]
        facing = (-last_step[0], -last_step[1])
        if not doorways_of(outline, facing):
            return False
        x, y = self._doorway(outline, facing)
        box = Box(path[-1][0] - x, path[-1][1] - y, outline.width, outline.height, outline.shape)
        if not (
            self.is_clear(path[1:-1], parent) and self.is_clear(box.cells()) and self._within_limit(box, path)
        ):
            return False
        self._add_room(box)
        self.add_passage(parent, len(self.boxes) - 1, path)
        return True

    def _within_limit(self, box: Box, path: list[Cell]) -> bool:
        south_east = (box.x + box.width - 1, box.y + box.height - 1)
        dug = _corners([*self.corners, *path, (box.x, box.y), south_east])
        stack = _size(_corners(self.above + self.corners))
        # It may stray from under the floors above only by as much as it is larger than they are.
        return all(
            own < limit and whole < max(limit, so_far + 1)
            for own, whole, so_far, limit in zip(
                _size(dug), _size(_corners(self.above + dug)), stack, self.limit, strict=True
            )
        )

    def is_clear(self, cells: list[Cell], *beside: int) -> bool:
        for owners in filter(None, map(self.near.get, cells)):
            if not owners.issubset(beside):
                return False
        return not any(map(self._outside, cells))

    def _outside(self, cell: Cell) -> bool:
        """Whether a square lies in the wedge beyond the first stair, which must open on the map's edge."""
        if not self._mouth:
            return False
        top, (east, south) = self._mouth
        x, y = cell[0] - top[0], cell[1] - top[1]
        ahead, aside = x * east + y * south, y * east - x * south
        return ahead > abs(aside) / 4 - 0.5

    def claim(self, cells: list[Cell], owner: int = _PASSAGE) -> None:
        self.corners = _corners(self.corners + cells)
        self.reserve(cells, owner)

    def reserve(self, cells: list[Cell], owner: int = _PASSAGE) -> None:
        """Keeps all later digging away from some squares."""
        around = Box(0, 0, 1, 1).cells(self.rock)
        for cell in {(x + east, y + south) for x, y in cells for east, south in around}:
            self.near.setdefault(cell, set()).add(owner)

    def _add_room(self, box: Box) -> None:
        self.claim(box.cells(), len(self.boxes))
        self.boxes.append(box)

    def add_passage(self, first: int, second: int, path: list[Cell]) -> None:
        self.claim(path[1:-1])
        self.passages[first, second] = path


class Cramped(Exception):
    """The rooms dug so far leave no place for what the floor still needs."""
