import pytest

FOUR = ["1 / Awl", "2 / Bag", "3 / Cup", "4 / Die"]
BANDS = ["1–3 / No coin", "4–17 / 2d6", "18–20 / 4d6 x 10"]


@pytest.mark.parametrize(
    "content",
    [
        "1. Awl\n2. Bag\n3. Cup\n4. Die",
        "1) Awl\n\n2) Bag\n\n3) Cup\n\n4) Die",
        "(1) Awl\n(2) Bag\n(3) Cup\n(4) Die",
        "1: Awl\n2: Bag\n3: Cup\n4: Die",
        "1 - Awl\n2 - Bag\n3 - Cup\n4 - Die",
        "• 1 … Awl\n• 2 … Bag\n• 3 … Cup\n• 4 … Die",
        "1 Awl\n2 Bag\n3 Cup\n4 Die",
        "1.Awl\n2.Bag\n3.Cup\n4.Die",
        "1.\tAwl\n2.\tBag\n3.\tCup\n4.\tDie",
        "1\tAwl\n2\tBag\n3\tCup\n4\tDie",
        "1\n Awl\n2\n Bag\n3\n Cup\n4\n Die",
        "1.\nAwl\n2.\nBag\n3.\nCup\n4.\nDie",
        "1. Awl\t3. Cup\n2. Bag\t4. Die",
        "1. Awl     3. Cup\n2. Bag     4. Die",
        "1. Awl 3. Cup\n2. Bag 4. Die",
        "1 Awl    3 Cup\n2 Bag    4 Die",
        "1 Awl\t3 Cup\n2 Bag\t4 Die",
        "1. Awl\t2. Bag\n3. Cup\t4. Die",
        "1. Awl 2. Bag 3. Cup 4. Die",
        "1. Awl, 2. Bag, 3. Cup, 4. Die",
        "1\t2\t3\t4\nAwl\tBag\tCup\tDie",
        "d4   Thing\n--   -----\n1    Awl\n2    Bag\n3    Cup\n4    Die",
        "d4 | Thing\n1 | Awl\n2 | Bag\n3 | Cup\n4 | Die",
        "Pockets\n=======\nRoll once.\n\n1. Awl\n2. Bag\n3. Cup\n4. Die\n\nThanks for reading.",
        "\u200b1.\xa0Awl\n\u200b2.\xa0Bag\n3. Cup\n4. Die",
    ],
)
def test_each_form_of_a_numbered_list(read, content):
    (table,) = read.tables("a.txt", content)

    assert [" / ".join(row.cells.values()).replace(". /", " /") for row in table.rows] == FOUR
    assert next(iter(table.labels)) == "roll"


@pytest.mark.parametrize(
    "content",
    [
        "\tPURSE 1D20\n1–3\t4–17\t18–20\nNo coin\t2d6\t4d6 x 10",
        "1–3        4–17   18–20\nNo coin    2d6    4d6 x 10",
        "1–3 4–17 18–20\nNo coin  2d6  4d6 x 10",
        "1–3 No coin\n4–17 2d6\n18–20 4d6 x 10",
    ],
)
def test_ranges_across_the_top_or_down_the_side(read, content):
    assert read.values("a.txt", content) == {"a": BANDS}


