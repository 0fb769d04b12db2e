"""A whole floor plan: numbered rooms on their floors, the links between them, and where the keys lie."""

from dataclasses import dataclass, field
from itertools import combinations, count

from kitgen.art.maps.model import Box, Cell
from kitgen.chance import Chance
from kitgen.generate.dungeon.digging import Cramped, Digger
from kitgen.generate.dungeon.graph import distances

MOST_ROOMS_ON_A_LEAF = 12
FEWEST_ROOMS_WITH_LOOPS = 8
_FEWEST_ROOMS_WITH_A_HIDDEN_ONE = 7
_FEWEST_ROOMS_WITH_A_BACK_STAIR = 9
_WIDE, _TALL = 1.6, 0.72
_BUILT_DOOR_ODDS = {"open": 3.0, "door": 5.0, "stuck": 2.0}
_NATURAL_DOOR_ODDS = {"open": 11.0, "door": 1.2, "stuck": 0.8}

_Stair = tuple[int, list[Cell]]
"""A room, and the path of a stair out of it."""


@dataclass
class Link:
    """A door stands at the `start` end. Stairs lead down from `start`, and arrive by `landing`."""

    start: int
    end: int
    kind: str
    path: list[Cell]
    landing: list[Cell] = field(default_factory=list)
    key_room: int | None = None


@dataclass
class Plan:
    boxes: dict[int, Box] = field(default_factory=dict)
    floors: dict[int, int] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    way_in: list[Cell] = field(default_factory=list)
    hidden: list[int] = field(default_factory=list)
    """The rooms that only a secret door leads to."""
    goal: int = 0

    def walks_from(self, room: int, without: Link | None = None) -> dict[int, int]:
        """How many links away each room is, for a party that takes no secret short cut."""
        ways = [link for link in self.links if link.kind != "secret" or link.end in self.hidden]
        return distances(room, [(link.start, link.end) for link in ways if link is not without])


def roll_plan(rooms: int, floors: int, natural: bool, chance: Chance) -> Plan:
    plan = Plan()
    # A leaf's map is wide, and holds two or three floors in a row, or four in a square.
    aspect = _WIDE if rooms <= MOST_ROOMS_ON_A_LEAF and floors in (1, 4) else _TALL
    above: list[_Stair] = []
    for floor in range(1, floors + 1):
        share = rooms // floors + (floor <= rooms % floors)
        stairs = 2 if rooms // floors >= _FEWEST_ROOMS_WITH_A_BACK_STAIR else 1
        ups, downs = len(above) or 1, stairs if floor < floors else 0
        hidden = (share + 5) // 12
        # Small floors earn no hidden room, so the first has one if it can spare it from its loop.
        if floor == 1 and rooms >= _FEWEST_ROOMS_WITH_A_HIDDEN_ONE and share > 3:
            hidden = max(1, hidden)
        needs = _Needs(share, hidden, aspect, natural, ups, downs, loop=rooms >= FEWEST_ROOMS_WITH_LOOPS)
        dug = next(filter(None, (_dig(needs, chance.split("floor", floor, each)) for each in count())))
        numbers = _add_floor(plan, dug, floor, chance.split("doors", floor))
        for (top, descent), (foot, landing) in zip(above, dug.ups, strict=False):
            plan.links.append(Link(top, numbers[foot], "stairs", descent, landing))
        plan.way_in = plan.way_in or dug.ups[0][1]
        above = [(numbers[room], descent) for room, descent in dug.downs]
        plan.goal = numbers[dug.far_room]
    _lock_doors(plan, chance.split("locks"))
    plan.links.sort(key=lambda link: (link.start, link.end))
    return plan


@dataclass(frozen=True)
class _Needs:
    rooms: int
    hidden: int
    aspect: float
    natural: bool
    ups: int
    downs: int
    loop: bool

    @property
    def last(self) -> bool:
        return not self.downs


@dataclass
class _Dug:
    digger: Digger
    ups: list[_Stair]
    far_room: int = 0
    """The goal on the last floor; on others, the room with the main stairs down."""
    downs: list[_Stair] = field(default_factory=list)
    secret_links: list[tuple[int, int]] = field(default_factory=list)
    hidden: list[int] = field(default_factory=list)


