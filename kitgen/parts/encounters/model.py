"""An encounter card as it is printed, with every number worked out."""

from dataclasses import field

from kitgen.card import Card
from kitgen.immutable import immutable
from kitgen.plain import IF_SET, MERGED
from kitgen.systems.creature import Creature
from kitgen.world.treasure import TreasureCard


@immutable
class Meeting:
    creature: Creature
    number: int
    distance: int | None
    surprised: str


@immutable(kw_only=True)
class Encounter(Card):
    kind: str
    text: str
    """Its paragraphs as one string."""
    danger: int | None = None
    treasure: list[TreasureCard]
    meeting: Meeting | None = field(metadata=MERGED)
    leader: Creature | None = field(metadata=IF_SET)
    """Under the leader's own name."""
