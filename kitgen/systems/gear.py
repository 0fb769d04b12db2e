"""What the games' gear shares: a thing that a character owns, and finding it in the tables."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY
from functools import cached_property

from kitgen.immutable import immutable
from kitgen.problems import Problem
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.words import name_key, plural, singulars, suggestion


@immutable
class Possession:
    """One line of a character's gear."""

    row: Row
    kind: str
    """weapon, armour, shield, one of the game's other kinds, or unknown for what no table has."""
    _: KW_ONLY
    quantity: int = 1
    plus: int = 0
    detail: str = ""
    worn: bool = True

    @property
    def title(self) -> str:
        return self.row.name

    @cached_property
    def name(self) -> str:
        plus = f" {self.plus:+d}" if self.plus else ""
        return self.title + plus + (f" ({self.detail})" if self.detail else "")


def pack_size(row: Row) -> int:
    """How many are sold together."""
    return max(1, row.integer("pack", 1))


@immutable
class Found:
    row: Row
    kind: str
    spelling: str
    """The key of the name or alias that matched."""
    was_plural: bool


def find_gear(rules: Rulebook, tables: Mapping[str, str], name: str) -> Found | None:
    """`tables` gives the kind of thing that each table of gear holds."""
    spelled = name_key(name).replace("armour", "armor")
    for form in (name_key(name), spelled, *singulars(spelled), f"{spelled}s", plural(spelled)):
        for table, kind in tables.items():
            if row := rules[table].get(form):
                is_shield = row.lists("kind", "shield")
                return Found(row, "shield" if is_shield else kind, form, len(form) < len(spelled))
    return None


def no_such_item(name: str, owner: Row, known: Iterable[str]) -> Problem:
    return Problem(f'There is no item called "{name}".', owner.place, suggestion(name, known))
