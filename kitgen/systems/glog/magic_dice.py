"""The rules of Magic Dice, and the card that gives their exact odds."""

from collections.abc import Sequence
from dataclasses import field
from fractions import Fraction
from math import comb, floor

from kitgen.card import Card, Fact, Paragraph, Strip, Track
from kitgen.immutable import immutable
from kitgen.plain import IF_ANY
from kitgen.problems import error
from kitgen.rules.rulebook import Rulebook

_LIMITS = {"Sides": 100, "Most shown": 8}
_ALSO_IN_PERCENT = ("Mishap", "Doom")


@immutable(kw_only=True)
class CastingCard(Card):
    """Its JSON leaves out the parts that it never has."""

    stats: Sequence[Fact] = field(default=(), metadata=IF_ANY)
    fields: Sequence[Fact] = field(default=(), metadata=IF_ANY)
    tracks: Sequence[Track] = field(default=(), metadata=IF_ANY)


def _figure(rules: Rulebook, name: str) -> int:
    row = rules["magic-dice"].find(name, "figure", rules["magic-dice"].place)
    value, limit = row.integer("value"), _LIMITS.get(name, _LIMITS["Sides"])
    if not 1 <= value <= limit:
        raise error(f'"{name}" cannot be {value}.', row.place, f"Use 1 to {limit}.")
    return value


def odds_of_alike(dice: int, sides: int, alike: int) -> Fraction:
    """The chance that at least `alike` of the dice show one face."""
    # ways[n] counts the rolls of n dice, on the faces taken so far, that show none of them `alike` times.
    ways = [1] + [0] * dice
    for _ in range(sides):
        ways = [
            sum(comb(n, showing) * ways[n - showing] for showing in range(min(n + 1, alike)))
            for n in range(dice + 1)
        ]
    return 1 - Fraction(ways[dice], sides**dice)


def casting_odds(rules: Rulebook, dice: int) -> dict[str, Fraction]:
    """A roll that brings a doom brings no mishap."""
    sides = _figure(rules, "Sides")
    doom = odds_of_alike(dice, sides, _figure(rules, "Alike for a doom"))
    mishap = odds_of_alike(dice, sides, _figure(rules, "Alike for a mishap"))
    returns = Fraction(min(_figure(rules, "Returns up to"), sides), sides)
    return {
        "Mishap": max(mishap - doom, Fraction()),
        "Doom": doom,
        "Any back": 1 - (1 - returns) ** dice,
        "All back": returns**dice,
    }


def casting_rules(rules: Rulebook, sheet_only: bool = False) -> list[Paragraph]:
    names = {"returns": _figure(rules, "Returns up to")}
    rows = [row for row in rules["casting-rules"] if row.flag("sheet") or not sheet_only]
    return [Paragraph(row.name, row.filled("text", names)) for row in rows]


def casting_card(rules: Rulebook) -> Card:
    """It has a column of odds for each number of dice."""
    counts = range(1, _figure(rules, "Most shown") + 1)
    columns = [casting_odds(rules, dice) for dice in counts]
    rows = []
    for label in columns[0]:
        odds = [column[label] for column in columns]
        rows.append([label, *(str(each or "–") for each in odds)])
        if label in _ALSO_IN_PERCENT:
            rows.append(["", *(f"{floor(each * 100 + Fraction(1, 2))}%" if each else "" for each in odds)])
    return CastingCard(
        title=rules["casting-rules"].title or "Casting",
        subtitle=f"Magic Dice are d{_figure(rules, 'Sides')}s",
        paragraphs=casting_rules(rules),
        strip=Strip(["Odds for [dice]", *map(str, counts)], rows),
    )
