from itertools import groupby

import pikepdf
import pytest
from PIL import Image, ImageChops

from kitgen.press.images import write_png
from kitgen.press.refs import PageRef
from kitgen.press.shop import shop_images, write_shop_images, write_shop_pdf
from kitgen.press.sizes import CARDS
from kitgen.problems import KitgenError
from tests.kits import done, manifest
from tests.press.paper import BACK, FRONT, INSET, bookmarks, marked_pages, near, read_sides

POKER = CARDS["poker"]


@pytest.fixture
def fronts(tmp_path):
    return marked_pages(tmp_path / "f.pdf", POKER, 2)


@pytest.fixture
def backs(tmp_path):
    return marked_pages(tmp_path / "b.pdf", POKER, 2, BACK)


def written(*arguments):
    paths, images = shop_images(*arguments)
    write_shop_images(images)
    return paths


def test_one_card_a_page_with_bleed_and_boxes(tmp_path, fronts, backs):
    target = tmp_path / "shop.pdf"
    write_shop_pdf(fronts, backs, target, "Deck", POKER)
    patches = [patch for side in read_sides(target) for patch in side.patches]
    assert [(patch.kind, patch.number) for patch in patches] == [(FRONT, 1), (BACK, 1), (FRONT, 2), (BACK, 2)]
    assert all(near(patch.lower_left, (9 + INSET, 9 + INSET)) for patch in patches)
    assert bookmarks(target) == [(0, "Page 1", 0), (0, "Page 2", 2)]
    with pikepdf.open(target) as pdf:
        for page in pdf.pages:
            assert list(page.MediaBox) == list(page.BleedBox) == [0, 0, 198, 270]
            assert list(page.TrimBox) == [9, 9, 189, 261]


@pytest.mark.parametrize(
    ("vendor", "pixels"), [("game-crafter", (825, 1125)), ("MakePlayingCards", (822, 1122))]
)
def test_images_are_the_vendors_size_with_the_card_centred(tmp_path, fronts, backs, vendor, pixels):
    paths = written(fronts, backs, tmp_path / "shop", POKER, vendor)
    assert [path.name for path in paths] == ["001-front.png", "002-front.png", "001-back.png", "002-back.png"]
    with Image.open(paths[3]) as image:
        assert image.size == pixels
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert image.getpixel((400, 500)) == (BACK, 2, 255)
        left, top, right, bottom = ImageChops.invert(image).getbbox()
    assert near((right - left, bottom - top), (550, 850), within=2)
    assert near((left + right, top + bottom), pixels, within=2)


def test_copies_each_get_a_file_and_a_shared_back_gets_one(tmp_path, fronts, backs):
    paths = written(fronts[:1] * 2, backs[:1] * 2, tmp_path / "shop", POKER, "game-crafter")
    assert [path.name for path in paths] == ["001-front.png", "002-front.png", "back.png"]
    assert paths[0].read_bytes() == paths[1].read_bytes()


def test_a_deck_whose_images_are_shared_out_has_them_all(here, monkeypatch):
    monkeypatch.setattr("kitgen.output.schedule._IMAGES_A_TASK", 2)
    (here / "deck.csv").write_text("Name,Text,Count\nAle,Flat.,1\nBread,Stale.,12\nCheese,Green.,1\n")

    done("cards", "deck.csv", "--shop", "game-crafter", "-o", "kit")

    listed = [each["path"] for each in manifest(here / "kit")["files"] if each["path"].endswith("front.png")]
    files = [(here / "kit" / path).read_bytes() for path in sorted(listed)]
    assert [len(list(same)) for _, same in groupby(files)] == [1, 12, 1]


def test_a_coloured_card_bleeds_its_colour(tmp_path):
    with pikepdf.new() as pdf:
        pdf.add_blank_page(page_size=(180, 252)).Contents.write(b"0.8 0.2 0 rg 0 0 180 252 re f")
        pdf.save(tmp_path / "red.pdf")
    red = [PageRef(tmp_path / "red.pdf", 0)]
    write_shop_pdf(red, None, tmp_path / "shop.pdf", "Deck", POKER)
    write_png(PageRef(tmp_path / "shop.pdf", 0), tmp_path / "page.png", 144)
    for path in [tmp_path / "page.png", *written(red, None, tmp_path, POKER, "game-crafter")]:
        with Image.open(path) as image:
            assert [colour for _, colour in image.getcolors()] == [(204, 51, 0)]


@pytest.mark.parametrize(
    ("card", "vendor", "message"),
    [
        ("tarot", "game-crafter", "only for poker cards"),
        ("poker", "game-craft", 'Did you mean "game-crafter"'),
    ],
)
def test_what_the_vendors_figures_do_not_cover_is_an_error(tmp_path, fronts, card, vendor, message):
    with pytest.raises(KitgenError, match=message):
        written(fronts, None, tmp_path, CARDS[card], vendor)
