"""A bestiary row in bx numbers."""

from kitgen.card import Fact
from kitgen.immutable import immutable
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.systems.creature import Combat, Creature
from kitgen.systems.monster import as_creature, read_monster
from kitgen.words import capitalised, signed


@immutable(kw_only=True)
class BxCombat(Combat):
    """`morale` is the least d20 roll that holds."""

    ac: int
    aac: int


def creature(rules: Rulebook, row: Row) -> Creature:
    monster = read_monster(rules, row)
    aac = rules["monster-armour"].rows[-1].integer("aac", names={"ac": monster.ac})
    armour = f"{monster.ac} [{aac}]".replace("-", "−")
    nerve = rules["morale"].at(monster.morale, "score")
    attacks = monster.attack_line(monster.attack_bonus)
    move = monster.move_line(lambda feet: feet)
    save = signed(monster.save_bonus)
    morale = f"morale {nerve.text}" if "target" in nerve else nerve.text.lower()
    combat = BxCombat(
        hp=monster.hp,
        attack_bonus=monster.attack_bonus,
        save_bonus=monster.save_bonus,
        ac=monster.ac,
        aac=aac,
        morale=nerve.integer("target") if "target" in nerve else None,
        move=move,
        attacks=capitalised(attacks),
        stats=[
            Fact("HD", monster.hit_dice.text),
            Fact("HP", str(monster.hp)),
            Fact("AC", armour),
            Fact("Save", save),
            Fact("Morale", nerve.text if "target" in nerve else nerve.get("brief", "–")),
        ],
        line=f"HD {monster.hit_dice.text}, {monster.hp} hp, AC {armour}, {attacks}, "
        f"move {move}, save {save}, {morale}",
    )
    return as_creature(rules, monster, combat)
