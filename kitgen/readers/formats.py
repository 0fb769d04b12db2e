"""The formats that kitgen reads.

A format is a module of this package with a function `read(source)`. That gives the file's tables, or none
if the file is not in its format, and the next is then tried. A format of entries gives them as the rows of
a table. A module is imported only when a file needs it.
"""

from collections.abc import Iterable, Mapping
from importlib import import_module

from kitgen.problems import error
from kitgen.readers.cells import RawTable
from kitgen.readers.limits import MOST_ROWS, MOST_TABLES, too_many
from kitgen.readers.source import Source
from kitgen.readers.table_names import named
from kitgen.readers.text import read_bytes
from kitgen.words import listing

MARKDOWN = (".md", ".markdown")
DATA = (".yaml", ".yml", ".json", ".jsonl", ".db")
WORKBOOKS = (".xlsx", ".ods")
TEXT = (".txt",)

Formats = Mapping[str, tuple[str, ...]]
"""The endings that each module reads. A narrow format stands above the wide one that would take its files."""

TABLE_FORMATS: Formats = {
    "hex_describe": TEXT,
    "inspiration_pad": (*TEXT, ".ipt"),
    "perchance": TEXT,
    "delimited": (".csv", ".tsv", *TEXT),
    "workbook": WORKBOOKS,
    "markdown": MARKDOWN,
    "pasted": TEXT,
    "foundry_tables": DATA,
    "tracery": DATA,
    "table_objects": DATA,
    "weight_maps": DATA,
    "structured": DATA,
}
ENTRY_FORMATS: Formats = {
    "sections": (*MARKDOWN, *TEXT),
    "objects": DATA,
}
_READABLE = tuple(dict.fromkeys(suffix for suffixes in TABLE_FORMATS.values() for suffix in suffixes))
SUFFIXES = tuple(suffix for suffix in _READABLE if suffix != ".db")
"""What is looked for in a folder, where a .db file is most often Windows' Thumbs.db."""


def tables_in(source: Source, among: Iterable[str] = TABLE_FORMATS) -> list[RawTable]:
    if source.suffix not in _READABLE:
        read_bytes(source.path)
        hint = f"Save it as {listing(SUFFIXES, 'or')}."
        raise error(f"kitgen does not read {source.suffix} files.", source.place(), hint)
    return _read([module for module in among if source.suffix in TABLE_FORMATS[module]], source)


def entries_in(source: Source) -> list[RawTable]:
    modules = [module for module, suffixes in ENTRY_FORMATS.items() if source.suffix in suffixes]
    return _read(["notes"] if source.path.is_dir() else modules, source)


def _read(modules: list[str], source: Source) -> list[RawTable]:
    """The tables with rows that the first format to find any gives, each with a name of its own."""
    readings = (import_module(f"kitgen.readers.{module}").read(source) for module in modules)
    found: list[RawTable] = next(filter(None, readings), [])
    tables = [table for table in found if table.rows or table.faults]
    if len(tables) > MOST_TABLES:
        raise too_many("file", MOST_TABLES, "tables", source.place())
    for table in tables:
        if len(table.rows) > MOST_ROWS:
            raise too_many("table", MOST_ROWS, "rows", table.place)
    return named(tables, source.path.stem)
