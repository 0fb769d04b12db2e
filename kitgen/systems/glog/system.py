"""The GLOG, behind `protocol.System`."""

from collections.abc import Sequence
from typing import cast

from kitgen.card import Card
from kitgen.chance import Chance
from kitgen.problems import KitgenError, Problem, error
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.saved import Locate, nowhere
from kitgen.systems.creature import Creature
from kitgen.systems.glog.careers import earned, level_row, top_level
from kitgen.systems.glog.creatures import creature
from kitgen.systems.glog.magic_dice import casting_card, casting_rules
from kitgen.systems.glog.saved import SavedGlog
from kitgen.systems.lookups import ability_names, constant
from kitgen.systems.protocol import Character, SavedCharacter, Wish
from kitgen.systems.sheet import BlankSheet


class GlogSystem:
    """Its methods import what they need, since a deck of spells or a dungeon makes no character."""

    name = "glog"
    heritage_table = "ancestries"
    has_creatures = True
    heritage_word = "ancestry"
    saved_model: type[SavedCharacter] = SavedGlog

    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules

    @property
    def highest_level(self) -> int:
        return top_level(self.rules)

    def conflict(self, wish: Wish) -> str:
        try:
            classes = {self.rules["classes"].find(name, "class") for name in wish.classes}
            ancestries = [self.rules["ancestries"].find(name, "ancestry") for name in wish.heritages]
        except KitgenError as failure:
            return str(failure)
        if wish.era:
            return f"There are no eras in {self.rules.system}."
        if len(ancestries) != 1:
            return "A character has one ancestry."
        if not 1 <= wish.level <= top_level(self.rules):
            return f"A character has a level from 1 to {top_level(self.rules)}."
        if not classes or len(classes) < len(wish.classes):
            return "A character has one or more different classes."
        if len(classes) > len(earned(self.rules, "templates", wish.level)):
            return f"Level {wish.level} has too few templates for {len(classes)} classes."
        return ""

    def roll(self, wish: Wish, party: Sequence[SavedCharacter], chance: Chance) -> SavedGlog:
        from kitgen.systems.glog.roll import roll

        if reason := self.conflict(wish):
            raise error(reason)
        return roll(self.rules, wish, [each for each in party if isinstance(each, SavedGlog)], chance)

    def advance(self, saved: SavedCharacter, chance: Chance) -> SavedGlog:
        from kitgen.systems.glog.choices import with_choices_made
        from kitgen.systems.glog.hero import read_hero

        hero = read_hero(self.rules, cast(SavedGlog, saved), nowhere)
        return with_choices_made(hero, chance).saved

    def derive(self, saved: SavedCharacter, locate: Locate) -> Character:
        from kitgen.systems.glog.derive import derive

        return derive(self.rules, cast(SavedGlog, saved), locate)

    def blank(self) -> BlankSheet:
        """The grid has the slots of the strongest character, for others to strike out."""
        from kitgen.systems.glog.defence import save_headings
        from kitgen.systems.glog.sheet import GlogBlank, Slot, core_figures
        from kitgen.systems.glog.slots import MOST_SLOTS_DRAWN

        rules = self.rules
        best = dict.fromkeys(ability_names(rules), level_row(rules, top_level(rules)).integer("cap"))
        names = {**best, "level": top_level(rules)}
        slots, quick = (constant(rules, name, names) for name in ("Slots", "Quick-draw slots"))
        return GlogBlank(
            system=rules.system,
            core=core_figures(rules),
            saves=save_headings(rules),
            slots_rule=rules["constants"].find("Slots")["value"],
            slot_grid=[Slot(index < quick) for index in range(min(slots, MOST_SLOTS_DRAWN))],
            casting_rules=casting_rules(rules, sheet_only=True),
        )

    def spell_aids(self) -> list[Card]:
        return [casting_card(self.rules)]

    def creature(self, row: Row) -> Creature:
        return creature(self.rules, row)

    def check(self) -> list[Problem]:
        from kitgen.systems.glog.check import check

        return check(self.rules)
