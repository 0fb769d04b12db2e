from fractions import Fraction
from pathlib import Path

import pytest

from kitgen.rules.rulebook import Rulebook

OURS = Rulebook("bx")
OMENS = {"omens-seen.csv": "d4,text\n1-2,Crows\n3,Smoke\n4,Bells\n"}


def warnings(rules):
    return list(map(str, rules.warnings))


def over_omens(write, text):
    write(OMENS | {"later/omens-seen.csv": text})
    return Rulebook("bx", [Path("mine/omens-seen.csv"), Path("mine/later")])


def test_rows_are_added_changed_and_removed(house):
    rules = house({"heritages.csv": "name,bonus.hp,odds\nStonekin,level,\ndwarf,2,\nElf,,0\nHuman,,\n"})

    table = rules["heritages"]
    assert (rules.changes, rules.warnings) == (["heritages.csv: 1 added, 1 changed, 1 removed"], [])
    assert table.rows[-1].cells == {"name": "Stonekin", "bonus.hp": "level"}
    assert table.find("Dwarf").cells == OURS["heritages"].find("Dwarf").cells | {"bonus.hp": "2"}
    assert (str(table.find("Dwarf").place), table.get("Elf")) == ("mine/heritages.csv, line 3", None)
    assert len(table) == len(OURS["heritages"])


def test_house_rules_do_not_leak_into_the_next_rulebook(house):
    house({"heritages.csv": "name,odds\nElf,0\n", "spells/witch.csv": "name,text\nHex,Ill luck.\n"})

    rules = Rulebook("bx")
    assert (rules["heritages"].find("elf").name, rules.find("spells/witch")) == ("Elf", None)


def test_an_empty_cell_keeps_ours_and_none_clears_it(house):
    dwarf = house({"heritages.csv": "name,names,features\nDwarf,,(none)\n"})["heritages"].find("Dwarf")

    assert (dwarf["names"], dwarf.get("features")) == ("dwarf-names", "")


def test_a_roll_column_replaces_ours_and_named_rows_keep_their_cells(house):
    rules = house({"heritages.csv": "d6,name\n1-5,Dwarf\n6,Stonekin\n"})

    table = rules["heritages"]
    assert rules.changes == ["heritages.csv: replaced ours with 2 rows"]
    assert [(row.name, row.get("names")) for row in table] == [("Dwarf", "dwarf-names"), ("Stonekin", "")]
    assert table.odds == [Fraction(5, 6), Fraction(1, 6)]


def test_a_single_die_grows_and_shrinks_to_fit(write):
    rules = over_omens(write, "text,odds\nSmoke,0\nHail,4\n")

    table = rules["omens-seen"]
    assert rules.changes == ["omens-seen.csv: a new table of 3 rows", "omens-seen.csv: 1 added, 1 removed"]
    assert (str(table.die), [(row["roll"], row.text) for row in table]) == (
        "d7",
        [("1-2", "Crows"), ("3", "Bells"), ("4-7", "Hail")],
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Crows,0\nSmoke,0\nBells,0", 'This removes every row of "omens-seen". Leave one, or add your own.'),
        ("Hail,10000", "These odds need a die of more than 10,000 sides. Lower them."),
    ],
)
def test_a_table_cannot_become_empty_or_huge(text, message, write, refusal):
    assert refusal(over_omens, write, f"text,odds\n{text}\n") == f"mine/later/omens-seen.csv: {message}"


@pytest.mark.parametrize(
    ("file", "text", "table", "cells"),
    [
        ("Gear.csv", "Item,Price\nGong,9", "gear", {"cost": "9"}),
        (
            "heritages.csv",
            "Heritage,Bonus HP,Move bonus\nGong,1,2",
            "heritages",
            {"bonus.hp": "1", "bonus.move": "2"},
        ),
        ("creatures.csv", "Monster,Hit Dice\nGong,2", "bestiary/creatures", {"hd": "2"}),
        ("Cleric Spells.csv", "Spell,Lvl\nGong,2", "spells/cleric", {"level": "2"}),
        ("spells/cleric.yaml", "rows: [{name: Gong, level: 2}]", "spells/cleric", {"level": "2"}),
        ("spells.csv", 'name,class,level\nGong,"Cleric, Witch",2', "spells/cleric", {"level": "2"}),
        ("spells.csv", 'name,class,level\nGong,"Cleric, Witch",2', "spells/witch", {"level": "2"}),
    ],
)
def test_everyday_names_reach_our_tables_and_columns(file, text, table, cells, house):
    rules = house({file: text})

    assert (rules[table].rows[-1].cells, rules.warnings) == ({"name": "Gong", **cells}, [])


