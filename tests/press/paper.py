"""Paper for the tests: marked pages to feed the press, and what is inked on the sheets that come out.

Sheets are read with PDFium and moved as paper is, so nothing here shares the press's arithmetic.
"""

import ctypes
from dataclasses import dataclass, field
from itertools import pairwise

import pikepdf
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from kitgen.press.pdf import write_pdf
from kitgen.press.preflight import ink_in_margins, survey
from kitgen.press.refs import PageRef
from kitgen.press.sizes import MARGIN, PAPERS

LETTER = PAPERS["letter"]
A4 = PAPERS["a4"]
FRONT, BACK = 10, 20
INSET = 24


def preflight(path, name, page_size, margin=MARGIN):
    """Draws every page, even those that the survey finds no need to draw."""
    problems = survey(path, name, page_size, margin).problems
    with pikepdf.open(path) as pdf:
        return problems + ink_in_margins(path, name, range(len(pdf.pages) if margin else 0), margin)


def marked_pages(path, size, count, kind=FRONT):
    """Pages numbered from 1, each with a patch whose red is its kind and whose green is its number."""
    with pikepdf.new() as pdf:
        for number in range(1, count + 1):
            patch = f"{INSET} {INSET} {size.width - 2 * INSET} {size.height - 2 * INSET} re f"
            page = pdf.add_blank_page(page_size=(size.width, size.height))
            page.Contents.write(f"{kind / 255:.5f} {number / 255:.5f} 1 rg {patch}".encode())
        write_pdf(pdf, path)
    return [PageRef(path, index, f"Page {index + 1}") for index in range(count)]


@dataclass
class Patch:
    """A marked page on a sheet, by where its own corners fell."""

    kind: int
    number: int
    lower_left: tuple
    lower_right: tuple
    upper_right: tuple
    upper_left: tuple

    @property
    def corners(self):
        return [self.lower_left, self.lower_right, self.upper_right, self.upper_left]

    @property
    def centre(self):
        return centre(self.corners)

    @property
    def rise(self):
        """How far the top of the page is above its foot: negative when it is upside down."""
        return self.upper_left[1] - self.lower_left[1]


@dataclass
class Side:
    width: float
    height: float
    patches: list = field(default_factory=list)
    lines: list = field(default_factory=list)
    dashes: list = field(default_factory=list)
    curves: list = field(default_factory=list)
    words: list = field(default_factory=list)

    @property
    def text(self):
        return " ".join(text for text, _ in self.words)

    def behind(self, point, flip):
        """Turns the sheet over about an axis through its middle: where is this point now?"""
        long_axis = (0, 1) if self.height > self.width else (1, 0)
        axis = long_axis if flip == "long-edge" else long_axis[::-1]
        return swung(point, (self.width / 2, self.height / 2), axis)

    def patch_at(self, point):
        found = [patch for patch in self.patches if near(patch.centre, point)]
        assert len(found) <= 1
        return found[0] if found else None


def swung(point, hinge, axis):
    """A point after half a turn about a line that lies in the paper."""
    x, y = point[0] - hinge[0], point[1] - hinge[1]
    along = x * axis[0] + y * axis[1]
    return hinge[0] + 2 * along * axis[0] - x, hinge[1] + 2 * along * axis[1] - y


def centre(points):
    xs, ys = zip(*points, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def near(first, second, within=0.05):
    return all(abs(one - other) <= within for one, other in zip(first, second, strict=True))


def is_backed_by(front, back, carry):
    """Whether `carry` lays the back exactly behind the front: heads together, left behind right."""
    wanted = [front.lower_right, front.lower_left, front.upper_left, front.upper_right]
    return all(near(carry(corner), place) for corner, place in zip(back.corners, wanted, strict=True))


def read_sides(path):
    with pdfium.PdfDocument(path) as document:
        return [_read_side(page) for page in document]


def bookmarks(path):
    """Each bookmark as its depth, its label and its page."""
    with pdfium.PdfDocument(path) as document:
        return [(item.level, item.get_title(), item.get_dest().get_index()) for item in document.get_toc()]


def _read_side(page):
    side = Side(*page.get_size())
    for item in page.get_objects(textpage=page.get_textpage()):
        if item.type == raw.FPDF_PAGEOBJ_TEXT:
            side.words.append((item.extract().strip(), _on_page(item, (0, 0))))
        elif item.type == raw.FPDF_PAGEOBJ_PATH:
            _read_path(item, side)
    return side


def _read_path(item, side):
    kinds, points = [], []
    for index in range(raw.FPDFPath_CountSegments(item)):
        segment = raw.FPDFPath_GetPathSegment(item, index)
        x, y = ctypes.c_float(), ctypes.c_float()
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        kinds.append(raw.FPDFPathSegment_GetType(segment))
        points.append((x.value, y.value))
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    raw.FPDFPageObj_GetFillColor(item, red, green, blue, alpha)
    if red.value in (FRONT, BACK) and blue.value == 255:
        (left, bottom), (right, top) = min(points), max(points)
        corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
        side.patches.append(Patch(red.value, green.value, *(_on_page(item, each) for each in corners)))
        return
    points = [_on_page(item, point) for point in points]
    if raw.FPDF_SEGMENT_BEZIERTO in kinds:
        side.curves.append(points)
        return
    strokes = side.dashes if raw.FPDFPageObj_GetDashCount(item) else side.lines
    for kind, ends in zip(kinds[1:], pairwise(points), strict=True):
        if kind == raw.FPDF_SEGMENT_LINETO:
            strokes.append(tuple(sorted(ends)))


def _on_page(item, point):
    while item is not None:
        point = item.get_matrix().on_point(*point)
        item = item.container
    return point
