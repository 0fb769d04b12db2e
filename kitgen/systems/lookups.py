"""Small readings of the tables that every game has, such as what a class borrows from those it is `like`."""

from functools import cache, lru_cache

from kitgen.problems import error
from kitgen.rules.formula import Names
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table
from kitgen.words import match, slug

_NEVER_BORROWED = ("text", "aliases")

remembered = lru_cache(maxsize=4096)
"""For readings that every character repeats. A rulebook never changes once it is loaded."""


def constant(rules: Rulebook, name: str, names: Names | None = None) -> int:
    return constant_row(rules, name).integer("value", names=names)


@remembered
def constant_row(rules: Rulebook, name: str) -> Row:
    return rules["constants"].find(name, "constant", rules["constants"].place)


@remembered
def ability_names(rules: Rulebook) -> list[str]:
    return [row.name for row in rules["abilities"]]


@remembered
def rows_listing(table: Table, column: str, item: str) -> tuple[Row, ...]:
    return tuple(row for row in table if row.lists(column, item))


def named_rows(table: Table, owner: Row, column: str, kind: str) -> list[Row]:
    """The rows of a table that a cell lists."""
    return [table.find(name, kind, owner.place) for name in owner.items(column)]


@remembered
def ability_for(rules: Rulebook, purpose: str) -> str:
    """The ability that a constant such as "Melee ability" names."""
    row = constant_row(rules, f"{purpose} ability")
    return rules["abilities"].find(row["value"], "ability", row.place).name


def spell_table(rules: Rulebook, name: str, owner: Row) -> tuple[str, Table]:
    tables = rules.folder("spells")
    known = match(name, tables, "spell list", owner.place)
    return known, tables[known]


def lineage(rules: Rulebook, row: Row) -> list[Row]:
    """The class, then each that it is like, nearest first."""
    rows = [row]
    while "like" in rows[-1]:
        model = rules["classes"].find(rows[-1]["like"], "class", rows[-1].place)
        if model in rows:
            raise error(f'The class "{row.name}" ends up like itself.', row.place, "Change a like column.")
        rows.append(model)
    return rows


def with_borrowed(classes: list[Row]) -> Row:
    """The first of a lineage, with its empty columns filled in from the others."""
    borrowed = {column: cell for each in reversed(classes) for column, cell in each.cells.items()}
    cells = {column: cell for column, cell in borrowed.items() if column not in _NEVER_BORROWED}
    return Row(cells | classes[0].cells, classes[0].place)


@cache
def in_formulas(name: str) -> str:
    return slug(name).replace("-", "_")
