"""What every writer promises."""

import pikepdf
import pytest

from kitgen.press.box import write_box
from kitgen.press.calibration import write_calibration
from kitgen.press.cards import write_cards
from kitgen.press.folded_sheets import write_booklet, write_mini_zine
from kitgen.press.pages import merge, write_pages
from kitgen.press.shop import write_shop_pdf
from kitgen.press.sizes import CARDS
from tests.press.paper import LETTER, bookmarks, marked_pages, preflight

TITLE = "Łucja’s (Ξένη) deck"
POKER = CARDS["poker"]
WRITERS = {
    "pages": lambda pages, target: write_pages(pages, target, TITLE, True),
    "merge": lambda pages, target: merge([("Part", pages[0].path)], target, TITLE, True),
    "cards": lambda pages, target: write_cards(
        pages, pages, target, TITLE, paper=LETTER, card=POKER, mode="fold", offset=(0, 0)
    ),
    "mini-zine": lambda pages, target: write_mini_zine(pages, target, TITLE, LETTER),
    "booklet": lambda pages, target: write_booklet(pages, target, TITLE, LETTER),
    "shop": lambda pages, target: write_shop_pdf(pages, pages, target, TITLE, POKER),
    "box": lambda pages, target: write_box(*pages[:2], 54, target, TITLE, paper=LETTER, card=POKER),
    "calibration": lambda _, target: write_calibration(target, LETTER),
}


def written(folder, writer):
    folder.mkdir()
    target = folder / f"{folder.name}.pdf"
    WRITERS[writer](marked_pages(folder / f"{folder.name}-pages.pdf", POKER, 5), target)
    return target


@pytest.mark.parametrize("writer", WRITERS)
def test_the_bytes_do_not_depend_on_paths(tmp_path, writer):
    assert written(tmp_path / "a", writer).read_bytes() == written(tmp_path / "other", writer).read_bytes()


@pytest.mark.parametrize("writer", WRITERS)
def test_every_file_is_sound_titled_bookmarked_and_compressed(tmp_path, writer):
    target = written(tmp_path / "a", writer)
    with pikepdf.open(target) as pdf:
        assert pdf.check_pdf_syntax() == []
        assert pdf.docinfo.Title == ("Printer calibration" if writer == "calibration" else TITLE)
        assert set(pdf.docinfo.keys()) == {"/Title", "/Creator"}
        assert pdf.Root.Lang == "en-GB"
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
    assert bookmarks(target)[0][2] == 0
    assert b"/ObjStm" in target.read_bytes()
    assert preflight(target, "out.pdf", None) == []
