"""Matches what was read from a page with the elements that made it."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile

from kitgen.press.refs import Headline
from kitgen.press.sizes import Size
from kitgen.render.page_faults import SLACK, comparable, holds
from kitgen.render.page_geometry import PageGeometry, Rect, TextRun
from kitgen.render.pluto.document import Box, Document, Element
from kitgen.render.pluto.page_breaks import PageText
from kitgen.render.pluto.page_stream import NEAR
from kitgen.render.pluto.page_text import Marks, Printed

_BAND = 1000
_NO_ROOM = Rect(0, 0, 0, 0)


class PageReader:
    """Reads a document's pages, in their order."""

    def __init__(self, document: Document, size: Size) -> None:
        self._document = document
        self._size = size
        self._article = 0
        self._seen: set[int] = set()
        self.starts: list[list[Box]] = []
        """For each page that has been read, the boxes that start on it."""
        self.texts: list[PageText] = []
        self.printed: dict[Element, list[Printed]] = {}
        """The runs of each block, in their order."""
        self.too_narrow: list[Box] = []
        """The boxes in which a word runs past the right edge."""

    def is_blank(self, marks: Marks, flow: Rect) -> bool:
        """PlutoPrint starts a new page for a mere margin, or for spare room, that follows a full page."""
        placed = ((self._document.boxes[number], rect) for number, rect in marks.boxes)
        return not marks.texts and all(
            "spare" in box.classes or (rect.top < flow.top - NEAR and not _is_picture(box))
            for box, rect in placed
        )

    def read(self, marks: Marks, flow: Rect) -> PageGeometry:
        boxes, cascade = self._document.boxes, self._document.cascade
        numbers = sorted({number for number, _ in marks.boxes} - self._seen)
        self._seen.update(numbers)
        self.starts.append([boxes[number] for number in numbers])
        self._article = max((each for each in numbers if boxes[each].parent is None), default=self._article)
        article = boxes[self._article]
        page = PageGeometry(self._size.width, self._size.height, flow, int(article.element.get("data-item")))
        placed = [(boxes[number], rect) for number, rect in sorted(marks.boxes) if number >= self._article]
        setting = partial(cascade.inherited, article.wrapper)
        page.add_frame(article.element, setting, cascade.ink(article.wrapper))
        page.notes_top = next((rect.top for box, rect in placed if "page-foot" in box.classes), None)
        above_notes = [text for text in marks.texts if not page.notes_top or text.rect.top < page.notes_top]
        for box, rect in placed:
            if "data-art" in box.element.attrib and not _has_slipped(box, rect, above_notes):
                setting = partial(cascade.inherited, box.wrapper)
                page.add_spot(box.element, rect, setting, cascade.ink(box.wrapper))
        page.bookmarks = [
            Headline(int(box.paged["bookmark-level"]), " ".join("".join(box.element.itertext()).split()))
            for box in self.starts[-1]
            if box.paged.get("bookmark-level", "none") != "none"
        ]
        self.texts.append(PageText(flow, boxes={box.element: (box, rect) for box, rect in placed}))
        page.runs = list(self._runs(marks.texts, placed, page))
        return page

    def _runs(
        self, texts: list[Printed], placed: list[tuple[Box, Rect]], page: PageGeometry
    ) -> Iterator[TextRun]:
        """A run belongs to the innermost box that has its words and in which it starts."""
        whole = Rect(0, 0, page.width, page.height)
        rects: dict[Box, list[Rect]] = {}
        for box, rect in placed:
            rects.setdefault(box, []).append(rect)
        surely_held = _surely_held(rects, whole)
        worded = [(box, rect) for box, rect in reversed(placed) if box.text]
        near = _by_depth(worded, page.height)
        drawings = [rect for box, rect in placed if box.element.tag == "svg"]
        found = dict.fromkeys(rects, 0)
        runs, homeless = self.texts[-1].runs, []
        for printed in texts:
            text, size, run = printed
            words, x, y = comparable(text), run.left + 1, (run.top + run.bottom) / 2
            for box, (left, top, right, bottom) in near(y):
                if top <= y <= bottom and left <= x <= right and (words in box.text or box.has_reference):
                    found[box] += len(words)
                    block = box.block.element
                    runs.setdefault(block, []).append(run)
                    self.printed.setdefault(block, []).append(printed)
                    if run.right > min(right, page.flow.right) + SLACK:
                        self.too_narrow.append(box)
                    room = whole if holds(surely_held[box], run) else self._room(box, run, rects, whole)
                    yield TextRun(text, size, run, room, box.is_label)
                    break
            else:
                if not any(holds(rect, Rect(x, y, x, y)) for rect in drawings):
                    homeless.append(printed)
        for printed in homeless:
            # It has left a box that is short of its words, or else CSS wrote it.
            words = comparable(printed.text)
            short = (
                (box, rect)
                for box, rect in worded
                if words in box.text and len(box.text) - found[box] >= len(words) > 1
                if holds(page.flow, rect) and len(rects[box]) == 1
            )
            owner, room = next(short, (None, _NO_ROOM if self._is_of_an_empty_box(words) else whole))
            is_label = any(box.is_label and holds(rect, printed.rect) for box, rect in placed)
            yield TextRun(*printed, room, owner.is_label if owner else is_label)

    def _is_of_an_empty_box(self, words: str) -> bool:
        """One with no width or no height, whose fill was therefore never drawn."""
        numbered = enumerate(self._document.boxes[self._article + 1 :], self._article + 1)
        return any(
            box.is_filled
            and words in box.text
            and self._document.cascade.own(box.wrapper, "display") != "none"
            for number, box in takewhile(lambda each: each[1].parent, numbered)
            if number not in self._seen
        )

    def _room(self, box: Box | None, text: Rect, rects: dict[Box, list[Rect]], whole: Rect) -> Rect:
        """The first box round the text that does not hold it, or else the page."""
        inside: list[Box] = []
        while box:
            own = rects.get(box, [whole])
            if not any(holds(rect, text) for rect in own):
                # Positioned and floating boxes are meant to leave their parents.
                is_in_flow = self._document.cascade.is_in_flow
                return own[0] if all(is_in_flow(each.wrapper) for each in inside) else whole
            inside.append(box)
            box = box.parent
        return whole


