"""Lays one of the user's tables over ours.

With a roll column it replaces ours. Without, its rows are added or update those of the same name, and odds
of 0 remove one.
"""

import re
from collections import Counter, defaultdict
from dataclasses import field, replace
from difflib import get_close_matches

from kitgen.dice import MOST_SIDES, plain_die
from kitgen.immutable import immutable
from kitgen.problems import Problem, error, gathering, raise_any
from kitgen.rules.row import Row
from kitgen.rules.table import Table
from kitgen.words import count, name_key, suggestion

CLEARED = "(none)"
"""An empty cell leaves ours as it is, so this is how a house rule empties one."""

Key = tuple[str, ...]


@immutable
class Layered:
    table: Table
    change: str
    """Such as "1 added, 1 changed"."""
    warnings: list[Problem] = field(default_factory=list)


def layered(ours: Table, theirs: Table) -> Layered:
    result = _replaced(ours, theirs) if "roll" in theirs.labels else _merged(ours, theirs)
    is_same = [row.cells for row in result.table] == [row.cells for row in ours]
    if is_same and str(result.table.die) == str(ours.die):
        return Layered(ours, "no change", result.warnings)
    return replace(result, warnings=[*result.warnings, *_misspelt_columns(ours, theirs)])


def lacking(row: Row, column: str) -> Problem:
    hint = f'Give the table a "{column}" column, and fill it in.'
    return Problem(f'This row has no "{column}".', row.place, hint)


def _updated(ours: Row, theirs: Row) -> Row:
    # Ours keeps the spelling of its name, and the no-break spaces that a trip through CSV loses.
    spelling = {
        key: cell
        for key, cell in ours.cells.items()
        if key == "name" or cell.replace("\u00a0", " ") == theirs.get(key)
    }
    cells = {key: cell for key, cell in (ours.cells | theirs.cells | spelling).items() if cell != CLEARED}
    return ours if cells == ours.cells else Row(cells, theirs.place)


def _replaced(ours: Table, theirs: Table) -> Layered:
    """A row that has the name of one of ours keeps whatever it does not say itself."""
    named = {name_key(row.name): row for row in ours if row.name}
    twins = Counter(name_key(row.name) for row in ours)
    rows = []
    for row in theirs:
        old = named.get(name_key(row.name)) if twins[name_key(row.name)] == 1 else None
        kept = {key: cell for key, cell in old.cells.items() if key not in ("roll", "odds")} if old else {}
        rows.append(_updated(Row(kept, row.place), row))
    used = {key for row in rows for key in row.cells}
    labels = theirs.labels | {key: label for key, label in ours.labels.items() if key in used}
    table = replace(theirs, name=ours.name, rows=rows, labels=labels, title=theirs.title or ours.title)
    return Layered(table, f"replaced ours with {count(len(rows), 'row')}")


def _merged(ours: Table, theirs: Table) -> Layered:
    raise_any(problem for problem in theirs.problems if problem.place is not theirs.place)
    columns = _naming_columns(ours)
    waiting: dict[Key, list[Row]] = defaultdict(list)
    for row in ours:
        waiting[_key(row, columns)].append(row)
    rows: dict[Row, Row | None] = {row: row for row in ours}
    tally: Counter[str] = Counter()
    seen: set[Key] = set()
    problems: list[Problem] = []
    warnings = []
    for row in theirs:
        key = _key(row, columns)
        if not any(key):
            problems.append(lacking(row, columns[0]))
        elif waiting[key]:
            old = waiting[key].pop(0)
            rows[old] = None if _has_no_odds(row) and not _has_no_odds(old) else _updated(old, row)
            tally["removed" if rows[old] is None else "changed"] += rows[old] is not old
        elif key in seen and columns == ["name"]:
            problems.append(Problem(f'"{row.name}" is in this table twice.', row.place, "Keep one row."))
        elif _has_no_odds(row) and len(row.cells) == len(columns) + 1:
            hint = suggestion(row.text, [each.name or each.text for each in ours if each.text])
            warnings.append(Problem(f'There is no "{row.text}" to remove.', row.place, hint))
        else:
            rows[row] = _updated(Row({}, row.place), row)
            tally["added"] += 1
            warnings += _misspelt_name(ours, row)
        seen.add(key)
    raise_any(problems)
    table = replace(ours, rows=[row for row in rows.values() if row], labels=_all_labels(ours, theirs))
    if not table.rows:
        raise error(f'This removes every row of "{ours.name}".', theirs.place, "Leave one, or add your own.")
    if ours.die and (tally["added"] or tally["removed"] or "odds" in theirs.labels):
        table = _renumbered(table, ours, theirs)
    done = [f"{tally[verb]:,} {verb}" for verb in ("added", "changed", "removed") if tally[verb]]
    return Layered(table, ", ".join(done), warnings)


