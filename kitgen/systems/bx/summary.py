"""A character in a few words, for rosters and name tents."""

from kitgen.systems.protocol import Data
from kitgen.systems.summary import first_uses, labelled, name_and_bonus, save_targets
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
    return {
        "line": capitalised(f"{'–'.join(data['heritage'])} {classes}"),
        "stats": labelled(stats),
        "saves": save_targets(data["saves"]),
        "attacks": [
            f"{name_and_bonus(line)}, {line['damage'].replace('-', '−')}"
            for line in first_uses(data["attacks"])
        ],
        "notes": _notes(data),
    }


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
