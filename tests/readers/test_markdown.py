import pytest

ROWS = [
    {"roll": "1", "name": "Glow", "text": "Soft light"},
    {"roll": "2", "name": "Hush", "text": "No sound"},
]
BODY = "| 1 | Glow | Soft light |\n| 2 | Hush | No sound |\n"
RULE = "|---|:-:|--:|\n"
HEAD = "| d2 | Spell | Effect |\n"


@pytest.mark.parametrize(
    "content",
    [
        HEAD + RULE + BODY,
        HEAD + BODY,
        HEAD + "|---|---|\n" + BODY,
        "d2 | Spell | Effect\n-- | -- | --\n1 | Glow | Soft light\n2 | Hush | No sound",
        "| | | |\n" + RULE + "| **d2** | **Spell** | **Effect** |\n" + BODY,
        "| | | |\n" + RULE + BODY.replace("Glow", "**Glow**").replace("Hush", "_Hush_"),
        BODY.replace("\n", "\n" + RULE, 1),
        "---\ntitle: Magic\n---\n# Magic\n- A point.\n- Another.\n\nSee below.\n" + HEAD + RULE + BODY,
        HEAD + RULE + BODY + "Roll again on a tie.\n",
        "".join(f"> {line}\n" for line in (HEAD + RULE + BODY).splitlines()),
        f"```md\n{HEAD}{RULE}{BODY}```",
        HEAD + RULE + BODY.replace("Glow", "[[magic/glow\\|Glow]]").replace("Hush", "[Hush](/hush)"),
        f"<!--\n{HEAD}{RULE}| 1 | Old | Gone |\n-->\n\n{HEAD}{RULE}{BODY}",
    ],
)
def test_each_form_of_a_table(read, content):
    assert read.rows("a.md", content) == ROWS


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r"a \| b", "a | b"),
        ("<b> & {{ x }} [sum]", "<b> & {{ x }} [sum]"),
        ("1d6*10 and 2d6*100", "1d6*10 and 2d6*100"),
        ("[sum](halved) snake_case_word", "[sum](halved) snake_case_word"),
        ("one<br>two<BR />three", "one\ntwo\nthree"),
        ("***very*** `big` **and *bold* too**", "very big and bold too"),
        (r"\[dice\] \*not\* R&amp;D &copy x", "[dice] *not* R&D &copy x"),
    ],
)
def test_cells(read, typed, meant):
    assert read.rows("a.md", f"| Name | Text |\n|-|-|\n| A | {typed} |") == [{"name": "A", "text": meant}]


def test_an_extra_cell_is_not_dropped(read):
    assert read.refusal("a.md", "# T\n\n| Name | Text |\n|-|-|\n| A | b | c |") == (
        "a.md, line 5: This row has 3 cells, and the table has 2 columns. Write a bar inside a cell as \\|."
    )


NOTES = """# The marsh

## How to play

1. Read.
2. Roll.
3. Run.

## Weather

| d2 | Sky |
|----|-----|
| 1  | Fog |
| 2  | Sun |

## Sounds

1. Frogs
1. A **bell**, far
   away
1. Wind

   It rises.
1. Oars

## Smells (d2)

- Peat
- Smoke

## Finds

1-2. Eels
3. A boot

## Weather

| Virtue | Vice |
|---|---|
| Kind | Slow |
"""


def test_tables_and_lists_among_prose(read):
    assert read.values("a.md", NOTES) == {
        "Weather": ["1 / Fog", "2 / Sun"],
        "Sounds": ["1 / Frogs", "2 / A bell, far away", "3 / Wind\nIt rises.", "4 / Oars"],
        "Smells": ["Peat", "Smoke"],
        "Finds": ["1-2 / Eels", "3 / A boot"],
        "Weather 2": ["Kind / Slow"],
    }
    assert [row.place.line for row in read.tables("a.md", wanted="sounds")[0].rows] == [18, 19, 21, 24]


def test_bullets_are_a_table_only_where_there_is_no_prose(read):
    assert read.values("a.md", "# Names\n\n- Aldo\n- Berta\n") == {"a": ["Aldo", "Berta"]}
    assert read.refusal("a.md", "# Tale\n\nOnce there were two.\n\n- Aldo\n- Berta\n").startswith(
        "a.md: This file holds no table."
    )
