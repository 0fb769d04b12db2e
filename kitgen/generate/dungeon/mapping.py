"""What the referee's map shows of a saved dungeon, and what the players' does."""

from kitgen.art.maps.furniture import FURNITURE
from kitgen.art.maps.model import Chamber, Floor, Passage
from kitgen.generate.dungeon.graph import distances
from kitgen.generate.dungeon.notation import read_box, read_path
from kitgen.generate.dungeon.saved import Link, Room, SavedDungeon
from kitgen.words import match


def referee_floors(saved: SavedDungeon) -> dict[int, Floor]:
    return _floors(saved, saved.rooms, saved.links, for_players=False)


def player_floors(saved: SavedDungeon) -> dict[int, Floor]:
    """The dungeon as it would be with no secret doors, and nothing that only they lead to.

    It has no numbers either, since a missing one would tell of a hidden room.
    """
    plain = [link for link in saved.links if link.kind != "secret"]
    known = distances(saved.entrance, [(link.from_, link.to) for link in plain])
    rooms = [room for room in saved.rooms if room.number in known]
    return _floors(saved, rooms, [link for link in plain if link.from_ in known], for_players=True)


def _floors(saved: SavedDungeon, rooms: list[Room], links: list[Link], for_players: bool) -> dict[int, Floor]:
    floor_of = {room.number: room.floor for room in rooms}
    passages: dict[int, list[Passage]] = {floor: [] for floor in sorted(set(floor_of.values()))}

    def add(room: int, path: str, kind: str, label: str = "") -> None:
        passages[floor_of[room]].append(Passage(tuple(read_path(path)), kind, label))

    def towards(room: int) -> str:
        return f"Floor {floor_of[room]}" if for_players else f"To {room}"

    add(saved.entrance, saved.way_in, "up", "Way in")
    for link in links:
        if link.kind == "stairs":
            add(link.from_, link.path, "down", towards(link.to))
            add(link.to, link.landing, "up", towards(link.from_))
        else:
            add(link.from_, link.path, "door" if for_players and link.kind != "open" else link.kind)
    return {
        floor: Floor(
            tuple(_chamber(room, for_players) for room in rooms if room.floor == floor),
            tuple(ways),
            f"Floor {floor}" if len(passages) > 1 else "",
        )
        for floor, ways in passages.items()
    }


def _chamber(room: Room, for_players: bool) -> Chamber:
    box = read_box(room.plan)
    furnishings = tuple(match(name, FURNITURE, "furnishing") for name in room.furnishings)
    return (
        Chamber(box, "", furnishings)
        if for_players
        else Chamber(box, str(room.number), furnishings, room.trap)
    )
