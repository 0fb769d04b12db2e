"""Small readings of the tables that several steps share."""

import re

from kitgen.rules.formula import Names
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table
from kitgen.systems.lookups import remembered
from kitgen.words import name_key


def era_named(rules: Rulebook, name: str) -> Row:
    return rules["eras"].find(name, "era") if name else rules["eras"].rows[0]


@remembered
def in_era(row: Row, era: Row) -> bool:
    return "eras" not in row or row.lists("eras", era.name)


def holds(row: Row, names: Names) -> bool:
    """Whether a row's `when` formula, if it has one, is true."""
    return bool(row.integer("when", 1, names))


def named_together(table: Table, text: str) -> list[str]:
    """The rows that text such as "elf/human" or "fighter 2, thief 1" runs together."""
    if table.get(text):
        return []
    rows = [table.get(part) for part in re.split(r"[/,+&–\d]|\band\b", text) if part.strip()]
    return [row.name.lower() for row in rows if row] if all(rows) else []


def keys(names: list[str]) -> set[str]:
    return set(map(name_key, names))


def distinct(names: list[str]) -> list[str]:
    """The names in order, without those that only respell an earlier one."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(name_key(name), name)
    return list(first.values())


def listed(rows: list[Row], column: str) -> list[str]:
    """All that some rows list in one column."""
    return [item for row in rows for item in row.items(column)]
