"""The names of a character's numbers, as `bonus.` columns and `overrides` spell them."""

from kitgen.rules.rulebook import Rulebook
from kitgen.systems.bx.gear import BxPossession
from kitgen.systems.bx.heritage import whole_numbers
from kitgen.systems.bx.lookups import listed
from kitgen.systems.bx.saved import SavedBx
from kitgen.systems.lookups import constant_row, remembered
from kitgen.words import slug

OTHER_SPEEDS = ("fly", "swim", "climb", "burrow")
ATTACK_FACTS = ("melee", "ranged", "weapon", "specialty", "bow", "two_handed", "shield")
"""What a `bonus.hit` or `bonus.damage` formula knows of one attack: each is 1 or 0."""

_TOTALS = (
    *("hp", "ac", "move", "carry", "attack", "melee", "ranged", "save-bonus"),
    *("initiative", "infravision", "turning", "healing", "backstab"),
)
_SHARED_OUT = ("hit", "damage", "save", "skills", "slots")


@remembered
def spell_levels(rules: Rulebook) -> int:
    return max(len(whole_numbers(row, "slots")) for row in rules["levels"])


@remembered
def _totals(rules: Rulebook) -> list[str]:
    callings = [skill for row in rules["callings"] for skill, _ in row.labelled("skills")]
    skills = [*(row.name for row in rules["skills"]), *callings, *listed(rules["classes"].rows, "skills")]
    return [
        *_TOTALS,
        *(row.name.lower() for row in rules["abilities"]),
        *(f"save-{slug(row.name)}" for row in rules["saves"]),
        *(f"slots-{level + 1}" for level in range(spell_levels(rules))),
        *dict.fromkeys(map(slug, skills)),
    ]


def bonus_names(rules: Rulebook) -> list[str]:
    return [*_SHARED_OUT, *_totals(rules)]


def override_names(rules: Rulebook, saved: SavedBx, items: list[BxPossession]) -> list[str]:
    natural = [row for table in [rules["features"], *rules.folder("traits").values()] for row in table]
    weapons = [item.name for item in items if "damage" in item.row]
    attacks = [
        *(name + manner for name in weapons for manner in ("", " thrown")),
        *(row["attack"] + manner for row in natural if "attack" in row for manner in ("", " ranged")),
        *saved.choices.values(),
        constant_row(rules, "Bare hands")["value"],
    ]
    return [
        *_totals(rules),
        *("aac", "load", *OTHER_SPEEDS),
        *map(slug, saved.skills),
        *(f"{slug(attack)}-{part}" for attack in attacks for part in ("hit", "damage")),
    ]
