"""Matches a character's file to the tables: every name becomes a row, and every fault a problem."""

from functools import cached_property

from kitgen.immutable import immutable
from kitgen.problems import Problem, gathering, placed, raise_any
from kitgen.rules.formula import Names
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.saved import Locate
from kitgen.systems.abilities import Scale, ability_named, read_abilities
from kitgen.systems.bonuses import Ledger, Share, override_problems
from kitgen.systems.glog.careers import Career, earned, level_row, read_careers, template_counts, top_level
from kitgen.systems.glog.gear import GlogPossession, in_use, read_item
from kitgen.systems.glog.number_names import override_names, respelled
from kitgen.systems.glog.saved import NO_RAISE, SavedGlog
from kitgen.systems.glog.traits import Trait, mark, of_ancestry, of_class
from kitgen.systems.lookups import ability_for, ability_names
from kitgen.words import match, signed


@immutable
class Hero:
    """A character with its rows looked up, from which the numbers are worked out."""

    rules: Rulebook
    saved: SavedGlog
    level: int
    careers: list[Career]
    ancestry: Row | None
    traits: list[Trait]
    items: list[GlogPossession]
    bonuses: dict[str, int]
    """The abilities as the file has them, less any raise that this level has not earned."""

    @property
    def step(self) -> Row:
        """The row of the levels table."""
        return level_row(self.rules, self.level)

    @property
    def casters(self) -> list[Career]:
        return [each for each in self.careers if each.casts]

    @cached_property
    def innate(self) -> list[Row]:
        """The rows that apply whatever the character carries."""
        return [trait.row for trait in self.traits]

    @cached_property
    def in_use(self) -> list[GlogPossession]:
        return in_use(self.items)

    @property
    def protection(self) -> list[GlogPossession]:
        """The armour that is worn and the shield that is held."""
        return [item for item in self.in_use if item.kind in ("armour", "shield")]

    @cached_property
    def ledger(self) -> Ledger:
        """Opens with the abilities, since every other formula may use them."""
        suit = sum(item.row.integer("av", 0) for item in self.in_use if item.kind == "armour")
        names = formula_names(self.rules, self.careers, self.level, suit, len(self.saved.scars))
        rows = [*self.innate, *(item.row for item in self.in_use)]
        ledger = Ledger(rows, {**names, **self.bonuses}, respelled(self.saved.overrides))
        abilities = {
            name: ledger.total(name.lower(), name, ("Bonus", bonus)) for name, bonus in self.bonuses.items()
        }
        ledger.names = {**names, **abilities}
        return ledger

    def ability(self, name: str) -> int:
        return int(self.ledger.names[match(name, self.bonuses, "ability")])

    def ability_share(self, purpose: str) -> Share:
        name = ability_for(self.rules, purpose)
        return name, self.ability(name)

    def counted(self, column: str) -> int:
        """The sum of a column over all that the character is."""
        return sum(row.integer(column, 0, self.ledger.names) for row in self.innate)


def formula_names(rules: Rulebook, careers: list[Career], level: int, armour: int, scars: int) -> Names:
    """What formulas may use, with every ability at 0."""
    abilities = dict.fromkeys(ability_names(rules), 0)
    return {**template_counts(rules, careers), **abilities, "level": level, "armour": armour, "scars": scars}


def read_hero(rules: Rulebook, saved: SavedGlog, locate: Locate) -> Hero:
    problems: list[Problem] = []
    ancestry, items, features, raises = None, [], [], []
    with gathering(problems):
        level, careers = read_careers(rules, saved, locate)
    if saved.ancestry:
        with gathering(problems):
            ancestry = rules["ancestries"].find(saved.ancestry, "ancestry", locate("ancestry"))
    with gathering(problems):
        bonuses = _bonuses(rules, saved, locate)
    for index, name in enumerate(saved.raises):
        with gathering(problems):
            is_lost = name.casefold() == NO_RAISE
            raises.append("" if is_lost else ability_named(rules, name, locate("raises", index)))
    for index, name in enumerate(saved.features):
        with gathering(problems):
            features.append(rules["features"].find(name, "feature", locate("features", index)))
    for index, gear in enumerate(saved.gear):
        with gathering(problems), placed(locate("gear", index)):
            items.append(read_item(rules, gear, locate("gear", index)))
    if saved.overrides:
        problems += override_problems(saved.overrides, override_names(rules, items), locate)
    raise_any(problems)

    for name in filter(None, raises[len(earned(rules, "raises", level)) :]):
        bonuses[name] -= 1
    traits = [
        *(trait for each in careers for trait in of_class(rules, each)),
        *of_ancestry(rules, ancestry, features),
        *(mark(rules, "mutations", "Mutation", name) for name in saved.mutations),
        *(mark(rules, "scars", "Scar", name) for name in saved.scars),
    ]
    once_each: dict[Row, Trait] = {}
    for trait in traits:
        once_each.setdefault(trait.row, trait)
    return Hero(rules, saved, level, careers, ancestry, list(once_each.values()), items, bonuses)


def _bonuses(rules: Rulebook, saved: SavedGlog, locate: Locate) -> dict[str, int]:
    highest = level_row(rules, top_level(rules)).integer("cap")
    hint = f"Abilities are bonuses, from {signed(-highest)} to {signed(highest)}."
    return read_abilities(
        rules, saved.abilities, Scale("bonus", range(-highest, highest + 1), 0, hint), locate
    )
