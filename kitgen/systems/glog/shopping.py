"""A new character's profession and kit: what the tables give, then arms in the room that is left."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from kitgen.chance import Chance
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.systems.glog.gear import Item, in_use, known_item, listed_items
from kitgen.systems.glog.lookups import constant, named_table
from kitgen.systems.glog.makeup import Makeup
from kitgen.systems.glog.saved import Gear, SavedGlog
from kitgen.systems.glog.slots import capacity, load
from kitgen.systems.glog.training import hindrance, is_trained

_PACKING_ORDER = ("weapon", "shield")
"""These go first, then whatever is `urgent`, and so into the quick-draw slots."""


@dataclass
class Basket:
    makeup: Makeup
    slots: int
    items: list[Item] = field(default_factory=list)

    def has(self, kind: str) -> list[Item]:
        return [item for item in in_use(self.items) if item.kind == kind]

    def can_use(self, item: Item) -> bool:
        """A caster takes nothing that costs Magic Dice, and nobody a shield with no hand for it."""
        makeup = self.makeup
        costs_dice = item.row.integer("dice-lost", 0) and any(each.casts for each in makeup.careers)
        is_spare = item.kind == "shield" and (self.has("shield") or self._needs_both_hands())
        return is_trained(makeup, item) and not (hindrance(makeup, item) or costs_dice or is_spare)

    def _needs_both_hands(self) -> bool:
        arms = listed_items(self.makeup.rules, self.makeup.careers[0].row, "arms")
        return min((item.row.integer("hands", 1) for item in arms), default=1) > 1

    def has_room(self, items: list[Item], spare: int = 0) -> bool:
        return load(_stacked([*self.items, *items])) + spare <= self.slots

    def lacking(self, item: Item) -> list[Item]:
        """What must be added to have this many."""
        short = item.quantity - sum(each.quantity for each in self.items if each.row is item.row)
        return [replace(item, quantity=short)] if short > 0 else []

    def add(self, *items: Item) -> None:
        self.items = _stacked([*self.items, *items])


def _stacked(items: list[Item]) -> list[Item]:
    stacks: dict[tuple[Row, str], Item] = {}
    for item in items:
        like = stacks.get((item.row, item.detail))
        stacks[item.row, item.detail] = (
            replace(like, quantity=like.quantity + item.quantity) if like else item
        )
    return list(stacks.values())


def outfit(makeup: Makeup, party: Sequence[SavedGlog], chance: Chance) -> tuple[str, list[Gear]]:
    """The profession and the gear. A result that the character could not use is rolled again."""
    basket = Basket(makeup, capacity(makeup))
    profession = _take_trade(basket, party, chance.split("profession"))
    _take_starting_gear(basket, chance.split("starting"))
    for career in makeup.careers:
        for item in listed_items(makeup.rules, career.row, "essential"):
            basket.items = _stacked([*basket.lacking(item), *basket.items])
    weapon = _take_arms(basket, chance.split("arms"))
    _take_armour(basket, weapon, chance.split("armour"))
    _take_sidearm(basket, chance.split("sidearm"))
    for item in listed_items(makeup.rules, makeup.step, "supplies"):
        if basket.has_room(basket.lacking(item), constant(makeup.rules, "Spare slots")):
            basket.add(*basket.lacking(item))
    kinds = {kind: rank for rank, kind in enumerate(_PACKING_ORDER)}

    def need(item: Item) -> tuple[int, ...]:
        is_main = weapon is not None and item.row is weapon.row
        rank = kinds.get(item.kind, len(kinds))
        return (not is_main, rank, not item.row.flag("urgent"), not item.row.flag("supply"), item.slots >= 1)

    packed = sorted(basket.items, key=need)
    return profession, [Gear(name=item.line) for item in packed]


def _take_trade(basket: Basket, party: Sequence[SavedGlog], chance: Chance) -> str:
    rules = basket.makeup.rules
    table = rules["professions"]
    row = table.draw(chance)
    if not all(map(basket.can_use, listed_items(rules, row, "good"))):
        row = table.draw(chance, lambda each: all(map(basket.can_use, listed_items(rules, each, "good"))))
    goods = listed_items(rules, row, "good")
    if "later-good" in row and any(f"{each.profession} (".startswith(f"{row.name} (") for each in party):
        goods = [known_item(rules, named_table(rules, row, "later-good").draw(chance).text, row)]
    if "contents" in row:
        contents = named_table(rules, row, "contents").draw(chance).text
        goods = [replace(item, detail=contents) for item in goods]
    basket.add(*goods)
    if "speciality" in row:
        return f"{row.text} ({named_table(rules, row, 'speciality').draw(chance).text})"
    return row.text


def _take_starting_gear(basket: Basket, chance: Chance) -> None:
    rules = basket.makeup.rules
    rolls = list(rules["starting-gear"])
    if sources := [row for row in rolls if row.flag("gear")]:
        rolls += [chance.pick(sources) for _ in range(min(basket.makeup.counted("extra-gear"), basket.slots))]
    for number, source in enumerate(rolls):
        table, stream = named_table(rules, source, "name"), chance.split(number)
        kits = (listed_items(rules, row, "name") for row in table.sample(stream, len(table)))
        basket.add(*next((kit for kit in kits if all(map(basket.can_use, kit))), []))


def _with_ammunition(rules: Rulebook, weapon: Item) -> list[Item]:
    return [weapon, *listed_items(rules, weapon.row, "ammunition")]


def _on_offer(basket: Basket, column: str) -> list[Item]:
    """What the first class lists that this character can use and afford."""
    makeup = basket.makeup
    budget = makeup.step.integer("budget", 0)
    return [
        item
        for item in listed_items(makeup.rules, makeup.careers[0].row, column)
        if basket.can_use(item) and (not budget or item.row.number("value", 0) <= budget)
    ]


def _any_weapon(basket: Basket) -> list[Item]:
    """For a class that lists no arms, or none that this character can use."""
    rules = basket.makeup.rules
    rows = [row for row in rules["weapons"] if "range" not in row and not row.lists("group", "natural")]
    return list(filter(basket.can_use, (Item(row, "weapon", row.name) for row in rows)))


def _take_arms(basket: Basket, chance: Chance) -> Item | None:
    """When even the smallest weapon leaves no room, the gear that was rolled last stays at home."""
    rules = basket.makeup.rules
    offered = _on_offer(basket, "arms") or _any_weapon(basket)
    if basket.has("shield"):
        offered = [item for item in offered if item.row.integer("hands", 1) == 1] or offered
    kits = [_with_ammunition(rules, item) for item in offered] or [[]]
    while basket.items and not any(map(basket.has_room, kits)):
        basket.items.pop()
    spare = constant(rules, "Spare slots")
    fitting = [kit for kit in kits if basket.has_room(kit, spare)] or list(filter(basket.has_room, kits))
    kit = chance.pick(fitting or [[]])
    basket.add(*kit)
    return kit[0] if kit else None


def _take_armour(basket: Basket, weapon: Item | None, chance: Chance) -> None:
    offered, spare = _on_offer(basket, "wears"), constant(basket.makeup.rules, "Spare slots")
    worn = max((item.av for item in basket.has("armour")), default=-1)
    suits = [item for item in offered if item.kind == "armour" and item.av > worn]
    roomy = [item for item in suits if basket.has_room([item], spare)]
    if suits := roomy or [item for item in suits if basket.has_room([item])]:
        basket.add(max(chance.shuffled(suits), key=lambda item: item.av))
    shields = [item for item in offered if item.kind == "shield" and basket.has_room([item], spare)]
    if shields and (weapon is None or weapon.row.integer("hands", 1) == 1):
        basket.add(shields[0])


def _take_sidearm(basket: Basket, chance: Chance) -> None:
    rules, owned = basket.makeup.rules, [item.row for item in basket.items]
    kits = [_with_ammunition(rules, item) for item in _on_offer(basket, "sidearms") if item.row not in owned]
    if fitting := [kit for kit in kits if basket.has_room(kit, constant(rules, "Spare slots"))]:
        basket.add(*chance.pick(fitting))
