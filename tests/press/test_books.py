"""Zines on small paper, and the files that a shop binds, read back from their PDFs."""

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from kitgen.press import bleed
from kitgen.press.sizes import Size
from kitgen.problems import KitgenError
from tests.kits import done, manifest, run
from tests.printed import Pdf

RED, BLUE, WHITE = (200, 0, 0), (0, 0, 200), (255, 255, 255)
TEXT = "---\ntitle: Salt\ncover-image: c.png\nback-image: c.png\n---\nFirst\n\n---\nSecond\n\n---\nThird\n"


def zine(folder, *options):
    picture = Image.new("RGB", (1000, 1400), RED)
    picture.paste(BLUE, (0, 700, 1000, 1400))
    picture.save(folder / "c.png")
    (folder / "z.md").write_text(TEXT)
    done("zine", folder / "z.md", "-o", folder / "out", "--jobs", 1, "--shop", "pdf", *options)
    return folder / "out"


@pytest.fixture(scope="module")
def single(tmp_path_factory):
    return zine(tmp_path_factory.mktemp("single"), "--paper", "half-letter", "--engine", "weasyprint")


@pytest.fixture(scope="module")
def booklet(tmp_path_factory):
    return zine(tmp_path_factory.mktemp("booklet"), "--paper", "a5", "--fold", "booklet")


def corners(path, index, inset=1):
    """The colours at the top left and the bottom right."""
    image = pypdfium2.PdfDocument(path)[index].render().to_pil().convert("RGB")
    return image.getpixel((inset, inset)), image.getpixel((image.width - 2 - inset, image.height - 2 - inset))


def test_an_unfolded_zine_has_single_small_pages_and_its_back_cover_outside(single):
    pages = Pdf(single / "zine.pdf").pages
    assert [page.size for page in pages] == [(396, 612)] * 6
    assert "Notes" in pages[4].text
    assert corners(single / "zine.pdf", 5, inset=20) == (RED, BLUE)


def test_an_a5_booklet_has_a5_pages_on_a4_sheets(booklet):
    assert {page.size for page in Pdf(booklet / "zine.pdf").pages} == {(841.89, 595.28)}
    assert manifest(booklet)["files"][0]["paper"] == "a4"


@pytest.mark.parametrize(
    ("kit", "trim", "count"), [("single", (396, 612), 6), ("booklet", (419.53, 595.28), 8)]
)
def test_a_shop_gets_single_pages_in_order_with_boxes(request, kit, trim, count):
    path = request.getfixturevalue(kit) / "zine-shop.pdf"
    width, height = trim
    with pikepdf.open(path) as pdf:
        assert len(pdf.pages) == count
        for page in pdf.pages:
            assert list(map(float, page.TrimBox)) == pytest.approx([9, 9, width + 9, height + 9])
            assert list(map(float, page.BleedBox)) == pytest.approx([0, 0, width + 18, height + 18])
    assert [page.text[:5] for page in Pdf(path).pages[:4]] == ["Salt", "First", "Secon", "Third"]


@pytest.mark.parametrize("kit", ["single", "booklet"])
def test_covers_fill_the_bleed_and_the_screen_but_stop_short_at_home(request, kit):
    folder = request.getfixturevalue(kit)
    for name in ("zine-shop.pdf", "zine-screen.pdf"):
        last = len(Pdf(folder / name).pages) - 1
        assert corners(folder / name, 0) == corners(folder / name, last) == (RED, BLUE)
        assert corners(folder / name, 1) == (WHITE, WHITE)
    assert corners(folder / "zine.pdf", 0, inset=15) == (WHITE, WHITE)
    assert corners(folder / "zine.pdf", 0, inset=20) == (RED, BLUE)


def test_a_template_that_gives_no_picture_is_told_so():
    pdf = pikepdf.new()
    with pytest.raises(KitgenError, match="gives none"):
        bleed.lay_under(bleed.pictures_in(pdf, {}), pdf.add_blank_page(), Size(612, 792), "whole nothing")


def test_a_page_picture_is_kept_out_of_the_html_that_is_laid_out():
    address, addresses = "data:image/png;base64," + "A" * 1000, {}
    other = f'<img src="{address}"><p data-art="sigil" data-seed="left {address}">'

    html = bleed.set_aside(f'<figure data-art="bleed" data-seed="left {address}">{other}', addresses)

    [(digest, kept)] = addresses.items()
    assert (html, kept) == (f'<figure data-art="bleed" data-seed="left {digest}">{other}', address)


@pytest.mark.parametrize(("command", "file"), [("party", "characters.pdf"), ("calibrate", "calibrate.pdf")])
def test_pages_for_a_whole_sheet_are_refused_on_small_paper(tmp_path, command, file):
    result = run(command, "--paper", "a5", "-o", tmp_path / "out", "--jobs", 1)
    assert result.status and file in result.err and "--paper a4" in result.err
    assert not (tmp_path / "out").exists()
