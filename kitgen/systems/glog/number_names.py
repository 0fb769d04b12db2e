"""The names of a character's numbers, as `bonus.` columns and `overrides` spell them."""

from collections.abc import Mapping

from kitgen.rules.rulebook import Rulebook
from kitgen.systems.glog.gear import GlogPossession
from kitgen.systems.lookups import ability_names, rows_listing
from kitgen.words import name_key, slug

_TOTALS = (
    *("hp", "av", "move", "slots", "quick-draw", "retainers"),
    *("attack", "melee", "ranged", "magic-dice", "signature-spells"),
)
_SHARED_OUT = ("hit", "damage", "melee-damage", "ranged-damage", "save")
_OTHER_SPELLINGS = {"slots-total": "slots", "speed": "move"}
"""What the JSON and the sheet call these numbers."""


def _totals(rules: Rulebook) -> list[str]:
    abilities = [name.lower() for name in ability_names(rules)]
    return [*_TOTALS, *abilities, *(f"save-{name}" for name in abilities)]


def bonus_names(rules: Rulebook) -> list[str]:
    return [*_SHARED_OUT, *_totals(rules)]


def override_names(rules: Rulebook, items: list[GlogPossession]) -> list[str]:
    natural = [row.name for row in rows_listing(rules["weapons"], "group", "natural")]
    carried = [item.name + manner for item in items if item.kind == "weapon" for manner in ("", " thrown")]
    attacks = [f"{slug(name)}-{part}" for name in [*carried, *natural] for part in ("hit", "damage")]
    return [*_totals(rules), *_OTHER_SPELLINGS, "slots-used", *attacks]


def respelled(overrides: Mapping[str, int]) -> dict[str, int]:
    usual = {name_key(other): name for other, name in _OTHER_SPELLINGS.items()}
    return {usual.get(name_key(key), key): value for key, value in overrides.items()}
