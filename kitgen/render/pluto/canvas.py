"""Draws pages of PlutoPrint's books into PDF: once to be read back, and again where that saves room."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from io import DEFAULT_BUFFER_SIZE, BytesIO
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import plutoprint
from pikepdf import Dictionary, Name, Page, Pdf

from kitgen.immutable import immutable
from kitgen.press.sizes import Size
from kitgen.render.fonts import Fonts
from kitgen.render.page_geometry import Rect
from kitgen.render.pluto.clean_up import cleaned, searchable
from kitgen.render.pluto.joined_fonts import JoinedFonts
from kitgen.render.pluto.page_stream import NEAR, read_stream
from kitgen.render.pluto.page_text import Marks, read_marks
from kitgen.render.pluto.pdf_fonts import mend_font
from kitgen.render.pluto.stand_ins import Pictures, put_back

_FEWEST_PAGES_TO_KEEP = 30
"""Fewer than these are quickly drawn again, and would not be worth a second copy of the fonts."""
_MOST_CANVASES_KEPT = 2
_LONGEST_TURNED_PAGE = 500
"""In points. Cards and a mini-zine's panels may be imposed upside down, but no larger page is."""
_TURNED_TEXT = re.compile(r"\n(?![\d.]+ 0 0 -)(?:[-\d.]+ ){6}Tm\n")


@immutable
class Layer:
    """One page of a book."""

    book: plutoprint.Book
    index: int
    flow: Rect


@immutable(eq=False)
class Stack:
    """A page, and then its margins if anything stands there."""

    layers: tuple[Layer, ...]
    size: Size
    letters: frozenset[str]
    """All that its document uses."""
    pictures: Pictures


class Canvas:
    """Pages that are drawn together, and so share one subset of each font."""

    def __init__(self, stacks: Sequence[Stack], fonts: Fonts, file: Path) -> None:
        self.pdf = Pdf.open(BytesIO(_drawn(stacks, file)), inherit_page_attributes=False)
        self.pages = dict(zip(stacks, self.pdf.pages, strict=True))
        self._streams = {
            stack: read_stream(page.Contents.read_bytes().decode("latin-1"), stack.layers[0].flow)
            for stack, page in self.pages.items()
        }
        used = frozenset().union(*{stack.letters for stack in stacks})
        listed = (page.Resources.get(Name.Font, Dictionary()) for page in self.pages.values())
        self._objects = {name[1:]: font for each in listed for name, font in each.items()}
        self._fonts = {name: mend_font(font, fonts, used) for name, font in self._objects.items()}
        self._pictures = {swatch: file for stack in stacks for swatch, file in stack.pictures.items()}

    def read(self, stack: Stack) -> Marks:
        return read_marks(self._streams[stack], self._fonts)

    def finish_all(self) -> Pdf:
        joined = (
            JoinedFonts(self._objects, self._fonts) if any(map(self._may_be_turned, self.pages)) else None
        )
        for stack in self.pages:
            self.finish(stack, joined)
        if Name.Names in self.pdf.Root:
            self._mend_destinations()
        return self.pdf

    def _mend_destinations(self) -> None:
        """A heading that opens a page touches the one before, and PlutoPrint sends its links there."""
        turns = {self.pages[before].obj.objgen: (before, after) for before, after in pairwise(self.pages)}
        # Its name is then listed twice, so the list is not read as a name tree.
        for destination in list(self.pdf.Root.Names.Dests.Names.as_list())[1::2]:
            if turn := turns.get(destination[0].objgen):
                before, after = turn
                if before.size.height - float(destination[3]) > before.layers[0].flow.bottom - NEAR:
                    destination[0] = self.pages[after].obj
                    destination[3] = after.size.height - after.layers[0].flow.top

    def finish(self, stack: Stack, joined: JoinedFonts | None = None) -> Page:
        put_back(self.pdf, self._pictures)
        self._pictures = {}
        page, stream = self.pages[stack], cleaned(self._streams[stack])
        if joined:
            stream = joined.rewrite(stream, page.Resources)
        page.Contents.write(searchable(stream, self._fonts).encode("latin-1"))
        return page

    def _may_be_turned(self, stack: Stack) -> bool:
        is_small = max(stack.size.width, stack.size.height) < _LONGEST_TURNED_PAGE
        return is_small or any(_TURNED_TEXT.search(each.commands) for each in self._streams[stack].groups)