def _all_labels(ours: Table, theirs: Table) -> dict[str, str]:
    return ours.labels | {key: key for key in theirs.labels if key not in ours.labels}


def _has_no_odds(row: Row) -> bool:
    return not row.number("odds", 1)


def _naming_columns(table: Table) -> list[str]:
    """What tells one row from another: its name, or else as few of the first columns as will do."""
    if all(row.name for row in table):
        return ["name"]
    columns = [key for key in table.labels if key not in ("roll", "odds", "source")] or ["text"]
    for size in range(1, len(columns)):
        keys = {_key(row, columns[:size]) for row in table}
        if len(keys) == len(table) and all(map(any, keys)):
            return columns[:size]
    return columns


def _key(row: Row, columns: list[str]) -> Key:
    """A one-column file may call its column either name or text. Only in words is punctuation ignored."""
    if columns == ["name"]:
        return (name_key(row.name or (row.text if set(row.cells) <= {"text", "odds"} else "")),)
    cells = [row.text if column == "text" else row.get(column) for column in columns]
    return tuple(re.sub(r"\s", "", cell.casefold()).replace("–", "-") for cell in cells)


def _renumbered(table: Table, ours: Table, theirs: Table) -> Table:
    """One plain die grows or shrinks to fit. A row keeps its faces, or gets as many as its odds."""
    totals = list(ours.die.odds()) if ours.die else []
    if ours.die is None or ours.die.count > 1:
        cause = f'"{ours.name}" is rolled on {ours.die}, so its rows cannot be added, removed or given odds.'
        hint = (
            f'Replace it with a table that has a roll column: "kitgen tables {ours.name} --csv" starts one.'
        )
        raise error(cause, theirs.place, hint)
    rows, top = [], 0
    problems: list[Problem] = []
    for row in table:
        with gathering(problems):
            had = sum(map(row.ranges("roll").__contains__, totals)) if "roll" in row else 1
            faces = row.integer("odds", had)
            key = str(top + 1) if faces == 1 else f"{top + 1}-{top + faces}"
            cells = {column: cell for column, cell in row.cells.items() if column not in ("roll", "odds")}
            rows += [Row({"roll": key, **cells}, row.place)] if faces else []
            top += faces
    raise_any(problems)
    if top > MOST_SIDES:
        raise error(f"These odds need a die of more than {MOST_SIDES:,} sides.", theirs.place, "Lower them.")
    labels = {key: label for key, label in table.labels.items() if key != "odds"}
    return replace(table, rows=rows, labels=labels, die=plain_die(top))


def _misspelt_name(ours: Table, added: Row) -> list[Problem]:
    """A new row with one figure, such as a price, and a name much like ours was meant to change ours."""
    if not added.name or len(added.cells) != 2 or "text" in added:
        return []
    names = {name_key(name): row.name for row in ours for name in (*row.items("aliases"), row.name)}
    return [
        Problem(
            f'"{added.name}" is a new row, and changes none of ours.',
            added.place,
            f'Did you mean "{names[near]}"?',
        )
        for near in get_close_matches(name_key(added.name), names, n=1, cutoff=0.8)
    ]


def _misspelt_columns(ours: Table, theirs: Table) -> list[Problem]:
    """Each game checks its own `bonus.` columns."""
    known = [key for key in (*ours.labels, "odds") if key not in theirs.labels]
    return [
        Problem(f'"{ours.name}" has no column "{label}".', theirs.place, f'Did you mean "{near[0]}"?')
        for key, label in theirs.labels.items()
        if key not in ours.labels and not key.startswith("bonus.")
        if (near := get_close_matches(key, known, n=1, cutoff=0.75))
    ]
