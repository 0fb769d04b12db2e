"""Matches a character's file to the tables: every name becomes a row, and every fault a problem."""

from functools import cached_property

from kitgen.immutable import immutable
from kitgen.problems import Problem, error, gathering, placed, raise_any
from kitgen.rules.formula import Names
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.saved import Locate
from kitgen.systems.abilities import Scale, read_abilities
from kitgen.systems.bonuses import Ledger, Share, override_problems
from kitgen.systems.bx.careers import Career, class_levels, read_careers
from kitgen.systems.bx.gear import BxPossession, in_use, read_item
from kitgen.systems.bx.heritage import features_of, find_trait, hybrid_mix
from kitgen.systems.bx.lookups import era_named, keys, named_together
from kitgen.systems.bx.number_names import override_names
from kitgen.systems.bx.saved import SavedBx
from kitgen.systems.lookups import ability_for, ability_names, constant, remembered
from kitgen.words import listing, match, name_key


@immutable
class Hero:
    """A character with its rows looked up, from which the numbers are worked out."""

    rules: Rulebook
    saved: SavedBx
    careers: list[Career]
    heritages: list[Row]
    features: list[Row]
    traits: list[Row]
    items: list[BxPossession]
    era: Row
    calling: Row | None
    coins: dict[Row, int]
    base_names: Names
    """What formulas may use, with the ability scores as they are in the file."""

    @property
    def level(self) -> int:
        return sum(each.level for each in self.careers)

    @cached_property
    def innate(self) -> list[Row]:
        """The rows that apply whatever the character carries."""
        return [*(each.row for each in self.careers), *self.heritages, *self.features, *self.traits]

    @cached_property
    def in_use(self) -> list[BxPossession]:
        return in_use(self.items)

    def wearing(self, kind: str) -> BxPossession | None:
        return next((item for item in self.in_use if item.kind == kind), None)

    @cached_property
    def ledger(self) -> Ledger:
        """Opens with the ability scores, since every other formula may use them."""
        rows = [*self.innate, *dict.fromkeys(item.row for item in self.in_use)]
        ledger = Ledger(rows, self.base_names, self.saved.overrides)
        highest = constant(self.rules, "Highest score")
        scores = {
            name: ledger.total(
                name.lower(), name, ("Score", self.base_names[name]), lowest=1, highest=highest
            )
            for name in ability_names(self.rules)
        }
        ledger.names = {**self.base_names, **scores}
        return ledger

    def ability(self, name: str, column: str = "modifier") -> int:
        """What a score gives: its modifier, or another column of that table."""
        score = self.ledger.names[match(name, ability_names(self.rules), "ability")]
        return _given_by_score(self.rules, score, column)

    def ability_share(self, purpose: str, column: str = "modifier") -> Share:
        name = ability_for(self.rules, purpose)
        return name, self.ability(name, column)

    def best_of_classes(self, column: str) -> Share:
        shares = [(each.name, each.step.integer(column, 0)) for each in self.careers]
        return max(shares, key=lambda share: share[1])

    def class_ledger(self, career: Career) -> Ledger:
        """For numbers that belong to one class: its formulas see no levels in the other."""
        others = [each.row for each in self.careers if each is not career]
        return self.ledger.without(others, **class_levels(self.rules, [career]))

    def choice(self, row: Row) -> str:
        """What was picked from a row's `options`, if anything."""
        picked = {name_key(name): option for name, option in self.saved.choices.items()}
        return picked.get(name_key(row.name), "")

    def worded(self, row: Row, column: str, **figures: int | str) -> str:
        choice = self.choice(row) or f"({listing(row.items('options'), 'or')})"
        return row.filled(column, {**self.ledger.names, "choice": choice, **figures})

    def parents(self) -> list[list[Row]]:
        """Each heritage's features, before a hybrid mixes them."""
        return [_offered(self.rules, row, self.careers, self.base_names) for row in self.heritages]


