"""What a new character has bought so far, kept within their gold, strength and heritage's limits."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import floor

from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.systems.bx.gear import BxPossession, listed_items, read_item
from kitgen.systems.bx.hero import Hero
from kitgen.systems.bx.lookups import in_era, listed
from kitgen.systems.bx.movement import armour_penalty, load_bands
from kitgen.systems.bx.saved import Gear
from kitgen.systems.lookups import constant, remembered, rows_listing


@remembered
def _item_of(rules: Rulebook, row: Row, era: Row) -> BxPossession:
    return read_item(rules, Gear(name=row.name), era)


@dataclass
class Basket:
    hero: Hero
    gold: Fraction
    items: list[BxPossession] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        self._load = Fraction(constant(self.hero.rules, "Pounds for coins"))
        self._bands = load_bands(self.hero)
        self._barred = listed(self.hero.innate, "forbids") + listed(self.hero.innate, "avoids")
        self._make = next(iter(listed(self.hero.innate, "make")), "")

    def items_in(self, owner: Row, column: str) -> tuple[BxPossession, ...]:
        return listed_items(self.hero.rules, owner, column, self.hero.era)

    def item(self, row: Row) -> BxPossession:
        return _item_of(self.hero.rules, row, self.hero.era)

    def usable(self, item: BxPossession) -> BxPossession:
        """The item in this character's own make, if they could not hold the common one."""
        if self._make and not item.is_any(["magic"]):
            make = self.hero.rules["makes"].find(self._make, "make")
            return replace(item, make=make, weight_each=item.weight_each * make.number("times-weight", 1))
        return item

    def allows(self, item: BxPossession) -> bool:
        return not item.is_any(self._barred)

    def has(self, item: BxPossession) -> bool:
        return any(each.row is item.row for each in self.items)

    def bears(self, *added: BxPossession) -> bool:
        """Whether the load would still slow its owner no more than their armour does."""
        suit = next((item for item in [*self.items, *added] if item.kind == "armour"), None)
        penalty = armour_penalty(self.hero.rules, suit)
        limit: int = max((band.up_to for band in self._bands if band.penalty >= penalty), default=0)
        return sum((item.weight for item in added), self._load) <= limit

    def can_buy(self, *added: BxPossession, budget: Fraction | None = None) -> bool:
        return (
            all(self.allows(item) and in_era(item.row, self.hero.era) for item in added)
            and sum(item.cost for item in added) <= (self.gold if budget is None else budget)
            and not any(map(self.has, added))
            and self.bears(*added)
        )

    def buy(self, *added: BxPossession, budget: Fraction | None = None) -> bool:
        """Buys all of the items, or none."""
        if not self.can_buy(*added, budget=budget):
            return False
        for item in added:
            self._stow(item)
            self.gold -= item.cost
        return True

    def receive(self, item: BxPossession) -> None:
        if self.allows(item) and not self.has(item):
            self._stow(item)

    def _stow(self, item: BxPossession) -> None:
        self.items.append(item)
        self._load += item.weight

    def cash_up(self) -> dict[str, int]:
        """Turns spare gold into gems, which weigh nothing, and gives the rest as coins."""
        rules = self.hero.rules
        gems = [self.item(row) for row in rows_listing(rules["gear"], "tags", "wealth")]
        if not all(map(self.allows, gems)):
            return {}
        for gem in sorted((gem for gem in gems if gem.cost), key=lambda gem: -gem.cost):
            if quantity := floor(self.gold / gem.cost):
                self._stow(replace(gem, quantity=quantity))
                self.gold -= gem.cost * quantity
        coins = [row for row in rules["coins"] if row.flag("change") and row.number("value")]
        money = {}
        for coin in sorted(coins, key=lambda row: -row.number("value")):
            money[coin.name], self.gold = divmod(self.gold, coin.number("value"))
        return {name: amount for name, amount in money.items() if amount}

    def pace_in(self, suit: BxPossession) -> int:
        ledger, rules = self.hero.ledger, self.hero.rules
        return constant(rules, "Base move", ledger.names) + ledger.bonus("move") + armour_penalty(rules, suit)
