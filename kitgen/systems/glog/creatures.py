"""A bestiary row in glog numbers, by the game's B/X conversion."""

from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.systems.monster import Monster, read_monster, shared_data
from kitgen.systems.protocol import Data
from kitgen.words import capitalised, signed


def creature(rules: Rulebook, row: Row) -> Data:
    """`morale` is the highest 2d6 roll that holds, or None for a creature that never rolls."""
    monster = read_monster(rules, row)
    hp, to_hit, save, damage, ascending = (
        _converted(rules, monster, figure) for figure in ("Hit points", "Attack", "Save", "Damage", "Armour")
    )
    av = rules["conversion-armour"].at(ascending, "aac").integer("av")
    nerve = rules["morale"].at(monster.morale, "score")
    rolls = nerve.flag("rolls")
    attacks = monster.attack_line(to_hit, damage)
    speed = rules["monster-speed"].rows[-1]
    move = monster.move_line(lambda feet: speed.integer("speed", names={"move": feet}))
    morale = f"morale {monster.morale}" if rolls else nerve.text.lower()
    return shared_data(rules, monster) | {
        "hp": hp,
        "attack_bonus": to_hit,
        "save_bonus": save,
        "av": av,
        "morale": monster.morale if rolls else None,
        "move": move,
        "attacks": capitalised(attacks),
        "stats": [
            {"label": "HD", "value": monster.hit_dice.text},
            {"label": "HP", "value": str(hp)},
            {"label": "AV", "value": str(av)},
            {"label": "Save", "value": signed(save)},
            {"label": "Morale", "value": str(monster.morale) if rolls else nerve.get("brief", "–")},
        ],
        "line": f"HD {monster.hit_dice.text}, {hp} HP, AV {av}, {attacks}, "
        f"move {move}, save {signed(save)}, {morale}",
    }


def _converted(rules: Rulebook, monster: Monster, figure: str) -> int:
    names = {
        "hd": int(monster.hit_dice.number),
        "hp": monster.hp,
        "ac": monster.ac,
        "attack": monster.attack_bonus,
        "save": monster.save_bonus,
    }
    return rules["conversion"].find(figure).integer("formula", names=names)
