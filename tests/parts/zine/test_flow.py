"""Seeded texts, read back line by line: their order, their notes, and where pages and columns end."""

import random
import re
from collections import Counter, defaultdict
from itertools import groupby, pairwise
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from tests.parts.zine.test_layout import ENGINES, on_screen

pytestmark = pytest.mark.usefixtures("here")
FOOT = 612 - 50


def manuscript(seed):
    """Each word tells its block's kind and number, and its own place: `p12w3`."""
    dice, blocks = random.Random(seed), []

    def words(kind, least, most):
        return " ".join(f"{kind}{len(blocks)}w{at}" for at in range(dice.randint(least, most)))

    while len(blocks) < 70:
        if dice.random() < 0.3:
            blocks.append(f"{'#' * dice.choice([1, 2, 2, 2, 3])} {words('h', 1, 2)}")
        kind = dice.choice("ppppplqt")
        if kind == "p":
            note = f"^[{words('n', 2, 20)}]" if dice.random() < 0.25 else ""
            blocks.append(words("p", 3, 60).replace("w2 ", f"w2{note} ", 1))
        elif kind == "q":
            blocks.append(f"> {words('p', 5, 40)}")
        elif kind == "l":
            for _ in range(dice.randint(2, 4)):
                blocks.append(f"- {words('p', 1, 20)}")
        else:
            rows = (f"| {at} | t{len(blocks)}w{at} |" for at in range(dice.choice([3, 9, 45])))
            blocks.append("\n".join(["| d | Result of rolling |", "|---|---|", *rows]))
    return "\n\n".join(blocks)


def check(seed, engine, columns):
    text = manuscript(seed)
    pdf = on_screen(f"---\ncolumns: {columns}\n---\n{text}", engine)
    tags = [
        (number, word, found[1], int(found[2]), int(found[3]))
        for number, page in enumerate(pdf.pages)
        for word in page.words
        if (found := re.search(r"([hpnt])(\d+)w(\d+)", word.text))
    ]
    assert Counter(f"{kind}{block}w{at}" for *_, kind, block, at in tags) == Counter(
        re.findall(r"[hpnt]\d+w\d+", text)
    )
    pages = {(kind, block, at): number for number, _, kind, block, at in tags}
    for (kind, block, _), number in pages.items():
        assert kind != "n" or number == pages["p", block, 2], f"note {block} has left its page"
    body = sorted((tag for tag in tags if tag[2] != "n"), key=lambda tag: tag[3:])
    for number, word, kind, *_ in tags:
        if kind == "n":
            assert word.top > max(other.bottom for at, other, *_ in body if at == number)

    # A line is in the column where it starts, since a short section runs across both.
    line_starts = {}
    for _, line in groupby(body, lambda tag: (tag[0], tag[3], tag[1].bottom)):
        first, *others = line
        line_starts |= {tag[2:]: first[1].left for tag in (first, *others)}

    def column(tag):
        return tag[0], columns == 2 and line_starts[tag[2:]] > 198

    lines = defaultdict(lambda: defaultdict(set))
    for tag in body:
        if tag[2] == "p":
            lines[tag[3]][column(tag)].add(tag[1].bottom)
    for block, pieces in lines.items():
        spans = [max(each) - min(each) for each in pieces.values()]
        assert len(spans) == 1 or min(spans) > 6, f"paragraph {block} has a lone line"
    starts = [next(run) for _, run in groupby(body, lambda tag: tag[3])]
    for heading, following in pairwise(starts):
        assert heading[2] != "h" or column(heading) == column(following), f"heading {heading[3]} is stranded"
    assert [tag[0] for tag in body] == sorted(tag[0] for tag in body)
    return tags


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(("seed", "columns"), [(1, 2), (2, 2), (3, 1)])
def test_nothing_is_stranded_and_notes_are_at_the_foot_of_their_page(engine, seed, columns):
    assert len({tag[0] for tag in check(seed, engine, columns)}) > 3


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("block", ["{}", "- {}", "> {}"])
def test_a_block_that_is_taller_than_a_page_fills_both_columns_in_order(engine, block):
    pdf = on_screen("---\ncolumns: 2\n---\n" + block.format(" ".join(f"w{at}w" for at in range(900))), engine)
    places = sorted(
        (int(word.text.strip("w•")), (number, word.left > 198), word.bottom)
        for number, page in enumerate(pdf.pages)
        for word in page.words
        if word.text.endswith("w")
    )
    assert [place[0] for place in places] == list(range(900))
    assert all((one[1], one[2] - 4) < other[1:] for one, other in pairwise(places))
    for is_right in (False, True):
        assert max(place[2] for place in places if place[1] == (0, is_right)) > FOOT - 30


@pytest.mark.parametrize("engine", ENGINES)
def test_a_spread_starts_on_the_left_and_a_full_page_is_filled(engine):
    text = "One\n\n![Bay](wide.png){.spread}\n\nTwo\n\n![](wide.png){.spread}\n\n"
    text += "# Hall\n![](a.png){.full-page}\n\nEnd"
    Image.new("L", (1800, 1350), 40).save(Path("wide.png"))
    pdf = on_screen(text, engine)
    assert [number for number, page in enumerate(pdf.pages, 1) if page.ink > 0.65] == [2, 3, 6, 7, 8]
    assert [pdf.pages[at].text.split()[0].casefold() for at in (2, 4, 7)] == ["bay", "notes", "hall"]
    with pikepdf.open(pdf.path) as opened:
        left, right = ({each.objgen for each in page.get_images().values()} for page in opened.pages[1:3])
    assert left == right != set(), "the file holds a spread's picture once"
