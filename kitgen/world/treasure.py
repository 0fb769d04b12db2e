"""Rolls treasure to suit a level, and words it as a line of text or as cards to hand over."""

from collections.abc import Collection
from dataclasses import field
from typing import Annotated

from pydantic import BeforeValidator, Field

from kitgen.art.named.titles import picture_for_title
from kitgen.card import Card, Fact, Paragraph, Strip, Track
from kitgen.chance import Chance
from kitgen.immutable import immutable
from kitgen.plain import IF_SET
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.saved import Names, Saved
from kitgen.systems.magic_items import WONDERS, magic_item
from kitgen.systems.protocol import System
from kitgen.words import capitalised, listing
from kitgen.world.pictures import picture_of

_GOLD = "gp"
"""The unit of every value in a saved file, whatever the game."""
_ROUND_FIGURES = 2


def in_gold(amount: int) -> str:
    return f"{amount:,} {_GOLD}"


def _as_coins(value: object) -> object:
    """A bare number of coins is gold."""
    return f"{value} {_GOLD}" if str(value).replace(",", "").isdecimal() else value


class Valuable(Saved):
    name: str = Field(min_length=1)
    value: int = Field(ge=0, description="In gold pieces.")
    text: str = ""


class SavedTreasure(Saved):
    coins: Annotated[str, BeforeValidator(_as_coins)] = Field(
        default="", description='Such as "40 gp, 200 sp".'
    )
    valuables: list[Valuable] = []
    magic: Names = Field(default=[], description="From wonders or magic-items. Others print as typed.")

    @property
    def text(self) -> str:
        """The whole treasure in one line, with no full stop."""
        valuables = [f"{each.name} ({in_gold(each.value)})" for each in self.valuables]
        return listing(filter(None, [self.coins, *valuables, *self.magic]))


@immutable(kw_only=True)
class TreasureCard(Card):
    kind: str
    """Either treasure or magic."""
    text: str = ""
    """Its paragraphs as one string."""
    strip: Strip | None = field(default=None, metadata=IF_SET)


def roll_treasure(
    system: System, level: int, size: str, chance: Chance, found: Collection[str] = ()
) -> SavedTreasure:
    """`size` is pocket, cache, lair or hoard. Nothing named in `found` comes again: coins stand in for it."""
    rules = system.rules
    scale = rules["treasure/treasure-sizes"].find(size, "size of treasure")
    worth = scale.integer("gold", names={"level": level}) * chance.split("worth").uniform(0.5, 1.5)
    pieces = max(0, scale.dice("valuables").roll(chance.split("pieces")))
    in_coin = worth * (chance.split("coin").uniform(0.25, 0.6) if pieces else 1)
    items = max(0, scale.dice("magic").roll(chance.split("items")))
    wonders = rules[WONDERS].sample(
        chance.split("magic"), items, lambda row: row.integer("level", 1) <= level and row.name not in found
    )
    valuables = _valuables(rules, worth - in_coin, pieces, found, chance.split("valuables"))
    return SavedTreasure(
        coins=_coins(rules, worth - sum(each.value for each in valuables), chance.split("coins")),
        valuables=valuables,
        magic=[row.name for row in wonders],
    )


def treasure_cards(system: System, treasure: SavedTreasure) -> list[TreasureCard]:
    """A card for each valuable and magic item. They are for the players, so none says where it is found."""
    cards = [_valuable_card(system.rules, each) for each in treasure.valuables]
    return cards + [magic_card(system.rules, name) for name in treasure.magic]


def _coins(rules: Rulebook, gold: float, chance: Chance) -> str:
    purse = rules["treasure/purses"].draw(chance, lambda row: gold <= row.integer("most", int(gold) + 1))
    return rules.expand(purse, chance, amount=f"{_rounded(gold * purse.number('per-gp', 1)):,}")


def _valuables(
    rules: Rulebook, gold: float, pieces: int, found: Collection[str], chance: Chance
) -> list[Valuable]:
    table = rules["treasure/valuables"]
    shares = [chance.uniform(1, 3) for _ in range(pieces)]
    valuables: list[Valuable] = []
    for share in shares:
        value = _rounded(gold * share / sum(shares))
        taken = {*found, *(each.name for each in valuables)}
        fresh = [row for row in table if row.name not in taken and _can_be_worth(row, value)]
        for row in table.sample(chance, 1, fresh.__contains__):
            text = rules.expand(row, chance) if "text" in row else ""
            valuables.append(Valuable(name=row["name"], value=value, text=text))
    return valuables


def _can_be_worth(row: Row, value: int) -> bool:
    return "worth" not in row or value in row.ranges("worth")


def _rounded(amount: float) -> int:
    return max(1, round(float(f"{amount:.{_ROUND_FIGURES}g}")))


def _valuable_card(rules: Rulebook, valuable: Valuable) -> TreasureCard:
    row = rules["treasure/valuables"].get(valuable.name)
    return TreasureCard(
        kind="treasure",
        emblem=row.get("emblem", "treasure") if row else "treasure",
        picture=picture_of(rules, row) if row else picture_for_title(valuable.name),
        title=capitalised(valuable.name),
        subtitle="Valuable",
        text=valuable.text,
        stats=[Fact("Worth", in_gold(valuable.value))],
        paragraphs=[Paragraph("", valuable.text)] if valuable.text else [],
    )


def magic_card(rules: Rulebook, name: str) -> TreasureCard:
    row = magic_item(rules, name)
    if row is None:
        title, picture = capitalised(name), picture_for_title(name)
        return TreasureCard(kind="magic", emblem="magic", picture=picture, title=title, subtitle="Magic item")
    look, power = row.get("look"), capitalised(row.get("text"))
    paragraphs = [each for each in (Paragraph("", look), Paragraph("Power", power)) if each.text]
    return TreasureCard(
        kind="magic",
        emblem=row.get("emblem") or row.get("kind", "magic"),
        picture=picture_of(rules, row),
        title=capitalised(row.name),
        subtitle=f"Magic {row.get('kind', 'item')}",
        text=" ".join(each.text for each in paragraphs),
        paragraphs=paragraphs,
        tracks=[Track("Uses", row.integer("uses"))] if "uses" in row else [],
    )
