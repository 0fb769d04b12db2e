"""Chooses whether to read a file as tables or as entries, and says what the choice leaves out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from kitgen.problems import KitgenError, Problem
from kitgen.readers.cells import RawTable
from kitgen.readers.coverage import Coverage, coverage, is_line_by_line
from kitgen.readers.formats import DATA, entries_in, tables_in
from kitgen.readers.source import Source
from kitgen.readers.table_names import picked
from kitgen.readers.weight_maps import warn_of_weights
from kitgen.words import count, listing, name_key

_MOST_NAMED = 3
_SENTENCE = 10


@dataclass(frozen=True)
class Omission(Problem):
    """Prose that a reading as tables leaves out, which is no fault if the file is a zine."""


def reading(source: Source, prefers_entries: bool) -> list[RawTable]:
    """The table that is wanted, or else all that the better reading gives."""
    if source.path.is_dir() and (prefers_entries or source.wanted):
        found = entries_in(source)
        is_all = not found or not source.wanted or is_reading(source.wanted)
        return found if is_all else [picked(found, source.wanted, source.path)]
    if source.wanted:
        return _wanted(source, prefers_entries)
    found = _for_cards(source) if prefers_entries else _for_rolls(source)
    account_for(source, found)
    return found


def is_reading(wanted: str) -> bool:
    """Whether `--table` chooses a way to read the file, and not one of its tables."""
    return wanted in ("entries", "tables", "lines") or set(wanted) == {"#"}


def account_for(source: Source, tables: Sequence[RawTable]) -> None:
    if not tables:
        return
    if is_line_by_line(source, tables):
        cause = f"No table or stat block was found, so each of {len(tables[0].rows):,} lines is an entry."
        hint = "If that is right, add --table lines. If not, add a row of headings, or a # before each name."
        source.warn(cause, tables[0].rows[0].place.line, hint)
    elif (found := coverage(source, tables)).is_poor:
        cause = (
            f"{found.left_out:,} of this file's {found.words:,} words are left out"
            f"{', the first of them here' if found.line else ''}. It was read as {_described(tables)}."
        )
        if tables[0].is_sections:
            source.warn(
                cause, found.line, 'To say which headings name entries, add one such as --table "##".'
            )
            return
        entries = _quiet_entries(source)
        hint = "To use only that, add --table tables."
        if entries and entries[0].is_sections:
            hint += f" It can also be read as {_described(entries)}, with --table entries."
        kind = Problem if entries and entries[0].has_fields and entries[0].rows[1:] else Omission
        source.warnings.append(kind(cause, source.place(found.line), hint))


def _wanted(source: Source, prefers_entries: bool) -> list[RawTable]:
    wanted = name_key(source.wanted)
    if set(wanted) == {"#"} or (prefers_entries and source.suffix in DATA):
        entries = entries_in(source)
        if entries and entries[0].is_sections:
            account_for(source, entries)
            return entries
        if any(wanted == name_key(each.notes.get("title", each.name)) for each in entries):
            return [picked(entries, source.wanted, source.path)]
    tables = _quiet_tables(source) if wanted == "entries" else tables_in(source)
    if wanted not in (name_key(each.name) for each in tables):
        if wanted == "entries" and (entries := entries_in(source)):
            account_for(source, entries)
            return entries
        if wanted in ("tables", "lines"):
            return tables
    return [picked(tables, source.wanted, source.path)] if tables else []


def _for_rolls(source: Source) -> list[RawTable]:
    """One entry is nothing to roll on."""
    try:
        tables = tables_in(source)
    except KitgenError as failure:
        entries = _quiet_entries(source)
        if not entries or not entries[0].has_fields or not entries[0].rows[1:]:
            raise
        other = Problem(f"It can be read as {_described(entries)}.", source.place(), "Add --table entries.")
        raise KitgenError(*failure.problems, other) from None
    if source.suffix in DATA:
        warn_of_weights(source)
    if tables and not is_line_by_line(source, tables):
        return tables
    entries = _quiet_entries(source)
    return entries_in(source) if entries and entries[0].rows[1:] else tables


def _for_cards(source: Source) -> list[RawTable]:
    """Sections give way to tables that hold most of the words, and sections with fields to nearly all."""
    entries = _quiet_entries(source)
    if not entries:
        return tables_in(source) or entries_in(source)
    if not entries[0].is_sections:
        return entries_in(source)
    if entries[0].has_fields:
        tables = [each for each in _quiet_tables(source) if _has_columns(each)]
        is_one_kind = not tables[1:] or not entries[0].rows[1:] or all(map(_is_rolled, tables))
        least = 0.9 if entries[0].rows[1:] else 0.75
        # The table in a note of one entry may be only its fields.
        is_fields = not entries[0].rows[1:] and not entries[0].column("text")
        held = _printed(source, tables) if entries[0].rows[1:] else coverage(source, tables)
        is_tables = tables and is_one_kind and not is_fields and held.share >= least
        return tables_in(source) if is_tables else entries_in(source)
    before = len(source.warnings)
    tables = tables_in(source)
    headed = [each for each in tables if any(each.labels.values()) and each.rows[1:]]
    is_tabular = headed or any(each.faults for each in tables)
    held = coverage(source, tables)
    if tables and (held.share >= 0.5 or (is_tabular and not entries[0].rows[1:])):
        sections = len(entries[0].rows)
        # Each table may be only a part of its section, as a monster's moves are.
        unprinted = _printed(source, tables).left_out
        rolled = sum(map(_is_rolled, headed))
        if rolled > 2 and rolled * 2 > sections and unprinted >= sections * _SENTENCE and not held.is_poor:
            _warn_of_choice(source, tables, entries)
        return tables
    del source.warnings[before:]
    if headed:
        _warn_of_choice(source, entries, tables)
    return entries_in(source)


def _warn_of_choice(source: Source, taken: Sequence[RawTable], other: Sequence[RawTable]) -> None:
    cause = f"This was read as {_described(taken)}. It can also be read as {_described(other)}."
    source.warn(cause, hint="To choose, add --table entries or --table tables.")


def _printed(source: Source, tables: Sequence[RawTable]) -> Coverage:
    """The prose over a table is kept with it, but is on none of its cards."""
    return coverage(source, [replace(each, notes=each.notes | {"lead": ""}) for each in tables])


def _has_columns(table: RawTable) -> bool:
    """Several rows, with headings or rolls: more than a stat block's bullets or paragraphs."""
    is_marked = any(table.labels.values()) or _is_rolled(table)
    return bool(table.rows[1:]) and len(table.labels) > 1 and is_marked


def _is_rolled(table: RawTable) -> bool:
    return all(next(iter(row.cells.values()), "")[:1].isdigit() for row in table.rows)


def _quiet_entries(source: Source) -> list[RawTable]:
    """A reading that is only being weighed gives no errors or warnings."""
    with source.unwarned(), suppress(KitgenError):
        return entries_in(source)
    return []


def _quiet_tables(source: Source) -> list[RawTable]:
    with source.unwarned(), suppress(KitgenError):
        return tables_in(source)
    return []


def _described(tables: Sequence[RawTable]) -> str:
    rows = sum(len(each.rows) for each in tables)
    if tables[0].is_sections:
        names = [row.cells.get("name", "") for row in tables[0].rows]
        return f"{count(rows, 'entry')} ({_some(names)})"
    names = [each.name if tables[1:] else each.notes.get("title", each.name) for each in tables]
    return f"{count(len(tables), 'table')} ({_some(names)}) of {count(rows, 'row')}"


def _some(names: list[str]) -> str:
    return listing([f'"{name}"' for name in names[:_MOST_NAMED]] + ["others"] * bool(names[_MOST_NAMED:]))
