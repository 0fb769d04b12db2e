"""A kit's folder is the user's: edits print, and nothing of theirs is replaced unasked."""

import re
import shutil
from pathlib import Path

import pytest

from tests.kept_worker import real_previews
from tests.kits import changed, contents, done, edit, manifest, run
from tests.printed import Pdf


def rename(path, name):
    path.write_text(re.sub(r"(?m)^name: .*", f"name: {name}", path.read_text("utf-8")), "utf-8")


def test_a_party_writes_what_the_interface_promises(kit):
    listed = manifest(kit)

    assert (listed["format"], listed["seed"]) == (1, "moss")
    assert [each["path"] for each in listed["files"]] == [
        "characters.pdf",
        "roster.pdf",
        "tents.pdf",
        "spell-cards.pdf",
    ]
    for each in listed["files"]:
        pdf = Pdf(kit / each["path"])
        assert len(pdf.pages) == each["pages"]
        assert {tuple(sorted(page.size)) for page in pdf.pages} == {(612, 792)}
        assert (kit / each["preview"]).is_file()
    assert len(list(kit.glob("characters/*.yaml"))) == 2


@pytest.mark.parametrize("jobs", [1, 3])
def test_the_same_seed_gives_the_same_bytes_with_any_number_of_workers(kit, again, jobs, here):
    with real_previews():
        done(*again[:-1], "elsewhere", "--jobs", jobs)

    assert changed(contents(kit), contents(here / "elsewhere")) == []


def test_json_is_what_the_saved_files_give_and_writes_nothing(kit, again, here):
    rolled = run(*again[:-2], "--json").json

    assert run("print", kit, "--json").json == rolled
    assert [path.name for path in here.iterdir()] == ["kit"]


def test_an_edit_is_printed_and_its_file_is_left_as_typed(kit, thief):
    rename(thief, "Quillon  # my favourite")
    typed = thief.read_bytes()

    done("print", kit)

    assert thief.read_bytes() == typed
    assert ["Quillon" in Pdf(kit / name).text for name in ("characters.pdf", "roster.pdf", "tents.pdf")] == [
        True
    ] * 3


def test_building_again_prints_from_the_saved_files(kit, thief, again):
    rename(thief, "Quillon")

    done(*again)

    assert "Quillon" in Pdf(kit / "roster.pdf").text


def test_only_what_an_edit_touches_is_made_again(kit, thief):
    cards = (kit / "spell-cards.pdf").stat().st_ino
    rename(thief, "Quillon")

    done("print", kit)

    assert (kit / "spell-cards.pdf").stat().st_ino == cards


def test_a_new_roll_stops_at_an_edited_file_and_force_keeps_a_backup(kit, thief, again):
    rename(thief, "Quillon")
    before = contents(kit)

    refused = run(*again, "--seed", "other")

    assert (refused.status, contents(kit) == before) == (1, True)
    assert f"error: {thief}: This file holds your own changes, and would be replaced." in refused.err
    done(*again, "--seed", "other", "--force")
    assert (kit / "backups/1/characters" / thief.name).read_bytes() == before[f"characters/{thief.name}"]
    assert "Quillon" not in Pdf(kit / "roster.pdf").text


def test_a_file_of_the_users_own_is_not_written_over(here):
    (here / "kit").mkdir()
    (here / "kit" / "index.html").write_text("Mine")

    result = run("calibrate", "-o", "kit")

    assert (result.status, contents(here / "kit")) == (1, {"index.html": b"Mine"})


def test_a_character_that_the_user_adds_joins_the_party(kit, thief, again):
    shutil.copy(thief, kit / "characters" / "guest.yaml")
    rename(kit / "characters" / "guest.yaml", "Guest Star")

    names = [each["name"] for each in run(*again, "--seed", "other", "--json").json["characters"]]

    assert (len(names), names[-1]) == (3, "Guest Star")


@pytest.mark.parametrize("by", ["number", "name"])
def test_reroll_changes_one_character(kit, thief, by):
    before, people = contents(kit / "characters"), run("print", kit, "--json").json["characters"]

    done("reroll", kit, 2 if by == "number" else people[1]["name"].upper())

    after = run("print", kit, "--json").json["characters"]
    assert (after[0], after[1]["classes"]) == (people[0], {"thief": 2})
    assert after[1]["name"] != people[1]["name"]
    assert after[1]["name"] in Pdf(kit / "roster.pdf").text
    assert {name[:3] for name in changed(before, contents(kit / "characters"))} == {"02-"}


def test_reroll_will_not_lose_an_edit(kit, thief):
    rename(thief, "Quillon")

    assert (run("reroll", kit, "quillon").status, thief.exists()) == (1, True)


def test_reroll_names_a_near_miss(kit, thief):
    rename(thief, "Quillon")

    assert (
        run("reroll", kit, "Quilon").err
        == 'error: kit: There is no character "Quilon". Did you mean "Quillon"?\n'
    )


def test_levelling_up_names_the_new_choices_and_advance_rolls_them(here):
    done("party", "--seed", "a", "--size", "1", "--heritage", "alien", "--class", "fighter", "-o", "kit")
    [path] = here.glob("kit/characters/*")
    edit(path, "level: 1", "level: 4  # well earned")
    before = run("print", "kit", "--json")

    done("advance", path)

    after = run("print", "kit", "--json")
    assert "has choices to make: " in before.err
    assert after.err == ""
    assert len(after.json["characters"][0]["traits"]) == len(before.json["characters"][0]["traits"]) + 1
    assert "# well earned" in path.read_text("utf-8")
    assert [each.name for each in here.glob("kit/backups/1/characters/*")] == [path.name]


def test_workings_show_how_each_number_was_reached(kit):
    done("print", kit, "--workings")

    assert "Hit points" in Pdf(kit / "workings.pdf").text


def test_a_file_that_is_no_longer_wanted_goes(kit):
    done("print", kit, "--spells", "none")

    assert not [name for name in contents(kit) if "spell-cards" in name]


def test_two_commands_share_a_folder(kit):
    done("calibrate", "-o", kit)

    assert {"characters.pdf", "calibrate.pdf"} <= {each["path"] for each in manifest(kit)["files"]}


def test_a_decks_loot_is_on_cards_to_hand_over(here):
    (here / "deck.yaml").write_text(
        "kind: encounters\ncards:\n  - title: A chest\n    loot: {magic: Otter mail}\n"
    )

    done("print", "deck.yaml", "-o", "kit")

    assert "Sleek brown rings" in Pdf(here / "kit" / "treasure.pdf").text


def test_an_edit_is_still_the_users_in_a_rerolled_copy(kit, thief, again):
    edit(thief, "\nname: ", "\nname: Old ")
    done("reroll", kit, "1", "-o", "copy")

    done(*again[:-1], "copy", "--seed", "another")

    assert Path("copy/characters", thief.name).read_bytes() == thief.read_bytes()


def test_a_partys_box_names_no_one_caster(kit):
    cleric = run("print", kit, "--json").json["characters"][0]["name"]

    done("print", kit, "--box")

    text = Pdf(kit / "spell-cards-box.pdf").text
    assert ("Spells" in text, cleric in text) == (True, False)
