"""Spends a new character's gold on a kit that suits their class, body and party, and adds found magic."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import islice

from kitgen.chance import Chance
from kitgen.problems import error
from kitgen.rules.row import Row
from kitgen.systems.bx.attacks import leaves_a_hand
from kitgen.systems.bx.basket import Basket
from kitgen.systems.bx.careers import Career
from kitgen.systems.bx.defence import bare_armour_class
from kitgen.systems.bx.gear import BxPossession, armour_class
from kitgen.systems.bx.hero import Hero
from kitgen.systems.bx.lookups import holds, in_era
from kitgen.systems.bx.magic import castings, class_spells
from kitgen.systems.bx.saved import Gear, SavedBx
from kitgen.systems.lookups import constant, rows_listing
from kitgen.words import suggestion

_KIND_ORDER = ("weapon", "armour", "shield", "gear", "magic")
_SHARE_FOR_WEAPON = Fraction(3, 5)
_SHARE_FOR_ARMOUR = Fraction(9, 10)
_ENCHANTED_FIRST = ("weapon", "armour", "shield")


def outfit(hero: Hero, party: Sequence[SavedBx], chance: Chance) -> tuple[list[Gear], dict[str, int]]:
    """The gear and the money left over."""
    era, rules = hero.era, hero.rules
    earned = era.integer("money-per-level", 0) * (hero.level - 1)
    gold = era.dice("money").roll(chance.split("money")) + earned
    basket = Basket(hero, Fraction(max(0, gold)))
    kits = [_kit(hero, each, chance.split("kit", each.name)) for each in hero.careers]
    arms = min(kits, key=rules["kits"].rows.index)

    essentials = [(row, "essential") for row in hero.innate]
    for row, column in essentials + ([(hero.calling, "gear")] if hero.calling else []):
        for item in basket.items_in(row, column):
            basket.receive(basket.usable(item))
    provisions = rules["provisions"].draw(chance.split("provisions"), lambda row: in_era(row, era))
    for item in basket.items_in(provisions, "gear"):
        basket.gold -= min(basket.gold, item.cost if basket.allows(item) else 0)
        basket.receive(item)

    weapon = _buy_weapon(basket, arms, "weapon", chance, basket.gold * _SHARE_FOR_WEAPON)
    _buy_armour(basket, kits, chance.split("armour"))
    if all(kit.flag("shield") for kit in kits) and (weapon is None or leaves_a_hand(hero, weapon)):
        for row in rules["armour"].sample(chance.split("shield"), 1, lambda row: row.lists("kind", "shield")):
            basket.buy(basket.item(row))
    _buy_weapon(basket, arms, "second", chance, basket.gold)
    _buy_weapon(basket, arms, "sidearm", chance, basket.gold / 2)
    _add_magic(basket, chance.split("magic"))
    _buy_tools(basket, party, chance.split("pack"))
    extras = chance.split("extras").shuffled(basket.items_in(kits[0], "extras"))
    for item in extras[: constant(rules, "Extras")]:
        basket.buy(item)

    money = basket.cash_up()
    in_order = sorted(basket.items, key=lambda item: _KIND_ORDER.index(item.kind))
    return [Gear(name=item.line) for item in in_order], money


def _suits(row: Row, hero: Hero) -> bool:
    return in_era(row, hero.era) and holds(row, hero.ledger.names)


def _kit(hero: Hero, career: Career, chance: Chance) -> Row:
    """A class that names no style may have any."""
    table, style = hero.rules["kits"], career.row.get("kit")
    styled = rows_listing(table, "style", style) if style else table.rows
    if not styled:
        hint = suggestion(style, [row.get("style") for row in table])
        raise error(f'No kit has the style "{style}".', career.row.place, hint)
    suited = [row for row in styled if _suits(row, hero)]
    return table.draw(chance, (suited or styled).__contains__)


def _buy_weapon(
    basket: Basket, kit: Row, column: str, chance: Chance, budget: Fraction
) -> BxPossession | None:
    """Prefers the arms of the character's own era, and buys a missile weapon only with its ammunition."""
    offered = chance.split(column).shuffled(basket.items_in(kit, column))
    for weapon in sorted(offered, key=lambda item: "eras" not in item.row):
        ammunition = [item for item in basket.items_in(weapon.row, "ammunition") if not basket.has(item)]
        if basket.buy(*map(basket.usable, [weapon, *ammunition]), budget=budget):
            return weapon
    return None


def _buy_armour(basket: Basket, kits: list[Row], chance: Chance) -> None:
    hero = basket.hero
    _, bare = bare_armour_class(hero)
    wardrobes = [basket.items_in(kit, "armour") for kit in kits]
    lightest = max(wardrobes, key=lambda suits: min(map(armour_class, suits), default=bare))
    suits = (
        suit
        for suit in sorted(chance.shuffled(lightest), key=armour_class)
        if armour_class(suit) < bare
        and basket.pace_in(suit) >= constant(hero.rules, "Slowest in armour")
        and basket.can_buy(suit, budget=basket.gold * _SHARE_FOR_ARMOUR)
    )
    basket.buy(*islice(suits, 1))


def _buy_tools(basket: Basket, party: Sequence[SavedBx], chance: Chance) -> None:
    hero = basket.hero
    table = hero.rules["packs"]
    carried = {gear.name for member in party for gear in member.gear}
    packs = table.sample(chance, len(table), lambda row: _suits(row, hero))
    packs.sort(key=lambda row: sum(item.line in carried for item in basket.items_in(row, "gear")))
    if packs:
        for item in basket.items_in(packs[0], "gear"):
            basket.buy(item)


def _add_magic(basket: Basket, chance: Chance) -> None:
    hero = basket.hero
    bands = [row for row in hero.rules["magic-by-level"] if hero.level in row.ranges("level")]
    if bands:
        _enchant(basket, bands[-1])
        _add_items(basket, bands[-1].integer("items", 0), chance)


def _enchant(basket: Basket, band: Row) -> None:
    firsts = [next((item for item in basket.items if item.kind == kind), None) for kind in _ENCHANTED_FIRST]
    for rank, item in enumerate(list(filter(None, firsts))[: band.integer("arms", 0)]):
        basket.items[basket.items.index(item)] = replace(item, plus=max(1, band.integer("plus", 1) - rank))


def _add_items(basket: Basket, wanted: int, chance: Chance) -> None:
    if not wanted:
        return
    hero, table = basket.hero, basket.hero.rules["magic-items"]
    spells = [spell.name for each in castings(hero) for spell in class_spells(hero, each)]
    for row in table.sample(chance, len(table), lambda row: row.integer("level", 1) <= hero.level):
        item = basket.item(row)
        if row.flag("scroll"):
            if not spells:
                continue
            item = replace(item, detail=chance.split("scroll").pick(spells))
        if basket.buy(item):
            wanted -= 1
        if not wanted:
            return
