import pikepdf
import pytest
from reportlab.pdfgen.canvas import Canvas

from kitgen.output.checks import check_pages
from kitgen.output.records import Check, Output
from kitgen.press.cards import write_cards
from kitgen.press.preflight import survey
from kitgen.press.refs import PageRef
from kitgen.press.sizes import CARDS
from tests.press.paper import A4, LETTER, marked_pages, preflight


def second_page_with(folder, drawing):
    with pikepdf.new() as pdf:
        pdf.add_blank_page(page_size=(612, 792))
        pdf.add_blank_page(page_size=(612, 792)).Contents.write(drawing.encode())
        pdf.save(folder / "out.pdf")
    return folder / "out.pdf"


@pytest.mark.parametrize(
    ("drawing", "edges"),
    [
        ("15 300 9 9 re f", "left"),
        ("0.1 w 597 300 m 597 310 l S", "right"),
        ("0.9 g 300 780 9 9 re f", "top"),
        ("300 0 1 1 re f", "bottom"),
        ("5 5 602 782 re S", "top, right, bottom and left"),
    ],
)
def test_ink_in_the_margin_is_named_with_its_page_and_edge(tmp_path, drawing, edges):
    path = second_page_with(tmp_path, drawing)
    (problem,) = preflight(path, "roster.pdf", LETTER)
    assert str(problem.place) == "roster.pdf, page 2"
    assert problem.cause == f"There is ink within 0.25 in of the edge, at the {edges}."
    assert preflight(path, "roster.pdf", LETTER, margin=0) == []


@pytest.mark.parametrize(
    "drawing", ["18 18 576 756 re f", "0.5 w 18 18 576 756 re S", "1 g 0 0 612 792 re f"]
)
def test_ink_up_to_the_margin_and_white_paint_pass(tmp_path, drawing):
    assert preflight(second_page_with(tmp_path, drawing), "roster.pdf", LETTER) == []


def test_every_page_of_a_long_file_is_checked_once_though_workers_share_it(tmp_path):
    with pikepdf.new() as pdf:
        for _ in range(20):
            pdf.add_blank_page(page_size=(612, 792)).Contents.write(b"15 300 9 9 re f")
        pdf.add_blank_page(page_size=(500, 500))
        pdf.save(tmp_path / "long.pdf")

    first = check_pages(Check(Output("long.pdf", "Long", "print", pages=21, paper="letter"), tmp_path))
    results = [first, *map(check_pages, first.left)]

    assert [len(each.left) for each in results] == [2, 0, 0]
    places = sorted(problem.place.part for each in results for problem in each.problems)
    assert places == sorted(f"page {number}" for number in range(1, 22))


def test_the_page_may_lie_either_way_but_not_be_another_size(tmp_path):
    path = tmp_path / "out.pdf"
    marked_pages(path, A4.turned(), 1)
    assert preflight(path, "out.pdf", A4) == preflight(path, "out.pdf", None) == []
    (problem,) = preflight(path, "out.pdf", LETTER)
    assert problem.cause == "The page is 11.69 × 8.27 in (297 × 210 mm), not 8.5 × 11 in (216 × 279 mm)."


def test_a_font_that_is_not_embedded_is_found_inside_a_card(tmp_path):
    card, target = CARDS["poker"], tmp_path / "cards.pdf"
    canvas = Canvas(str(tmp_path / "bad.pdf"), (180, 252))
    canvas.drawString(30, 30, "Sleep")
    canvas.save()
    fronts = [*marked_pages(tmp_path / "good.pdf", card, 9), *[PageRef(tmp_path / "bad.pdf", 0)] * 10]
    write_cards(fronts, None, target, "Deck", paper=LETTER, card=card, mode="none", offset=(0, 0))
    (problem,) = preflight(target, "cards.pdf", LETTER)
    assert str(problem).startswith("cards.pdf, page 2: The font Helvetica is not embedded.")


@pytest.mark.parametrize(
    ("contents", "is_drawn"),
    [
        ("q\n18 18 576.00 756.00 re W n\nq 1 0 0 1 -90 0 cm /Art0 Do Q\nQ", False),
        ("q\n16 18 576.00 756.00 re W n\nq 1 0 0 1 -90 0 cm /Art0 Do Q\nQ", True),
        ("q\n18 18 576.00 760.00 re W n\nq 1 0 0 1 -90 0 cm /Art0 Do Q\nQ", True),
        ("q\n18 18 576.00 756.00 re W n\nQ\nq 1 0 0 1 -90 0 cm /Art0 Do Q", True),
        ("q\n18 18 576.00 756.00 re W n\nQ 0 0 9 9 re f q\nQ", True),
    ],
)
def test_only_a_page_that_is_wholly_clipped_to_the_margins_is_not_drawn(tmp_path, contents, is_drawn):
    assert (1 in survey(second_page_with(tmp_path, contents), "out.pdf", LETTER).unproven) == is_drawn
