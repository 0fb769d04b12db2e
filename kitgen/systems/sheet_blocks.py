"""A character sheet as a few kinds of block, which one template can print for any game, or for none."""

from collections.abc import Sequence
from typing import Literal

from kitgen.immutable import immutable

Kind = Literal["numbers", "scores", "saves", "attacks", "list", "ticks", "slots", "text"]


@immutable
class Line:
    """One entry of a block. A kind of block prints only the fields that it has a place for."""

    label: str
    value: str = ""
    """The figure, an attack's bonus to hit, or a paragraph's words."""
    note: str = ""
    ticks: int = 0
    pencil: bool = False
    """Whether there is room beside it for the current figure."""
    damage: str = ""
    range: str = ""
    size: int = 1
    """How many slots it fills."""


@immutable
class Block:
    title: str
    kind: Kind
    entries: Sequence[Line] = ()
    note: str = ""
    lines: int = 0
    """Empty lines that follow the entries."""
    size: int = 0
    """How many slots there are."""


@immutable
class BlockSheet:
    name: str
    """Empty on a sheet that is to be filled in by hand."""
    blocks: Sequence[Block]
    line: str = ""
    """Under the name: "Dwarf 3"."""
    flavour: str = ""
    game: str = ""
    player: str = ""
