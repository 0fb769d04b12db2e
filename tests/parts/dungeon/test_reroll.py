"""The referee's say: rerolling a room, a card or the dungeon, and editing what is saved."""

from pathlib import Path

import pytest
import yaml

import kitgen
from kitgen.chance import Chance
from kitgen.parts.dungeon.reroll import reroll_room
from kitgen.parts.dungeon.saved import SavedDungeon
from kitgen.parts.dungeon.stale import rooms_named_in, stale_text
from kitgen.problems import Place
from kitgen.saved import nowhere
from tests.kits import leaving_out, run
from tests.parts.dungeon.dungeons import CELLAR, described, game, rolled


def again(saved, number, seed="again"):
    return reroll_room(game("bx"), saved, str(number), Chance(seed), Place("file"))[0]


def test_any_room_is_rerolled_with_keys_finds_and_bonds_kept_true():
    before = rolled("moss", 24, level=3)
    for old in before.rooms:
        after = again(before, old.number)
        moved = [new for new, was in zip(after.rooms, before.rooms, strict=True) if new != was]
        new = after.rooms[old.number - 1]
        assert new.name != old.name and new.text != old.text
        assert len(moved) <= 2 and len({each.name for each in after.rooms}) == 24
        assert (new.plan, new.trap, after.links) == (old.plan, old.trap, before.links)
        assert set(old.notes[1:]) <= set(new.notes)
        assert [bond.room for bond in after.bonds] == [bond.room for bond in before.bonds]
        for clue, use in [moved] if moved[1:] else []:
            assert use.number in rooms_named_in(clue.notes[0]) or clue.number in rooms_named_in(use.notes[0])
        assert described(after) and not list(stale_text(after, nowhere))


def test_a_rerolled_lair_is_a_new_room_for_the_same_faction():
    before, names = rolled("moss", plot="Two Widows", level=8), set()
    faction = before.factions[0]
    old = before.rooms[faction.lair - 1]
    for seed in range(8):
        after = again(before, faction.lair, str(seed))
        new = after.rooms[faction.lair - 1]
        names.add(new.name)
        assert new.text != old.text and new.notes[0] != old.notes[0] and faction.leader in new.notes[0]
        assert (new.creatures, new.notes[1:]) == (old.creatures, old.notes[1:]) and new.treasure
        assert (after.factions, after.bonds) == (before.factions, before.bonds)
    assert len(names - {old.name}) == len(names) > 2


@pytest.mark.parametrize("name", ["The Double Bed", "Midwife’s Grave", "The Elder Queen"])
def test_a_plots_room_keeps_its_scene_on_one_new_ground_at_a_time(name):
    before = rolled("moss", plot="Two Widows", level=8)
    old = next(room for room in before.rooms if room.name == name)

    once = again(before, old.number)
    twice = again(once, old.number)

    first, second = (each.rooms[old.number - 1] for each in (once, twice))
    for new in (first, second):
        ground = game("bx").rules["dungeons/grounds"].find(new.name.removeprefix(f"{name}, "))
        assert (new.text, new.notes[:-1]) == (f"{old.text} {ground.text}", old.notes)
        assert (new.furnishings[:-1], new.creatures) == (old.furnishings, old.creatures)
    assert first.name != second.name and twice.bonds == before.bonds


def test_the_lair_and_goal_of_a_file_written_by_hand_are_rerolled():
    cellar = yaml.safe_load(CELLAR) | {"factions": [{"name": "the Pressers", "lair": 1}]}
    before = SavedDungeon.model_validate(cellar)

    after = again(again(before, 1), 2)

    assert after.rooms[0].name != "Press Room" and after.rooms[1].name.startswith("Vault, ")
    assert "It fits the door between rooms 1 and 2." in described(after)["rooms"][0]["text"]


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("story")
    (folder / "kit.yaml").write_text("seed: a\nparty: {size: 1}\ndungeon: yes\nencounters: {count: 6}\n")
    made = kitgen.build(folder / "kit.yaml", output=folder / "kit", jobs=1)
    with leaving_out("*"):
        made.write()
    return folder / "kit", made.data


