"""Supplies `break-before: avoid`, `break-after: avoid`, `orphans` and `widows`, which PlutoPrint ignores.

This looks at where a page really ended, and says where it should end in the next layout.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from cssselect2 import ElementWrapper

from kitgen.render.page_geometry import Rect
from kitgen.render.pluto.cascade import Cascade
from kitgen.render.pluto.document import Box, Document, Element

FEWEST_LINES = 2
"""Of a paragraph, on either side of a break."""
_CELLS = ("td", "th")
_PICTURES = ("figure", "svg")


class Break(NamedTuple):
    element: Element
    depth: float = 0
    """How far down its text the new page starts, in points."""
    room: float = 0
    """What is then left of the old page."""


@dataclass
class PageText:
    """Where the words of each block stand on one page."""

    flow: Rect
    runs: dict[Element, list[Rect]] = field(default_factory=dict)
    boxes: dict[Element, tuple[Box, Rect]] = field(default_factory=dict)
    """In the order of the document."""

    def baselines(self, element: Element) -> list[float]:
        runs = sorted(self.runs.get(element, ()), key=lambda run: run.bottom)
        lowest = [run for run, below in pairwise(runs) if below.top > run.bottom - 1]
        return [run.bottom for run in lowest + runs[-1:]]

    def first_block(self) -> Box | None:
        """The first with anything to show, apart from a table's repeated head."""
        for element, (box, _) in self.boxes.items():
            is_drawn = "data-art" in element.attrib and "spare" not in box.classes
            if element.tag != "th" and (element in self.runs or element.tag in _PICTURES or is_drawn):
                return box.block
        return None

    def has_text_in(self, element: Element) -> bool:
        return any(each in self.runs and each.tag != "th" for each in element.iter())


def mend_breaks(document: Document, pages: Sequence[PageText]) -> list[tuple[int, Break]]:
    """Gives the index of each page that will now start elsewhere, and where that is.

    One change moves the later breaks as far as the next forced one, so those wait for another layout.
    """
    cascade, mended, is_waiting = document.cascade, [], False
    for index, (page, following) in enumerate(pairwise(pages), 1):
        block = following.first_block()
        # An item that is allowed one page has already failed if it has two.
        if block is None or any("single" in each.classes for each in block.wrapper.ancestors):
            continue
        if any(cascade.own(each, "break-before") == "page" for each in _opened_by(block.wrapper, page)):
            is_waiting = False
        elif not is_waiting and (better := _better_break(block, page, following, cascade)):
            is_waiting = document.break_page(*better)
            if is_waiting:
                mended.append((index, better))
    return mended


def _opened_by(block: ElementWrapper, page: PageText) -> Iterator[ElementWrapper]:
    """The block, and those round it, as far as they have no words on the earlier page."""
    for each in (block, *reversed(block.ancestors)):
        if page.has_text_in(each.etree_element):
            return
        yield each


def _better_break(block: Box, page: PageText, following: PageText, cascade: Cascade) -> Break | None:
    if any(cascade.own(each, "columns") for each in block.wrapper.ancestors):
        return None
    # Floats stand side by side, so only the box round them can be moved.
    floats = [each for each in (*block.wrapper.ancestors, block.wrapper) if not cascade.is_in_flow(each)]
    moved = floats[0].parent if floats else block.wrapper
    if floats and page.has_text_in(moved.etree_element):
        return None
    before, after = page.baselines(block.element), following.baselines(block.element)
    if before and (block.element.tag in _CELLS or min(len(before), len(after)) >= FEWEST_LINES):
        return None
    if len(before) > FEWEST_LINES:
        return _before_last_line(block.element, page)
    start = _start_of_group(moved, page, cascade)
    element = start.etree_element
    if len(page.baselines(element)) >= 2 * FEWEST_LINES and start is not moved:
        return _before_last_line(element, page, FEWEST_LINES)
    first = page.first_block()
    if first is None or first.element in element.iter():
        return None
    # Even with no words there, its border or a floating picture may have been left on the earlier page.
    return Break(element) if any(each in page.boxes for each in element.iter()) else None


def _before_last_line(element: Element, page: PageText, lines: int = 1) -> Break:
    baselines, (_, rect) = page.baselines(element), page.boxes[element]
    leading = baselines[-1] - baselines[-2]
    top = baselines[-lines] - leading / 2
    return Break(element, top - rect.top, page.flow.bottom - top)


def _start_of_group(block: ElementWrapper, page: PageText, cascade: Cascade) -> ElementWrapper:
    """The first element of those that must stay on one page with the block."""
    while block.parent is not None and block.parent.local_name != "body":
        previous = block.previous
        if block.local_name in _CELLS or previous is None or previous.local_name in ("thead", "col"):
            block = block.parent
        elif not cascade.is_in_flow(previous) or is_joined(previous, block, cascade):
            block = previous
            if len(page.baselines(block.etree_element)) >= 2 * FEWEST_LINES:
                break
        else:
            break
    return block


def is_joined(previous: ElementWrapper, block: ElementWrapper, cascade: Cascade) -> bool:
    return "avoid" in (cascade.own(previous, "break-after"), cascade.own(block, "break-before"))
