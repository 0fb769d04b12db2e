"""A party with its numbers derived."""

from kitgen.immutable import immutable
from kitgen.layouts.pictures import Art
from kitgen.parts.party.options import PartyOptions
from kitgen.systems.protocol import Character


@immutable
class Party:
    characters: list[Character]
    options: PartyOptions
    portraits: list[Art]
    """One for each character."""
