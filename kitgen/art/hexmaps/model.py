"""What a hex map shows. It holds nothing else, so a players' map cannot give away what it was not given."""

from kitgen.immutable import immutable

WATERS = ("sea", "lake")

Course = tuple[str, ...]
"""Hexes, each beside the last."""


@immutable
class Tile:
    id: str
    terrain: str = ""
    """Empty for a hex that is left to be filled in."""
    difficult: bool = False
    area: str = ""
    sign: str = ""
    label: str = ""


@immutable
class Chart:
    tiles: tuple[Tile, ...]
    rivers: tuple[Course, ...]
    """Each from its source. It shows only in hexes that have a terrain."""
    roads: tuple[Course, ...]
