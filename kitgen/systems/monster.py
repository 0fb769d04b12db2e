"""A bestiary row read in its own B/X terms, from which each game works out its numbers."""

import re
from collections.abc import Callable
from functools import lru_cache

from kitgen import words
from kitgen.art.named.names import picture_named
from kitgen.art.named.titles import picture_for_title
from kitgen.card import Paragraph
from kitgen.chance import Chance
from kitgen.dice import parse_dice, with_bonus
from kitgen.immutable import immutable
from kitgen.problems import Problem, error, gathering
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.systems.creature import Combat, Creature
from kitgen.systems.stat_blocks import ATTACKS_HEADING, DAMAGE, as_dice, with_standard_columns
from kitgen.words import signed

MOST_HIT_DICE = 100
_HIT_DICE = re.compile(
    r"(?P<dice>\d{1,4}(/[1-9]\d?|\.\d+)?|\.\d+)([dw]8)?(?P<plus>[+-]\d{1,3})?(?P<stars>\**)"
)
_NEXT_ATTACK = re.compile(r"(?<=[\d)])\s*[/,](?=[^/,]*\d)")


@immutable
class HitDice:
    text: str
    number: int | float
    plus: int
    stars: int
    """Old stat blocks put an asterisk after the hit dice for each special power."""


@immutable
class Attack:
    name: str
    damage: str
    effect: str
    """What follows the damage, or stands in for it: "and venom", "rust"."""


@immutable
class Monster:
    row: Row
    hit_dice: HitDice
    hp: int
    ac: int
    attack_bonus: int
    save_bonus: int
    morale: int
    attacks: list[Attack]
    moves: list[tuple[str, int]]
    """Each way of moving ("" for walking, "fly", "swim") with its feet a turn."""

    def attack_line(self, to_hit: int, damage_bonus: int = 0) -> str:
        parts = []
        for attack in self.attacks:
            damage = with_bonus(attack.damage, damage_bonus) if attack.damage else ""
            outcome = f"{damage} {attack.effect}".strip()
            parts.append(f"{attack.name} {signed(to_hit)}" + (f" ({outcome})" if outcome else ""))
        return ", ".join(parts).replace(", or ", " or ")

    def move_line(self, feet: Callable[[int], int]) -> str:
        return ", ".join(f"{way} {feet(move)}′".strip() for way, move in self.moves)


def with_defaults(rules: Rulebook, row: Row) -> Row:
    return Row(rules["monster-defaults"].rows[-1].cells | with_standard_columns(row).cells, row.place)


def plural(row: Row) -> str:
    return row.get("plural") or words.plural(row.name)


@lru_cache(maxsize=1024)
def hit_dice(row: Row) -> HitDice:
    written = re.sub(r"\s", "", row["hd"]).replace("½", "1/2").replace("−", "-").replace("–", "-")
    with row.blaming("hd"):
        found = _HIT_DICE.fullmatch(written)
        if not found:
            raise error(f'"{row["hd"]}" is not a number of hit dice.', hint="Write 3, 2+1, 1-1 or 1/2.")
        above, _, below = found["dice"].partition("/")
        number = float(above) / int(below or 1)
        if not 0 < number <= MOST_HIT_DICE:
            raise error(f"Hit dice must be more than 0 and at most {MOST_HIT_DICE}.")
    plus, stars = int(found["plus"] or 0), len(found["stars"])
    return HitDice(written, int(number) if number.is_integer() else number, plus, stars)


def read_monster(rules: Rulebook, written: Row) -> Monster:
    row = with_defaults(rules, written)
    dice = hit_dice(row)
    whole = int(dice.number)
    health = rules["monster-hit-points"].at(whole, "hd")
    return Monster(
        row=row,
        hit_dice=dice,
        hp=_own_hit_points(row)
        or max(int(dice.number * health.integer("per-die")) + dice.plus, health.integer("least")),
        ac=_armour_class(row),
        attack_bonus=rules["monster-attacks"].at(whole, "hd").integer("bonus"),
        save_bonus=rules["monster-saves"].at(whole, "hd").integer("bonus"),
        morale=_morale(row),
        attacks=_attacks(row),
        moves=_moves(row),
    )


