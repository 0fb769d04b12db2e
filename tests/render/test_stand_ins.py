"""A picture's stand-in takes just its room, and never reaches the page."""

import pikepdf
import pytest
from PIL import Image

from tests.kits import done

TEXT = "Eels wait under the weir, and the miller will not say what for. " * 12
PICTURES = {"tall.png": (700, 1100), "wide.jpg": (1200, 500)}
BODY = f"# Race\n\n{TEXT}\n\n![](tall.png){{.left}}\n\n{TEXT}\n\n# Pool\n\n![A pool](wide.jpg)\n\n{TEXT}\n"


@pytest.mark.parametrize("columns", [1, 2])
def test_a_zine_comes_out_as_if_its_real_pictures_had_been_laid_out(columns, here, monkeypatch):
    for name, size in PICTURES.items():
        Image.linear_gradient("L").resize(size).save(name)
    (here / "a.md").write_text(f"---\ntitle: The Weir\ncolumns: {columns}\n---\n{BODY}", "utf-8")

    def pages(folder):
        done("zine", "a.md", "--fold", "booklet", "--seed", "a", "-o", folder, "--jobs", 1)
        with pikepdf.open(here / folder / "zine-screen.pdf") as pdf:
            pictures = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" in each]
            return [page.Contents.read_bytes() for page in pdf.pages], len(pictures)

    usual = pages("usual")
    monkeypatch.setattr("kitgen.render.pluto.stand_ins.StandIns.put_in", lambda self, html: html)

    assert usual == pages("real")
    assert usual[1] == len(PICTURES)
