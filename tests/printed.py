"""Prints pieces for real, and reads PDFs back with a library that had no part in laying them out."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from unittest.mock import patch

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import ImageStat

from kitgen.output.schedule import make
from kitgen.output.setup import Setup
from kitgen.output.workers import workers
from kitgen.render import engine_choice

PLANTED = "planted"


@dataclass
class Word:
    """Measured in points from the page's top left corner."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float


class Page:
    def __init__(self, page):
        self._page = page

    @cached_property
    def size(self):
        return tuple(round(side, 2) for side in self._page.get_size())

    @cached_property
    def _text(self):
        return self._page.get_textpage()

    @cached_property
    def text(self):
        # PDFium marks a hyphen at the end of a line with U+FFFE.
        return re.sub(r"\s+", " ", self._text.get_text_range().replace("\ufffe", "-"))

    @cached_property
    def words(self):
        letters = "".join(
            chr(pdfium.FPDFText_GetUnicode(self._text, at)) for at in range(self._text.count_chars())
        )
        return [self._word(found) for found in re.finditer(r"\S+", letters)]

    def _word(self, found):
        lefts, bottoms, rights, tops = zip(*map(self._text.get_charbox, range(*found.span())), strict=True)
        matrix = pdfium.FS_MATRIX()
        pdfium.FPDFText_GetMatrix(self._text, found.start(), matrix)
        size = pdfium.FPDFText_GetFontSize(self._text, found.start()) * math.hypot(matrix.a, matrix.b)
        height = self.size[1]
        return Word(found[0], min(lefts), height - max(tops), max(rights), height - min(bottoms), size)

    @property
    def ink(self):
        """The share of the page that is black."""
        return 1 - ImageStat.Stat(self._page.render(scale=1).to_pil().convert("L")).mean[0] / 255


class Pdf:
    def __init__(self, path):
        self.path = path
        self.pages = [Page(page) for page in pypdfium2.PdfDocument(path.read_bytes())]

    @cached_property
    def text(self):
        return " ".join(page.text for page in self.pages)


def planted_as_ours():
    """Has PlutoPrint take the templates in a folder called `PLANTED` for ours, so that it will set them."""
    own_template = engine_choice.own_template

    def unless_planted(style):
        return None if any(each.name == PLANTED for each in style.templates) else own_template(style)

    return patch.object(engine_choice, "own_template", unless_planted)


def printed(piece, folder, paper="letter", **setup):
    scratch = folder / "scratch"
    scratch.mkdir(parents=True, exist_ok=True)
    with workers(1) as pool:
        make([piece], Setup(paper, **setup), folder, scratch, pool)
    return Pdf(folder / piece.file)
