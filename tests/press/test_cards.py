from functools import partial
from math import ceil, dist

import pikepdf
import pytest

from kitgen.press.cards import write_cards
from kitgen.press.grid import card_grid
from kitgen.press.sizes import CARDS, card_size, parse_offset
from kitgen.problems import KitgenError
from tests.press.paper import (
    A4,
    BACK,
    FRONT,
    INSET,
    LETTER,
    bookmarks,
    centre,
    is_backed_by,
    marked_pages,
    near,
    preflight,
    read_sides,
    swung,
)

POKER = CARDS["poker"]
SIZES = [*CARDS, "63x88mm", "5x3in"]
DECKS = (1, 8, 9, 10, 19)


def deck(folder, count, mode, card=POKER, paper=LETTER, offset=(0, 0)):
    fronts = marked_pages(folder / "f.pdf", card, count)
    backs = marked_pages(folder / "b.pdf", card, count, BACK)
    target = folder / "cards.pdf"
    return write_cards(fronts, backs, target, "Deck", paper=paper, card=card, mode=mode, offset=offset)


def leaves(written):
    """Each sheet's two sides, whether they came as one file or as two."""
    files = [read_sides(path) for path in written]
    fronts, backs = files if len(files) == 2 else (files[0][0::2], files[0][1::2])
    return list(zip(fronts, backs, strict=True))


def backed_numbers(written, flip, drift=(0, 0)):
    """The cards that have their own back behind them, from a printer whose backs drift right and down."""
    numbers = []
    for front, back in leaves(written):
        assert len(front.patches) == len(back.patches) > 0
        own_backs = {patch.number: patch for patch in back.patches if patch.kind == BACK}

        def carry(point, back=back):
            return back.behind((point[0] + drift[0], point[1] - drift[1]), flip)

        numbers += [
            each.number for each in front.patches if is_backed_by(each, own_backs[each.number], carry)
        ]
    return numbers


@pytest.mark.parametrize("paper", [LETTER, A4], ids=["letter", "a4"])
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("mode", "flip"), [("long-edge", "long-edge"), ("short-edge", "short-edge"), ("manual", "long-edge")]
)
def test_each_back_lands_behind_its_front(tmp_path, paper, size, mode, flip):
    for count in DECKS:
        written = deck(tmp_path, count, mode, card_size(size), paper)
        assert backed_numbers(written, flip) == list(range(1, count + 1))


def test_the_wrong_flip_is_noticed(tmp_path):
    assert backed_numbers(deck(tmp_path, 9, "long-edge"), "short-edge") == []


@pytest.mark.parametrize("size", ["poker", "mini"])
@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_an_offset_moves_the_backs_right_and_down(tmp_path, size, flip):
    right, down = parse_offset("2mm,-1mm")
    written = deck(tmp_path, 10, flip, CARDS[size], offset=(right, down))
    assert backed_numbers(written, flip) == []
    assert backed_numbers(written, flip, drift=(-right, -down)) == list(range(1, 11))
    assert [printed.page_size for printed in written.values()] == [LETTER]


def test_an_offset_leaves_the_fronts_alone(tmp_path):
    plain = leaves(deck(tmp_path, 9, "long-edge"))[0][0]
    assert leaves(deck(tmp_path, 9, "long-edge", offset=(5, 5)))[0][0] == plain


@pytest.mark.parametrize("paper", [LETTER, A4], ids=["letter", "a4"])
@pytest.mark.parametrize("size", SIZES)
def test_folding_on_the_dashed_line_puts_each_back_behind_its_front(tmp_path, paper, size):
    for count in DECKS:
        (path,) = deck(tmp_path, count, "fold", card_size(size), paper)
        numbers = []
        for side in read_sides(path):
            patches = {(patch.kind, patch.number): patch for patch in side.patches}
            for front in (patch for patch in side.patches if patch.kind == FRONT):
                back = patches[BACK, front.number]
                (hinge,) = [
                    ends[0]
                    for ends in side.dashes
                    if near(centre(ends), centre(front.corners + back.corners))
                ]
                assert is_backed_by(front, back, partial(swung, hinge=hinge, axis=(0, 1)))
                numbers.append(front.number)
        assert numbers == list(range(1, count + 1))


