"""Small readings of the tables that several steps share."""

from kitgen.problems import Place, error
from kitgen.rules.formula import Names
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table


def constant(rules: Rulebook, name: str, names: Names | None = None) -> int:
    return constant_row(rules, name).integer("value", names=names)


def constant_row(rules: Rulebook, name: str) -> Row:
    return rules["constants"].find(name, "constant", rules["constants"].place)


def ability_names(rules: Rulebook) -> list[str]:
    return [row.name for row in rules["abilities"]]


def top_level(rules: Rulebook) -> int:
    return max((row.integer("level") for row in rules["levels"]), default=0)


def level_row(rules: Rulebook, level: int, place: Place | None = None) -> Row:
    if not 1 <= level <= top_level(rules):
        raise error(f"There is no level {level}.", place, f"Use 1 to {top_level(rules)}.")
    return rules["levels"].at(level, "level")


def earned(rules: Rulebook, column: str, level: int) -> list[int]:
    """The level at which each template or raise comes, up to a level."""
    levels = range(1, level + 1)
    return [each for each in levels for _ in range(rules["levels"].at(each, "level").integer(column, 0))]


def named_rows(table: Table, owner: Row, column: str, kind: str) -> list[Row]:
    """The rows of a table that a cell lists."""
    return [table.find(name, kind, owner.place) for name in owner.items(column)]


def named_table(rules: Rulebook, owner: Row, column: str) -> Table:
    with owner.blaming(column):
        return rules[owner[column]]
