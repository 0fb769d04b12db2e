"""Creatures that were picked from the bestiary."""

from kitgen.immutable import immutable
from kitgen.world.creature_cards import Profile


@immutable
class Selection:
    line: str
    """How they were picked: "Swamp, levels 1 to 3"."""
    is_booklet: bool
    creatures: list[Profile]
