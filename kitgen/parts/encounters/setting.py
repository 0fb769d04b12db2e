"""Where a deck is set and for whom, and so which rows may be on its cards."""

from collections.abc import Iterator
from dataclasses import field

from kitgen.chance import Chance
from kitgen.immutable import immutable
from kitgen.parts.encounters.shares import endless
from kitgen.problems import error
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.systems.protocol import System
from kitgen.world.bestiary import Bestiary
from kitgen.world.treasure import SavedTreasure, roll_treasure


@immutable
class Setting:
    system: System
    bestiary: Bestiary
    terrain: Row
    level: int
    _found: set[str] = field(default_factory=set)

    @property
    def rules(self) -> Rulebook:
        return self.system.rules

    def suits(self, row: Row) -> bool:
        lands = [self.terrain.name, *self.terrain.items("like")]
        is_anywhere = "terrains" not in row and not self.terrain.flag("apart")
        is_here = is_anywhere or any(row.lists("terrains", land) for land in lands)
        return is_here and ("levels" not in row or self.level in row.ranges("levels"))

    def scenes(self, kind: str, chance: Chance) -> Iterator[Row]:
        """The rows of a kind's table that suit, for as long as they are wanted."""
        table = self.rules[f"encounters/{kind}-cards"]
        yield from endless(table, chance, self.suits)
        cause = f'No {kind} card suits the terrain "{self.terrain.name}" at level {self.level}.'
        raise error(cause, hint=f'Add rows to "{kind}-cards", or take the kind out of "deck-mix".')

    def loot(self, owner: Row, chance: Chance) -> SavedTreasure:
        """Treasure of the owner's size, with no valuable or magic item that another card has."""
        with owner.blaming("treasure"):
            size = owner.get("treasure", "pocket")
            loot = roll_treasure(self.system, self.level, size, chance.split("loot"), self._found)
        self._found.update(loot.magic, (each.name for each in loot.valuables))
        return loot

    def notes(self, row: Row, chance: Chance, **given: str) -> list[str]:
        return self.rules.expand(row, chance, "notes", **given).splitlines()
