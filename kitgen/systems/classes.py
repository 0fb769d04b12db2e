"""What a class borrows from those that it is `like`, and its name in formulas."""

from functools import cache

from kitgen.problems import error
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.words import slug

_NEVER_BORROWED = ("text", "aliases")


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
