import pytest

from tests.kits import run


def problems(*arguments):
    result = run("check", *arguments)
    assert result.status == (1 if result.err else 0)
    return [line.removeprefix("error: mine/") for line in result.err.splitlines()]


def test_our_own_tables_pass():
    result = run("check")

    assert (result.status, result.out, result.err) == (0, "Found no problems.\n", "")


def test_a_gap_and_an_overlap_are_both_shown_with_their_lines(write):
    write({"a.csv": "d6,Result\n1–2,Crows\n2–4,Smoke\n6,Bells\n"})

    assert problems("mine/a.csv") == [
        "a.csv, line 3: This row overlaps line 2: both cover 2. Give each roll to one row.",
        "a.csv, line 4: There is a gap: no row covers 5 on d6. Add a row, or widen a range.",
    ]


def test_a_loop_is_shown(write):
    write({"a.csv": "text\n{b}\n", "b.csv": "text,odds\n{a},1\nnever,0\n", "c.csv": "text\n{a}\n"})

    assert problems("mine") == [
        "a.csv, line 2: These rolls loop without end: a → b → a."
        " Give one of the tables a row that rolls no further."
    ]


@pytest.mark.parametrize(
    "text",
    [
        "text\nGold\n{a} and {a}\n",
        "text\n{2d6} {names} {{x}} {1 + 2} [sum]\n",
        "2d6,text\n2-12,Most\n13+,With a bonus\n",
    ],
)
def test_a_sound_table_passes(text, write):
    write({"a.csv": text})

    assert problems("mine/a.csv") == []


def test_every_problem_of_a_folder_is_shown_at_once(write):
    write(
        {
            "a.csv": "d4,text\n1,{namse}\n2,{wandering zebras}\n3-4,{2d0}\n5,Beyond\n",
            "b.csv": "d4,text\n1-3,Most\nfour,Last\n",
            "heritages.csv": "name,bonus.hp,bonus.mvoe\nStonekin,levle,-30\n",
        }
    )

    assert sorted(problems("mine")) == [
        'a.csv, line 2, column text: There is no table called "namse". Did you mean "names"?',
        'a.csv, line 3, column text: There is no table called "wandering zebras".'
        " Add that table, or double the braces to mark them as text.",
        'a.csv, line 4, column text: "2d0" needs at least one die, of 1 to 10,000 sides.',
        "a.csv, line 5: d4 cannot roll 5. Change the roll, or the die.",
        'b.csv, line 3, column roll: "four" is not a number or a range. Write one such as 3, 1-3 or 18+.',
        'heritages.csv, line 2, column bonus.hp: The formula "levle" uses the unknown name "levle".'
        ' Did you mean "level"?',
        'heritages.csv, line 2: The column "bonus.mvoe" changes no number. Did you mean "bonus.move"?',
    ]


def test_a_flood_of_overlaps_is_cut_short(write):
    write({"a.csv": "d100,text\n" + "".join(f"1-100,Row {number}\n" for number in range(300))})

    assert len(problems("mine/a.csv")) == 50
