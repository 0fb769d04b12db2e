"""What the magic of every game has: lists of spells, and those that a character knows."""

from dataclasses import dataclass

from kitgen.problems import Problem
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table
from kitgen.systems.protocol import Data, KnownSpell
from kitgen.words import match


@dataclass(frozen=True)
class Magic:
    data: Data
    spells: list[KnownSpell]
    warnings: list[Problem]


def spell_table(rules: Rulebook, name: str, owner: Row) -> tuple[str, Table]:
    tables = rules.folder("spells")
    known = match(name, tables, "spell list", owner.place)
    return known, tables[known]
