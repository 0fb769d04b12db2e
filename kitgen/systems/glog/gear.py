"""Lines of gear as GLOG possessions, each with the slots that it takes."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from math import ceil

from kitgen.dice import parse_dice
from kitgen.immutable import immutable
from kitgen.problems import KitgenError, Place
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.systems.gear import Possession, find_gear, no_such_item, pack_size
from kitgen.systems.gear_grammar import LONGEST_PARSED, readings
from kitgen.systems.glog.saved import MOST_OF_ONE_THING, Gear
from kitgen.systems.lookups import constant_row, remembered
from kitgen.systems.magic_items import magic_item
from kitgen.words import name_key, singulars

GEAR_TABLES = {"weapons": "weapon", "armour": "armour", "gear": "gear", "oddments": "oddment"}


@immutable
class GlogPossession(Possession):
    alias: str = ""
    """What it was called, if that is one of its row's other names."""
    trained: bool = False

    @property
    def title(self) -> str:
        return self.alias or self.row.name

    @property
    def line(self) -> str:
        """The item as it is written in a character's file."""
        return self.name if self.quantity == 1 else f"{self.name} x{self.quantity}"

    @property
    def pack_size(self) -> int:
        """How many go into `pack_slots`."""
        return max(1, self.row.integer("fits", self.row.integer("pack", 1)))

    @property
    def pack_slots(self) -> Fraction:
        return max(Fraction(), self.row.number("slots", 1))

    @cached_property
    def slots(self) -> Fraction:
        return self.pack_slots * ceil(self.quantity / self.pack_size)

    @property
    def av(self) -> int:
        return self.row.integer("av", 0) + self.plus

    @property
    def wears_out(self) -> bool:
        """Whether it has usage dots."""
        return self.row.flag("tool", default=self.kind == "gear") and not self.row.flag("supply")


def in_use(items: list[GlogPossession]) -> list[GlogPossession]:
    """One of everything that is to hand, but only the best armour and the best shield."""
    ready = list({item.name: item for item in items if item.worn and item.quantity}.values())
    for kind in ("armour", "shield"):
        ranked = sorted((item for item in ready if item.kind == kind), key=lambda item: -item.av)
        ready = [item for item in ready if item not in ranked[1:]]
    return ready


def find_item(rules: Rulebook, name: str) -> GlogPossession | None:
    """A plural with no number means a whole pack."""
    found = find_gear(rules, GEAR_TABLES, name)
    if found is None:
        magic = magic_item(rules, name)
        return GlogPossession(magic, "oddment") if magic else None
    row = found.row
    alias = next((alias for alias in row.items("aliases") if name_key(alias) == found.spelling), "")
    return GlogPossession(row, found.kind, alias, quantity=pack_size(row) if found.was_plural else 1)


@remembered
def _listed(rules: Rulebook, text: str) -> GlogPossession | None:
    for reading in readings(text):
        if (reading.quantity or 0) <= MOST_OF_ONE_THING and (item := find_item(rules, reading.name)):
            quantity = item.quantity if reading.quantity is None else reading.quantity
            pieces = max(1, item.row.integer("pieces", 1))
            # Twenty caltrops are one bag, but two can only mean two bags.
            bags = ceil(quantity / pieces) if quantity >= pieces else quantity
            return replace(item, quantity=bags, plus=reading.plus, detail=reading.detail)
    return None


def _parse(rules: Rulebook, text: str, place: Place) -> GlogPossession:
    if item := _listed(rules, text):
        return item
    slots = constant_row(rules, "Unlisted item slots")["value"]
    return GlogPossession(Row({"name": text, "slots": slots}, place), "unknown", text)


def read_item(rules: Rulebook, gear: Gear, place: Place | None = None) -> GlogPossession:
    item = _parse(rules, gear.name, place or Place("gear"))
    if gear.model_fields_set == {"name"}:
        return item
    quantity = item.quantity if gear.quantity is None else gear.quantity
    is_for_melee = item.kind == "weapon" and "range" not in item.row
    typed = {
        "damage": gear.damage and str(parse_dice(gear.damage)),
        "thrown" if is_for_melee else "range": str(gear.range or ""),
        "text": gear.note,
        "slots": gear.slots,
        "fits": gear.slots and str(quantity),
    }
    if filled := {column: cell for column, cell in typed.items() if cell}:
        kind = "oddment" if item.kind == "unknown" else item.kind
        is_weapon = gear.damage and kind not in ("armour", "shield")
        item = replace(
            item, row=Row(item.row.cells | filled, item.row.place), kind="weapon" if is_weapon else kind
        )
    return replace(item, quantity=quantity, worn=gear.worn, trained=gear.trained)


def known_item(rules: Rulebook, line: str, owner: Row) -> GlogPossession:
    """An item that a table's cell names."""
    item = _parse(rules, line, owner.place)
    if item.kind == "unknown":
        raise KitgenError(no_such_item(line, owner, item_names(rules)))
    return item


def listed_items(rules: Rulebook, owner: Row, column: str) -> list[GlogPossession]:
    return [known_item(rules, line, owner) for line in owner.items(column)]


def rewording(rules: Rulebook, text: str) -> str:
    """How to write "Silver dagger" so that it counts as a dagger; empty if it names no arms or armour."""
    words = text.split() if len(text) <= LONGEST_PARSED else []
    for cut in range(1, len(words)):
        for name, rest in ((words[cut:], words[:cut]), (words[:-cut], words[-cut:])):
            item = _parse(rules, " ".join(name), Place("gear"))
            if item.kind in ("weapon", "armour", "shield") and not singulars(name[-1]):
                return replace(item, detail=" ".join(rest)).line
    return ""


def item_names(rules: Rulebook) -> list[str]:
    return [row.name for table in GEAR_TABLES for row in rules[table]]
