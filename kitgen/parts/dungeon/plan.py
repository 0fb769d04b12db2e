"""A whole floor plan: numbered rooms on their floors, the links between them, and where the keys lie."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from kitgen.art.maps.model import Box, Cell
from kitgen.immutable import immutable
from kitgen.parts.dungeon.saved import Feature

MOST_ROOMS_ON_A_LEAF = 12
ONE_WAY = ("barred", "drop")
"""The kinds of way that can at first be taken only from `start`."""


@dataclass(eq=False)
class Way:
    """A door stands at the `start` end. Stairs lead down from `start`, and arrive by `landing`."""

    start: int
    end: int
    kind: str
    path: list[Cell]
    landing: list[Cell] = field(default_factory=list)
    key_room: int | None = None
    """Where a locked door's key lies, or a portcullis's lever."""
    tell: str = ""
    descent: int = 0
    """How many feet `end` lies below `start`, on one floor."""
    feature: Feature | None = None
    role: str = ""
    """While it is rolled: on the `short` or the `long` way, or to hold a `hazard`, `water` or a `thing`."""
    detour: int | None = None
    """The first room of the long way round a hazard."""

    @property
    def spare_squares(self) -> int:
        """How many of its squares hold neither a door nor steps. A secret passage spares none."""
        taken = 2 + (self.kind != "open") + bool(self.descent and self.kind != "drop")
        return 0 if self.kind == "secret" else max(0, len(self.path) - taken)

    @property
    def ends(self) -> tuple[int, int]:
        return self.start, self.end

    def start_at(self, room: int) -> None:
        """Turns the way round if need be, so that its door is in that room's wall."""
        if room != self.start:
            self.start, self.end = self.end, self.start
            self.path, self.descent = self.path[::-1], -self.descent


@immutable
class SideWay:
    """A way in other than the first."""

    room: int
    path: list[Cell]
    is_secret: bool = False


@dataclass
class Plan:
    boxes: dict[int, Box] = field(default_factory=dict)
    floors: dict[int, int] = field(default_factory=dict)
    links: list[Way] = field(default_factory=list)
    way_in: list[Cell] = field(default_factory=list)
    hidden: list[int] = field(default_factory=list)
    """The rooms that only a secret door leads to."""
    goal: int = 0
    entrance: int = 1
    side_ways: list[SideWay] = field(default_factory=list)
    short_way: list[int] = field(default_factory=list)
    """The rooms on the short side of a loop, which should be the dangerous one."""
    long_way: list[int] = field(default_factory=list)
    """The rooms on its long side, which should be safe."""

    @property
    def entrances(self) -> list[int]:
        return list(dict.fromkeys([self.entrance, *(way.room for way in self.side_ways)]))

    def is_on(self, way: Way, floor: int) -> bool:
        return self.floors[way.start] == self.floors[way.end] == floor

    def walks_from(self, room: int, without: Way | None = None) -> dict[int, int]:
        """How many links away each room is, for a party that takes no secret or one-way short cut."""
        ways = [link for link in self.links if link.kind != "secret" or link.end in self.hidden]
        return distances(room, [way.ends for way in ways if way is not without and way.kind not in ONE_WAY])


def distances(start: int, pairs: Iterable[tuple[int, int]]) -> dict[int, int]:
    """How many links from `start` each room is, nearest first. Rooms out of reach are left out."""
    neighbours: dict[int, list[int]] = {}
    for first, second in pairs:
        neighbours.setdefault(first, []).append(second)
        neighbours.setdefault(second, []).append(first)
    found = {start: 0}
    queue = [start]
    for room in queue:
        for other in neighbours.get(room, []):
            if other not in found:
                found[other] = found[room] + 1
                queue.append(other)
    return found


def route(start: int, end: int, pairs: list[tuple[int, int]]) -> list[int]:
    """The rooms of a shortest walk, with both its ends. Empty if there is none."""
    left = distances(end, pairs)
    rooms = [start] if start in left else []
    while rooms and rooms[-1] != end:
        beside = (room for pair in pairs if rooms[-1] in pair for room in pair)
        rooms.append(min(beside, key=left.__getitem__))
    return rooms


def without_room(pairs: list[tuple[int, int]], room: int) -> list[tuple[int, int]]:
    return [pair for pair in pairs if room not in pair]
