"""Finds gear in a game's tables, however its name is spelt."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from kitgen.problems import Problem
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.words import name_key, suggestion

LONGEST_PARSED = 200
"""A longer line of gear is taken whole, since the patterns would be slow on it."""


@dataclass(frozen=True)
class Found:
    row: Row
    kind: str
    spelling: str
    """The key of the name or alias that matched."""
    was_plural: bool


def find_gear(rules: Rulebook, tables: Mapping[str, str], name: str) -> Found | None:
    """`tables` gives the kind of thing that each table of gear holds."""
    spelled = name_key(name).replace("armour", "armor")
    forms = [name_key(name), spelled, spelled.removesuffix("s"), spelled.removesuffix("es"), f"{spelled}s"]
    for form in forms:
        for table, kind in tables.items():
            if row := rules[table].get(form):
                is_shield = row.lists("kind", "shield")
                return Found(row, "shield" if is_shield else kind, form, len(form) < len(spelled))
    return None


def no_such_item(name: str, owner: Row, known: Iterable[str]) -> Problem:
    return Problem(f'There is no item called "{name}".', owner.place, suggestion(name, known))
