"""A picture's stand-in takes just its room, and never reaches the page."""

import re

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageDraw

from tests.kits import done
from tests.printed import Pdf

TEXT = "Eels wait under the weir, and the miller will not say what for. " * 12
PICTURES = {"tall.png": (700, 1100), "wide.jpg": (1200, 500), "dot.png": (2, 2)}
BODY = f"# Race\n\n{TEXT}\n\n![](tall.png){{.left}}\n\n{TEXT}\n\n# Pool\n\n![A pool](wide.jpg)\n\n{TEXT}\n"
DECK = "Name,Text,Picture\nA,Short.,tall.png\nB,Short.,wide.jpg\nC,Short.,dot.png\nD,Again.,tall.png\n"
BOOKLET = ("zine", "a.md", "--fold", "booklet")
CASES = {
    "booklet": (BOOKLET, f"---\ntitle: The Weir\n---\n{BODY}"),
    "columns": (BOOKLET, f"---\ntitle: The Weir\ncolumns: 2\n---\n{BODY}"),
    "bordered": (("zine", "a.md"), "---\ntitle: Eel Thief\nstyle: wanted\n---\n![](tall.png)\n\nAlive.\n"),
    "deck": (("cards", "a.csv"), DECK),
}


def printed(command, folder):
    """Each page's words, and each picture's pixels, with where they stand; and all the rest as it is seen."""
    done(*command, "--seed", "a", "-o", folder, "--jobs", 1)
    path = max(folder.glob("*.pdf"))
    pictures = [
        (
            number,
            [round(side, 2) for side in each.get_bounds()],
            each.get_bitmap().to_pil().convert("RGB").tobytes(),
        )
        for number, page in enumerate(pypdfium2.PdfDocument(path.read_bytes()))
        for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE], max_depth=9)
    ]
    seen = [page.render(2).to_pil() for page in pypdfium2.PdfDocument(path.read_bytes())]
    for number, (left, bottom, right, top), _ in pictures:
        # A border lies over a stand-in's edge and under a real picture's, which shows in one row of pixels.
        height = seen[number].height
        rim = 2 * left - 1, height - 2 * top - 1, 2 * right + 1, height - 2 * bottom + 1
        ImageDraw.Draw(seen[number]).rectangle(rim, outline="white", width=3)
    return [page.words for page in Pdf(path).pages], sorted(pictures), [each.tobytes() for each in seen]


@pytest.mark.parametrize(("command", "text"), CASES.values(), ids=CASES)
def test_a_page_comes_out_as_if_its_real_pictures_had_been_laid_out(command, text, here, monkeypatch):
    for name, size in PICTURES.items():
        Image.effect_mandelbrot(size, (-2, -1, 1, 1), 30).convert("RGB").save(name)
    (here / command[1]).write_text(text, "utf-8")

    words, pictures, seen = printed(command, here / "usual")
    monkeypatch.setattr("kitgen.render.pluto.stand_ins._PICTURE", re.compile("(?!)"))

    assert (words, pictures, seen) == printed(command, here / "real")
    assert len(pictures) == len(re.findall(r"\.(png|jpg)", text))


def test_a_picture_on_several_cards_is_stored_once(here):
    Image.linear_gradient("L").save("a.png")
    (here / "a.csv").write_text("Name,Text,Picture\nA,Short.,a.png\nB,Short.,a.png\nC,Short.,a.png\n")

    done("cards", "a.csv", "-o", "kit")

    with pikepdf.open(here / "kit" / "cards.pdf") as pdf:
        assert [
            each.Width for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" in each
        ] == [256]
