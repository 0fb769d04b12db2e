"""What a map shows. Lengths are in grid squares; x runs east and y south."""

from itertools import product
from math import ceil, floor

from kitgen.art.geometry import bounds
from kitgen.immutable import immutable

Cell = tuple[int, int]

SIDES: dict[str, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
SHAPES = (
    "oblong",
    "round",
    "octagon",
    "cross",
    "cave",
    *(f"{shape}-{side}" for shape in ("apse", "ell") for side in SIDES),
)


def middle(cell: Cell) -> complex:
    return complex(cell[0] + 0.5, cell[1] + 0.5)


def along(cell: Cell, step: Cell, squares: int = 1) -> Cell:
    return cell[0] + step[0] * squares, cell[1] + step[1] * squares


@immutable
class Box:
    """A room's outline, and the squares that hold it."""

    x: int
    y: int
    width: int
    height: int
    shape: str = "oblong"

    @classmethod
    def around(cls, points: list[complex]) -> "Box":
        low, high = bounds(points)
        x, y = floor(low.real), floor(low.imag)
        return cls(x, y, ceil(high.real) - x, ceil(high.imag) - y)

    @property
    def centre(self) -> complex:
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    def cells(self, margin: int = 0) -> list[Cell]:
        columns = range(self.x - margin, self.x + self.width + margin)
        return list(product(columns, range(self.y - margin, self.y + self.height + margin)))

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.x < self.width and 0 <= cell[1] - self.y < self.height


@immutable
class Chamber:
    box: Box
    label: str = ""
    furnishings: tuple[str, ...] = ()
    trapped: bool = False
    has_lever: bool = False


@immutable
class Passage:
    """A run of squares that starts inside a chamber, and ends inside another unless it is a stair.

    `kind` is open, door, stuck, locked, barred, secret, portcullis, drop, up or down. A door, a portcullis or
    the lip of a drop is in the second square, and a secret passage has another door in the last but one.
    """

    cells: tuple[Cell, ...]
    kind: str = "open"
    label: str = ""
    label_width: float = 0
    """In ems of bold type."""
    descent: int = 0
    """How many feet its end lies below its start. Unless it is a drop, it has steps."""
    feature: str = ""
    """What is drawn in it: a furnishing or a pit. Water floods the whole of it."""
    trapped: bool = False
    is_secret_stair: bool = False

    @property
    def has_steps(self) -> bool:
        return bool(self.descent) and self.kind != "drop"

    @property
    def steps_cell(self) -> Cell:
        """The last square between its rooms that holds no door."""
        return self.cells[-3 if self.kind == "secret" else -2]

    @property
    def clear_cells(self) -> tuple[Cell, ...]:
        """The squares between its rooms that hold neither a door nor steps."""
        return self.cells[1 + (self.kind != "open") : -1 - self.has_steps - (self.kind == "secret")]

    @property
    def is_stair(self) -> bool:
        return self.kind in ("up", "down")


@immutable
class Floor:
    chambers: tuple[Chamber, ...]
    passages: tuple[Passage, ...]
    title: str = ""
    frame: Box | None = None
    """Squares that its map must cover, so that the maps of several floors can be laid over each other."""

    def chamber_at(self, cell: Cell) -> Chamber | None:
        return next((chamber for chamber in self.chambers if chamber.box.holds(cell)), None)
