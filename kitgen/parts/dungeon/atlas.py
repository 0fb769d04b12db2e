"""What the referee's map and the players' show, and full-page maps of each floor as sheets and pictures."""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.art.maps.draw import MapSketch, extent, is_wide
from kitgen.art.maps.model import Box, Cell, Chamber, Floor, Passage
from kitgen.art.maps.passages import FEATURES
from kitgen.immutable import immutable
from kitgen.parts.dungeon.exits import side_way_label
from kitgen.parts.dungeon.model import Dungeon, RoomEntry
from kitgen.parts.dungeon.plan import Plan, Way, distances
from kitgen.phrases import language_in_force, say
from kitgen.press.sizes import Size
from kitgen.render.measure import SANS_BOLD, ems
from kitgen.render.pieces import PAGE_FLOOR, Item, Piece, SketchFile, steps
from kitgen.words import match

# In points, to fit the smaller of the two papers.
_UPRIGHT_MAP, _WIDE_MAP = (530, 675), (725, 478)
_PICTURE_BORDER = 14


def referee_floors(dungeon: Dungeon) -> dict[int, Floor]:
    return _floors(dungeon.plan, dungeon.rooms, dungeon.plan.links, for_players=False)


def player_floors(dungeon: Dungeon) -> dict[int, Floor]:
    """The dungeon as it would be with no secret doors, and nothing that only they lead to.

    It has no numbers either, since a missing one would tell of a hidden room.
    """
    plain = [link for link in dungeon.plan.links if link.kind != "secret"]
    entrances = [dungeon.entrance, *(way.room for way in dungeon.plan.side_ways if not way.is_secret)]
    known = {room for each in entrances for room in distances(each, [link.ends for link in plain])}
    rooms = [room for room in dungeon.rooms if room.number in known]
    return _floors(dungeon.plan, rooms, [link for link in plain if link.start in known], for_players=True)


def _floors(plan: Plan, rooms: list[RoomEntry], links: list[Way], for_players: bool) -> dict[int, Floor]:
    passages: dict[int, list[Passage]] = {floor: [] for floor in sorted({room.floor for room in rooms})}

    def add_stair(room: int, path: list[Cell], kind: str, label: str, is_secret: bool = False) -> None:
        stair = Passage(tuple(path), kind, label, ems(label, SANS_BOLD), is_secret_stair=is_secret)
        passages[plan.floors[room]].append(stair)

    def towards(room: int) -> str:
        return say("Floor $n", n=plan.floors[room]) if for_players else say("To $n", n=room)

    add_stair(plan.entrance, plan.way_in, "up", say("Way in"))
    for index, way in enumerate(plan.side_ways):
        if not for_players:
            add_stair(way.room, way.path, "up", side_way_label(index, say("Way in")), way.is_secret)
        elif not way.is_secret:
            # A missing letter would tell of a secret way.
            add_stair(way.room, way.path, "up", say("Way in"))
    for link in links:
        if link.kind == "stairs":
            add_stair(link.start, link.path, "down", towards(link.end))
            add_stair(link.end, link.landing, "up", towards(link.start))
        else:
            passages[plan.floors[link.start]].append(_passage(link, for_players))
    return {
        floor: Floor(
            tuple(_chamber(plan, room, for_players) for room in rooms if room.floor == floor),
            tuple(ways),
            say("Floor $n", n=floor) if len(passages) > 1 else "",
        )
        for floor, ways in passages.items()
    }


def _passage(link: Way, for_players: bool) -> Passage:
    looks_plain = for_players and link.kind in ("stuck", "locked", "barred")
    passage = Passage(tuple(link.path), "door" if looks_plain else link.kind, descent=link.descent)
    if not link.feature or (for_players and link.feature.trap):
        return passage
    drawn = link.feature.map and match(link.feature.map, FEATURES, "furnishing")
    return replace(passage, feature=drawn, trapped=link.feature.trap)


def _chamber(plan: Plan, room: RoomEntry, for_players: bool) -> Chamber:
    box, furnishings = plan.boxes[room.number], tuple(room.furnishings)
    if for_players:
        return Chamber(box, "", furnishings)
    has_lever = any(link.kind == "portcullis" and link.key_room == room.number for link in plan.links)
    return Chamber(box, str(room.number), furnishings, room.trap, has_lever)


def _in_one_frame(floors: dict[int, Floor]) -> dict[int, Floor]:
    """Floors whose stairs line up are drawn in one place and at one scale, page after page."""
    passages = [passage for floor in floors.values() for passage in floor.passages]
    ups = {passage.cells[:-3:-1] for passage in passages if passage.kind == "up"}
    downs = {passage.cells[-2:] for passage in passages if passage.kind == "down"}
    if not downs or not downs <= ups:
        return floors
    frame = Box.around([corner for floor in floors.values() for corner in extent(floor)])
    return {number: replace(floor, frame=frame) for number, floor in floors.items()}


@immutable
class _MapPage:
    heading: str
    line: str


@immutable
class _Picture:
    border: int


class Atlas:
    def __init__(self, stem: str, title: str, heading: str, floors: dict[int, Floor]) -> None:
        floors = _in_one_frame(floors)
        self._stem, self._title, self._heading, self._floors = stem, title, heading, floors
        self._is_wide = 2 * sum(map(is_wide, floors.values())) > len(floors)
        self._size = _WIDE_MAP if self._is_wide else _UPRIGHT_MAP
        self._maps = {number: MapSketch((floor,), *self._size) for number, floor in floors.items()}

    def _label(self, number: int) -> str:
        floor = self._floors[number].title
        # German keeps a noun's capital.
        return ", ".join(
            filter(None, [self._title, floor if language_in_force().code == "de" else floor.lower()])
        )

    def sheets(self, advice: str) -> Piece:
        items = tuple(
            Item(
                "dungeons/map.html",
                _MapPage(self._heading, self._label(number)),
                self._label(number),
                steps(10, PAGE_FLOOR),
                sketches=(sketch,),
            )
            for number, sketch in self._maps.items()
        )
        return Piece(
            f"{self._stem}.pdf", self._title, "sheets", items, self._is_wide, kind="map", advice=advice
        )

    def pictures(self) -> Iterator[Piece | SketchFile]:
        page = Size(*(side + 2 * _PICTURE_BORDER for side in self._size))
        for number, sketch in self._maps.items():
            stem = f"maps/{self._stem}" + (f"-{number}" if len(self._maps) > 1 else "")
            label = self._label(number)
            item = Item(
                "dungeons/picture.html", _Picture(_PICTURE_BORDER), label, steps(10), sketches=(sketch,)
            )
            yield SketchFile(f"{stem}.svg", label, sketch)
            yield Piece(f"{stem}.png", label, "png", (item,), page=page)
