"""What every reader gives: tables of text cells that remember where they stood."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from kitgen.problems import Place

NOTES = ("source", "title", "note", "die")


@dataclass(frozen=True)
class RawRow:
    cells: dict[str, str]
    """Text by column key. Empty cells are left out."""
    place: Place


@dataclass(frozen=True)
class RawTable:
    name: str
    labels: dict[str, str]
    """Each column's heading as it was typed, by column key, in the file's order."""
    rows: list[RawRow]
    place: Place
    notes: dict[str, str] = field(default_factory=dict)
    """What the file says of the table: `source`, `title`, `note` and `die`."""

    def column(self, key: str) -> list[str]:
        """The cells of one column that are filled in."""
        return [row.cells[key] for row in self.rows if key in row.cells]


@lru_cache(maxsize=1024)
def column_key(label: str) -> str:
    """The spelling that code asks for: "Hit Dice" is `hit-dice`, and "Bonus.HP" is `bonus.hp`."""
    return re.sub(r"[\s_]+", "-", label.strip().casefold())
