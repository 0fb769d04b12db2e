"""The magic that a seasoned character has found."""

from dataclasses import replace

from kitgen.chance import Chance
from kitgen.rules.row import Row
from kitgen.systems.bx.basket import Basket
from kitgen.systems.bx.magic import castings, class_spells

_ENCHANTED_FIRST = ("weapon", "armour", "shield")


def add_magic(basket: Basket, chance: Chance) -> None:
    makeup = basket.makeup
    bands = [row for row in makeup.rules["magic-by-level"] if makeup.level in row.ranges("level")]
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
    makeup, table = basket.makeup, basket.makeup.rules["magic-items"]
    spells = [spell.name for each in castings(makeup) for spell in class_spells(makeup, each)]
    for row in table.sample(chance, len(table), lambda row: row.integer("level", 1) <= makeup.level):
        item = basket.item(row)
        if row.flag("scroll"):
            if not spells:
                continue
            item = replace(item, detail=chance.split("scroll").pick(spells))
        if basket.buy(item):
            wanted -= 1
        if not wanted:
            return
