"""A bestiary row in a game's own numbers."""

import re
from collections.abc import Mapping
from dataclasses import field
from functools import partial

from kitgen.card import Fact
from kitgen.dice import parse_dice
from kitgen.immutable import immutable
from kitgen.plain import MERGED
from kitgen.problems import error, placed
from kitgen.rules.row import Row
from kitgen.systems.creature import Combat, Creature
from kitgen.systems.monster import Attack, Monster, as_creature, read_monster
from kitgen.systems.tabular.game import Game
from kitgen.systems.tabular.run import Run
from kitgen.systems.tabular.saved import Choices
from kitgen.systems.tabular.scope import Scope
from kitgen.systems.tabular.steps import take_steps
from kitgen.systems.tabular.values import Held, Plain, Value, for_json, printed, read_cell, typeset
from kitgen.words import capitalised

STARTING_NAMES = ("hd", "plus", "hit_dice", "hp", "ac", "attack", "save", "morale", "move", "row")
ATTACK_NAMES = ("name", "damage", "effect", "dice", "sides", "most")


@immutable(kw_only=True)
class GameCombat(Combat):
    chosen: Mapping[str, Plain | list[str]] = field(metadata=MERGED)


def creature(game: Game, row: Row) -> Creature:
    rules, locate = game.file.creatures, partial(game.locate, "creatures")
    if rules is None:
        cause = f"{game.file.name} does not say how the bestiary’s numbers convert, so it has no creatures."
        raise error(cause, game.locate(), 'For decks and dungeons, add a "creatures" section.')
    monster = read_monster(game.rules, row)
    scope = Scope(game.rules, _figures(monster))
    take_steps(Run(scope, Choices(row.name, 1)), rules.steps, partial(locate, "steps"))
    with placed(locate("show")):
        shown = [Fact(label, typeset(printed(scope.value(value)))) for label, value in rules.show.items()]
    with placed(locate("more")):
        more = [Fact(label, typeset(printed(scope.value(value)))) for label, value in rules.more.items()]
    with placed(locate("attack")):
        attacks = ", ".join(_attack(scope, rules.attack, each) for each in monster.attacks)
    with placed(locate("move")):
        moves = (f"{way} {scope.given(feet=feet).text(rules.move)}".strip() for way, feet in monster.moves)
        move = ", ".join(moves)
    stats, attacks = [each for each in shown if each.value], typeset(attacks.replace(", or ", " or "))
    more = [each for each in more if each.value]
    with placed(locate("steps")):
        combat = GameCombat(
            hp=max(1, scope.whole("hp")),
            attack_bonus=_whole(scope, "attack"),
            save_bonus=_whole(scope, "save"),
            morale=_whole(scope, "morale") or None,
            move=move,
            attacks=capitalised(attacks),
            stats=stats,
            more=more,
            line=", ".join([*map(_worded, stats), attacks, f"move {move}", *map(_worded, more)]),
            chosen={name: for_json(scope.named(name)) for name in rules.json_},
        )
    return as_creature(game.rules, monster, combat)


def _worded(fact: Fact) -> str:
    return f"{fact.label} {fact.value}"


def _whole(scope: Scope, name: str) -> int:
    """A game may turn one of these figures into words."""
    value = scope.named(name)
    return int(value) if isinstance(value, int | float) else 0


def _figures(monster: Monster) -> dict[str, Value]:
    return {
        "hd": int(monster.hit_dice.number),
        "plus": monster.hit_dice.plus,
        "hit_dice": monster.hit_dice.text,
        "hp": monster.hp,
        "ac": monster.ac,
        "attack": monster.attack_bonus,
        "save": monster.save_bonus,
        "morale": monster.morale,
        "move": max((feet for _, feet in monster.moves), default=0),
        "row": Held(monster.row, monster.row.name),
    }


def _attack(scope: Scope, pattern: str, attack: Attack) -> str:
    """An effect that the pattern has no place for goes within its last brackets, or else at its end."""
    if not attack.damage:
        return attack.name + (f" ({attack.effect})" if attack.effect else "")
    dice = parse_dice(attack.damage)
    sides = max((max(term.pool.faces) for term in dice.terms if term.pool), default=0)
    here = scope.given(name=attack.name, damage=attack.damage, effect=read_cell(attack.effect))
    text = here.given(dice=dice.count, sides=sides, most=dice.highest).text(pattern)
    if attack.effect and "effect" not in pattern:
        head, bracket = (text[:-1], ")") if text.endswith(")") else (text, "")
        text = f"{head} {attack.effect}{bracket}"
    return re.sub(r"\s+(?=[),]|$)", "", text)
