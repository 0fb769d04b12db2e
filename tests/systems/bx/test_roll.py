import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.chance import Chance
from kitgen.plain import as_object
from kitgen.systems.protocol import Wish
from tests.systems.bx.characters import GAME, locate, rolled

CLASSES = [row.name for row in GAME.rules["classes"]]
HERITAGES = [row.name for row in GAME.rules["heritages"]]
AMMUNITION = {
    "Long Bow": "Arrows",
    "Short Bow": "Arrows",
    "Crossbow": "Crossbow bolts",
    "Sling": "Sling bullets",
}
FASTING = {"Machine Body", "Deathless Body", "Bodiless", "Incompatible Metabolism"}


def assert_legal(saved):
    hero = GAME.derive(saved, locate)
    data = as_object(hero.sheet)
    gear = "; ".join(item["name"] for item in data["gear"])
    assert (hero.warnings, hero.unmade_choices, data["languages_to_choose"]) == ([], [], 0)
    assert sum(saved.abilities.values()) == 70
    assert all(6 <= score <= 18 for score in saved.abilities.values())
    assert data["move"] >= 30
    assert data["attacks"][0]["name"] != "Unarmed" or len(data["attacks"]) > 1
    assert all(shot in gear for weapon, shot in AMMUNITION.items() if weapon in gear)
    assert any(light in gear for light in ("Torch", "lantern", "Flashlight", "Corpse Candle"))
    traits = {trait["name"] for trait in data["traits"]}
    assert "Rations" in gear or traits & FASTING
    if "Bodiless" in traits:
        assert all(item["magic"] for item in data["gear"])
    if "Small" in traits:
        assert "Long Bow" not in gear
        assert "Two-handed Sword" not in gear
    if "Hollow Bones" in traits:
        assert not any(
            metal in gear.lower() for metal in ("mail", "plate", "splint", "studded", "battlesuit")
        )
    return data


@pytest.mark.parametrize("heritage", HERITAGES)
def test_every_heritage_rolls_with_every_class(heritage):
    for cls in CLASSES:
        for level in (1, 8, 14):
            data = assert_legal(rolled(level, [cls], [heritage]))
            assert (data["classes"], data["heritage"]) == ({cls.lower(): level}, [heritage.lower()])


@settings(max_examples=40)
@given(
    st.integers(2, 14),
    st.lists(st.sampled_from(CLASSES), min_size=1, max_size=2, unique=True),
    st.lists(st.sampled_from(HERITAGES), min_size=1, max_size=2, unique=True),
    st.text(max_size=4),
    st.sampled_from(["", "modern", "sci-fi"]),
)
def test_any_character_is_legal_and_loads_back_equal(level, classes, heritages, seed, era):
    saved = rolled(level, classes, heritages, seed, era)
    data = assert_legal(saved)
    assert data["level"] == level
    assert json.loads(json.dumps(data)) == data
    written = yaml.safe_dump(saved.model_dump(by_alias=True, exclude_defaults=True))
    assert GAME.saved_model.model_validate(yaml.load(written, yaml.BaseLoader)) == saved
    assert GAME.advance(saved, Chance(seed)) == saved
    assert rolled(level, classes, heritages, seed, era) == saved


@pytest.mark.parametrize("seed", range(8))
def test_cyborgs_gain_only_enhancements(seed):
    data = as_object(GAME.derive(rolled(8, ["thief"], ["cyborg"], seed), locate).sheet)
    assert [trait["detriment"] for trait in data["traits"] if trait["rolled"]] == [
        False,
        False,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("seed", range(8))
def test_kits_follow_convention(seed):
    cleric, mage = (
        as_object(GAME.derive(rolled(4, [cls], ["human"], seed), locate).sheet) for cls in ("cleric", "mage")
    )
    assert all("blunt" in attack["notes"] for attack in cleric["attacks"])
    assert cleric["attacks"][0]["name"].endswith("+1")
    assert (mage["armour"], mage["move"]) == ("Unarmoured", 120)
    assert mage["abilities"]["INT"] == max(mage["abilities"].values())


@pytest.mark.parametrize("seed", range(8))
def test_tools_suit_their_bearer_and_era(seed):
    mage = rolled(3, ["mage"], ["elf"], seed)
    names = [gear.name for gear in mage.gear]
    assert "Manacles" not in names
    assert "Miner’s pick" not in names or mage.abilities["STR"] >= 13
    assert "Ink pen" not in [gear.name for gear in rolled(3, ["thief"], ["elf"], seed, "sci-fi").gear]


@pytest.mark.parametrize("seed", range(8))
def test_a_giant_resists_one_element_and_ignores_another(seed):
    assert len(set(rolled(1, ["fighter"], ["giant"], seed).choices.values())) == 2


@pytest.mark.parametrize(
    ("heritage", "benefits"),
    [("alien", 2), ("demigod", 2), ("planar", 2), ("physical mutant", 1), ("mental mutant", 1)],
)
def test_traits_start_mixed_and_grow_at_levels_4_and_8(heritage, benefits):
    first = as_object(GAME.derive(rolled(1, ["thief"], [heritage]), locate).sheet)["traits"]
    assert [trait["detriment"] for trait in first if trait["rolled"]] == [False] * benefits + [True]
    counts = [len(set(rolled(level, ["thief"], [heritage]).traits)) - benefits for level in (3, 4, 7, 8, 14)]
    assert counts == [1, 2, 2, 3, 3]


def test_conflicts_are_explained():
    assert GAME.conflict(Wish(1, ("fighter", "thief"), ("elf",), "")).endswith("needs level 2 or more.")
    assert GAME.conflict(Wish(15, ("fighter",), ("elf",), "")) == "A fighter has a level from 1 to 14."
    assert 'Did you mean "modern"?' in GAME.conflict(Wish(1, ("fighter",), ("elf",), "", "modren"))


def test_our_tables_pass_the_check():
    assert GAME.check() == []
