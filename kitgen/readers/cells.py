"""What every reader gives: tables of text cells that remember where they stood."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import field, replace
from functools import lru_cache

from kitgen.immutable import immutable
from kitgen.problems import Place, Problem
from kitgen.readers.limits import LONGEST_CELL, too_many

NOTES = ("source", "title", "note", "die")

_UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\ufeff\ud800-\udfff]")


@immutable
class Look:
    """A card's pictures and colour, as they were written."""

    icon: str
    """What it showed in another program."""
    colour: str
    picture: str = ""
    back_picture: str = ""


@immutable
class RawRow:
    cells: dict[str, str]
    """Text by column key. Empty cells are left out."""
    place: Place
    typed: dict[str, str] = field(default_factory=dict, compare=False)
    """Each cell that had Markdown in it, as it was before that was taken out."""
    look: Look | None = None


@immutable
class RawTable:
    name: str
    labels: dict[str, str]
    """Each column's heading as it was typed, by column key, in the file's order."""
    rows: list[RawRow]
    place: Place
    notes: dict[str, str] = field(default_factory=dict)
    """What the file says of the table: `source`, `title`, `note`, `die`, and the `lead` just above it."""
    hidden: frozenset[str] = frozenset()
    """The columns that only a program needs."""
    is_sections: bool = False
    """Whether each row was a section or a note, whose fields stood above its text."""
    has_fields: bool = False
    """Whether fields, and not just headings, showed where those sections were."""
    faults: tuple[Problem, ...] = ()
    """What stops this table from being used. The file's other tables still can be."""
    alias: str = ""
    """Another name, by which the file's own links know it."""
    is_main: bool = False
    """Whether it is the table to roll when none is named."""

    def column(self, key: str) -> list[str]:
        """The cells of one column that are filled in."""
        return [row.cells[key] for row in self.rows if key in row.cells]

    def without(self, keys: Collection[str]) -> "RawTable":
        def rest(texts: dict[str, str]) -> dict[str, str]:
            return {key: text for key, text in texts.items() if key not in keys}

        rows = [replace(row, cells=rest(row.cells)) for row in self.rows]
        return replace(self, labels=rest(self.labels), rows=rows)


@lru_cache(maxsize=1024)
def column_key(label: str) -> str:
    """The spelling that code asks for: "Hit Dice" is `hit-dice`, and "Bonus.HP" is `bonus.hp`."""
    return re.sub(r"[\s_]+", "-", label.strip().casefold())


def visible(text: str) -> str:
    return _UNSEEN.sub("", text)


def tidied(cell: str, place: Place) -> str:
    """Without the stray spaces and unseen characters that pasting leaves."""
    if len(cell) > LONGEST_CELL:
        raise too_many("cell", LONGEST_CELL, "characters", place, "Shorten it.")
    if not cell.isprintable():
        lines = visible(cell).replace("\t", " ").splitlines()
        cell = "\n".join(line.rstrip() for line in lines)
    return unicodedata.normalize("NFC", cell.strip())
