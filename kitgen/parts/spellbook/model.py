"""A spellbook, with its spells in full."""

from kitgen.immutable import immutable
from kitgen.world.spells import Spell


@immutable
class Spellbook:
    title: str
    binding: str
    owner: str
    fate: str
    """What became of the owner, as the rest of a sentence that starts with their name."""
    spells: list[Spell]
