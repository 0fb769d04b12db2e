"""Printing or rerolling across more than one folder, and being told what a roll replaces."""

import shutil

from tests.kept_worker import real_previews
from tests.kits import changed, contents, done, edit, run
from tests.printed import Pdf


def names(*arguments):
    return [each["name"] for each in run(*arguments, "--json").json["characters"]]


def test_a_reroll_names_the_newcomer(kit, thief):
    result = done("reroll", kit, 2)

    [new] = kit.glob("characters/02-*")
    assert result.err == (
        f"characters/{thief.name}: rerolled as {names('print', kit)[1]}, in characters/{new.name}\n"
    )


def test_a_new_request_says_what_it_replaces(kit, again):
    assert run(*again, "--json").err == ""
    assert run(*again, "--level", 3, "--json").err == (
        "kit/characters: to be rolled afresh, since the seed or the request is new\n"
    )


@real_previews()
def test_a_reroll_into_another_folder_makes_a_whole_kit_there(kit, here):
    before = contents(kit)

    done("reroll", kit, 2, "-o", "other", "--seed", "first try")
    done("reroll", kit, 2, "-o", "other")

    assert changed(before, contents(kit)) == []
    done("reroll", kit, 2)
    assert changed(contents(kit), contents(here / "other")) == []


def test_a_reroll_in_a_folder_that_several_commands_share(kit, here):
    (here / "more.yaml").write_text("seed: fern\nparty: {size: 2, spells: none}\n")
    done("build", "more.yaml", "-o", kit)
    done("calibrate", "-o", kit)
    before = names("print", kit)

    done("reroll", kit, 2, "-o", "other")
    done("reroll", kit, 2)

    first, second = names("print", kit)
    assert (first, second in before, names("print", "other")) == (before[0], False, [first, second])
    assert second in Pdf(kit / "roster.pdf").text


def test_a_second_command_keeps_the_folders_seed_and_says_what_it_displaces(kit):
    result = done("spells", "--name", "sleep", "-o", kit)

    assert "Seed: moss\n" in result.out
    assert result.err == (
        'warning: kit/spell-cards.pdf: This replaces the one that "kitgen party" made. '
        "To have both, use two folders or one recipe.\n"
    )


def test_several_kits_are_each_printed_in_place(kit, thief, here):
    shutil.copytree(kit, "second")
    edit(here / "second" / "characters" / thief.name, "name: ", "name: Quillon ")

    done("print", kit, "second")

    assert sorted(path.name for path in here.iterdir()) == ["kit", "second"]
    assert ["Quillon" in Pdf(here / each / "roster.pdf").text for each in ("kit", "second")] == [False, True]


def test_kits_are_gathered_into_one_unless_their_house_rules_differ(kit, here):
    (here / "event.yaml").write_text("games: [{party: {size: 1, spares: 0, spells: none, tents: no}}]")
    done("build", "event.yaml", "-o", "event")
    assert names("print", kit, "event") == [*names("print", kit), *names("print", "event")]

    (here / "mine").mkdir()
    (here / "mine" / "weapons.csv").write_text("name,price\nSword,25\n")
    done("print", "event", "--tables", "mine")

    assert run("print", kit, "event", "-o", "both").err == (
        "error: These kits have different house rules. "
        "Print each kit by itself, or name the rules for them all with --tables.\n"
    )


def test_a_kit_keeps_its_game(kit):
    assert names("print", kit, "--system", "BX") == names("print", kit)
    assert run("reroll", kit, 1, "--system", "glog").err == (
        "error: kit: This kit is for bx, and cannot change to glog. Leave out --system, or roll a new kit.\n"
    )