def _surely_held(rects: dict[Box, list[Rect]], whole: Rect) -> dict[Box, Rect]:
    """For each box, a space that it and all the boxes round it hold. Outer boxes must come first."""
    held: dict[Box, Rect] = {}
    for box, own in rects.items():
        outer = box.parent
        while outer and outer not in held:
            outer = outer.parent
        held[box] = own[0].within(held[outer] if outer else whole)
    return held


def _by_depth(placed: list[tuple[Box, Rect]], height: float) -> Callable[[float], list[tuple[Box, Rect]]]:
    """Gives the boxes that may reach a depth. A galley has thousands, too many to try each run against."""
    if height < _BAND:
        return lambda _: placed

    def band(depth: float) -> int:
        return int(min(max(depth, 0), height) // _BAND)

    bands: list[list[tuple[Box, Rect]]] = [[] for _ in range(band(height) + 1)]
    for box, rect in placed:
        for each in bands[band(rect.top) : band(rect.bottom) + 1]:
            each.append((box, rect))
    return lambda depth: bands[band(depth)]


def _is_picture(box: Box) -> bool:
    return box.element.tag in ("img", "svg") or "data-art" in box.element.attrib


def _has_slipped(box: Box, rect: Rect, texts: list[Printed]) -> bool:
    """Whether spare room, moved down from the foot of one page, has landed above the next one's text."""
    return "spare" in box.classes and any(
        text.rect.bottom > rect.top + SLACK
        and text.rect.left < rect.right - SLACK
        and text.rect.right > rect.left + SLACK
        for text in texts
    )