@pytest.mark.parametrize(
    ("file", "text", "warning"),
    [
        (
            "heritage.csv",
            "name\nStonekin",
            'mine/heritage.csv: "heritage" is a new table, and changes none of ours.'
            ' Did you mean "heritages"?',
        ),
        (
            "spells.csv",
            "name,text\nHex,Ill luck.",
            'mine/spells.csv: "spells" is a new table, and changes none of ours.'
            ' To add to our spells, give it a "list" column, or put it in a folder called spells.',
        ),
        (
            "gear.csv",
            "name,wieght\nBell,3",
            'mine/gear.csv: "gear" has no column "wieght". Did you mean "weight"?',
        ),
        (
            "weapons.csv",
            "name,cost\nSwrod,3",
            'mine/weapons.csv, line 2: "Swrod" is a new row, and changes none of ours. Did you mean "Sword"?',
        ),
        (
            "heritages.csv",
            "name,odds\nDwarff,0",
            'mine/heritages.csv, line 2: There is no "Dwarff" to remove. Did you mean "Dwarf"?',
        ),
        ("gear.csv", "name,cost\n", "mine/gear.csv: This file holds no table, so it changes nothing."),
        ("a/b/gear.csv", "name\nGong", "mine/a/b: This folder is too deep to be read. Move it up."),
        ("gear.xls", "", "mine/gear.xls: This kind of file is not read. Save it as CSV or XLSX."),
    ],
)
def test_a_house_rule_that_misses_its_mark_gets_a_warning(file, text, warning, house):
    assert warnings(house(OMENS | {file: text})) == [warning]


def test_every_files_problems_come_at_once(house, refusal):
    files = {
        "gear.csv": "name,cost\nGong,1\n,2\ngong,3\n",
        "spells/hag.csv": "name,text\nHex,Ill luck.\n,Good luck.\n",
        "weather.csv": "text\nFrogs\n",
    }

    assert refusal(house, files).splitlines() == [
        'mine/gear.csv, line 3: This row has no "name". Give the table a "name" column, and fill it in.',
        'mine/gear.csv, line 4: "gong" is in this table twice. Keep one row.',
        'mine/spells/hag.csv, line 3: This row has no "name".'
        ' Give the table a "name" column, and fill it in.',
        'mine/weather.csv: "weather" is rolled on 2d6, so its rows cannot be added, removed or given odds.'
        ' Replace it with a table that has a roll column: "kitgen tables weather --csv" starts one.',
    ]


def test_notes_and_lock_files_are_not_tables(house):
    rules = house(
        OMENS | {"README.md": "1. Hello\n2. Again", "~$gear.xlsx": "", ".gear.csv": "", "map.png": ""}
    )

    assert (rules.changes, rules.warnings) == (["omens-seen.csv: a new table of 3 rows"], [])


def test_a_link_out_of_the_folder_is_not_followed(house, write, here, refusal):
    write(OMENS)
    (here / "private.csv").write_text("name\nSecret\n")
    (here / "mine" / "gear.csv").symlink_to(here / "private.csv")

    assert refusal(house, {}) == (
        "mine/gear.csv: This link leads outside its folder. Put a copy of the file here instead."
    )


def test_a_missing_or_crowded_folder_is_refused(house, refusal):
    assert refusal(house, {}) == "mine: There is no such folder of tables. Check its spelling."
    assert refusal(house, {f"{number}.csv": "" for number in range(501)}) == (
        "mine: This folder holds more than 500 files. Keep house rules in a folder of their own."
    )


def test_only_the_tables_that_were_used_are_credited(house):
    rules = house({"gear.csv": "# source: Odo’s Almanac\nname,cost\nGong,9\n"} | OMENS)

    assert rules.sources() == set()
    assert (rules["gear"].name, rules.sources()) == ("gear", {"bx", "Odo’s Almanac"})
    assert (rules["omens-seen"].name, rules.sources()) == (
        "omens-seen",
        {"bx", "Odo’s Almanac", "omens-seen.csv"},
    )
