"""The data of an empty sheet."""

from kitgen.rules.rulebook import Rulebook
from kitgen.systems.bx.numbers import spell_levels
from kitgen.systems.lookups import ability_names
from kitgen.systems.protocol import Data


def blank(rules: Rulebook) -> Data:
    return {
        "blank": True,
        "system": rules.system,
        "abilities": dict.fromkeys(ability_names(rules)),
        "saves": [
            {"name": row.name, "label": row.get("label", row.name), "ability": row.get("ability")}
            for row in rules["saves"]
        ],
        "checks": [{"name": row.name} for row in rules["skills"]],
        "load_bands": [
            {"times_str": row.integer("times-str"), "penalty": row.integer("move", 0)}
            for row in rules["loads"]
        ],
        "spell_levels": spell_levels(rules),
        "money": dict.fromkeys(row.name for row in rules["coins"]),
    }
