import pytest

from kitgen.press.folded_sheets import write_booklet, write_mini_zine
from kitgen.press.folds import pad_booklet
from kitgen.press.sizes import booklet_page, mini_zine_panel
from kitgen.problems import KitgenError
from tests.press.paper import A4, INSET, LETTER, bookmarks, marked_pages, near, preflight, read_sides, swung

papers = pytest.mark.parametrize("paper", [LETTER, A4], ids=["letter", "a4"])


def folded_mini_zine(side):
    """The four leaves that the sheet folds into, each as the page seen first and the page behind it."""
    middle = side.height / 2
    (slit,) = [ends for ends in side.lines if ends[1][0] - ends[0][0] > 100]
    assert near([*slit[0], *slit[1]], [side.width / 4, middle, 3 * side.width / 4, middle])
    # Folded lengthwise it stands as a flat tube, crease upward. Walk round it, to the right.
    near_wall = [(side.width * (column + 0.5) / 4, middle / 2) for column in range(4)]
    far_wall = [swung(point, (0, middle), (1, 0)) for point in reversed(near_wall)]
    tube = [*near_wall, *far_wall]
    for patch in side.patches:
        assert abs(patch.upper_left[1] - middle) == pytest.approx(INSET, abs=0.01), "Heads are at the crease."

    def is_slit(point):
        return slit[0][0] < point[0] < slit[1][0]

    # Pushed together, slit panels close on their neighbour in the wall; the rest stay joined at the crease.
    leaves = []
    for first, second in zip(tube, [*tube[1:], tube[0]], strict=True):
        if is_slit(first) == is_slit(second):
            leaves.append([patch.number if (patch := side.patch_at(at)) else None for at in (first, second)])
    cover = [leaf[0] for leaf in leaves].index(1)
    return leaves[cover:] + leaves[:cover]


def folded_booklet(sides):
    """The page numbers met on leafing through the sheets, nested with the first outermost."""
    opening, closing = [], []
    for outside, inside in zip(sides[0::2], sides[1::2], strict=True):
        left, right = [(outside.width * quarter / 4, outside.height / 2) for quarter in (1, 3)]
        opening += [outside.patch_at(right), inside.patch_at(outside.behind(right, "short-edge"))]
        closing = [inside.patch_at(outside.behind(left, "short-edge")), outside.patch_at(left), *closing]
        for patch in inside.patches:
            head, foot = (inside.behind(at, "short-edge") for at in (patch.upper_left, patch.lower_left))
            assert head[1] - foot[1] == pytest.approx(inside.height - 2 * INSET, abs=0.01)
        assert all(patch.rise > 0 for patch in outside.patches)
    return [patch.number if patch else None for patch in opening + closing]


@papers
@pytest.mark.parametrize("count", [1, 5, 8])
def test_a_mini_zine_folds_into_order(tmp_path, paper, count):
    target = tmp_path / "zine.pdf"
    pages = marked_pages(tmp_path / "pages.pdf", mini_zine_panel(paper), count)
    printed = write_mini_zine(pages, target, "Zine", paper)
    (side,) = read_sides(target)
    read = [number for leaf in folded_mini_zine(side) for number in leaf]
    assert read == [*range(1, count + 1), *[None] * (8 - count)]
    assert (printed.sheets, printed.sides, printed.page_size) == (1, 1, paper.turned())
    assert preflight(target, "zine.pdf", paper) == []


def test_a_ninth_page_says_how_much_is_over(tmp_path):
    pages = marked_pages(tmp_path / "pages.pdf", mini_zine_panel(LETTER), 11)
    with pytest.raises(KitgenError, match=r"11 pages, 3 pages more .* --fold booklet"):
        write_mini_zine(pages, tmp_path / "zine.pdf", "Zine", LETTER)


@papers
@pytest.mark.parametrize("count", [2, 3, 4, 5, 8, 10, 16, 31])
def test_a_booklet_reads_in_order_with_its_back_cover_outside(tmp_path, paper, count):
    target = tmp_path / "booklet.pdf"
    pages = marked_pages(tmp_path / "pages.pdf", booklet_page(paper), count)
    printed = write_booklet(pages, target, "Booklet", paper)
    sides = read_sides(target)
    assert folded_booklet(sides) == [*range(1, count), *[None] * (-count % 4), count]
    assert (printed.sheets, printed.sides, printed.flip) == ((count + 3) // 4, 2, "short-edge")
    for number, (_, label, page) in enumerate(bookmarks(target), start=1):
        assert label == f"Page {number}"
        assert number in [patch.number for patch in sides[page].patches]
    assert preflight(target, "booklet.pdf", paper) == []


@pytest.mark.parametrize(
    ("pages", "outside", "padded"),
    [("abcde", True, "abcd___e"), ("abcde", False, "abcde___"), ("abcd", True, "abcd"), ("a", True, "a___")],
)
def test_padding(pages, outside, padded):
    assert "".join(page or "_" for page in pad_booklet(list(pages), outside)) == padded


@pytest.mark.parametrize("write", [write_booklet, write_mini_zine])
def test_nothing_to_fold_is_an_error(tmp_path, write):
    with pytest.raises(KitgenError, match="no pages"):
        write([None], tmp_path / "zine.pdf", "Zine", LETTER)
