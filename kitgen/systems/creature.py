"""A creature as it is printed, in one game's numbers."""

from collections.abc import Sequence
from dataclasses import field

from kitgen.card import Fact, Paragraph
from kitgen.immutable import immutable
from kitgen.plain import HIDDEN, IF_ANY, MERGED


@immutable(kw_only=True)
class Combat:
    """What differs from game to game. Each game adds its own figures for armour."""

    hp: int
    attack_bonus: int
    save_bonus: int
    morale: int | None
    """The roll that holds, or None for a creature that never rolls."""
    move: str
    attacks: str
    stats: list[Fact]
    more: Sequence[Fact] = field(default=(), metadata=IF_ANY)
    """Figures that are too long for a box."""
    line: str
    """All of the above, to be set within a paragraph."""


@immutable(kw_only=True)
class Creature:
    name: str
    plural: str
    kind: str
    hd: int | float
    hit_dice: str
    """As they are written: "2+1"."""
    morale_score: int
    special: list[Paragraph]
    picture: str = field(metadata=HIDDEN)
    size: str = field(metadata=HIDDEN)
    combat: Combat = field(metadata=MERGED)
