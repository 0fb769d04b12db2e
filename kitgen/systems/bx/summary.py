"""A character in a few words, for rosters and name tents, and the data of an empty sheet."""

from kitgen.rules.rulebook import Rulebook
from kitgen.systems.bx.numbers import spell_levels
from kitgen.systems.protocol import Data
from kitgen.words import capitalised, signed


def summary(data: Data) -> Data:
    classes = " / ".join(f"{name} {level}" for name, level in data["classes"].items())
    stats = {
        "HP": str(data["hp"]),
        "AC": f"{data['ac']} [{data['aac']}]".replace("-", "−"),
        "Move": f"{data['move']}′",
        "Melee": signed(data["melee"]),
        "Ranged": signed(data["ranged"]),
    }
    first_uses = {line["weapon"]: line for line in reversed(data["attacks"])}
    return {
        "line": capitalised(f"{'–'.join(data['heritage'])} {classes}"),
        "stats": [{"label": label, "value": value} for label, value in stats.items()],
        "saves": [{"label": save["name"], "value": f"{save['target']}+"} for save in data["saves"]],
        "attacks": [_attack(line) for line in data["attacks"] if first_uses[line["weapon"]] is line],
        "notes": _notes(data),
    }


def _attack(line: Data) -> str:
    """A colon keeps a magic weapon's plus apart from the bonus to hit."""
    name = f"{line['name']}:" if line["name"][-1].isdigit() else line["name"]
    return f"{name} {signed(line['to_hit'])}, {line['damage']}"


def _notes(data: Data) -> list[str]:
    notes = [
        data["alignment"],
        data["calling"],
        f"Infravision {data['infravision']}′" if data["infravision"] else "",
        *(f"{manner.title()} {speed}′" for manner, speed in data["speeds"].items()),
        f"Slots {'/'.join(map(str, data['spell_slots']))}" if data["spell_slots"] else "",
        f"Turning {signed(data['turning']['bonus'])}" if data["turning"] else "",
        f"Initiative {signed(data['initiative'])}" if data["initiative"] else "",
        *(trait["name"] for trait in data["traits"] if trait["rolled"]),
    ]
    return list(filter(None, notes))


def blank(rules: Rulebook) -> Data:
    return {
        "blank": True,
        "system": rules.system,
        "abilities": dict.fromkeys(row.name for row in rules["abilities"]),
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
