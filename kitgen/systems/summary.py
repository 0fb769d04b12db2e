"""The parts of a character's `summary` that every game words alike."""

from kitgen.systems.protocol import Data
from kitgen.words import signed


def labelled(values: dict[str, str]) -> list[Data]:
    return [{"label": label, "value": value} for label, value in values.items()]


def save_targets(saves: list[Data]) -> list[Data]:
    return labelled({save["name"]: f"{save['target']}+" for save in saves})


def first_uses(attacks: list[Data]) -> list[Data]:
    """One line for each weapon, though it may be both swung and thrown."""
    first: dict[str, Data] = {}
    for line in attacks:
        first.setdefault(line["weapon"], line)
    return list(first.values())


def name_and_bonus(attack: Data) -> str:
    """A colon keeps a magic weapon's plus apart from the bonus to hit."""
    colon = ":" if attack["name"][-1].isdigit() else ""
    return f"{attack['name']}{colon} {signed(attack['to_hit'])}"
