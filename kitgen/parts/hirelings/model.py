"""A hireling with every number worked out."""

from kitgen.immutable import immutable
from kitgen.systems.creature import Creature


@immutable(kw_only=True)
class Hireling:
    name: str
    trade: str
    wage: str
    does: str
    look: str
    want: str
    limit: str
    gear: list[str]
    notes: str
    picture: str | None
    creature: Creature
