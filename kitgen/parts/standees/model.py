"""Who needs a figure."""

from kitgen.immutable import immutable
from kitgen.layouts.pictures import Art


@immutable
class Figure:
    name: str
    art: Art
    count: int = 1
    squares: int = 1
    """How many inches across its base is."""


@immutable
class Figures:
    standees: list[Figure]
    tokens: list[Figure]