@pytest.mark.parametrize("count", DECKS)
def test_fronts_alone_are_full_size_upright_and_in_reading_order(tmp_path, count):
    ((path, printed),) = deck(tmp_path, count, "none").items()
    sides = read_sides(path)
    assert (printed.pages, printed.sheets, printed.sides, printed.flip) == (
        len(sides),
        ceil(count / 9),
        1,
        "",
    )
    read = []
    for side in sides:
        read += sorted(side.patches, key=lambda patch: (-round(patch.centre[1]), patch.centre[0]))
    assert [patch.number for patch in read] == list(range(1, count + 1))
    for patch in read:
        assert patch.rise == pytest.approx(252 - 2 * INSET)
        assert dist(patch.lower_left, patch.lower_right) == pytest.approx(180 - 2 * INSET)


@pytest.mark.parametrize("count", [1, 5, 9])
def test_every_card_keeps_a_guide_on_both_edges_at_each_corner(tmp_path, count):
    """So whichever cut comes first, the piece that holds the card still shows the others."""
    (path,) = deck(tmp_path, count, "none")
    (side,) = read_sides(path)
    for patch in side.patches:
        for across in (-1, 1):
            for up in (-1, 1):
                x, y = patch.centre[0] + 90 * across, patch.centre[1] + 126 * up
                for point in [(x - 4 * across, y), (x, y - 4 * up)]:
                    assert any(
                        near([dist(a, point) + dist(point, b)], [dist(a, b)], 0.001) for a, b in side.lines
                    )


@pytest.mark.parametrize("paper", [LETTER, A4], ids=["letter", "a4"])
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("mode", ["long-edge", "fold"])
def test_full_sheets_pass_preflight_even_at_the_largest_offset(tmp_path, paper, size, mode):
    count = card_grid(paper, card_size(size), mode).per_sheet
    (path,) = deck(tmp_path, count, mode, card_size(size), paper, parse_offset("10mm,10mm"))
    assert preflight(path, "cards.pdf", paper) == []


def test_manual_feed_writes_two_files_that_name_each_other(tmp_path):
    written = deck(tmp_path, 10, "manual")
    fronts, backs = written.values()
    assert [path.name for path in written] == ["cards.pdf", "cards-backs.pdf"]
    assert "cards-backs.pdf" in fronts.advice
    assert "sheet 1 feeding first" in backs.advice
    assert bookmarks(tmp_path / "cards-backs.pdf") == [(0, "Back of sheet 1", 0), (0, "Back of sheet 2", 1)]


def test_bookmarks_lead_to_the_fronts(tmp_path):
    ((path, printed),) = deck(tmp_path, 10, "short-edge").items()
    assert bookmarks(path)[8:] == [(0, "Page 9", 0), (0, "Page 10", 2)]
    assert (printed.pages, printed.sheets, printed.sides, printed.flip) == (4, 2, 2, "short-edge")


def test_a_repeated_page_is_embedded_once(tmp_path):
    pages = marked_pages(tmp_path / "f.pdf", POKER, 1) * 90
    target = tmp_path / "cards.pdf"
    write_cards(pages, pages, target, "Deck", paper=LETTER, card=POKER, mode="long-edge", offset=(0, 0))
    with pikepdf.open(target) as pdf:
        forms = {form.objgen for page in pdf.pages for _, form in page.Resources.XObject.items()}
    assert len(forms) == 2  # The card and the guides.
    assert len(bookmarks(target)) == 10


def test_an_empty_deck_is_an_error(tmp_path):
    with pytest.raises(KitgenError, match="no cards"):
        deck(tmp_path, 0, "none")
