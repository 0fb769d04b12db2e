"""Bad options and files get the cause and the right exit status. `run` fails on any traceback."""

import json
import shlex

import pytest

from tests.kits import run

CHARACTER = """\
name: Ash
class: fighter
heritage: human
abilities: {STR: 13, DEX: 12, CON: 12, INT: 11, WIS: 11, CHA: 11}
"""


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("party --system glug", 'There is no system called "glug". Did you mean "glog"?'),
        ("party --size 0", '--size must be at least 1, not "0".'),
        ("party --size 100000", '--size must be at most 500, not "100000".'),
        (
            "party --level 3-1",
            '--level must be a level from 1 up, or a range of them such as 1-3, not "3-1".',
        ),
        ("party --system glog --level 11", "Level 11 is too high: glog goes up to level 10."),
        ("party --ancestry dwarfe", 'There is no heritage called "dwarfe". Did you mean "Dwarf"?'),
        (
            "party --paper tabloid",
            'There is no paper called "tabloid". Choose from letter, a4, half-letter or a5.',
        ),
        ("party --paper leter", 'There is no paper called "leter". Did you mean "letter"?'),
        ("party --theme inky", 'There is no theme called "inky". Did you mean "ink"?'),
        ("party --jobs 0", '--jobs must be at least 1, not "0".'),
        ("party --templates nowhere", "nowhere: There is no such folder."),
        ("party --spells scroll", "--spells must be 'auto', 'cards', 'booklet' or 'none', not \"scroll\"."),
        ("reroll . 1", ".: This is not a kit's folder. Name one that holds a manifest.json."),
        ("print .", ".: This folder holds no saved characters, dungeons or decks."),
        ("check nothing.yaml", "nothing.yaml: There is no such file or folder."),
    ],
)
def test_a_bad_option(command, message, here):
    result = run(*shlex.split(command))

    assert (result.status, result.err, list(here.iterdir())) == (1, f"error: {message}\n", [])


@pytest.mark.parametrize("command", ["partee", "party --size four", "party --sise 4", "cards", "roll"])
def test_wrong_usage_exits_with_2(command):
    assert run(*command.split()).status == 2


def test_a_card_too_big_gives_the_largest_that_fits(here):
    assert "The largest that fits" in run("spells", "--card", "300x300mm").err


def test_every_fault_of_a_recipe_is_shown_at_once(here):
    (here / "kit.yaml").write_text("partie: yes\nlevel: high\ndungeon:\n  rooms: ten\n  flors: 2\n")

    assert run("build", "kit.yaml").err.splitlines() == [
        'error: kit.yaml, line 1: "partie" is not a key that belongs here. Did you mean "party"?',
        'error: kit.yaml, line 2: "level" must be a level from 1 up, or a range of them such as 1-3, '
        'not "high".',
        'error: kit.yaml, line 4: "rooms" must be a whole number, not "ten".',
        'error: kit.yaml, line 5: "flors" is not a key that belongs here. Did you mean "floors"?',
    ]


def test_a_recipe_that_asks_for_nothing(here):
    (here / "kit.yaml").write_text("name: Empty\n")

    assert "There is nothing to print." in run("build", "kit.yaml").err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("levle: 3", '"levle" is not a key that belongs here. Did you mean "level"?'),
        (
            "format: 2",
            "This file is in format 2, and this kitgen reads up to format 1. Upgrade kitgen to open it.",
        ),
        (
            "system: d20",
            'There is no system called "d20". Choose from bx, glog or classic. '
            "For a game of your own, name its folder with --system.",
        ),
    ],
)
def test_a_bad_character(line, message, here):
    (here / "ash.yaml").write_text(f"{CHARACTER}{line}\n")

    assert run("print", "ash.yaml").err == f"error: ash.yaml, line 5: {message}\n"


def test_an_unknown_item_prints_as_typed_with_a_warning(here):
    (here / "ash.yaml").write_text(f"{CHARACTER}gear: [Lucky turnip]\n")

    result = run("print", "ash.yaml", "--json")

    assert [each["name"] for each in result.json["characters"][0]["gear"]] == ["Lucky turnip"]
    assert result.err.startswith("warning: ash.yaml, line 5: ")


def test_check_reports_every_file_at_once(here):
    (here / "rules").mkdir()
    (here / "rules" / "omens.csv").write_text("d6,text\n1-2,Crows\n2-4,Fog\n6,Bells\n")
    (here / "ash.yaml").write_text(f"{CHARACTER}levle: 2\n")
    (here / "kit.yaml").write_text("party: {class: wizzard}\n")

    result = run("check", "rules", "ash.yaml", "kit.yaml", "--json")

    assert result.status == 1
    places = [each["place"] for each in json.loads(result.out)["problems"]]
    assert [place["file"] for place in places] == [
        "rules/omens.csv",
        "rules/omens.csv",
        "ash.yaml",
        "kit.yaml",
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (
            "money: 12 gp",
            '"money" must be a group of keys and values, not "12 gp". Coins by kind: {gp: 12, sp: 4}.',
        ),
        ("money: {gp:12, sp: 4}", '"gp:12" is read as one word. Put a space after the colon.'),
    ],
)
def test_a_group_that_is_typed_another_way(line, message, here):
    scores = "{STR: 9, DEX: 9, CON: 9, INT: 9, WIS: 9, CHA: 9}"
    (here / "ann.yaml").write_text(f"name: Ann\nclass: thief\nheritage: elf\nabilities: {scores}\n{line}\n")

    assert run("print", "ann.yaml", "--json").err == f"error: ann.yaml, line 5: {message}\n"


def test_a_character_that_does_not_name_its_game(here):
    scores = "{STR: 1, DEX: 0, WIT: 0, PER: 2}"
    (here / "ann.yaml").write_text(
        f"name: Ann\nclass: thief\nancestry: elf\nprofession: Baker\nabilities: {scores}\n"
    )

    assert run("print", "ann.yaml", "--json").err == (
        "error: ann.yaml: This is not a bx character, but reads as one for glog. "
        'Add the line "system: glog".\n'
    )


def test_markdown_is_checked_as_tables_and_as_a_zine(here):
    (here / "a.md").write_text("---\ntitle: A\n---\n|d3|Omen|\n|-|-|\n|1|Crow|\n|3|Toad|\n\n@spell(Slepe)\n")

    assert run("check", "a.md").err.splitlines() == [
        "error: a.md, line 7: There is a gap: no row covers 2 on d3. Add a row, or widen a range.",
        'error: a.md, line 9: There is no spell called "Slepe". Did you mean "Sleep"?',
    ]


def test_a_price_below_nothing(here):
    (here / "mine").mkdir()
    (here / "mine" / "weapons.csv").write_text("name,cost\nSword,-5\n")

    assert (
        "error: mine/weapons.csv, line 2, column cost: A cost cannot be less than 0.\n"
        in run("check", "mine").err
    )


def test_a_word_processors_file(here):
    (here / "a.docx").write_bytes(b"PK\x03\x04\x00\xff")

    assert run("zine", "a.docx").err == (
        "error: a.docx: This kind of document cannot be read. Save it as Markdown or plain text.\n"
    )
