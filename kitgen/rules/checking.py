"""Finds the faults that any table can have: gaps, overlaps, bad odds, unknown references and loops."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from math import inf
from pathlib import Path

from kitgen.dice import looks_like_dice, parse_dice
from kitgen.problems import Problem, error, gathering, in_line_order
from kitgen.rules.formula import BRACES, figures
from kitgen.rules.inline import Finder, loop_in, result_columns
from kitgen.rules.library import Library
from kitgen.rules.loose import finder, load_tables
from kitgen.rules.odds import roll_spans
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table
from kitgen.words import near_miss

_TABLE_NAME = re.compile(r"[^\W\d_][\w’']*(?:[ /-]\w[\w’']*){0,5}")
_FORMULA_WORDS = re.compile(r"\bif\b.+\belse\b")


def check_rulebook(rules: Rulebook) -> list[Problem]:
    tables = rules.tables()
    return _check(
        tables,
        rules.find,
        [table.name for table in tables],
        {*_supplied_words(rules.system), *_formulas(rules)},
    )


def _formulas(rules: Rulebook) -> Iterator[str]:
    """What braces hold in a game's own formulas and reference, which have checks of their own."""
    for table in rules.tables() if rules.step_names else ():
        for _, name in (each for row in table for each in _braced(row, row.cells)):
            is_formula = not rules.step_names.isdisjoint(re.findall(r"[\w-]+", name.lower()))
            if is_formula or table.name.startswith("reference/"):
                yield name


def check_file(path: Path, rules: Rulebook, encoding: str | None = None) -> list[Problem]:
    """A file of tables on its own. It may roll on its own tables and on the rulebook's."""
    problems: list[Problem] = []
    tables = load_tables(path, encoding, {}, "", problems, problems)
    names = [table.name for table in (*rules.tables(), *tables)]
    return [*problems, *_check(tables, finder(tables, rules.find), names, ())]


def _check(
    tables: Sequence[Table], find: Finder, names: list[str], supplied: Collection[str]
) -> list[Problem]:
    problems = []
    for table in tables:
        found = [*table.problems, *_out_of_reach(table)]
        for row in table:
            for column, name in _braced(row, row.cells):
                with gathering(found), row.blaming(column):
                    _check_reference(name, find, names, supplied)
        problems += in_line_order(found)
    return list(dict.fromkeys([*problems, *_loops(tables, find)]))


def _braced(row: Row, columns: Collection[str]) -> Iterator[tuple[str, str]]:
    for column in columns:
        if "{" in row.cells[column]:
            yield from ((column, name.strip()) for name in BRACES.findall(figures(row[column], None)))


@cache
def _supplied_words(system: str) -> set[str]:
    """The words in our own braces that a game fills in itself, such as `{level}` and `{faction}`."""
    library = Library(system)
    cells = [(key, cell) for table in library.tables() for row in table for key, cell in row.cells.items()]
    braced = {name for _, cell in cells for name in BRACES.findall(cell)}
    formulas = braced | {cell for key, cell in cells if key.startswith("bonus.")}
    abilities = library.get("abilities") or ()
    words = {word for each in formulas for word in re.findall(r"(?<![\w-])[A-Za-z_]+(?![\w-])", each)}
    # A name such as save-dodge, built like those of our tables, is meant as one of them.
    families = {part for name in library.folder("") if "-" in name for part in _ends(name)}
    joined = {name for name in braced if "-" in name and families.isdisjoint(_ends(name))}
    return words | joined | {row.name for row in abilities}


def _ends(name: str) -> tuple[str, str]:
    return f"{name.partition('-')[0]}-", f"-{name.rpartition('-')[2]}"


def _check_reference(name: str, find: Finder, names: list[str], supplied: Collection[str]) -> None:
    """Braces around anything but dice or a name hold a formula, which its game checks, or plain text."""
    if name in supplied or _FORMULA_WORDS.search(name):
        return
    if looks_like_dice(name):
        if not _TABLE_NAME.fullmatch(name) or find(name) is None:
            parse_dice(name)
    elif _TABLE_NAME.fullmatch(name) and find(name) is None:
        near = near_miss(name, names) or near_miss(name, sorted(supplied))
        hint = near or "Add that table, or double the braces to mark them as text."
        raise error(f'There is no table called "{name}".', hint=hint)


def _out_of_reach(table: Table) -> Iterator[Problem]:
    """An open end, such as 13+ on 2d6, shows that the table is rolled with a bonus."""
    if table.die is None or table.problems:
        return
    if any(inf in (-low, high) for row in table for low, high in roll_spans(row)):
        return
    for row, share in zip(table, table.odds, strict=True):
        if not share and roll_spans(row):
            yield Problem(
                f"{table.die} cannot roll {row['roll']}.", row.place, "Change the roll, or the die."
            )


def _loops(tables: Sequence[Table], find: Finder) -> Iterator[Problem]:
    """Tables may roll on each other so long as the rolling can end."""
    calls: dict[Table, list[tuple[Row, list[Table]]]] = {}
    waiting = list(tables)
    while waiting:
        if (table := waiting.pop(0)) not in calls:
            calls[table] = _calls(table, find)
            waiting += dict.fromkeys(called for _, each in calls[table] for called in each)
    endless = {table for table, rows in calls.items() if rows}
    while ending := {table for table in endless if any(endless.isdisjoint(each) for _, each in calls[table])}:
        endless -= ending
    shown: set[Table] = set()
    for table in (each for each in calls if each in endless):
        trail: list[Table] = []
        while table not in shown:
            shown.add(table)
            trail.append(table)
            table = next(each for each in calls[table][0][1] if each in endless)
        if table in trail:
            cause = f"These rolls loop without end: {loop_in([*trail, table])}."
            yield Problem(
                cause, calls[table][0][0].place, "Give one of the tables a row that rolls no further."
            )


def _calls(table: Table, find: Finder) -> list[tuple[Row, list[Table]]]:
    """Each row that can be drawn, with the tables that its result rolls on."""
    found = [(row, [find(name) for _, name in _braced(row, result_columns(row))]) for row in table.drawable]
    return [(row, [each for each in called if each is not None]) for row, called in found]
