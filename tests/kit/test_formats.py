"""What a user stored in an earlier format still opens whole. The files in format-1/ must never change."""

import shutil
from pathlib import Path

import pytest

from tests.kits import contents, done, run
from tests.printed import Pdf


@pytest.fixture(autouse=True)
def stored(here):
    shutil.copytree(Path(__file__).parent / "format-1", here, dirs_exist_ok=True)


def test_a_saved_kit_gives_the_same_characters_dungeon_and_deck():
    data = run("print", "kit", "--json").json

    assert [
        (each["name"], each["hp"], len(each["gear"]), len(each["spells"])) for each in data["characters"]
    ] == [
        ("Haruki the Bold", 20, 21, 0),
        ("Laerith Fallowmere", 20, 17, 17),
        ("Fiorel Birchlight", 13, 11, 8),
    ]
    game = data["games"][0]
    assert [room["name"] for room in game["dungeon"]["rooms"]] == [
        "Thorn Door",
        "Presence Chamber",
        "Muniment Tree",
        "Potting Cave",
        "Rent Table",
    ]
    assert [card["title"] for card in game["encounters"]["cards"]] == [
        "4 blood caps",
        "Folding stair",
        "Speaking tube",
        "2 owl-faced bears",
    ]


def test_a_saved_kit_prints_with_its_own_files_and_changes_none(here):
    before = {name: content for name, content in contents(here / "kit").items() if name != "manifest.json"}

    done("print", "kit")

    cards = Pdf(here / "kit/goblin-laws/cards.pdf")
    assert (cards.pages[0].size, cards.text.lower().count("property of the guild")) == ((595.28, 841.89), 2)
    assert "Come at dusk" in Pdf(here / "kit/goblin-laws/zine.pdf").text
    assert before.items() <= contents(here / "kit").items()


def test_a_recipe_still_asks_for_the_same_things():
    old_school, goblin_laws = run("build", "recipe", "--json").json["games"]

    assert old_school["characters"][0]["classes"] == {"fighter": 2, "thief": 2}
    assert [each["heritage"] for each in old_school["characters"]] == [["stonekin"], ["elf", "human"]]
    assert (len(old_school["dungeon"]["rooms"]), goblin_laws["characters"][0]["classes"]) == (
        5,
        {"wizard": 4},
    )


@pytest.mark.parametrize("folder", ["kit", "recipe"])
def test_nothing_in_them_is_a_problem(folder):
    assert run("check", folder).out == "Found no problems.\n"
