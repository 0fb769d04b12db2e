"""The figures of the core rules, which filled and empty sheets both state."""

from kitgen.rules.rulebook import Rulebook
from kitgen.systems.lookups import constant
from kitgen.systems.protocol import Data

_CORE_FIGURES = {
    "save_target": "Save target",
    "attack_target": "Attack target",
    "critical_roll": "Critical roll",
    "usage_dots": "Usage dots",
    "wear_roll": "Wear roll",
    "most_fatigue": "Most Fatigue",
    "most_fatal_wounds": "Most fatal wounds",
}


def core_figures(rules: Rulebook) -> Data:
    return {key: constant(rules, name) for key, name in _CORE_FIGURES.items()}
