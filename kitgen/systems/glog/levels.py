"""The ladder of levels, and what each step on it earns."""

from kitgen.problems import Place, error
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook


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