@pytest.mark.parametrize(
    ("content", "values"),
    [
        (
            "1. A pit that is\n10 feet deep\n2. Roll 1. Then stop",
            ["1 / A pit that is 10 feet deep", "2 / Roll 1. Then stop"],
        ),
        ("1. Awl\n2. Bag\n3. Go to room 4. Wait", ["1 / Awl", "2 / Bag", "3 / Go to room 4. Wait"]),
        ("1. Coins:\n   1. gold\n   2. lead\n2. Bag", ["1 / Coins:\n1. gold\n2. lead", "2 / Bag"]),
        ("1. Awl\n\nIt is sharp.\n\n2. Bag", ["1 / Awl\nIt is sharp.", "2 / Bag"]),
        ("1. Awl, which\n- bends\n- rusts\n2. Bag", ["1 / Awl, which\n- bends\n- rusts", "2 / Bag"]),
        ("1. 2 - 8 rats\n2. 3 bats", ["1 / 2 - 8 rats", "2 / 3 bats"]),
        ("1 - 3 rats\n2 - 4 bats\n3 - A cat", ["1 / 3 rats", "2 / 4 bats", "3 / A cat"]),
        ("01-95 Nothing\n96-00 Gold", ["01-95 / Nothing", "96-00 / Gold"]),
        ("1. Awl\n2 Bag\n3. Cup", ["1 / Awl", "2 / Bag", "3 / Cup"]),
        ("1\tA long\nwrapped line\n2\tBag", ["1 / A long wrapped line", "2 / Bag"]),
        ("3 goblins\n2 orcs\nA cat", ["3 goblins", "2 orcs", "A cat"]),
        ("A dog\n2 guards\n3 cats\nRain", ["A dog", "2 guards", "3 cats", "Rain"]),
        ("Aldo\n- Berta\nCosmo\nDara\nEve", ["Aldo", "- Berta", "Cosmo", "Dara", "Eve"]),
        ("1d6 goblins\n2d4 orcs", ["1d6 goblins", "2d4 orcs"]),
        ("Aldo\nBerta\n\nCosmo\nDara", ["Aldo", "Berta", "Cosmo", "Dara"]),
        ("Names:\nAldo\nBerta", ["Aldo", "Berta"]),
        ("Finds\n- Awl\n- 3: a key\n- Bag", ["Awl", "3: a key", "Bag"]),
        ("It rains.  Hard.\nIt snows.  Softly.", ["It rains.  Hard.", "It snows.  Softly."]),
        (
            "Glow\nRange: 30′\nA soft light that\nlasts.\n\nHush\nNo sound.",
            ["Glow / Range: 30′\nA soft light that lasts.", "Hush / No sound."],
        ),
        ("Name   Cost  Notes\nRope         Long\nLamp   10", ["Rope / Long", "Lamp / 10"]),
    ],
)
def test_numbers_in_an_entry_stay_text(read, content, values):
    assert read.values("a.txt", content) == {"a": values}


PAGE = """Setting out

\tPURSE 1D20
1–3\t4–17\t18–20
No coin\t2d6\t4d6 x 10

1D2\tWHO WAVES?
1\tAn aunt
2\tNobody

Roll once on each of these.

\tPOCKETS 1D4
1. Awl\t3. Cup
2. Bag\t4. Die
Boots (d2)
1. Nails, 2. Or so\t2. Mud
"""


def test_a_page_of_tables(read):
    assert read.values("a.txt", PAGE) == {
        "PURSE": BANDS,
        "WHO WAVES?": ["1 / An aunt", "2 / Nobody"],
        "POCKETS": FOUR,
        "Boots": ["1 / Nails, 2. Or so", "2 / Mud"],
    }
    assert read.values("a.txt", wanted="pockets 1d4") == {"POCKETS": FOUR}
    assert (
        read.refusal("a.txt", wanted="pocket")
        == 'a.txt: There is no table called "pocket". Did you mean "POCKETS"?'
    )


def test_a_list_without_numbers_beside_one_with_them(read):
    content = "d2 Moods\nGlad\nSad\n\nd2 Jobs\n1. Smith\n2. Cook\n"

    assert read.values("a.txt", content) == {"Moods": ["Glad", "Sad"], "Jobs": ["1 / Smith", "2 / Cook"]}


def test_dice_in_a_title_give_a_plain_list_its_odds(read):
    (table,) = read.tables("a.txt", "Mood (2d2)\n- Glad\n- Calm\n- Sad")

    assert table.notes["die"] == "2d2"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "1. Awl\t4. Cup\n2. Bag\t5. Die",
            "line 1: These lines hold several entries each, but a number is missing or repeated. "
            "Check the numbers, or put each entry on a line of its own.",
        ),
        (
            "1–3 4–17 18–20\nNo coin 2d6 4d6",
            "line 2: This row has 1 result for the 3 rolls above it. "
            "Put one under each roll, with tabs between them.",
        ),
    ],
)
def test_what_could_be_read_two_ways(read, content, message):
    assert read.refusal("a.txt", content) == f"a.txt, {message}"
