import re
from itertools import pairwise
from math import dist

import pytest

from kitgen.press.box import write_box
from kitgen.press.sizes import CARDS, card_size
from kitgen.problems import KitgenError
from tests.press.paper import A4, INSET, LETTER, marked_pages, preflight, read_sides

MM = 72 / 25.4


def boxed(folder, count, title="Spells", card=CARDS["poker"], paper=LETTER, folded=False):
    face, back = marked_pages(folder / "art.pdf", card, 2)
    printed = write_box(face, back, count, folder / "box.pdf", title, paper=paper, card=card, folded=folded)
    return printed, read_sides(folder / "box.pdf")


def walls(side):
    """The widths of the four walls, between the upright creases and the far edge, and their height."""
    creases = sorted(ends for ends in side.dashes if ends[0][0] == ends[1][0])
    far_edge = max(ends[1][0] for ends in side.lines if ends[0][1] > 90)
    edges = [*(ends[0][0] for ends in creases), far_edge]
    return [right - left for left, right in pairwise(edges)], dist(*creases[0])


@pytest.mark.parametrize("paper", [LETTER, A4], ids=["letter", "a4"])
@pytest.mark.parametrize("size", [*CARDS, "88x63mm"])
@pytest.mark.parametrize("count", [1, 54, 90, 400])
def test_the_walls_close_round_the_cards(tmp_path, paper, size, count):
    card = card_size(size)
    short, long = sorted([card.width, card.height])
    _, sides = boxed(tmp_path, count, card=card, paper=paper)
    shares = [int(re.search(r"for (\d+) card", side.text)[1]) for side in sides]
    assert sum(shares) == count
    for side, share in zip(sides, shares, strict=True):
        (back, spine, face, far_spine), height = walls(side)
        assert (back, spine) == pytest.approx((face, far_spine), abs=0.01)
        assert short + MM < face < short + 2 * MM
        assert share * 0.33 * MM < spine < share * 0.33 * MM + 6 * MM
        assert long - 0.01 < height < long + 2 * MM
        art = [dist(patch.lower_left, patch.upper_left) for patch in side.patches]
        assert art == pytest.approx([card.height - 2 * INSET] * 2, abs=0.01)
    assert preflight(tmp_path / "box.pdf", "box.pdf", paper) == []


def test_the_lid_is_as_deep_as_the_box(tmp_path):
    _, (side,) = boxed(tmp_path, 54)
    (_, depth, _, _), height = walls(side)
    foot, hinge, tuck = sorted(ends[0][1] for ends in side.dashes if ends[0][1] == ends[1][1])
    assert (hinge - foot, tuck - hinge) == pytest.approx((height, depth), abs=0.01)


def test_folded_cards_take_twice_the_room(tmp_path):
    assert walls(boxed(tmp_path, 30, folded=True)[1][0]) == walls(boxed(tmp_path, 60)[1][0])


@pytest.mark.parametrize(
    ("count", "heading", "sheets"), [(90, "Tuck box", 1), (130, "Wrapper band", 1), (400, "Wrapper band", 3)]
)
def test_a_thick_deck_gets_bands(tmp_path, count, heading, sheets):
    printed, sides = boxed(tmp_path, count)
    assert sides[0].text.startswith(heading)
    assert printed.sheets == sheets


@pytest.mark.parametrize(
    ("title", "times"), [("Ярослава’s spells", 2), ("Spells 法术", 0), ("Spells " * 30, 0)]
)
def test_the_title_is_set_only_where_it_can_be_whole(tmp_path, title, times):
    _, (side,) = boxed(tmp_path, 54, title)
    assert side.text.lower().count("spells") == times


def test_cards_too_large_for_a_band_are_an_error(tmp_path):
    with pytest.raises(KitgenError, match="Neither a box nor a band"):
        boxed(tmp_path, 10, card=card_size("6x8in"))
