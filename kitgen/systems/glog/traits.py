"""What classes, ancestries, mutations and scars give, each with where it comes from."""

from kitgen.immutable import immutable
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table
from kitgen.systems.glog.careers import Career
from kitgen.systems.lookups import named_rows


@immutable
class Trait:
    row: Row
    origin: str
    """Where it comes from: "Dwarf", "Fighter A", "Scar"."""
    detriment: bool = False
    rolled: bool = False
    literal: bool = False
    """Whether its text is printed as typed, with no formula worked out."""


def features_of(rules: Rulebook, owner: Row, column: str = "features") -> list[Row]:
    return named_rows(rules["features"], owner, column, "feature")


def of_class(rules: Rulebook, career: Career) -> list[Trait]:
    return [
        Trait(career.row, career.name, literal=True),
        *(Trait(row, career.name) for row in features_of(rules, career.row)),
        *(Trait(row, f"{career.name} {letter}") for letter, rows in career.templates.items() for row in rows),
    ]


def of_ancestry(rules: Rulebook, ancestry: Row | None, chosen: list[Row]) -> list[Trait]:
    if ancestry is None:
        return [Trait(row, "", rolled=True) for row in chosen]
    picks = features_of(rules, ancestry, "picks")
    return [
        Trait(ancestry, ancestry.name, literal=True),
        *(Trait(row, ancestry.name) for row in features_of(rules, ancestry)),
        *(Trait(row, ancestry.name if row in picks else "", rolled=True) for row in chosen),
        *(Trait(row, ancestry.name, detriment=True) for row in features_of(rules, ancestry, "weakness")),
    ]


def find_mark(table: Table, name: str) -> Row | None:
    """A mutation or a scar, by its name or by the number that was rolled for it."""
    rolled = (row for row in table if name.isdecimal() and row.get("roll") == name)
    return table.get(name) or next(rolled, None)


def mark(rules: Rulebook, table: str, origin: str, name: str) -> Trait:
    """A mutation or a scar, which may be one of the player's own wording."""
    if row := find_mark(rules[table], name):
        return Trait(row, origin, rolled=True)
    return Trait(Row({"name": origin, "text": name}, rules[table].place), origin, literal=True)
