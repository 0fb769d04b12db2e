"""The merged files of a convention, and their job ticket."""

import pytest

from kitgen.output.job_ticket import write_job_ticket
from kitgen.output.print_order import TICKET, batches, sheet_totals
from kitgen.output.records import Output
from kitgen.output.setup import Setup
from kitgen.press.sizes import PAPERS
from tests.kits import done, manifest
from tests.press.paper import bookmarks, preflight
from tests.printed import Pdf

FILES = [
    ("booklet", 2),
    ("sheets", 2),
    ("mini", 1),
    ("map", 1),
    ("cards", 2),
    ("box", 1),
    ("tents", 1),
    ("standees", 1),
]
LONG = "Saturday in gallery {} of the long east wing"


def outputs(tables, files=FILES):
    return [
        Output(f"{table}/{kind}.pdf", kind, "print", kind, sheets=2, paper="letter", sides=sides)
        for table in range(tables)
        for kind, sides in files
    ]


def test_booklets_are_apart_from_loose_sheets_and_no_released_name_is_lost():
    assert [batch.file for batch in batches(outputs(2))][:2] == [
        "print-order/paper-two-sided.pdf",
        "print-order/booklets.pdf",
    ]
    assert sheet_totals(outputs(2))["paper, two-sided"] == 8
    assert [batch.file for batch in batches(outputs(2, FILES[:1]))] == ["print-order/paper-two-sided.pdf"]


@pytest.mark.parametrize("tables", [20, 200])
def test_the_ticket_is_one_page_that_covers_every_sheet(tmp_path, tables):
    write_job_ticket(batches(outputs(tables)), "Midwinter Moot", Setup(), tmp_path)

    [page] = Pdf(tmp_path / TICKET).pages
    each = 2 * tables
    for words in [
        "booklets.pdf Stock Sides Sheets Copies Letter, plain paper Two-sided, flip on the long edge",
        f"on the long edge {each} 1",
        f"1–{each} {tables} booklets Each booklet’s sheets together, in half Twice, at the marks",
        f"{each + 1}–{2 * each} Mini-zines",
        f"1–{each} {tables} decks – – From cross to cross 2.5 × 3.5 in",
        f"{2 * each + 1}–{3 * each} Paper figures On the dashed lines – On the solid lines",
    ]:
        assert words in page.text
    assert preflight(tmp_path / TICKET, TICKET, PAPERS["letter"]) == []


@pytest.fixture(scope="module")
def hand_fed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("event")
    (folder / "z.md").write_text("\n\n---\n\n".join(f"Leaf{n}" for n in range(1, 9)))
    (folder / "c.csv").write_text("name,text\nAsh,Burns.\n")
    (folder / "kit.yaml").write_text(
        "paper: a5\nbacks: manual\nbacks-order: reversed\ncards: [c.csv]\n"
        "zines: [{file: z.md, fold: booklet}]\n"
        f"games: [{{name: {LONG.format('A')}}}, {{name: {LONG.format('B')}}}, {{name: 夜}}]\n",
        "utf-8",
    )
    done("build", folder / "kit.yaml", "-o", folder / "out", "--jobs", 1)
    return folder / "out"


def test_each_booklet_is_marked_on_its_first_sheet(hand_fed):
    pages = Pdf(hand_fed / "print-order/paper-two-sided.pdf").pages
    assert ["Booklet" in page.text for page in pages] == [True, False] * 3
    assert f"Booklet 2 of 3, 2 sheets · {LONG.format('B')}" in pages[2].text


def test_backs_that_are_fed_by_hand_are_merged_to_match(hand_fed):
    files = {each["path"]: each for each in manifest(hand_fed)["files"]}
    fronts, backs = (files[f"print-order/paper-two-sided{end}.pdf"] for end in ("", "-backs"))
    assert (fronts["pages"], backs["pages"], fronts["paper"]) == (6, 6, "a4")
    marks = [
        (page, label.partition(":")[0])
        for depth, label, page in bookmarks(hand_fed / backs["path"])
        if not depth
    ]
    assert marks == [(0, "夜"), (2, LONG.format("B")), (4, LONG.format("A"))]
    assert (
        "A5, card of 200 to 250 gsm Two-sided, fed by hand: backs from the last"
        in Pdf(hand_fed / TICKET).text
    )


def test_tables_with_long_or_unprintable_names_still_have_marks_that_differ(hand_fed):
    texts = [page.text for page in Pdf(hand_fed / "print-order/card-stock-two-sided.pdf").pages]
    for text, mark in zip(
        texts, ["1 · Saturday in…ng east wing", "2 · Saturday in…", "Table 3"], strict=True
    ):
        assert mark in text