def monster_problems(rules: Rulebook, written: Row) -> list[Problem]:
    row = with_defaults(rules, written)
    readers: list[Callable[[Row], object]] = [
        hit_dice,
        _armour_class,
        _attacks,
        _morale,
        _moves,
        _own_hit_points,
        lambda row: row.dice("number"),
        lambda row: row.number("peril", 0),
        lambda row: row.flag("speaks"),
    ]
    problems: list[Problem] = []
    for read in readers:
        with gathering(problems):
            read(row)
    return problems


def as_creature(rules: Rulebook, monster: Monster, combat: Combat) -> Creature:
    """A game's own figures, with what is the same in every game."""
    row = monster.row
    special = Row({"special": rules.expand(row, Chance(row.name), "special")}, row.place)
    return Creature(
        name=row["name"],
        plural=plural(row),
        kind=row["kind"],
        hd=monster.hit_dice.number,
        hit_dice=monster.hit_dice.text,
        morale_score=monster.morale,
        special=[Paragraph(label, text) for label, text in special.labelled("special")],
        picture=picture_named(row.get("picture")) or picture_for_title(row.name) or "creature",
        size=row.get("size"),
        combat=combat,
    )


def _own_hit_points(row: Row) -> int | None:
    if "hp" not in row:
        return None
    with row.blaming("hp"):
        if not re.fullmatch(r"[1-9]\d{0,3}", row["hp"], re.ASCII):
            hint = "Write a whole number, or leave it empty to go by the hit dice."
            raise error(f'"{row["hp"]}" is not a number of hit points.', hint=hint)
    return int(row["hp"])


def _armour_class(row: Row) -> int:
    with row.blaming("ac"):
        # Published stat blocks often add the ascending figure in brackets.
        found = re.fullmatch(r"(-?\d{1,2})\s*([\[(].*[\])])?", row["ac"].replace("−", "-"))
        if not found or not -10 <= int(found[1]) <= 10:
            hint = "Write one from 9 (no armour) down to -10. An ascending 14 is 5."
            raise error(f'"{row["ac"]}" is not a descending armour class.', hint=hint)
    return int(found[1])


def _morale(row: Row) -> int:
    score = row.integer("morale")
    with row.blaming("morale"):
        if not 2 <= score <= 12:
            raise error(f"A morale of {score} is out of range.", hint="Write a score from 2 to 12.")
    return score


def _attacks(row: Row) -> list[Attack]:
    if not row.items("attacks"):
        hint = 'Fill in its damage column, as "1d6" or "2 claws 1d4; bite 1d8".'
        raise error(f'"{row.name}" has no damage.', row.place, hint)
    with row.blaming(row.get(ATTACKS_HEADING, "attacks")):
        return [_attack(part) for each in row.items("attacks") for part in _NEXT_ATTACK.split(as_dice(each))]


def _attack(written: str) -> Attack:
    found = DAMAGE.search(written)
    if not found:
        name, _, effect = written.partition("(")
        return Attack(name.strip(), "", effect.strip(" )"))
    parse_dice(found[0])
    name = written[: found.start()].strip(" (:") or "attack"
    return Attack(name, found[0].lower(), written[found.end() :].strip(" )"))


def _moves(row: Row) -> list[tuple[str, int]]:
    moves = []
    for written in row.items("move"):
        found = re.match(r"([^\d]*)(\d{1,4})", written)
        with row.blaming("move"):
            if not found:
                raise error(
                    f'"{written}" is not a move.', hint='Write feet a turn, as "120" or "60; fly 180".'
                )
        moves.append((found[1].strip(), int(found[2])))
    return moves
