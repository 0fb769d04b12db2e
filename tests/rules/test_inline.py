import pytest

from kitgen.chance import Chance


def drawn(rules, name="a", seed="", **given):
    return rules.draw_text(name, Chance(seed), **given)


def column(*cells):
    return "text\n" + "".join(f'"{cell}"\n' for cell in cells)


def test_dice_and_tables_are_rolled_to_any_depth(house):
    rules = house(
        {
            "a.csv": column("{2d1 x 1000} {Odd Coins} for {who}"),
            "odd-coins.csv": column("{c} coins"),
            "c.csv": column("tin"),
        }
    )

    assert drawn(rules, who="Odo") == "2,000 tin coins for Odo"


def test_each_pair_of_braces_is_its_own_roll(house):
    rules = house({"a.csv": column("{d2}{d2}")})

    assert {drawn(rules, seed=str(seed)) for seed in range(40)} == {"11", "12", "21", "22"}


def test_a_users_row_may_roll_on_ours(house):
    rules = house({"a.csv": column("{alignments}")})

    assert drawn(rules) in [row.text for row in rules["alignments"]]


def test_other_braces_stay_as_typed(house):
    text = "{{ d6 }} {{d6}} {nothing here} [sum] {} {d6 goblins} {"

    assert drawn(house({"a.csv": column(text)})) == text


def test_a_table_may_be_named_like_dice(house):
    assert drawn(house({"a.csv": column("{d20-loot}"), "d20-loot.csv": column("a key")})) == "a key"


def test_a_table_may_roll_on_itself_so_long_as_it_ends(house):
    rules = house({"a.csv": "text,odds\ngold,3\n{a} and {a},1\n"})

    assert {drawn(rules, seed=str(seed)) for seed in range(20)} >= {"gold", "gold and gold"}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a": "{1d0}"}, 'a.csv, line 2, column text: "1d0" needs at least one die, of 1 to 10,000 sides.'),
        (
            {"a": "{b}", "b": "{a}"},
            "b.csv, line 2, column text: Rolls are nested more than 30 deep, in the loop a → b → a."
            " Give these tables rows that roll no further.",
        ),
        (
            {"a": "{t1}"} | {f"t{n}": f"{{t{n + 1}}}" for n in range(1, 40)},
            "t29.csv, line 2, column text: Rolls are nested more than 30 deep. Roll on fewer tables.",
        ),
        (
            {"a": "{b}" * 50, "b": "{c}" * 50, "c": "x"},
            "b.csv, line 2, column text: One result takes more than 2,000 rolls. Roll on fewer tables.",
        ),
        (
            {"a": "{b}" * 50, "b": "word " * 2000},
            "a.csv, line 2, column text: One result is more than 100,000 characters long."
            " Roll on fewer tables.",
        ),
    ],
)
def test_a_roll_that_cannot_end_well_says_where(files, message, house, refusal):
    rules = house({f"{name}.csv": column(cell) for name, cell in files.items()})

    assert refusal(drawn, rules) == f"mine/{message}"
