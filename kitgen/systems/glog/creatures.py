"""A bestiary row in glog numbers, by the game's B/X conversion."""

from kitgen.card import Fact
from kitgen.immutable import immutable
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.systems.creature import Combat, Creature
from kitgen.systems.monster import Monster, as_creature, read_monster
from kitgen.words import capitalised, signed


@immutable(kw_only=True)
class GlogCombat(Combat):
    """`morale` is the highest 2d6 roll that holds."""

    av: int


def creature(rules: Rulebook, row: Row) -> Creature:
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
    combat = GlogCombat(
        hp=hp,
        attack_bonus=to_hit,
        save_bonus=save,
        av=av,
        morale=monster.morale if rolls else None,
        move=move,
        attacks=capitalised(attacks),
        stats=[
            Fact("HD", monster.hit_dice.text),
            Fact("HP", str(hp)),
            Fact("AV", str(av)),
            Fact("Save", signed(save)),
            Fact("Morale", str(monster.morale) if rolls else nerve.get("brief", "–")),
        ],
        line=f"HD {monster.hit_dice.text}, {hp} HP, AV {av}, {attacks}, "
        f"move {move}, save {signed(save)}, {morale}",
    )
    return as_creature(rules, monster, combat)


def _converted(rules: Rulebook, monster: Monster, figure: str) -> int:
    names = {
        "hd": int(monster.hit_dice.number),
        "hp": monster.hp,
        "ac": monster.ac,
        "attack": monster.attack_bonus,
        "save": monster.save_bonus,
    }
    return rules["conversion"].find(figure).integer("formula", names=names)
