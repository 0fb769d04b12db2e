"""Digs a floor to order: its rooms, stairs, loops and hidden rooms."""

from dataclasses import dataclass, field
from itertools import combinations

from kitgen.chance import Chance
from kitgen.immutable import immutable
from kitgen.parts.dungeon.digger import Cramped, Digger
from kitgen.parts.dungeon.joins import join
from kitgen.parts.dungeon.plan import distances
from kitgen.parts.dungeon.stairs import Stair, stair_down, stair_out

_FEWEST_ROOMS_KEPT_UNDER = 6
"""A smaller floor needs all its freedom to close a loop."""


@immutable
class FloorNeeds:
    rooms: int
    hidden: int
    aspect: float
    natural: bool
    last: bool
    fewest_loops: int
    most_loops: int
    side_ways: int


@dataclass
class DugFloor:
    digger: Digger
    up: Stair
    far_room: int = 0
    """The goal on the last floor; on others, the room with the main stairs down."""
    down: Stair | None = None
    side_ways: list[Stair] = field(default_factory=list)
    loops: list[tuple[int, int]] = field(default_factory=list)
    hidden: list[int] = field(default_factory=list)

    def middling_rooms(self) -> list[int]:
        """Where another way onto the floor is a true choice, and no short cut to its far room."""
        near, far = (distances(room, self.digger.passages) for room in (0, self.far_room))
        least = max(2, min(near[self.far_room] - 1, 2 + len(near) // 8))
        rooms = [room for room in near if room not in self.hidden and near[room] >= 2 and far[room] >= least]
        return [room for room in rooms[::-1] if room not in dict(self.side_ways)]


def dig(needs: FloorNeeds, above: DugFloor | None, chance: Chance) -> DugFloor | None:
    """One attempt at a floor; None if it came out too cramped for its loops or its stairs."""
    digger = Digger.for_rooms(needs.rooms, needs.aspect, needs.natural, chance)
    landing = digger.begin_under(above.digger, above.down[1]) if above and above.down else digger.begin()
    dug = DugFloor(digger, (0, landing))
    if needs.rooms < _FEWEST_ROOMS_KEPT_UNDER:
        digger.above = []
    ordinary = needs.rooms - needs.hidden - needs.last
    try:
        for index in range(1, ordinary):
            digger.add_room("grand" if index % 13 == 12 else "usual", list(range(index)))
        far_first = list(distances(0, digger.passages))[::-1]
        if needs.last:
            dug.far_room = digger.add_room("grand", far_first[: max(1, ordinary // 3)])
        else:
            dug.down = stair_down(digger, far_first[:-1])
            dug.far_room = dug.down[0]
        dug.loops = _add_loops(dug, needs)
        if len(dug.loops) < needs.fewest_loops:
            return None
        for _ in range(needs.hidden):
            dug.hidden.append(digger.add_room("small", list(range(1, ordinary))))
    except Cramped:
        return None
    for _ in range(needs.side_ways):
        rooms = dug.middling_rooms()
        for taken, _ in dug.side_ways:
            rooms.sort(key=distances(taken, digger.passages).__getitem__, reverse=True)
        if stair := stair_out(digger, rooms):
            dug.side_ways.append(stair)
    return dug


def _add_loops(dug: DugFloor, needs: FloorNeeds) -> list[tuple[int, int]]:
    """Joins rooms that are near on the map but far apart on foot, without bringing its far room near."""
    digger = dug.digger
    rooms = range(len(digger.boxes))
    apart = {
        pair: abs(digger.boxes[pair[0]].centre - digger.boxes[pair[1]].centre)
        for pair in combinations(rooms, 2)
    }
    untried = [pair for pair, gap in apart.items() if gap < (16 if needs.natural else 13)]
    loops: list[tuple[int, int]] = []
    while len(loops) < needs.most_loops:
        walks = [distances(room, digger.passages) for room in rooms]
        shortest = 2 if len(rooms) < 7 else 3
        untried = [pair for pair in untried if walks[pair[0]][pair[1]] >= shortest]
        if needs.rooms > 4:
            least = min(3 + needs.rooms // 10, walks[0][dug.far_room])
            untried = [
                pair
                for pair in untried
                if all(
                    walks[0][near] + 1 + walks[far][dug.far_room] >= least for near, far in (pair, pair[::-1])
                )
            ]
        untried.sort(key=lambda pair: min(6, walks[pair[0]][pair[1]]) * 1.5 - apart[pair])
        while untried and not join(digger, *untried[-1]):
            untried.pop()
        if not untried:
            break
        loops.append(untried.pop())
    return loops
