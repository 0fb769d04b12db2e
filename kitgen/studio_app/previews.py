"""Sets single items as the pipeline does, in a worker that stays warm, and makes pictures of their pages."""

from collections import OrderedDict
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from kitgen.immutable import immutable
from kitgen.output.schedule import render, warm_up
from kitgen.output.setup import Setup
from kitgen.output.workers import Workers, silent
from kitgen.press.refs import PageRef
from kitgen.problems import KitgenError
from kitgen.render.pieces import Item, Piece

_MOST_KEPT = 2_000
_MOST_PICTURES = 20
"""The browser keeps its own, so these are only for those drawn before it asks."""
_DPI = {"cards": 200, "mini": 200}
_PAGE_DPI = 144


@immutable
class Subject:
    """An item with all that decides how it is set."""

    item: Item
    piece: Piece
    setup: Setup
    edition: int
    """Changes when the user's templates or fonts may have."""


@immutable
class _Set:
    pages: list[PageRef]
    texts: list[str]
    dpi: int


class Previews:
    def __init__(self) -> None:
        self._lock = Lock()
        self._scratch = TemporaryDirectory(prefix="kitgen-studio-", ignore_cleanup_errors=True)
        self._workers = Workers(1, silent)
        self._loaded: object = None
        self._set: OrderedDict[str, _Set] = OrderedDict()
        self._drawn: OrderedDict[tuple[str, int], bytes] = OrderedDict()

    def warm_up(self) -> None:
        warm_up(Setup(), self._workers)

    def close(self) -> None:
        self._workers.dismiss()
        self._scratch.cleanup()

    def texts(self, key: str, subject: Subject) -> list[str]:
        """The words of each of the item's pages. Raises what the page checks find."""
        with self._lock:
            if key not in self._set:
                pages = self._pages(key, subject)
                [texts] = self._workers.run("Reading", _texts, [pages])
                self._set[key] = _Set(pages, texts, _DPI.get(subject.piece.form, _PAGE_DPI))
            self._set.move_to_end(key)
            if len(self._set) > _MOST_KEPT:
                self._set.popitem(last=False)[1].pages[0].path.unlink()
            return self._set[key].texts

    def picture(self, key: str, page: int) -> bytes | None:
        with self._lock:
            found = self._set.get(key)
            if not found or page >= len(found.pages):
                return None
            if (key, page) not in self._drawn:
                [jpeg] = self._workers.run("Drawing", _jpeg, [(found.pages[page], found.dpi)])
                self._drawn[key, page] = jpeg
                if len(self._drawn) > _MOST_PICTURES:
                    self._drawn.popitem(last=False)
            return self._drawn[key, page]

    def _pages(self, key: str, subject: Subject) -> list[PageRef]:
        style, scratch = subject.setup.style, Path(self._scratch.name)
        # A worker keeps the templates and the fonts that it first reads.
        own = (style.templates, style.fonts, subject.edition) if style.templates or style.fonts else None
        if own != self._loaded:
            self._workers.dismiss()
            self._loaded = own
        item = replace(subject.item, back=None, count=1)
        piece = replace(subject.piece, items=(item,), filler=None, box_face=None)
        try:
            [pages] = render(piece, subject.setup, scratch, self._workers).fronts
        except KitgenError as failure:
            if not any(problem.place for problem in failure.problems):
                # The worker itself may have died.
                self._workers.dismiss()
            raise
        kept = pages[0].path.replace(scratch / f"{key}.pdf")
        return [replace(page, path=kept) for page in pages]


def _texts(pages: list[PageRef]) -> list[str]:
    from pypdfium2 import PdfDocument

    with PdfDocument(pages[0].path) as document:
        return [" ".join(document[page.index].get_textpage().get_text_range().split()) for page in pages]


def _jpeg(task: tuple[PageRef, int]) -> bytes:
    from kitgen.press.images import quick_jpeg

    return quick_jpeg(*task)
