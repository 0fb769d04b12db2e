"""Packs a character's gear into their slots, for the grid on the sheet."""

from fractions import Fraction
from math import ceil

from kitgen.immutable import immutable
from kitgen.systems.glog.gear import GlogPossession
from kitgen.systems.glog.hero import Hero
from kitgen.systems.glog.sheet import GlogItemLine, Inventory, Slot
from kitgen.systems.lookups import constant

MOST_SLOTS_DRAWN = 40


@immutable
class Parcel:
    """A line of gear, or the part of it that is left over from its whole slots."""

    order: int
    item: GlogPossession
    quantity: int
    slots: Fraction


def capacity(hero: Hero) -> int:
    base = constant(hero.rules, "Slots", hero.ledger.names)
    return hero.ledger.total("slots", "Slots", ("Base with STR", base), lowest=0)


def load(items: list[GlogPossession]) -> Fraction:
    return sum((item.slots for item in items), Fraction())


def inventory(hero: Hero) -> Inventory:
    ledger, total, carried = hero.ledger, capacity(hero), load(hero.items)
    base = constant(hero.rules, "Quick-draw slots", ledger.names)
    quick = ledger.total("quick-draw", "Quick-draw slots", ("Base", base), lowest=0, highest=total)
    filled = ledger.settle("slots-used", "Slots in use", ceil(carried), "The gear’s slots, rounded up")
    grid, left_over = _grid(hero, min(total, MOST_SLOTS_DRAWN), quick)
    used = round(float(carried), 2) if filled == ceil(carried) else filled
    return Inventory(total, used, quick, grid, left_over)


def item_line(hero: Hero, item: GlogPossession, quantity: int, slots: Fraction) -> GlogItemLine:
    return GlogItemLine(
        name=item.name,
        quantity=quantity,
        slots=round(float(slots), 2),
        kind=item.kind,
        text=item.row.get("text"),
        supply=item.row.flag("supply"),
        usage_dots=item.wears_out,
        stowed=item.kind in ("weapon", "armour", "shield") and item not in hero.in_use,
    )


def _parcels(order: int, item: GlogPossession) -> list[Parcel]:
    whole, part = divmod(item.slots, 1)
    if not whole or not part:
        return [Parcel(order, item, item.quantity, item.slots)] if item.slots else []
    packed = min(item.quantity, max(1, whole // item.pack_slots) * item.pack_size)
    return [Parcel(order, item, packed, Fraction(whole)), Parcel(order, item, item.quantity - packed, part)]


def _bundles(items: list[GlogPossession]) -> list[list[Parcel]]:
    """Parcels that go together. Taking the largest first wastes no slot on halves and thirds."""
    parcels = [parcel for order, item in enumerate(items) for parcel in _parcels(order, item)]
    bundles: list[list[Parcel]] = []
    room: dict[int, Fraction] = {}
    for parcel in sorted(parcels, key=lambda parcel: -parcel.slots):
        home = next((index for index, left in room.items() if parcel.slots <= left), len(bundles))
        if home == len(bundles):
            bundles.append([])
        bundles[home].append(parcel)
        if (left := room.pop(home, Fraction(1)) - parcel.slots) > 0:
            room[home] = left
    return sorted(bundles, key=lambda bundle: min(parcel.order for parcel in bundle))


def _grid(hero: Hero, total: int, quick: int) -> tuple[list[Slot], list[GlogItemLine]]:
    """Gear fills the slots in its order, but armour keeps out of the quick-draw ones if it can."""
    bundles = sorted(_bundles(hero.items), key=lambda bundle: bundle[0].item.kind == "armour")
    spare = total - sum(ceil(bundle[0].slots) for bundle in bundles)
    cells: list[tuple[list[GlogItemLine], str]] = []
    left_over: list[GlogItemLine] = []
    for bundle in bundles:
        first = bundle[0]
        lines = [item_line(hero, each.item, each.quantity, each.slots) for each in bundle]
        if first.item.kind == "armour":
            gap = max(0, min(quick - len(cells), spare))
            cells, spare = cells + [([], "")] * gap, spare - gap
        if len(cells) + ceil(first.slots) > total:
            left_over += lines
        else:
            cells += [(lines, ""), *[([], first.item.name)] * (ceil(first.slots) - 1)]
    cells += [([], "")] * (total - len(cells))
    return [Slot(index < quick, *cell) for index, cell in enumerate(cells)], left_over
