import pytest
from PIL import Image

from kitgen.press.images import write_png, write_preview
from tests.press.paper import A4, FRONT, LETTER, marked_pages


@pytest.mark.parametrize(("name", "kind"), [("preview.png", "PNG"), ("preview.jpg", "JPEG")])
def test_a_preview_is_the_first_page_at_the_width_asked(tmp_path, name, kind):
    marked_pages(tmp_path / "pages.pdf", A4, 2)
    write_preview(tmp_path / "pages.pdf", tmp_path / name, 301)
    with Image.open(tmp_path / name) as image:
        assert (image.format, image.size) == (kind, (301, 426))
        paper, patch = (image.convert("L").getpixel(at) for at in [(2, 2), (150, 200)])
        assert (paper, patch) == pytest.approx((255, 33), abs=6)


def test_a_png_is_the_page_asked_for_at_its_dpi(tmp_path):
    write_png(marked_pages(tmp_path / "pages.pdf", LETTER, 2)[1], tmp_path / "page.png", 150)
    with Image.open(tmp_path / "page.png") as image:
        assert (image.size, round(image.info["dpi"][0])) == ((1275, 1650), 150)
        assert image.getpixel((600, 800)) == (FRONT, 2, 255)
