"""A character in a few words, for rosters and name tents, and the data of an empty sheet."""

from kitgen.rules.rulebook import Rulebook
from kitgen.systems.glog.casting import casting_rules
from kitgen.systems.glog.defence import save_headings
from kitgen.systems.glog.levels import level_row, top_level
from kitgen.systems.glog.slots import MOST_SLOTS_DRAWN
from kitgen.systems.lookups import ability_names, constant
from kitgen.systems.protocol import Data
from kitgen.systems.summary import first_uses, labelled, name_and_bonus, save_targets
from kitgen.words import capitalised, listing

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
    """The numbers of the rules that every sheet states."""
    return {key: constant(rules, name) for key, name in _CORE_FIGURES.items()}


def summary(data: Data) -> Data:
    stats = {
        "HP": str(data["hp"]),
        "AV": str(data["av"]),
        "Speed": f"{data['move']}′",
        "Slots": str(data["slots_total"]),
        "Magic Dice": str(data["magic_dice"] or "–"),
    }
    *armed, bare_hands = first_uses(data["attacks"])
    return {
        "line": capitalised(f"{data['ancestry']} {'/'.join(data['classes'])} {data['level']}".strip()),
        "stats": labelled(stats),
        "saves": save_targets(data["saves"]),
        "attacks": [
            f"{name_and_bonus(line)}, {line['damage'].replace('-', '−')}" for line in armed or [bare_hands]
        ],
        "notes": _notes(data),
    }


def _notes(data: Data) -> list[str]:
    creditor = f" to {data['creditor']}" if data["creditor"] else ""
    # An entity's title has a comma of its own, which would muddle the list.
    by_heart = [name.split(",")[0] for name in data["signature_spells"]]
    notes = [
        data["profession"],
        *(trait["name"] for trait in data["traits"] if trait["rolled"] or trait["detriment"]),
        f"Knows {listing(by_heart)} by heart" if by_heart else "",
        f"Owes {data['debt']:,} gp{creditor}" if data["debt"] else "",
    ]
    return list(filter(None, notes))


def blank(rules: Rulebook) -> Data:
    """The grid has the slots of the strongest character, for others to strike out."""
    best = dict.fromkeys(ability_names(rules), level_row(rules, top_level(rules)).integer("cap"))
    names = {**best, "level": top_level(rules)}
    slots, quick = (constant(rules, name, names) for name in ("Slots", "Quick-draw slots"))
    return {
        "blank": True,
        "system": rules.system,
        "core": core_figures(rules),
        "saves": save_headings(rules),
        "slots_rule": rules["constants"].find("Slots")["value"],
        "slot_grid": [
            {"quick": index < quick, "things": [], "continues": ""}
            for index in range(min(slots, MOST_SLOTS_DRAWN))
        ],
        "casting_rules": casting_rules(rules, sheet_only=True),
    }
