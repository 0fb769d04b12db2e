from fractions import Fraction

import pytest

from kitgen.problems import KitgenError, Place, Problem
from kitgen.rules.row import Row


def row(cell):
    return Row({"a": cell}, Place("mine.csv", 3))


@pytest.mark.parametrize(
    ("cell", "number"),
    [("3", "3"), ("−.5", "-1/2"), ("1/3", "1/3"), ("½", "1/2"), ("0,25", "1/4"), ("25 %", "1/4")],
)
def test_a_number_is_exact(cell, number):
    assert row(cell).number("a") == Fraction(number)


@pytest.mark.parametrize("cell", ["ten", "1/0", "1½", "1,500", "1e9", "9" * 13])
def test_what_is_not_surely_a_number_is_refused(cell, refusal):
    assert refusal(row(cell).number, "a") == (
        f'mine.csv, line 3, column a: "{cell}" is not a number. Write one such as 3, 1500, 0.5 or 1/3.'
    )


@pytest.mark.parametrize(
    ("read", "fault"),
    [
        (Row.flag, "is neither yes nor no."),
        (Row.integer, "is not a number. Write a whole number, such as 3."),
        (Row.ranges, "is not a number or a range. Write one such as 3, 1-3 or 18+."),
        (Row.dice, "is not a roll of dice. Write dice such as 2d6+2, d%, d66, 4d6kh3 or 1d6 x 100."),
    ],
)
def test_a_wrong_cell_is_named(read, fault, refusal):
    assert refusal(read, row("maybe"), "a") == f'mine.csv, line 3, column a: "maybe" {fault}'


def test_an_empty_cell_is_its_default_or_else_a_problem(refusal):
    empty = row("")

    assert (empty.number("b", 2), empty.integer("b", 3), str(empty.dice("b", "d4"))) == (2, 3, "d4")
    assert (empty.flag("b"), empty.flag("b", True), empty.items("b")) == (False, True, [])
    assert refusal(empty.number, "b") == 'mine.csv, line 3: This row has no "b". Fill in its b column.'


def test_a_problem_that_has_a_place_keeps_it(refusal):
    def fail():
        with Row({}, Place("mine.xlsx", 3, "sheet Gear")).blaming("a"):
            raise KitgenError(Problem("Here."), Problem("There.", Place("other.csv")))

    assert refusal(fail) == "mine.xlsx, line 3, sheet Gear, column a: Here.\nother.csv: There."


def test_flags_lists_and_labels():
    assert [row(cell).flag("a") for cell in ("Yes", "TRUE", "x", "no", "0")] == [
        True,
        True,
        True,
        False,
        False,
    ]
    assert row("Rope, long; ;Oil\nPole ").items("a") == ["Rope, long", "Oil", "Pole"]
    assert [row("front line; healer").lists("a", item) for item in ("Front-Line", "front")] == [True, False]
    assert row("Bite: 1d6: twice\n\nSlow").labelled("a") == [("Bite", "1d6: twice"), ("", "Slow")]
