"""What a referee can add with no code, shown through the command line for both games."""

import csv
import re
from io import StringIO
from random import Random

import pytest

from tests.kits import done, run

BOTH = pytest.mark.parametrize("system", ["bx", "glog"])
PEOPLES = {"bx": "heritages", "glog": "ancestries"}
CASTER = {"bx": "Magic-User", "glog": "Wizard"}
PRICE = {"bx": "cost", "glog": "value"}
DAMAGE = [
    "banana",
    "-1",
    "0",
    "999999999",
    "1/0",
    "1.5",
    "{nowhere}",
    "{1d0}",
    "(none)",
    "9**9**9",
    "a: b; c",
]
# A change to these is no fault of its own row, but leaves others naming what is gone.
SPARED = ("name", "aliases", "odds")


def ask(system, *arguments):
    return run(*arguments, "--system", system, "--tables", "mine", "--seed", "moss", "--json")


def character(system, *arguments):
    return ask(system, "party", "--size", 1, "--level", 3, *arguments).json["characters"][0]


@BOTH
def test_a_heritage(system, write):
    write({f"{PEOPLES[system]}.csv": "name,text\nStonekin,Hard as flint.\n"})
    plain = character(system, "--heritage", "stonekin", "--class", "thief")
    slowing = {"bx": -30, "glog": -5}[system]
    row = f"Stonekin,Hard as flint.,level,{slowing}"
    write({f"{PEOPLES[system]}.csv": f"name,text,bonus.hp,bonus.move\n{row}\n"})

    stonekin = character(system, "--heritage", "stonekin", "--class", "thief")

    assert (stonekin["hp"] - plain["hp"], stonekin["move"] - plain["move"]) == (3, slowing)
    assert ("Stonekin", "Hard as flint.") in [(each["name"], each["text"]) for each in stonekin["traits"]]


@BOTH
def test_a_class_with_a_spell_list(system, write):
    write(
        {
            "classes.csv": f"name,like,spells,bonus.hp\nWitch,{CASTER[system]},witch,2\n",
            "spells/witch.csv": "name,level,range,text\nHex,1,30′,Ill luck.\nBroom,2,Touch,It flies.\n",
        }
    )

    witch = character(system, "--class", "witch")
    spells = ask(system, "spells", "--list", "witch").json["spells"]

    assert (witch["classes"], sorted(witch["spells"])) == ({"witch": 3}, ["Broom", "Hex"])
    assert next(each["how"] for each in witch["workings"] if each["label"] == "Hit points").endswith(
        "Witch +2"
    )
    assert [(each["name"], each["range"], each["text"]) for each in spells] == [
        ("Hex", "30′", "Ill luck."),
        ("Broom", "Touch", "It flies."),
    ]


def test_a_bx_class_with_levels_of_its_own(write):
    levels = "".join(f"Brute {level},{7 * level},1,{level}\n" for level in (1, 2, 3))
    write({"classes.csv": "name,roles\nBrute,front line\n", "levels.csv": f"name,hp,save,attack\n{levels}"})

    brute = character("bx", "--class", "brute", "--heritage", "human")

    workings = {each["label"]: each["how"] for each in brute["workings"]}
    assert (workings["Hit points"].split(",")[0], workings["Attack bonus"]) == ("Brute 21", "Brute 3")


@pytest.mark.parametrize(("system", "figures"), [("bx", {"hp": 10, "ac": 7}), ("glog", {"hp": 20, "av": 1})])
def test_a_creature(system, figures, write):
    write({"creatures.csv": "name,hd,ac,damage\nBog Hound,2,7,1d6\n"})
    write({"creatures.yaml": "rows: [{name: Bog Hound, odds: 1000}]"})

    cards = ask(system, "encounters", "--level", 2).json["cards"]

    hound = next(card["creature"] for card in cards if card.get("creature", {}).get("name") == "Bog Hound")
    assert {key: hound[key] for key in ("hd", "attack_bonus", *figures)} == {
        "hd": 2,
        "attack_bonus": 2,
        **figures,
    }


@BOTH
def test_a_price(system, write):
    write({"weapons.csv": "name,price\nSword,4321\n"})

    reference = ask(system, "reference")

    assert reference.err == "weapons.csv: 1 changed\n"
    assert re.search(r'"Sword[^\]]*"4,?321', reference.out)