@remembered
def _given_by_score(rules: Rulebook, score: int, column: str) -> int:
    within = min(max(score, 1), constant(rules, "Highest score"))
    return rules["ability-modifiers"].at(within, "score").integer(column, 0)


def read_hero(rules: Rulebook, saved: SavedBx, locate: Locate) -> Hero:
    problems: list[Problem] = []
    era, calling = era_named(rules, ""), None
    with gathering(problems):
        careers = read_careers(rules, saved, locate)
    with gathering(problems):
        heritages = _heritages(rules, saved, locate)
    with gathering(problems):
        scores = _scores(rules, saved, locate)
    with gathering(problems), placed(locate("era")):
        era = era_named(rules, saved.era)
    if saved.calling:
        with gathering(problems):
            calling = rules["callings"].find(saved.calling, "calling", locate("calling"))
    items, coins, mixed = [], dict[Row, int](), []
    for index, gear in enumerate(saved.gear):
        with gathering(problems), placed(locate("gear", index)):
            items.append(read_item(rules, gear, era, locate("gear", index)))
    for name, amount in saved.money.items():
        with gathering(problems):
            coin = rules["coins"].find(name, "coin", locate("money", name))
            coins[coin] = coins.get(coin, 0) + amount
    for index, name in enumerate(saved.features):
        with gathering(problems):
            mixed.append(rules["features"].find(name, "feature", locate("features", index)))
    if saved.overrides:
        problems += override_problems(saved.overrides, override_names(rules, saved, items), locate)
    raise_any(problems)

    names = {**class_levels(rules, careers), **scores, "level": sum(each.level for each in careers)}
    features = _features(rules, careers, heritages, mixed, names)
    traits = list(dict.fromkeys(filter(None, (find_trait(rules, heritages, name) for name in saved.traits))))
    return Hero(rules, saved, careers, heritages, features, traits, items, era, calling, coins, names)


def _heritages(rules: Rulebook, saved: SavedBx, locate: Locate) -> list[Row]:
    problems: list[Problem] = []
    rows = []
    for index, name in enumerate(saved.heritage):
        place = locate("heritage", index) if len(saved.heritage) > 1 else locate("heritage")
        with gathering(problems):
            if len(parents := named_together(rules["heritages"], name)) > 1:
                hint = f"Write a hybrid as a list: [{', '.join(parents)}]."
                raise error(f'"{name}" names more than one heritage.', place, hint)
            rows.append(rules["heritages"].find(name, "heritage", place))
    raise_any(problems)
    return list(dict.fromkeys(rows))


def _scores(rules: Rulebook, saved: SavedBx, locate: Locate) -> dict[str, int]:
    highest = constant(rules, "Highest score")
    scale = Scale("score", range(1, highest + 1), 10, f"Use 1 to {highest}.")
    return read_abilities(rules, saved.abilities, scale, locate)


def _offered(rules: Rulebook, owner: Row, careers: list[Career], names: Names) -> list[Row]:
    spell_lists = keys([each.row.get("spells") for each in careers])
    return [
        feature
        for feature in features_of(rules, owner, names)
        if all(name_key(swapped) in spell_lists for swapped, _ in feature.labelled("swaps-spells"))
    ]


def _features(
    rules: Rulebook, careers: list[Career], heritages: list[Row], mixed: list[Row], names: Names
) -> list[Row]:
    parents = [_offered(rules, row, careers, names) for row in heritages]
    inherited = [feature for features in parents for feature in features]
    if len(parents) > 1:
        kept = mixed or hybrid_mix(parents, None)
        inherited = [feature for feature in inherited if feature in kept or feature.flag("always")]
    trained = [feature for each in careers for feature in _offered(rules, each.row, careers, names)]
    features = dict.fromkeys([*trained, *inherited, *mixed])
    return [feature for feature in features if feature.integer("level", 1) <= names["level"]]
