"""The players' map at an inch to five feet, tiled over sheets, with a plan for putting them together."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil
from string import ascii_uppercase

from shapely import Geometry, box, prepare

from kitgen.art.maps.model import Box, Floor
from kitgen.art.maps.tabletop import FloorView, box_around, unmarked
from kitgen.art.maps.walls import open_ground
from kitgen.immutable import immutable
from kitgen.parts.dungeon.atlas import player_floors, referee_floors
from kitgen.parts.dungeon.model import Dungeon
from kitgen.phrases import phrase, say, say_list
from kitgen.press.sizes import INCH
from kitgen.problems import error
from kitgen.render.pieces import Item, Piece, steps
from kitgen.words import capitalised

_INCHES_A_SQUARE = 2
# In inches. A sheet holds this much on either paper, with the overlap all round.
_ACROSS, _DOWN, _OVERLAP = 7, 9, 0.25
_PLAN_WIDTH, _PLAN_HEIGHT = 530, 600
_NEIGHBOURS = {
    phrase("$sheet above"): (0, -1),
    phrase("$sheet left"): (-1, 0),
    phrase("$sheet right"): (1, 0),
    phrase("$sheet below"): (0, 1),
}

Cell = tuple[int, int]


@immutable
class _Tiling:
    """The sheets that cover an area. Its corner is in inches."""

    title: str
    floor: Floor
    left: int
    top: int
    cells: list[Cell]

    def view(self, first: Cell, last: Cell, overlap: float, width: float, has_grid: bool) -> FloorView:
        x, y = self.left + first[0] * _ACROSS - overlap, self.top + first[1] * _DOWN - overlap
        across = (last[0] - first[0] + 1) * _ACROSS + 2 * overlap
        down = (last[1] - first[1] + 1) * _DOWN + 2 * overlap
        squares = [inches / _INCHES_A_SQUARE for inches in (x, y, across, down)]
        return FloorView(self.floor, squares[0], squares[1], squares[2], squares[3], width, has_grid)


@immutable
class _Tile:
    title: str
    name: str
    joins: str
    overlap: float


@immutable
class _Place:
    """A sheet's place on the plan, in points."""

    name: str
    left: float
    top: float


@immutable
class _Plan:
    title: str
    places: list[_Place]
    width: float
    tile_width: float
    tile_height: float


def battle_map(dungeon: Dungeon, rooms: Sequence[int]) -> Piece:
    """The named rooms, each by itself; with none, every floor."""
    floors = {number: unmarked(floor) for number, floor in player_floors(dungeon).items()}
    if rooms:
        tilings = [_of_room(dungeon, floors, number) for number in dict.fromkeys(rooms)]
    else:
        tilings = [
            _tiled(each.title or say("Battle map"), each, box_around(each)) for each in floors.values()
        ]
    items = tuple(item for tiling in tilings for item in _items(tiling))
    sheets = say("$n sheet | $n sheets", n=sum(len(tiling.cells) for tiling in tilings))
    advice = say(
        "The map takes $sheets. Overlap them along their dashed lines, as the plan shows.", sheets=sheets
    )
    return Piece("battle-map.pdf", say("Battle map"), "sheets", items, kind="map", advice=advice)


def _of_room(dungeon: Dungeon, floors: dict[int, Floor], number: int) -> _Tiling:
    """With its doors, which stand in the squares around it."""
    if number not in dungeon.plan.boxes:
        hint = f"The rooms are numbered from {min(dungeon.plan.boxes)} to {max(dungeon.plan.boxes)}."
        raise error(f"There is no room {number} to make a battle map of.", hint=hint)
    room, level = dungeon.plan.boxes[number], dungeon.plan.floors[number]
    is_known = level in floors and any(each.box == room for each in floors[level].chambers)
    floor = floors[level] if is_known else unmarked(referee_floors(dungeon)[level])
    return _tiled(
        capitalised(say("room $n", n=number)),
        floor,
        Box(room.x - 1, room.y - 1, room.width + 2, room.height + 2),
    )


def _tiled(title: str, floor: Floor, area: Box) -> _Tiling:
    """Slides the sheets over the map, an inch at a time, to where the fewest are needed."""
    ground = open_ground(floor).intersection(box(area.x, area.y, area.x + area.width, area.y + area.height))
    # A sheet that a wall only touches is not needed, since the overlap shows that wall.
    ground = ground.buffer(-0.8 * _OVERLAP / _INCHES_A_SQUARE, join_style="mitre")
    prepare(ground)
    west, north = (side * _INCHES_A_SQUARE for side in (area.x, area.y))
    corners = [(west - x, north - y) for x, y in product(range(_ACROSS), range(_DOWN))]
    left, top = min(corners, key=lambda corner: len(_covering(ground, *corner)))
    cells = _covering(ground, left, top)
    x, y = (min(side) for side in zip(*cells, strict=True))
    return _Tiling(title, floor, left + x * _ACROSS, top + y * _DOWN, [(a - x, b - y) for a, b in cells])


def _covering(ground: Geometry, left: int, top: int) -> list[Cell]:
    east, south = (side * _INCHES_A_SQUARE for side in ground.bounds[2:])

    def is_needed(column: int, row: int) -> bool:
        x, y = left + column * _ACROSS, top + row * _DOWN
        return bool(
            ground.intersects(box(*(side / _INCHES_A_SQUARE for side in (x, y, x + _ACROSS, y + _DOWN))))
        )

    rows, columns = range(ceil((south - top) / _DOWN)), range(ceil((east - left) / _ACROSS))
    return [(column, row) for row in rows for column in columns if is_needed(column, row)]


def _name(cell: Cell) -> str:
    laps, letter = divmod(cell[0], len(ascii_uppercase))
    return f"{ascii_uppercase[letter] * (laps + 1)}{cell[1] + 1}"


def _items(tiling: _Tiling) -> Iterator[Item]:
    if tiling.cells[1:]:
        yield _plan(tiling)
    for column, row in tiling.cells:
        around = {side: (column + x, row + y) for side, (x, y) in _NEIGHBOURS.items()}
        joins = [say(side, sheet=_name(cell)) for side, cell in around.items() if cell in tiling.cells]
        tile = _Tile(tiling.title, _name((column, row)), say_list(joins), _OVERLAP * INCH)
        view = tiling.view((column, row), (column, row), _OVERLAP, (_ACROSS + 2 * _OVERLAP) * INCH, True)
        yield Item("dungeons/tile.html", tile, f"{tile.title}, {tile.name}", steps(10), sketches=(view,))


def _plan(tiling: _Tiling) -> Item:
    columns, rows = (max(side) + 1 for side in zip(*tiling.cells, strict=True))
    inch = min(_PLAN_WIDTH / (columns * _ACROSS), _PLAN_HEIGHT / (rows * _DOWN))
    places = [_Place(_name(cell), cell[0] * _ACROSS * inch, cell[1] * _DOWN * inch) for cell in tiling.cells]
    plan = _Plan(tiling.title, places, columns * _ACROSS * inch, _ACROSS * inch, _DOWN * inch)
    view = tiling.view((0, 0), (columns - 1, rows - 1), 0, plan.width, False)
    return Item(
        "dungeons/tiles.html", plan, say("$title: the plan", title=tiling.title), steps(10), sketches=(view,)
    )