def _dig(needs: _Needs, chance: Chance) -> _Dug | None:
    """One attempt at a floor; None if it came out too cramped for its loops or its stairs."""
    digger = Digger.for_rooms(needs.rooms, needs.aspect, needs.natural, chance)
    dug = _Dug(digger, [(0, digger.begin())])
    ordinary = needs.rooms - needs.hidden - needs.last
    try:
        for index in range(1, ordinary):
            digger.add_room("grand" if index % 13 == 12 else "usual", list(range(index)))
        far_first = list(distances(0, digger.passages))[::-1]
        if needs.last:
            dug.far_room = digger.add_room("grand", far_first[: max(1, ordinary // 3)])
        else:
            dug.downs.append(_stair(digger, far_first[:-1]))
            dug.far_room = dug.downs[0][0]
        # A back stair stands about halfway, so that it is a true choice and no short cut to the goal.
        middling = [room for room in far_first[ordinary // 3 : -1] if room != dug.far_room]
        if needs.downs > 1:
            dug.downs.append(_stair(digger, middling))
        if needs.ups > 1:
            taken = [room for room, _ in dug.downs]
            taken += [start for start, end in digger.passages if end == dug.far_room]
            dug.ups.append(_stair(digger, [room for room in middling if room not in taken]))
        loops = _add_loops(dug, needs)
        for _ in range(needs.hidden):
            dug.hidden.append(digger.add_room("small", list(range(1, ordinary))))
            dug.secret_links.append(list(digger.passages)[-1])
    except Cramped:
        return None
    dug.secret_links += loops[1::3]
    return dug if len(loops) >= needs.loop + (needs.rooms >= 11) else None


def _stair(digger: Digger, rooms: list[int]) -> _Stair:
    for room in rooms:
        if stair := digger.add_stair(room):
            return room, stair
    raise Cramped


def _add_loops(dug: _Dug, needs: _Needs) -> list[tuple[int, int]]:
    """Joins rooms that are near on the map but far apart on foot, without bringing the goal near."""
    digger = dug.digger
    rooms = range(len(digger.boxes))
    apart = {
        pair: abs(digger.boxes[pair[0]].centre - digger.boxes[pair[1]].centre)
        for pair in combinations(rooms, 2)
    }
    untried = [pair for pair, gap in apart.items() if gap < (16 if needs.natural else 13)]
    loops: list[tuple[int, int]] = []
    while len(loops) < max(1, round(needs.rooms / 4)):
        walks = [distances(room, digger.passages) for room in rooms]
        shortest = 2 if needs.rooms < 7 else 3
        untried = [pair for pair in untried if walks[pair[0]][pair[1]] >= shortest]
        if needs.last and needs.rooms > 4:
            least = min(3 + needs.rooms // 10, walks[0][dug.far_room])
            untried = [
                pair
                for pair in untried
                if all(
                    walks[0][near] + 1 + walks[far][dug.far_room] >= least for near, far in (pair, pair[::-1])
                )
            ]
        untried.sort(key=lambda pair: min(6, walks[pair[0]][pair[1]]) * 1.5 - apart[pair])
        while untried and not digger.join(*untried[-1]):
            untried.pop()
        if not untried:
            break
        loops.append(untried.pop())
    return loops


def _add_floor(plan: Plan, dug: _Dug, floor: int, chance: Chance) -> dict[int, int]:
    """Numbers a floor's rooms in the order that a walk meets them, and adds them with their doors."""
    digger = dug.digger
    numbers: dict[int, int] = {}
    tree = (
        list(digger.passages)[: len(digger.boxes) - len(dug.hidden) - 1] + dug.secret_links[: len(dug.hidden)]
    )

    def visit(room: int) -> None:
        numbers[room] = len(plan.boxes) + len(numbers) + 1
        children = [child for parent, child in tree if parent == room]
        for child in sorted(children, key=lambda each: dug.far_room in distances(each, _beyond(tree, room))):
            visit(child)

    visit(0)
    stairs = [cell for _, path in dug.ups + dug.downs for cell in path]
    everything = [*stairs, *(cell for path in digger.passages.values() for cell in path)]
    everything += [(box.x, box.y) for box in digger.boxes]
    west, north = min(x for x, _ in everything), min(y for _, y in everything)

    def shifted(path: list[Cell]) -> list[Cell]:
        return [(x - west, y - north) for x, y in path]

    for room, number in numbers.items():
        box = digger.boxes[room]
        plan.boxes[number] = Box(box.x - west, box.y - north, box.width, box.height, box.shape)
        plan.floors[number] = floor
    odds = _NATURAL_DOOR_ODDS if digger.natural else _BUILT_DOOR_ODDS
    for ends, path in digger.passages.items():
        kind = "secret" if ends in dug.secret_links else chance.weighted(list(odds), odds.values())
        # Bad luck with a stuck door should not keep a party in the first room.
        kind = "door" if kind == "stuck" and 1 in (numbers[ends[0]], numbers[ends[1]]) else kind
        plan.links.append(Link(numbers[ends[0]], numbers[ends[1]], kind, shifted(path)))
    plan.hidden += [numbers[room] for room in dug.hidden]
    dug.ups, dug.downs = ([(room, shifted(path)) for room, path in each] for each in (dug.ups, dug.downs))
    return numbers


def _beyond(tree: list[tuple[int, int]], room: int) -> list[tuple[int, int]]:
    return [pair for pair in tree if room not in pair]


def _lock_doors(plan: Plan, chance: Chance) -> None:
    """Locks a few doors, the goal's first, then lays each key where the keys before it give access."""
    doors = [link for link in chance.shuffled(plan.links) if link.kind not in ("secret", "stairs")]
    depths = plan.walks_from(1)
    # A lock is pointless where the way round it is no longer.
    doors = [link for link in doors if plan.walks_from(1, link) != depths]
    # Nor does one belong in the first room, or on a way onward from the goal.
    doors = [
        link for link in doors if min(link.start, link.end, key=depths.__getitem__) not in (1, plan.goal)
    ]
    shut = sorted(doors, key=lambda link: plan.goal not in (link.start, link.end))[: 1 + len(depths) // 12]
    for link in shut:
        link.kind = "locked"
    holders = {1, plan.goal}
    while shut:
        passable = [link for link in plan.links if link.kind != "secret" and link not in shut]
        # No key may lie beyond the goal, where nobody would need it.
        ways = [(link.start, link.end) for link in passable]
        reached = distances(1, _beyond(ways, plan.goal))
        link = next(each for each in shut if each.start in reached or each.end in reached)
        shut.remove(link)
        free = [room for room in reached if room not in holders]
        if not free:
            link.kind = "stuck"
            continue
        link.key_room = _key_room(plan, link, chance.shuffled(free))
        holders.add(link.key_room)


def _key_room(plan: Plan, door: Link, free: list[int]) -> int:
    """On the door's own floor, and far enough from both its sides for the key to be worth fetching."""
    near, far = plan.walks_from(door.start), plan.walks_from(door.end)
    return max(
        free, key=lambda room: (plan.floors[room] == plan.floors[door.start], min(2, near[room], far[room]))
    )
