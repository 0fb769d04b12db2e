"""Reads any supported file as tables: to roll on, or as entries to print."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from kitgen.problems import Problem, Remark, error, gathering, raise_any
from kitgen.readers.cells import RawTable
from kitgen.readers.columns import standardised
from kitgen.readers.formats import SUFFIXES, tables_in
from kitgen.readers.readings import Omission, account_for, reading
from kitgen.readers.source import Source

__all__ = ["SUFFIXES", "read_our_table", "read_own_tables", "read_tables", "read_with_faults"]


def read_tables(
    path: Path, encoding: str | None = None, warnings: list[Problem] | None = None
) -> list[RawTable]:
    """Every table that has rows, with its cells as they were typed."""
    source = Source(path, encoding, [path.stem])
    tables = tables_in(source)
    if warnings is not None:
        account_for(source, tables)
        # Prose round a house rule is only its author's notes.
        warnings += [each for each in source.all_warnings() if not isinstance(each, Omission | Remark)]
    raise_any(fault for table in tables for fault in table.faults)
    return tables


def read_our_table(path: Path, text: str) -> RawTable:
    """The one table in the text of a bundled file, for which no other program's format need be tried."""
    source = Source(path, "utf-8", [path.stem])
    source.text = text
    [table] = tables_in(source, among=("delimited", "structured"))
    raise_any(table.faults)
    return table


def read_with_faults(path: Path, encoding: str | None) -> list[RawTable]:
    """Every table, sound or not."""
    return tables_in(Source(path, encoding, [path.stem]))


def read_own_tables(
    path: Path,
    encoding: str | None,
    columns: Mapping[str, str],
    wanted: str = "",
    warnings: list[Problem] | None = None,
    as_entries: bool = False,
    expected: Sequence[str] = (),
) -> list[RawTable]:
    """A user's tables, or the one that is `wanted`, in plain text and with columns keyed by their roles.

    `as_entries` prefers sections and objects to the tables inside them, and keeps their hidden columns.
    `expected` are headings to look out for.
    """
    source = Source(path, encoding, [*columns.values(), *expected, path.stem], wanted=wanted)
    tables = reading(source, as_entries)
    if warnings is not None:
        warnings += source.all_warnings()
    if not tables:
        hint = "It needs a row of headings with entries below, or a numbered list."
        cause = "This folder holds no notes." if path.is_dir() else "This file holds no table."
        raise error(cause, source.place(), "" if path.is_dir() else hint)
    problems: list[Problem] = []
    standard = []
    for table in tables:
        with gathering(problems):
            raise_any(table.faults)
            standard.append(standardised(table if as_entries else table.without(table.hidden), columns))
    raise_any(problems)
    return standard
