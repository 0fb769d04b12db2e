"""Finds faults in the character tables by reading every row as a character would."""

from collections.abc import Callable

from kitgen.chance import Chance
from kitgen.problems import Problem, error, gathering
from kitgen.rules.formula import Names
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.saved import nowhere
from kitgen.systems.bonuses import bonus_problems
from kitgen.systems.bx.careers import class_levels, top_level
from kitgen.systems.bx.derive import derive
from kitgen.systems.bx.gear import GEAR_TABLES, damage_of, listed_items
from kitgen.systems.bx.heritage import features_of, grants, trait_table, whole_numbers
from kitgen.systems.bx.lookups import era_named, holds
from kitgen.systems.bx.magic import innate_spell, spell_table
from kitgen.systems.bx.numbers import ATTACK_FACTS, OTHER_SPEEDS, bonus_names
from kitgen.systems.bx.rolling import roll
from kitgen.systems.protocol import Wish

_PER_ATTACK = ("bonus.hit", "bonus.damage")
_ITEM_COLUMNS = {
    "kits": ("weapon", "armour", "second", "sidearm", "extras"),
    "provisions": ("gear",),
    "packs": ("gear",),
    "callings": ("gear",),
    "weapons": ("ammunition",),
}


def check(rules: Rulebook) -> list[Problem]:
    problems: list[Problem] = []
    names = {**class_levels(rules, []), **{row.name: 10 for row in rules["abilities"]}, "level": 1}

    def each(rows: list[Row], test: Callable[[Rulebook, Row, Names], None]) -> None:
        for row in rows:
            with gathering(problems):
                test(rules, row, names)

    owners = [*rules["classes"], *rules["heritages"]]
    tables = list(rules.folder("traits").values())
    for row in rules["heritages"]:
        with gathering(problems):
            tables += [trait_table(rules, row)] if "traits" in row else []
    gifts = [*rules["features"], *(row for table in dict.fromkeys(tables) for row in table)]
    items = [row for table in GEAR_TABLES for row in rules[table]]
    each(rules["levels"].rows, _level)
    each(rules["classes"].rows, _class)
    each(owners, _owner)
    each(gifts, _text)
    each([*owners, *gifts, *items], _effects)
    each(items, _item)
    with gathering(problems):
        problems += _bonuses(rules, [*owners, *gifts, *items], names)
    for table, columns in _ITEM_COLUMNS.items():
        for row in rules[table]:
            for column in columns:
                with gathering(problems):
                    listed_items(rules, row, column, era_named(rules, ""))
    if not problems:
        each(rules["classes"].rows, _trial_roll)
    return list(dict.fromkeys(problems))


def _bonuses(rules: Rulebook, rows: list[Row], names: Names) -> list[Problem]:
    """Only the bonuses of a single attack may ask what kind of attack it is."""
    known = bonus_names(rules)
    problems = []
    for per_attack in (False, True):
        parts = [
            Row(
                {key: cell for key, cell in row.cells.items() if (key in _PER_ATTACK) == per_attack},
                row.place,
            )
            for row in rows
        ]
        facts = dict.fromkeys(ATTACK_FACTS, 1) if per_attack else {}
        problems += bonus_problems(parts, known, {**names, **facts})
    return problems


def _level(rules: Rulebook, row: Row, names: Names) -> None:
    row.integer("hp")
    whole_numbers(row, "slots")
    for column in ("save", "attack", "skill", "turning"):
        row.integer(column, 0)


def _class(rules: Rulebook, row: Row, names: Names) -> None:
    top_level(rules, row)
    if "spells" in row:
        spell_table(rules, row["spells"], row)


def _owner(rules: Rulebook, row: Row, names: Names) -> None:
    features_of(rules, row, names)
    grants(rules, [row], 1)
    row.integer("extra-languages", 0, names)


def _text(rules: Rulebook, row: Row, names: Names) -> None:
    holds(row, names)
    row.integer("level", 1)
    row.filled("text", {**names, "choice": "", "specialty": "", "hp": 1, "backstab": 1})


def _effects(rules: Rulebook, row: Row, names: Names) -> None:
    for column in ("natural-ac", "infravision"):
        row.integer(column, 0, names)
    for column in OTHER_SPEEDS:
        row.integer(column, 0, {**names, "move": 1, "unburdened": 1})
    for column in ("detriment", "always", "one-handed", "specialty"):
        row.flag(column)
    if "attack" in row or "damage" in row:
        damage_of(row)
    for spell_list, name in row.labelled("casts"):
        innate_spell(rules, row, spell_list, name)
    listed_items(rules, row, "essential", era_named(rules, ""))


def _item(rules: Rulebook, row: Row, names: Names) -> None:
    for column in ("cost", "weight"):
        if row.number(column, 0) < 0:
            with row.blaming(column):
                raise error(f"A {column} cannot be less than 0.")
    row.integer("uses", 1)
    if row in rules["armour"].rows and not row.lists("kind", "shield"):
        rules["armour-kinds"].find(row["kind"], "kind of armour", row.place)
        row.integer("ac")


def _trial_roll(rules: Rulebook, row: Row, names: Names) -> None:
    wish = Wish(top_level(rules, row), (row.name,), (rules["heritages"].rows[0].name,), row.name)
    derive(rules, roll(rules, wish, [], Chance("check")), nowhere)
