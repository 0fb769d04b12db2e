import time

import pytest

SPLIT = "which is the limit. Split it up."
LONG = "This cell has more than 20,000 characters, which is the limit. Shorten it."
DEEP = "This file has more than 30 levels of nesting, which is the limit. Flatten it."
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
EXCESSES = {
    "size.csv": ("x" * 10_000_001, f": This file is larger than 10 MB, {SPLIT}"),
    "lines.md": ("\n" * 100_001, f": This file has more than 100,000 lines, {SPLIT}"),
    "rows.csv": ("name\n" + "x\n" * 20_001, f": This table has more than 20,000 rows, {SPLIT}"),
    "rows.txt": ("x\n" * 20_001, f": This table has more than 20,000 rows, {SPLIT}"),
    "rows.json": (str([1] * 20_001), f": This table has more than 20,000 rows, {SPLIT}"),
    "columns.csv": ("x," * 201, f", line 1: This row has more than 200 columns, {SPLIT}"),
    "columns.yaml": (
        f"- {dict.fromkeys(range(201), 1)}",
        f", line 1: This table has more than 200 columns, {SPLIT}",
    ),
    "tables.md": ("# T\n1. x\n" * 501, f": This file has more than 500 tables, {SPLIT}"),
    "cell.csv": ("name\n" + "x" * 20_001, f", line 2: {LONG}"),
    "field.csv": ("name\n" + "x" * 200_000, f", line 2: {LONG}"),
    "cell.txt": ("1. " + "x" * 20_001, f", line 1: {LONG}"),
    "cell.yaml": ("- " + "x" * 20_001, f", line 1: {LONG}"),
    "deep.yaml": ("- " * 1_000_000, f", line 1: {DEEP}"),
    "brackets.yaml": ("[" * 1_000_000, f": {DEEP}"),
    "deep.json": ("[" * 1_000_000, f": {DEEP}"),
    "aliases.yaml": (LAUGHS, f", line 7: This file has more than 500,000 values, {SPLIT}"),
    "copies.yaml": (
        f"- &a {'x' * 19_000}\n- [{'*a, ' * 600}]",
        ", line 2: This file has more than 10,000,000 characters, which is the limit. Use fewer aliases.",
    ),
}


@pytest.mark.parametrize("name", EXCESSES)
def test_past_a_limit_comes_a_quick_refusal(read, name):
    content, message = EXCESSES[name]
    start = time.process_time()

    assert read.refusal(name, content) == name + message
    assert time.process_time() - start < 5


def test_a_file_at_the_limits_is_read(read):
    rows = read.rows("a.csv", "name\n" + "x\n" * 19_999 + "y" * 20_000)

    assert (len(rows), rows[-1]) == (20_000, {"name": "y" * 20_000})