def test_rerolling_a_room_changes_no_other(kit):
    folder, before = kit

    after = kitgen.reroll(folder, "room:1").data

    old, new = before["dungeon"]["rooms"], after["dungeon"]["rooms"]
    assert old[1:] == new[1:] and old[0]["text"] != new[0]["text"]
    assert after["encounters"] == before["encounters"]


def test_rerolling_a_card_keeps_its_kind_and_the_rest(kit):
    folder, before = kit

    old, new = (
        before["encounters"]["cards"],
        kitgen.reroll(folder, "Encounter: 6").data["encounters"]["cards"],
    )

    assert old[:5] == new[:5] and new[5] not in old and new[5]["kind"] == old[5]["kind"]


def test_rerolling_the_dungeon_takes_the_deck_and_the_bonds_along(kit):
    folder, before = kit

    after = kitgen.reroll(folder, "dungeon").data

    assert after["dungeon"]["name"] != before["dungeon"]["name"]
    assert after["characters"][0]["name"] == before["characters"][0]["name"]
    assert after["characters"][0]["bond"] == after["dungeon"]["bonds"][0]["bond"]
    titles = {card["title"].lower() for card in after["encounters"]["cards"]}
    assert after["dungeon"]["factions"][0]["name"].lower() in titles


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["room:11"], 'There is no room "11".'),
        (["encounter:seven"], 'There is no card "seven". Give a number from 1 to 6.'),
        (["rom:4"], '"rom:4" is nothing that can be rerolled. Write room:N'),
        (["room:4", "--class", "thief"], '"room:4" is not a character.'),
    ],
)
def test_what_cannot_be_rerolled_is_explained(kit, arguments, message):
    result = run("reroll", kit[0], *arguments, "--json")

    assert result.status == 1 and message in result.err


def printed(text):
    Path("dungeon.yaml").write_text(text, "utf-8")
    return run("print", "dungeon.yaml", "--json")


@pytest.mark.parametrize(
    ("group", "line"),
    [
        ("name: Cider wight, hd: 3, ac: 5, attacks: flail 1d8", "HD 3, 15 hp, AC 5 [14], flail +3 (1d8)"),
        ("name: Ogre, wounded: yes", "HD 4+1, 11 hp"),
        ("name: Bandit, weapon: apple corer", "apple corer +1 (1d6) or bow"),
        ("name: Champion, weapon: apple corer", "2× apple corer +7 (1d10)"),
        ("name: Giant spider, weapon: apple corer", "bite +3 (1d8 and venom)"),
    ],
)
def test_a_creature_may_have_its_numbers_in_place(group, line, here):
    result = printed(CELLAR.replace("name: Giant rat", group))

    assert line in result.json["dungeon"]["rooms"][1]["creatures"][0]["line"]


def test_numbers_that_are_wrong_are_placed(here):
    result = printed(CELLAR.replace("name: Giant rat", "name: Cider wight, hd: 3, ac: 15, attacks: 1d8"))

    assert result.status == 1 and "dungeon.yaml, line 1" in result.err and "descending armour" in result.err


def test_text_that_names_what_has_gone_earns_a_warning(here):
    saved = rolled("moss", plot="The Last Prisoner").model_dump(
        mode="json", by_alias=True, exclude_defaults=True
    )
    goal = saved["rooms"][saved["goal"]["room"] - 1]
    guardian, goal["creatures"] = goal["creatures"][0]["name"], [{"name": "Sphinx"}]
    goal["notes"].append("A chute leads to room 40.")

    result = printed(yaml.dump(saved | {"kind": "dungeon"}))

    assert result.status == 0 and "This names room 40, and there is no such room." in result.err
    assert f"This names the {guardian.lower()}, which is no longer in room {goal['number']}." in result.err