@BOTH
@pytest.mark.parametrize(
    ("file", "text", "command", "message"),
    [
        (
            "{people}.csv",
            "name,bonus.hp\nStonekin,9**9**9",
            "party --heritage stonekin",
            ', column bonus.hp: "9**9**9" is not a number or a formula. Write one such as 2 + (CON >= 15).',
        ),
        (
            "{people}.csv",
            "name,names\nStonekin,dwarf-nmaes",
            "party --heritage stonekin",
            ', column names: There is no table called "dwarf-nmaes". Did you mean "dwarf-names"?',
        ),
        (
            "classes.csv",
            "name,like\nWitch,Theif",
            "party --class witch",
            ': There is no class called "Theif". Did you mean "Thief"?',
        ),
        (
            "spells/witch.csv",
            "name,level,text\nHex,one,Ill luck.",
            "spells --list witch",
            ', column level: "one" is not a number. Write a whole number, such as 3.',
        ),
        (
            "creatures.csv",
            "name,hd,ac,damage\nBog Hound,two,7,1d6",
            "encounters",
            ', column hd: "two" is not a number of hit dice. Write 3, 2+1, 1-1 or 1/2.',
        ),
    ],
)
def test_a_wrong_cell_is_named(system, file, text, command, message, write):
    file = file.format(people=PEOPLES[system])
    write({file: text})

    result = ask(system, *command.split())

    assert (result.status, result.err) == (1, f"error: mine/{file}, line 2{message}\n")
    assert run("check", "mine", "--system", system).err == result.err


@BOTH
def test_a_misspelt_bonus_is_not_passed_over(system, write):
    write({f"{PEOPLES[system]}.csv": "name,bonus.mvoe\nStonekin,-5\n"})

    assert ask(system, "party", "--heritage", "stonekin").err.splitlines()[1:] == [
        f'warning: mine/{PEOPLES[system]}.csv, line 2: The column "bonus.mvoe" changes no number.'
        ' Did you mean "bonus.move"?'
    ]


def test_a_heritage_cannot_have_more_traits_than_its_table(write):
    write({"heritages.csv": "name,traits,benefits\nCyborg,own,999999999\n", "traits/own.csv": "name\nTin\n"})

    assert ask("bx", "party", "--heritage", "cyborg").err == (
        "error: mine/heritages.csv, line 2, column benefits: There cannot be 999,999,999 benefits."
        " Use 0 to 1.\n"
    )


@BOTH
def test_a_wrong_price_is_named(system, write):
    write({"weapons.csv": "name,price\nSword,dear\n"})

    assert run("check", "mine", "--system", system).err == (
        f'error: mine/weapons.csv, line 2, column {PRICE[system]}: "dear" is not a number.'
        " Write one such as 3, 1500, 0.5 or 1/3.\n"
    )


@BOTH
@pytest.mark.parametrize("table", ["classes", "{people}", "weapons", "spells/{list}", "bestiary/creatures"])
def test_a_damaged_cell_in_an_exported_table_is_used_or_named(system, table, write):
    table = table.format(people=PEOPLES[system], list={"bx": "cleric", "glog": "grimoire"}[system])
    exported = done("tables", table, "--system", system, "--csv").out.removeprefix("\ufeff")
    head, *rows = [cells for cells in csv.reader(StringIO(exported)) if cells[1:]]
    head, rows = (head[1:], [row[1:] for row in rows]) if head[0] == "roll" else (head, rows)
    random = Random(f"{system} {table}")

    for _ in range(5):
        row, text = [*random.choice(rows)], StringIO()
        row[random.choice([at for at, cell in enumerate(row) if cell and head[at] not in SPARED])] = (
            random.choice(DAMAGE)
        )
        csv.writer(text).writerows([head, row])
        write({f"{table}.csv": text.getvalue()})
        command = {
            "classes": ["party", "--size", 1, "--level", 4, "--class", row[0]],
            PEOPLES[system]: ["party", "--size", 1, "--level", 4, "--heritage", row[0]],
            "weapons": ["party", "--size", 1, "--class", "fighter"],
            "bestiary/creatures": ["encounters", "--count", 3],
        }.get(table, ["spells", "--list", table.removeprefix("spells/")])

        result = ask(system, *command)

        assert result.status == 0 or result.err.startswith(f"error: mine/{table}.csv, line 2"), row
