"""The B/X house rules, behind `protocol.System`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from kitgen.card import Card
from kitgen.chance import Chance
from kitgen.problems import KitgenError, Problem, error
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.saved import Locate, nowhere
from kitgen.systems.bx.careers import top_level
from kitgen.systems.bx.lookups import era_named
from kitgen.systems.bx.saved import SavedBx
from kitgen.systems.lookups import ability_names
from kitgen.systems.protocol import Character, SavedCharacter, Wish

if TYPE_CHECKING:
    from kitgen.systems.creature import Creature
    from kitgen.systems.sheet import BlankSheet

_MOST_PARENTS = 2


class BxSystem:
    """Its methods import what they need, since a deck of spells or a dungeon makes no character."""

    name = "bx"
    heritage_table = "heritages"
    has_creatures = True
    heritage_word = "heritage"
    saved_model: type[SavedCharacter] = SavedBx

    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules

    @property
    def highest_level(self) -> int:
        return max(top_level(self.rules, row) for row in self.rules["classes"])

    def conflict(self, wish: Wish) -> str:
        try:
            classes = [self.rules["classes"].find(name, "class") for name in wish.classes]
            heritages = [self.rules["heritages"].find(name, "heritage") for name in wish.heritages]
            era_named(self.rules, wish.era)
            top = min((top_level(self.rules, row) for row in classes), default=0)
        except KitgenError as failure:
            return str(failure)
        for rows, kinds in ((classes, "classes"), (heritages, "heritages")):
            if not 1 <= len(rows) <= _MOST_PARENTS or len(set(rows)) < len(rows):
                return f"A character has one or two different {kinds}."
        if not 1 <= wish.level <= top:
            return f"A {' and '.join(row.name.lower() for row in classes)} has a level from 1 to {top}."
        if wish.level < len(classes):
            return "A character with two classes needs level 2 or more."
        return ""

    def roll(self, wish: Wish, party: Sequence[SavedCharacter], chance: Chance) -> SavedBx:
        from kitgen.systems.bx.roll import roll

        if reason := self.conflict(wish):
            raise error(reason)
        return roll(self.rules, wish, [each for each in party if isinstance(each, SavedBx)], chance)

    def advance(self, saved: SavedCharacter, chance: Chance) -> SavedBx:
        from kitgen.systems.bx.choices import with_nature, with_specialty
        from kitgen.systems.bx.hero import read_hero

        hero = read_hero(self.rules, cast(SavedBx, saved), nowhere)
        return with_specialty(with_nature(hero, chance)).saved

    def derive(self, saved: SavedCharacter, locate: Locate) -> Character:
        from kitgen.systems.bx.derive import derive

        return derive(self.rules, cast(SavedBx, saved), locate)

    def blank(self) -> "BlankSheet":
        from kitgen.systems.bx.number_names import spell_levels
        from kitgen.systems.bx.sheet import BlankCheck, BlankLoadBand, BlankSave, BxBlank

        rules = self.rules
        return BxBlank(
            system=rules.system,
            abilities=dict.fromkeys(ability_names(rules)),
            saves=[
                BlankSave(row.name, row.get("label", row.name), row.get("ability")) for row in rules["saves"]
            ],
            checks=[BlankCheck(row.name) for row in rules["skills"]],
            load_bands=[
                BlankLoadBand(row.integer("times-str"), row.integer("move", 0)) for row in rules["loads"]
            ],
            spell_levels=spell_levels(rules),
            money=dict.fromkeys(row.name for row in rules["coins"]),
        )

    def spell_aids(self) -> list[Card]:
        """Casting needs no card of its own: its two rules are on the caster’s sheet."""
        return []

    def creature(self, row: Row) -> "Creature":
        from kitgen.systems.bx.creatures import creature

        return creature(self.rules, row)

    def check(self) -> list[Problem]:
        from kitgen.systems.bx.check import check

        return check(self.rules)
