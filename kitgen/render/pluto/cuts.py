"""Finds where a text that has been laid out in one long strip may be cut between columns or pages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from statistics import median

from cssselect2 import ElementWrapper

from kitgen.immutable import immutable
from kitgen.render.page_faults import comparable
from kitgen.render.page_geometry import Rect
from kitgen.render.pluto.document import Box, Document, Element
from kitgen.render.pluto.page_breaks import FEWEST_LINES, is_joined
from kitgen.render.pluto.page_text import Printed

COLUMNS = "in-columns"
_HOLDERS = ("aside", "blockquote", "div", "section", "table")
_NOT_TEXT = {"spare", "page-foot"}
_TALLEST_KEPT_WHOLE = 0.8
"""Of a page."""
_DROP_CAPITAL = 2
"""How many times the size of the text it is, at least."""
_NEAR = 0.5


@immutable
class Cut:
    element: Element
    letters: int
    """How far into the element's comparable text it is, or 0 for just before the element."""
    depth: float
    above: float
    """Where the piece before it would end, with the frames that it has to close."""
    below: float
    """Where the piece after it would start."""
    is_good: bool = True
    columns: Element | None = None
    """The stretch in two columns that holds what follows it."""


class Cutter:
    def __init__(
        self,
        document: Document,
        boxes: Mapping[Element, tuple[Box, Rect]],
        printed: Mapping[Element, Sequence[Printed]],
        page_height: float,
    ) -> None:
        self._cascade = document.cascade
        self._boxes = boxes
        self._printed = printed
        self._page_height = page_height

    def rect(self, element: Element) -> Rect | None:
        """A table's row has no box of its own."""
        if element in self._boxes:
            return self._boxes[element][1]
        rects = [self._boxes[each][1] for each in element if each in self._boxes]
        return rects[0]._replace(bottom=max(each.bottom for each in rects)) if rects else None

    def cuts(self, holder: Element) -> list[Cut]:
        """All of them in order, from one before the first block to one after the last."""
        box, rect = self._boxes[holder]
        children = self._children(box.wrapper)
        bottom = max((each.bottom for _, each in children), default=rect.top)
        first = children[0][0].etree_element if children else holder
        start = Cut(first, 0, rect.top, rect.top, rect.top, True, first if is_in_columns(first) else None)
        return [start, *self._between(children, True), Cut(holder, 0, bottom, bottom, bottom)]

    def _children(self, wrapper: ElementWrapper) -> list[tuple[ElementWrapper, Rect]]:
        texts = (each for each in wrapper.iter_children() if not each.classes & _NOT_TEXT)
        return [(each, rect) for each in texts if (rect := self.rect(each.etree_element))]

    def _between(self, children: Sequence[tuple[ElementWrapper, Rect]], is_top: bool) -> Iterator[Cut]:
        lowest = floated = 0.0
        for at, (child, rect) in enumerate(children):
            element = child.etree_element
            columns = element if is_top and is_in_columns(element) else None
            if at and floated <= rect.top + _NEAR:
                is_good = not is_joined(children[at - 1][0], child, self._cascade)
                yield Cut(element, 0, rect.top, lowest, rect.top, is_good, columns)
            if not self._cascade.is_in_flow(child):
                floated = max(floated, rect.bottom)
            elif columns is not None or not is_in_columns(element):
                inner = (cut for cut in self._inside(child, rect) if floated <= cut.depth + _NEAR)
                yield from (replace(cut, columns=columns) for cut in inner)
            lowest = max(lowest, rect.bottom)

    def _inside(self, wrapper: ElementWrapper, rect: Rect) -> Iterator[Cut]:
        element = wrapper.etree_element
        if element.tag in ("p", "pre"):
            cuts, top, bottom = list(self._between_lines(element, rect)), 0.0, 0.0
        elif element.tag in _HOLDERS and (children := self._children(wrapper)):
            children = [each for each in children if each[0].local_name != "thead"] or children
            cuts = list(self._between(children, False))
            top = children[0][1].top - rect.top
            bottom = max(rect.bottom - max(each.bottom for _, each in children), 0)
        else:
            return
        is_kept = self._cascade.own(wrapper, "break-inside") == "avoid"
        is_kept = is_kept and rect.height <= _TALLEST_KEPT_WHOLE * self._page_height
        for cut in cuts:
            is_good = cut.is_good and not is_kept
            yield replace(cut, above=cut.above + bottom, below=cut.below - top, is_good=is_good)

    def _between_lines(self, element: Element, rect: Rect) -> Iterator[Cut]:
        runs = self._printed.get(element, ())
        lengths = [len(comparable(run.text)) for run in runs]
        if not runs or sum(lengths) != len(self._boxes[element][0].text):
            return
        size = median(run.size for run in runs[-3:])
        baselines: list[float] = []
        letters = [0]
        for run, length in sorted(zip(runs, lengths, strict=True), key=lambda pair: pair[0].rect.bottom):
            if run.size > _DROP_CAPITAL * size:
                letters[0] += length
                continue
            if not baselines or run.rect.bottom - baselines[-1] > size / 2:
                letters += [0] if baselines else []
                baselines.append(run.rect.bottom)
            letters[-1] += length
        for at, before in enumerate(accumulate(letters[:-1]), 1):
            # Each piece keeps the room that the whole has above its first line and below its last.
            above = baselines[at - 1] + rect.bottom - baselines[-1]
            below = baselines[at] - (baselines[0] - rect.top)
            is_good = FEWEST_LINES <= at <= len(baselines) - FEWEST_LINES
            if 0 < before < sum(lengths):
                yield Cut(element, before, (above + below) / 2, above, below, is_good)


def is_in_columns(element: Element) -> bool:
    return COLUMNS in element.get("class", "").split()
