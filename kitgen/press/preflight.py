"""Checks a written PDF for what a printer would get wrong: page size, fonts and ink at the edge."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pikepdf import Name, Page, Pdf, Rectangle, Stream

from kitgen.press.pdf import size_of
from kitgen.press.pdf_fonts import embedded_file, fonts_of
from kitgen.press.sizes import INCH, MARGIN, Size
from kitgen.problems import Place, Problem
from kitgen.words import listing

if TYPE_CHECKING:
    from pypdfium2 import PdfPage

# A line that is centred on the margin, and smoothing, both reach a little way past it.
_TOLERANCE = 0.75
_PIXELS_A_POINT = 2
_FAINTEST_INK = 250
_CLIPPED_SHEET = re.compile(
    rb"q\n([\d.]+) ([\d.]+) ([\d.]+) ([\d.]+) re W n\n(?:q [-\d. ]+ cm /\w+ Do Q\n)*+Q"
)


class Survey(NamedTuple):
    problems: list[Problem]
    unproven: list[int]
    """The pages that must be drawn in order to know whether they have ink in the margins."""


def survey(path: Path, name: str, page_size: Size | None, margin: float = MARGIN) -> Survey:
    """Faults of size and font, placed under `name`. No `page_size` allows any; a margin of 0 allows bleed."""
    found, seen = Survey([], []), set[tuple[int, int]]()
    with Pdf.open(path) as pdf:
        for index, page in enumerate(pdf.pages):
            size, place = size_of(page), _place(name, index)
            if page_size and not (size.matches(page_size) or size.turned().matches(page_size)):
                hint = "Remove any page size that a template's CSS sets."
                found.problems.append(Problem(f"The page is {size}, not {page_size}.", place, hint))
            for font in fonts_of(page.obj, seen):
                # A Type 3 font is its own drawings.
                if embedded_file(font) is None and font.get(Name.Subtype) != Name.Type3:
                    cause = f"The font {str(font.get(Name.BaseFont, '/')).lstrip('/')} is not embedded."
                    found.problems.append(
                        Problem(cause, place, "Use a bundled font, or add this one's file.")
                    )
            if margin > _TOLERANCE and not _is_clipped(page, margin - _TOLERANCE):
                found.unproven.append(index)
    return found


def ink_in_margins(path: Path, name: str, pages: Sequence[int], margin: float = MARGIN) -> list[Problem]:
    # Slow to import, and a deck has no page to draw.
    from pypdfium2 import PdfDocument

    problems = []
    with PdfDocument(path) as document:
        for index in pages:
            if edges := _inked_edges(document[index], margin):
                cause = f"There is ink within {margin / INCH:.2g} in of the edge, at the {listing(edges)}."
                problems.append(
                    Problem(cause, _place(name, index), "Printers cannot reach there: widen the margin.")
                )
    return problems


def _place(name: str, index: int) -> Place:
    return Place(name, part=f"page {index + 1}")


def _is_clipped(page: Page, margin: float) -> bool:
    """Whether all that it shows is inside a clip that keeps to the margins, as on a sheet of cards."""
    contents = page.obj.get(Name.Contents)
    if not isinstance(contents, Stream) or Name.Annots in page.obj:
        return False
    if not (clip := _CLIPPED_SHEET.fullmatch(contents.read_bytes())):
        return False
    left, bottom, width, height = map(float, clip.groups())
    box = Rectangle(page.cropbox)
    return min(left - box.llx, bottom - box.lly, box.urx - left - width, box.ury - bottom - height) >= margin


def _inked_edges(page: "PdfPage", margin: float) -> list[str]:
    """Draws only the four margins, which skips everything that lies clear of them."""
    width, height = page.get_size()
    band = margin - _TOLERANCE
    crops = {
        "top": (0, height - band, 0, 0),
        "right": (width - band, 0, 0, 0),
        "bottom": (0, 0, 0, height - band),
        "left": (0, 0, width - band, 0),
    }
    edges = []
    for edge, crop in crops.items():
        darkest, _ = page.render(scale=_PIXELS_A_POINT, crop=crop, grayscale=True).to_pil().getextrema()
        if darkest < _FAINTEST_INK:
            edges.append(edge)
    page.close()
    return edges
