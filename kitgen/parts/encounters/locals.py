"""What a deck takes from its kit's dungeon: its factions, and the other creatures that live there."""

from dataclasses import field

from kitgen.immutable import immutable
from kitgen.parts.dungeon.saved import Faction, Group, SavedDungeon


@immutable
class Patrol:
    """Some of a faction, about one of its doings."""

    faction: Faction
    member: Group
    doing: str


@immutable
class Locals:
    patrols: list[Patrol] = field(default_factory=list)
    """The factions take turns, each starting with what its wanderers are not already doing."""
    creatures: list[str] = field(default_factory=list)
    """Those of no faction."""


def locals_of(dungeon: SavedDungeon) -> Locals:
    bands = [
        (each, member) for each in dungeon.factions if each.doings and (member := dungeon.member_of(each))
    ]
    turns = [
        (turn, Patrol(faction, member, doing))
        for faction, member in bands
        for turn, doing in enumerate(reversed(faction.doings))
    ]
    enlisted = {group.name for faction, _ in bands for group in dungeon.groups_in(faction.lair)}
    return Locals(
        [patrol for _, patrol in sorted(turns, key=lambda each: each[0])],
        [name for name in dungeon.inhabitants if name not in enlisted],
    )
