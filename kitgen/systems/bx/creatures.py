"""A bestiary row in bx numbers."""

from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.systems.monster import read_monster, shared_data
from kitgen.systems.protocol import Data
from kitgen.words import capitalised, signed


def creature(rules: Rulebook, row: Row) -> Data:
    """`morale` is the least d20 roll that holds, or None for a creature that never rolls."""
    monster = read_monster(rules, row)
    aac = rules["monster-armour"].rows[-1].integer("aac", names={"ac": monster.ac})
    armour = f"{monster.ac} [{aac}]".replace("-", "−")
    nerve = rules["morale"].at(monster.morale, "score")
    attacks = monster.attack_line(monster.attack_bonus)
    move = monster.move_line(lambda feet: feet)
    save = signed(monster.save_bonus)
    morale = f"morale {nerve.text}" if "target" in nerve else nerve.text.lower()
    return shared_data(rules, monster) | {
        "hp": monster.hp,
        "attack_bonus": monster.attack_bonus,
        "save_bonus": monster.save_bonus,
        "ac": monster.ac,
        "aac": aac,
        "morale": nerve.integer("target") if "target" in nerve else None,
        "move": move,
        "attacks": capitalised(attacks),
        "stats": [
            {"label": "HD", "value": monster.hit_dice.text},
            {"label": "HP", "value": str(monster.hp)},
            {"label": "AC", "value": armour},
            {"label": "Save", "value": save},
            {"label": "Morale", "value": nerve.text if "target" in nerve else nerve.get("brief", "–")},
        ],
        "line": f"HD {monster.hit_dice.text}, {monster.hp} hp, AC {armour}, {attacks}, "
        f"move {move}, save {save}, {morale}",
    }
