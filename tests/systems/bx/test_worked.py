"""Whole characters, with every figure worked out by hand from the rule text."""

from itertools import combinations

import pytest

from kitgen.chance import Chance
from kitgen.systems.bx.heritage import hybrid_mix
from tests.systems.bx.characters import GAME, numbers, sheet

IMPLANTS = ["Armored Plating", "Artificial Muscles", "Heavy Construction", "Reflex Accelerators"]
WORKED = {
    "dwarf": (
        ("fighter", 4, {"STR": 16, "CON": 15}, {"gear": ["Chain mail", "War Hammer +1"]}),
        "hp 24, ac 5, move 60, War Hammer +1 +6|1d6+3, Death 6, Wands 7, Paralysis 12, Breath 13, Spells 10",
    ),
    "halfling": (
        ("thief", 6, {"STR": 8, "DEX": 18}, {"gear": ["Leather", "Sling"]}),
        "hp 18, ac 4, move 90, Sling +7|1d4, Death 9, Breath 14, Spells 13, Hear Noise 5, Open Locks 12",
    ),
    "elf": (
        ("cleric", 9, {"STR": 13, "CON": 18}, {"gear": ["Plate", "Shield", "Mace"]}),
        "hp 63, ac 2, move 60, Mace +7|1d6+1, Death 6, Spells 10, Find Secret Doors 15, infravision 60",
    ),
    "giant": (
        ("fighter", 13, {"STR": 18, "CON": 18}, {"gear": ["Greatsword"]}),
        "hp 92, Two-handed Sword +13|1d10+6, Hurled rock +10|1d6, Death 2, Breath 7, Spells 3, Open Doors 6",
    ),
    "centaur": (
        ("fighter", 7, {"STR": 12, "DEX": 13}, {"gear": ["Long Bow", "Scale mail"]}),
        "hp 35, ac 6, move 120, Long Bow +8|1d6, Hooves +6|1d6, carry 120, Track 15",
    ),
    "kobold": (
        ("expert", 11, {"STR": 6}, {"calling": "Investigator", "gear": ["Dagger"]}),
        "hp 29, move 90, Dagger +5|1d4-2, Hide in Shadows 2, Find & Remove Traps 17, infravision 90",
    ),
    "lizardfolk": (
        ("magic-user", 10, {"DEX": 16}, {"gear": ["Staff"]}),
        "hp 28, ac 4, move 60, swim 120, Staff +3|1d4+1, ranged 5, Spells 14",
    ),
    "cyborg": (
        ("thief", 8, {}, {"traits": [*IMPLANTS, "Targeting Computer"], "gear": ["Energy Sword"]}),
        "ac 7, move 90, Energy Sword +3|1d8+5, ranged 4, Death 9, Paralysis 11, Breath 12, Move Silently 11",
    ),
    "ogre": (
        ("shaman", 5, {"STR": 16}, {"gear": ["Pole Arm", "Shield"]}),
        "hp 20, ac 6, move 120, Pole Arm +4|1d10+4, Open Doors 7, Death 9",
    ),
    "physical mutant": (
        ({"thief": 3, "psion": 6}, None, {"CON": 16}, {"traits": ["Degenerative Mutation", "Wings"]}),
        "hp 36, melee 3, Death 8, Wands 11, fly 120, Open Locks 16",
    ),
    "goblin": (
        ("fighter", 1, {"DEX": 7}, {"gear": ["Hide armor", "Short Bow"]}),
        "hp 5, ac 7, move 60, Short Bow +0|1d6, Death 10, Paralysis 14",
    ),
    "human": (
        ({"fighter": 10, "thief": 4}, None, {"STR": 13}, {"specialty": "spear", "gear": ["Spear"]}),
        "hp 59, Spear +9|1d6+11, ranged 8, Open Locks 14, Death 6",
    ),
}


@pytest.mark.parametrize("heritage", WORKED)
def test_a_character_worked_by_hand(heritage):
    (cls, level, scores, keys), figures = WORKED[heritage]
    expected = dict(figure.rsplit(" ", 1) for figure in figures.split(", "))
    found = numbers(sheet(cls, level, heritage, scores, **keys))
    assert {name: str(found[name]).replace(" ", "|") for name in expected} == expected


def test_no_hybrid_takes_the_same_bonus_from_both_parents():
    features = GAME.rules["features"]
    offers = [
        [features.find(name) for name in row.items("features")]
        for row in GAME.rules["heritages"]
        if row.name != "Human"
    ]
    for seed, parents in enumerate(combinations(offers, 2)):
        mix = hybrid_mix(list(parents), Chance(str(seed)))
        helps = [column for row in mix if not row.flag("detriment") for column in row.cells]
        bonuses = [column for column in helps if column.startswith("bonus.") and column != "bonus.hit"]
        assert len(bonuses) == len(set(bonuses)), [row.name for row in mix]
