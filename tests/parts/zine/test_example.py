"""The adventure in examples/, as its buyer gets it."""

import re
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pikepdf
import pytest

from kitgen.press.sizes import BLEED, MARGIN
from tests.kits import done
from tests.printed import Pdf

RECIPE = Path(__file__).parents[3] / "examples" / "adventure" / "kit.yaml"


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("adventure")
    assert "warning" not in done("build", RECIPE, "--jobs", "1", "-o", folder).err
    return folder


def test_it_has_sixteen_pages_with_pictures_on_its_covers_and_a_spread(kit):
    pages = Pdf(kit / "zine-screen.pdf").pages
    assert (len(pages), len(Pdf(kit / "zine.pdf").pages)) == (16, 8)
    assert [number for number, page in enumerate(pages, 1) if page.ink > 0.15] == [1, 6, 7, 16]
    assert "MIT licence" in pages[1].text
    assert "known as the Alderman" in pages[2].text


def test_its_bookmarks_and_links_lead_to_the_right_pages(kit):
    pages = Pdf(kit / "zine-screen.pdf").pages
    with pikepdf.open(kit / "zine-screen.pdf") as pdf:

        def marks(items, *above):
            for item in items:
                yield (*above, item.title), pikepdf.Page(item.destination[0]).index
                yield from marks(item.children, *above, item.title)

        def linked(page):
            return {pikepdf.Page(link.Dest[0]).index for link in pdf.pages[page].Annots}

        found = dict(marks(pdf.open_outline().root))
        assert all(path[-1].casefold() in pages[at].text.casefold() for path, at in found.items())
        assert [pikepdf.Page(link.Dest[0]).index for link in pdf.pages[1].Annots] == [
            int(number) - 1 for number in re.findall(r"\. ?\. ?(\d+)", pages[1].text)
        ]
        engine, house = found["The Tide House", "The key", "8 The Engine"], found["The Tide House",]
        assert linked(house) == {engine}
        assert f"(page {engine + 1})" in pages[house].text
        assert found["The Ebblands", "The key", "0102 Old Quay"] in linked(4)


@pytest.mark.parametrize(("width", "height"), [(792, 612), (842, 595)], ids=["letter", "a4"])
def test_the_labels_on_its_spread_are_not_cropped_off(width, height):
    """They are drawn in the picture, where the check for clipped words cannot see them."""
    picture = ElementTree.parse(RECIPE.parent / "pictures" / "ebblands.svg").getroot()
    across, down = map(float, picture.get("viewBox").split()[2:])
    scale = max((width + 2 * BLEED) / across, (height + 2 * BLEED) / down)
    frames = [each for each, after in pairwise(picture) if after.tag.endswith("}text")]

    assert len(frames) == 6
    for frame in frames:
        x, y, wide, tall = (float(frame.get(key)) for key in ("x", "y", "width", "height"))
        assert scale * max(across / 2 - x, x + wide - across / 2) < width / 2 - MARGIN
        assert scale * max(down / 2 - y, y + tall - down / 2) < height / 2 - MARGIN
