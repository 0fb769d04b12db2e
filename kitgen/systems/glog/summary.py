"""A character in a few words, for rosters and name tents."""

from kitgen.systems.protocol import Data
from kitgen.systems.summary import first_uses, labelled, name_and_bonus, save_targets
from kitgen.words import capitalised, listing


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