Draw = Callable[[Sequence[Stack]], Canvas]


def _drawn(stacks: Sequence[Stack], file: Path) -> bytes:
    """By way of a file: cairo would call on a Python stream for every number, which doubles its time."""
    size = plutoprint.PageSize(stacks[0].size.width, stacks[0].size.height)
    # PlutoPrint would not say why it cannot make the file. One that it emptied would be flushed to the disk.
    file.touch()
    file.unlink()
    with plutoprint.PDFCanvas(file, size) as canvas:
        canvas.scale(plutoprint.UNITS_PX, plutoprint.UNITS_PX)
        for stack in stacks:
            for layer in stack.layers:
                layer.book.render_page(canvas, layer.index)
            canvas.show_page()
    written = file.read_bytes()
    if not written.endswith(b"%%EOF\n"):
        # Nor does it say why a write failed. Writing more gets the system's own reason, such as a full disk.
        file.write_bytes(2 * written + bytes(DEFAULT_BUFFER_SIZE))
        raise OSError("a page was cut short")
    file.unlink()
    return written


class Source(NamedTuple):
    """Where a page's text, or its margins, were drawn to be read."""

    canvas: Canvas
    stack: Stack


def write_pages(pages: Sequence[Sequence[Source]], draw: Draw) -> Pdf:
    """Each page is given as its text, and then its margins if it has any."""
    canvases = list(dict.fromkeys(page[0].canvas for page in pages))
    if len(pages) < _FEWEST_PAGES_TO_KEEP and _serve_as_drawn(canvases, pages):
        return _as_drawn(canvases, pages)
    stacks = [_stacked(page) for page in pages]
    if not (kept := _canvas_of_most(pages)):
        return draw(stacks).finish_all()
    # The faces of cards are never upside down, so time is not spent on joining their fonts.
    others = [stack for stack in stacks if stack not in kept.pages]
    canvas = draw(others) if others else kept
    finished = [(kept if stack in kept.pages else canvas).finish(stack) for stack in stacks]
    if stacks == list(kept.pages):
        return kept.pdf
    pdf = Pdf.new()
    pdf.pages.extend(finished)
    return pdf


def _canvas_of_most(pages: Sequence[Sequence[Source]]) -> Canvas | None:
    """Most of a deck's cards fit at the first try, and need not be drawn again."""
    # They are counted by the book, since a canvas may hold as many panels of several mini-zines.
    drawn = Counter((first.canvas, first.stack.layers[0].book) for first, *margins in pages if not margins)
    if not drawn:
        return None
    [((canvas, _), count)] = drawn.most_common(1)
    # Links work only within a canvas.
    return canvas if count >= _FEWEST_PAGES_TO_KEEP and Name.Names not in canvas.pdf.Root else None


def _stacked(page: Sequence[Source]) -> Stack:
    layers = tuple(layer for source in page for layer in source.stack.layers)
    return replace(page[0].stack, layers=layers) if page[1:] else page[0].stack


def _serve_as_drawn(canvases: Sequence[Canvas], pages: Sequence[Sequence[Source]]) -> bool:
    """Whether they hold just these pages, and are too few to swell the file with their copies of a font."""
    if canvases[_MOST_CANVASES_KEPT:] or any(Name.Names in each.pdf.Root for each in canvases[1:]):
        return False
    return [page[0].stack for page in pages] == [stack for each in canvases for stack in each.pages]


def _as_drawn(canvases: Sequence[Canvas], pages: Sequence[Sequence[Source]]) -> Pdf:
    """The margins keep their own few glyphs."""
    pdf = canvases[0].finish_all()
    for each in canvases[1:]:
        pdf.pages.extend(each.finish_all().pages)
    for margins in {source.canvas for page in pages for source in page[1:]}:
        margins.finish_all()
    for page, (_, *margins_drawn) in zip(pdf.pages, pages, strict=True):
        for source in margins_drawn:
            form = pdf.copy_foreign(source.canvas.pages[source.stack].as_form_xobject())
            page.add_resource(form, Name.XObject, Name.Margins)
            page.Contents.write(b"q\n" + page.Contents.read_bytes() + b"\nQ\n/Margins Do\n")
    return pdf
