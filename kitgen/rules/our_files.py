"""Reads our own files of tables, one table at a time: a dungeon wants only the plots of most settings.

A file holds one table, or names several under `tables:`, with no alias that leads from one to another.
A test checks that each table is the same as when its whole file is read as a user's would be.
"""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path

from kitgen.readers.files import read_our_table
from kitgen.rules.table import Table

_TABLE_NAME = re.compile(r"\n  ([\w-]+):")


@cache
def tables_within(path: Path) -> dict[str, slice]:
    """Each stem, with the part of the file's text that is its own."""
    text = path.read_text("utf-8")
    if (several := f"\n{text}".find("\ntables:\n")) < 0:
        return {path.stem: slice(0, None)}
    names = list(_TABLE_NAME.finditer(text, several))
    spans = pairwise([*(name.start() + 1 for name in names), len(text)])
    return {name[1]: slice(*span) for name, span in zip(names, spans, strict=True)}


@cache
def our_table(path: Path, folder: str, stem: str) -> Table:
    """A table is never changed once made, so every rulebook of a process shares these."""
    text, parts = path.read_text("utf-8"), tables_within(path)
    head, own = next(iter(parts.values())).start, parts[stem]
    # Blank lines stand in for the tables above it, so that its rows keep their line numbers.
    alone = text[:head] + "\n" * text.count("\n", head, own.start) + text[own]
    return Table.from_raw(read_our_table(path, alone), f"{folder}/{stem}".lstrip("/"))
