"""Rolls treasure to suit a level, and words it as a line of text or as cards to hand over."""

from pydantic import Field

from kitgen.chance import Chance
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.saved import Names, Saved
from kitgen.systems.protocol import Data, System
from kitgen.words import capitalised, listing

_ROUND_FIGURES = 2


class Valuable(Saved):
    name: str = Field(min_length=1)
    value: int = Field(ge=0, description="In gold pieces.")
    text: str = ""


class SavedTreasure(Saved):
    coins: str = Field(default="", description='Such as "40 gp, 200 sp".')
    valuables: list[Valuable] = []
    magic: Names = Field(default=[], description="Names from the wonders table. Any other prints as typed.")

    @property
    def text(self) -> str:
        """The whole treasure in one line, with no full stop."""
        valuables = [f"{each.name} ({each.value:,} gp)" for each in self.valuables]
        return listing(filter(None, [self.coins, *valuables, *self.magic]))


def roll_treasure(system: System, level: int, size: str, chance: Chance) -> SavedTreasure:
    """`size` is a row of `treasure/treasure-sizes`: pocket, cache, lair or hoard."""
    rules = system.rules
    scale = rules["treasure/treasure-sizes"].find(size, "size of treasure")
    worth = scale.integer("gold", names={"level": level}) * chance.split("worth").uniform(0.5, 1.5)
    pieces = max(0, scale.dice("valuables").roll(chance.split("pieces")))
    in_coin = worth * (chance.split("coin").uniform(0.25, 0.6) if pieces else 1)
    items = max(0, scale.dice("magic").roll(chance.split("items")))
    wonders = rules["treasure/wonders"].sample(
        chance.split("magic"), items, lambda row: row.integer("level", 1) <= level
    )
    return SavedTreasure(
        coins=_coins(rules, in_coin, chance.split("coins")),
        valuables=_valuables(rules, worth - in_coin, pieces, chance.split("valuables")),
        magic=[row.name for row in wonders],
    )


def treasure_cards(system: System, treasure: SavedTreasure) -> list[Data]:
    """A card for each valuable and magic item. They are for the players, so none says where it is found."""
    cards = [
        _card("treasure", each.name, "Valuable", [("", each.text)], [("Worth", f"{each.value:,} gp")])
        for each in treasure.valuables
    ]
    return cards + [_magic_card(system.rules, name) for name in treasure.magic]


def _coins(rules: Rulebook, gold: float, chance: Chance) -> str:
    purse = rules["treasure/purses"].draw(chance, lambda row: gold <= row.integer("most", int(gold) + 1))
    return rules.expand(purse, chance, amount=f"{_rounded(gold * purse.number('per-gp', 1)):,}")


def _valuables(rules: Rulebook, gold: float, pieces: int, chance: Chance) -> list[Valuable]:
    shares = [chance.uniform(1, 3) for _ in range(pieces)]
    valuables: list[Valuable] = []
    drawn: list[Row] = []
    for share in shares:
        value = _rounded(gold * share / sum(shares))
        fitting = [row for row in rules["treasure/valuables"] if _can_be_worth(row, value)]
        fresh = [row for row in fitting if row not in drawn] or fitting
        drawn.append(rules["treasure/valuables"].draw(chance, fresh.__contains__))
        text = rules.expand(drawn[-1], chance) if "text" in drawn[-1] else ""
        valuables.append(Valuable(name=drawn[-1]["name"], value=value, text=text))
    return valuables


def _can_be_worth(row: Row, value: int) -> bool:
    return "worth" not in row or value in row.ranges("worth")


def _rounded(amount: float) -> int:
    return max(1, round(float(f"{amount:.{_ROUND_FIGURES}g}")))


def _magic_card(rules: Rulebook, name: str) -> Data:
    row = rules["treasure/wonders"].get(name)
    if row is None:
        return _card("magic", name, "Magic item", [], [])
    chance = Chance(row.name)
    paragraphs = [("", rules.expand(row, chance, "look")), ("Power", rules.expand(row, chance))]
    card = _card("magic", row.name, f"Magic {row.get('kind', 'item')}", paragraphs, [])
    tracks = [{"label": "Uses", "boxes": row.integer("uses")}] if "uses" in row else []
    return card | {"tracks": tracks}


def _card(
    emblem: str, title: str, subtitle: str, paragraphs: list[tuple[str, str]], stats: list[tuple[str, str]]
) -> Data:
    return {
        "kind": emblem,
        "emblem": emblem,
        "title": capitalised(title),
        "subtitle": subtitle,
        "text": " ".join(text for _, text in paragraphs if text),
        "stats": [{"label": label, "value": value} for label, value in stats],
        "fields": [],
        "paragraphs": [{"label": label, "text": text} for label, text in paragraphs if text],
        "tracks": [],
    }
