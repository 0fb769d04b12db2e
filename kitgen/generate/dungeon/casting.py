"""Gives each room of a plan its part: lair, clue, trap, den and so on."""

from dataclasses import dataclass, field

from kitgen.chance import Chance
from kitgen.generate.dungeon.graph import distances
from kitgen.generate.dungeon.plan import Plan

FEWEST_ROOMS_FOR_THREE_FACTIONS = 16


@dataclass
class Cast:
    """Room numbers. The entrance, the goal and the hidden rooms are the plan's own."""

    means: int = 0
    """Holds what wins at the goal without a fight."""
    lairs: list[int] = field(default_factory=list)
    pairs: list[tuple[int, int]] = field(default_factory=list)
    """Each a clue, then its use."""
    traps: list[int] = field(default_factory=list)
    dens: list[int] = field(default_factory=list)
    others: list[int] = field(default_factory=list)


def cast_rooms(plan: Plan, chance: Chance) -> Cast:
    size = len(plan.boxes)
    walks = {room: distances(room, [(link.start, link.end) for link in plan.links]) for room in plan.boxes}
    exits = {room: sum(room in (link.start, link.end) for link in plan.links) for room in plan.boxes}
    depths = plan.depths()
    free = chance.shuffled(room for room in plan.boxes if room not in (1, plan.goal, *plan.hidden))
    cast = Cast()

    def take(room: int) -> int:
        free.remove(room)
        return room

    def lair_worth(room: int) -> float:
        apart = min(walks[room][other] for other in [1, plan.goal, *cast.lairs])
        return min(apart, 2 + size // 12) + plan.boxes[room].width * plan.boxes[room].height / 40

    # The means lie off the straight road, so that exploring pays.
    cast.means = take(
        max(free, key=lambda room: min(4, depths[room] + walks[room][plan.goal] - depths[plan.goal]))
    )
    for _ in range(3 if size >= FEWEST_ROOMS_FOR_THREE_FACTIONS else 2):
        cast.lairs.append(take(max(free, key=lair_worth)))
    for _ in range((size + 3) // 11 if len(free) >= 2 else 0):
        use = take(min(free, key=lambda room: (depths[room] < 2, exits[room] > 1)))
        clue = take(min(free, key=lambda room: (depths[room] > depths[use], abs(walks[use][room] - 2.5) > 1)))
        cast.pairs.append((clue, use))
    cast.traps = [take(max(free, key=lambda room: exits[room] > 1)) for _ in range((size + 3) // 9) if free]
    cast.dens = [take(free[0]) for _ in range(size // 7 if size >= 10 else 0) if free]
    cast.others = free
    return cast
