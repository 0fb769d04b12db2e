"""Which of a file's entries and columns are wanted."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace
from pathlib import Path
from typing import TypeVar

from kitgen.immutable import immutable
from kitgen.problems import Place, Problem, error, raise_any
from kitgen.readers.cells import RawRow, RawTable
from kitgen.readers.clutter import cluttered_columns, flag_columns, is_false
from kitgen.readers.files import read_own_tables
from kitgen.readers.looks import with_looks
from kitgen.readers.rich_text import plain_text
from kitgen.words import name_key, suggestion

Named = TypeVar("Named")


@immutable
class Choice:
    table: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)
    """Headings by role."""
    names: Sequence[str] = ()
    where: Sequence[str] = ()
    """Each is COLUMN=VALUE. An entry needs one of the values given for each column."""
    keep: Sequence[str] = ()
    drop: Sequence[str] = ()
    is_picture: Callable[[str], object] | None = None
    """Knows the names of our pictures. With it, pictures and colours go to each row's `look`."""


def read_entries(
    path: Path, encoding: str | None, choice: Choice, warnings: list[Problem] | None = None
) -> list[RawTable]:
    """A file or a folder of notes, with a row for each spell, monster or character.

    `choice.names` is left to `with_names`, since a row may have no column of names.
    """
    tables = read_own_tables(path, encoding, choice.columns, choice.table, warnings, as_entries=True)
    return narrowed(tables, choice, Place(str(path)))


def narrowed(tables: Sequence[RawTable], choice: Choice, place: Place) -> list[RawTable]:
    """With only the rows that `where` allows, and without clutter or the columns that are dropped."""
    values: dict[str, list[str]] = {}
    for column, _, value in (each.partition("=") for each in choice.where):
        values.setdefault(name_key(column), []).append(value)
    asked = [*(each.partition("=")[0] for each in choice.where), *choice.keep, *choice.drop]
    headings = [label or key for table in tables for key, label in table.labels.items()]
    raise_any(
        Problem(f'There is no column called "{each}".', place, suggestion(each, headings))
        for each in asked
        if not any(_keys(table, [each]) for table in tables)
    )
    raise_any(_unknown_values(tables, values, place))
    result = [_shown(replace(each, rows=_rows(each, values)), each, choice) for each in tables]
    if not any(each.rows for each in result):
        raise error("No entry meets every --where.", place, "Leave one out.")
    return [each for each in result if each.rows]


def with_names(
    entries: Sequence[Named], names: Sequence[str], name_of: Callable[[Named], str], place: Place
) -> list[Named]:
    """Those that are named, or all if none is."""
    known = [name_of(each) for each in entries]
    missing = [name for name in names if name_key(name) not in map(name_key, known)]
    raise_any(
        Problem(f'There is no entry called "{name}".', place, suggestion(name, known)) for name in missing
    )
    wanted = set(map(name_key, names))
    return [each for each in entries if not wanted or name_key(name_of(each)) in wanted]


def _keys(table: RawTable, headings: Sequence[str]) -> set[str]:
    wanted = set(map(name_key, headings))
    return {key for key, label in table.labels.items() if wanted & {name_key(key), name_key(label or key)}}


def _values(cell: str) -> list[str]:
    """The cell, and each item if it is a list."""
    text = plain_text(cell)
    return [text, *(item.strip() for item in text.replace(";", ",").replace("\n", ",").split(","))]


def _value_key(value: str) -> str:
    """Figures keep their signs, so that 1/2 is not 12."""
    value = value.strip().casefold()
    value = {"true": "yes", "false": "", "no": ""}.get(value, value)
    return value.replace(" ", "") if any(map(str.isdigit, value)) else name_key(value)


def _rows(table: RawTable, values: Mapping[str, list[str]]) -> list[RawRow]:
    rows = table.rows
    for column, wanted in values.items():
        keys, allowed = _keys(table, [column]), set(map(_value_key, wanted))
        rows = [
            row
            for row in rows
            if any(
                _value_key(each) in allowed for key in keys for each in _with_figure(row.cells.get(key, ""))
            )
        ]
    return rows


def _with_figure(cell: str) -> list[str]:
    """A challenge of "5 (1,800 XP)" is also just 5."""
    return [*_values(cell), cell.partition(" (")[0]]


def _unknown_values(
    tables: Sequence[RawTable], values: Mapping[str, list[str]], place: Place
) -> list[Problem]:
    problems = []
    for column, wanted in values.items():
        cells = [cell for table in tables for key in _keys(table, [column]) for cell in table.column(key)]
        problems += [
            Problem(
                f'No entry has the {column} "{value}".',
                place,
                suggestion(value, [each[:40] for each in cells]),
            )
            for value in wanted
            if not any(_rows(table, {column: [value]}) for table in tables)
        ]
    return problems


def _shown(table: RawTable, whole: RawTable, choice: Choice) -> RawTable:
    """Clutter is judged by the `whole` table. A cell that is only false is left off too."""
    kept = _keys(table, choice.keep)
    gone = (whole.hidden | cluttered_columns(whole)) - kept | _keys(table, choice.drop)
    if choice.is_picture:
        table = with_looks(table.without(_keys(table, choice.drop)), kept, choice.is_picture)
    kept |= {"name", "text"}
    flags = flag_columns(whole) - kept
    rows = []
    for row in table.rows:
        cells = row.cells | {key: "yes" if row.cells.get(key) == "1" else "false" for key in flags}
        shown = {key: cell for key, cell in cells.items() if key in kept or not is_false(cell)}
        rows.append(replace(row, cells=shown))
    return replace(table, rows=rows).without(gone)
