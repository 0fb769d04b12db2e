import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.press.grid import card_grid
from kitgen.press.sizes import Size, card_size
from kitgen.problems import KitgenError
from tests.press.paper import A4, LETTER


@pytest.mark.parametrize("paper", [LETTER, A4])
@pytest.mark.parametrize(
    ("card", "backs", "columns", "rows", "turned"),
    [
        ("poker", "none", 3, 3, False),
        ("bridge", "long-edge", 3, 3, False),
        ("mini", "none", 6, 3, True),
        ("tarot", "none", 2, 2, False),
        ("index", "manual", 2, 2, False),
        ("poker", "fold", 2, 2, True),
    ],
)
def test_the_sheet_turns_only_to_hold_more(paper, card, backs, columns, rows, turned):
    grid = card_grid(paper, card_size(card), backs)
    assert (grid.columns, grid.rows, grid.sheet) == (columns, rows, paper.turned() if turned else paper)


@given(st.floats(110, 550), st.floats(110, 550), st.sampled_from([LETTER, A4]))
def test_every_cell_keeps_out_of_the_margin(width, height, paper):
    grid = card_grid(paper, Size(width, height), "none")
    for slot in range(grid.per_sheet):
        x, y = grid.origin(slot)
        assert min(x, y, grid.sheet.width - x - width, grid.sheet.height - y - height) > 17.98


@pytest.mark.parametrize("paper", [LETTER, A4])
@pytest.mark.parametrize("backs", ["none", "fold"])
@pytest.mark.parametrize("card", ["300x300mm", "400x100mm"])
def test_the_largest_card_offered_does_fit(paper, backs, card):
    with pytest.raises(KitgenError) as failure:
        card_grid(paper, card_size(card), backs)
    offered = re.search(r"largest that fits is (\S+), or (\S+)\.$", str(failure.value)).groups()
    for size in map(card_size, offered):
        assert card_grid(paper, size, backs).per_sheet == 1
        with pytest.raises(KitgenError):
            card_grid(paper, size.inset(-2), backs)
