from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.systems.glog.characters import ANCESTRIES, CLASSES, GAME

RULES = GAME.rules


def faces(table, sides, column="name"):
    """How many faces of the die give each result, which must also be the odds that it is drawn at."""
    counted = Counter(RULES[table].at(face) for face in range(1, sides + 1))
    assert RULES[table].odds == [Fraction(counted[row], sides) for row in RULES[table]]
    return {row.get(column): number for row, number in counted.items()}


def test_gold_debt_and_rations_have_the_odds_of_the_rules():
    assert faces("starting-gold", 20, "gold") == {"0": 3, "2d6": 14, "4d6": 3}
    assert faces("starting-debt", 20, "gold") == {"2d100": 3, "1d6 x 100": 14, "4d6 x 100": 3}
    assert faces("starting-rations", 20) == {"": 3, "Ration": 14, "Ration x2": 3}


@pytest.mark.parametrize(
    ("table", "sides"),
    [
        *product(["dungeoneering-gear", "general-gear-a", "general-gear-b", "mutations"], [20]),
        *product(["creditors", "farm-animals", "cart-loads"], [6]),
        *product(["wizard-mishaps", "sorcerer-mishaps", "summoner-mishaps"], [6]),
        ("crops", 8),
        ("scars", 12),
    ],
)
def test_each_face_has_a_result_of_its_own(table, sides):
    assert list(faces(table, sides).values()) == [1] * sides


def test_professions_cover_the_hundred():
    shares = faces("professions", 100)
    common = {"Farmer": 11, "Gongfarmer": 5, "Hunter": 3, "Herder": 2, "Miller/baker": 2, "Miner": 2}
    assert len(shares) == 81
    assert {name: number for name, number in shares.items() if number > 1} == common


def test_five_of_nineteen_ancestries_are_classic():
    classic = [row.name for row in RULES["ancestries"] if row.flag("classic", default=True)]
    assert (len(ANCESTRIES), classic) == (19, ["Dwarf", "Elf", "Gnome", "Halfling", "Human"])


def test_nine_classes_have_four_templates_each():
    held = {(row["class"], row["template"]) for row in RULES["templates"]}
    assert (len(CLASSES), held) == (9, set(product(CLASSES, "ABCD")))


def test_every_caster_has_three_dooms():
    assert [len(RULES[row["dooms"]]) for row in RULES["classes"] if "spells" in row] == [3, 3, 3]


def test_every_creditor_has_stories():
    stories = Counter(row["creditor"] for row in RULES["debt-hooks"])
    assert stories == {row.name: 4 for row in RULES["creditors"]}


def test_all_thirteen_manoeuvres_belong_to_something():
    used = {name for row in [*RULES["weapons"], *RULES["armour"]] for name in row.items("manoeuvres")}
    assert (len(used), used) == (13, {row.name for row in RULES["manoeuvres"]})
