"""Lines of gear as B/X possessions, each with its weight and perhaps a make: "Silver dagger"."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from kitgen.dice import parse_dice
from kitgen.immutable import immutable
from kitgen.problems import Place, error, raise_any
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.systems.bx.lookups import keys, listed
from kitgen.systems.bx.saved import Gear
from kitgen.systems.gear import Possession, find_gear, no_such_item, pack_size
from kitgen.systems.gear_grammar import readings
from kitgen.systems.lookups import remembered
from kitgen.systems.magic_items import magic_item
from kitgen.words import name_key

GEAR_TABLES = {"weapons": "weapon", "armour": "armour", "gear": "gear", "magic-items": "magic"}


@immutable
class BxPossession(Possession):
    make: Row | None = None
    weight_each: Fraction = Fraction()

    @property
    def title(self) -> str:
        return f"{self.make.name} {self.row.name}" if self.make else self.row.name

    @cached_property
    def line(self) -> str:
        """The item as it is written in a character's file."""
        return self.name if self.quantity == pack_size(self.row) == 1 else f"{self.name} x{self.quantity}"

    @cached_property
    def weight(self) -> Fraction:
        return self.weight_each * self.quantity

    @cached_property
    def cost(self) -> Fraction:
        factor = self.make.number("times-cost", 1) if self.make else 1
        return self.row.number("cost", 0) * factor * self.quantity / pack_size(self.row)

    @cached_property
    def _answers_to(self) -> set[str]:
        own = keys([self.row.name, self.kind, *listed([self.row, *filter(None, [self.make])], "tags")])
        return own | {"magic" if self.plus or "magic" in own else "mundane"}

    def is_any(self, names: list[str]) -> bool:
        """Whether the item has one of these as its name, kind or tag. All but magic is `mundane`."""
        return not self._answers_to.isdisjoint(map(name_key, names))


def in_use(items: list[BxPossession]) -> list[BxPossession]:
    """The best armour and shield, and one of everything else that is to hand."""
    ready = [item for item in items if item.worn and item.quantity]
    suits = sorted((item for item in ready if item.kind == "armour"), key=armour_class)
    shields = sorted((item for item in ready if item.kind == "shield"), key=lambda item: -item.plus)
    others = {item.name: item for item in ready if item.kind not in ("armour", "shield")}
    return [*suits[:1], *shields[:1], *others.values()]


def armour_class(suit: BxPossession) -> int:
    return suit.row.integer("ac") - suit.plus


@remembered
def find_item(rules: Rulebook, name: str) -> BxPossession | None:
    found = find_gear(rules, GEAR_TABLES, name)
    if found is None:
        row = magic_item(rules, name)
        return BxPossession(row, "magic") if row else None
    # A torch can be swung, but is carried as gear even by those who use no weapons.
    kind = "gear" if found.row.lists("tags", "improvised") else found.kind
    return BxPossession(found.row, kind, quantity=pack_size(found.row))


def _find_made(rules: Rulebook, name: str) -> BxPossession | None:
    first, _, rest = name.partition(" ")
    make = rules["makes"].get(first)
    if item := find_item(rules, name):
        return item
    if make and (item := find_item(rules, rest)):
        return replace(item, make=make)
    return None


@remembered
def _parse(rules: Rulebook, text: str, era: Row) -> BxPossession | None:
    for reading in readings(text):
        if item := _find_made(rules, reading.name):
            return replace(
                item,
                quantity=item.quantity if reading.quantity is None else reading.quantity,
                plus=reading.plus,
                detail=reading.detail,
                weight_each=_weight_each(item, era),
            )
    return None


def read_item(rules: Rulebook, gear: Gear, era: Row, place: Place | None = None) -> BxPossession:
    item = _parse(rules, gear.name, era) or BxPossession(
        Row({"name": gear.name}, place or Place("gear")), "unknown"
    )
    if gear.model_fields_set == {"name"}:
        return item
    typed = {"damage": gear.damage, "range": gear.range, "text": gear.note}
    if filled := {column: cell for column, cell in typed.items() if cell}:
        item = replace(item, row=Row(item.row.cells | filled, item.row.place))
    if gear.damage:
        damage_dice(gear.damage)
    if item.kind == "unknown" and (filled or gear.weight is not None):
        item = replace(item, kind="weapon" if gear.damage else "gear")
    return replace(
        item,
        quantity=item.quantity if gear.quantity is None else gear.quantity,
        worn=gear.worn,
        weight_each=item.weight_each if gear.weight is None else Fraction(str(gear.weight)),
    )


def damage_dice(written: str) -> str:
    """Dice or a whole number. "1-4" is an old way to write 1d4, and must not be taken for a sum."""
    if written.isdecimal():
        return written
    dice = parse_dice(written)
    if not any(term.pool for term in dice.terms):
        raise error(f'The damage "{written}" has no dice.', hint="Write dice such as 1d4, or one number.")
    return str(dice)


def damage_of(row: Row) -> str:
    with row.blaming("damage"):
        return damage_dice(row["damage"])


def range_of(row: Row) -> str:
    """Without marks for feet, which the sheet adds."""
    return re.sub(r"(?<=\d)\s*(?:[′’']|(?:feet|ft)\b\.?)", "", row.get("range"), flags=re.IGNORECASE)


def _weight_each(item: BxPossession, era: Row) -> Fraction:
    in_this_era = f"weight.{era.name.lower()}"
    weight = item.row.number(in_this_era if in_this_era in item.row else "weight", 0)
    return weight * (item.make.number("times-weight", 1) if item.make else 1) / pack_size(item.row)


@remembered
def listed_items(rules: Rulebook, owner: Row, column: str, era: Row) -> tuple[BxPossession, ...]:
    """The items that a table's cell names, all of which must be known."""
    items = tuple(read_item(rules, Gear(name=line), era) for line in owner.items(column))
    raise_any(no_such_item(item.name, owner, item_names(rules)) for item in items if item.kind == "unknown")
    return items


def item_names(rules: Rulebook) -> list[str]:
    return [row.name for table in GEAR_TABLES for row in rules[table]]
