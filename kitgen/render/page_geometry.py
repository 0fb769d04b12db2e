"""A laid-out page, whatever set it: where each run of text stands, and where drawings are wanted."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kitgen.art.drawing import Colour
from kitgen.press.refs import Headline
from kitgen.press.sizes import INCH, MM
from kitgen.problems import error

CAPITAL_HEIGHT = 0.65
"""In ems."""
NO_LETTER = "\ufffd"
"""Stands in a run's text for a glyph whose letter the engine cannot tell."""
NO_DRAWING = "none"
HELD = "data-field-text"
"""Marks words that a form field holds, and that are therefore not printed."""

_POINTS = {"": 1, "pt": 1, "px": 0.75, "mm": MM, "cm": 10 * MM, "in": INCH}
_LENGTH = re.compile(rf"([+-]?\d*\.?\d+)({'|'.join(_POINTS)})")

Setting = Callable[[str], str]
"""Gives the value that an element has for a custom property, such as `--frame`."""


class Rect(NamedTuple):
    """In points from the page's top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def within(self, other: "Rect") -> "Rect":
        left, top, right, bottom = other
        if left <= self.left and top <= self.top and self.right <= right and self.bottom <= bottom:
            return self
        return Rect(
            max(self.left, left), max(self.top, top), min(self.right, right), min(self.bottom, bottom)
        )


class TextRun(NamedTuple):
    text: str
    size: float
    rect: Rect
    """From the baseline to the height of a capital, which no other text may share."""
    room: Rect
    """What the boxes around it allow it."""
    is_label: bool


class Spot(NamedTuple):
    """A place for a drawing."""

    kind: str
    seed: str
    rect: Rect
    ink: Colour


class FieldMark(NamedTuple):
    """A box that is to hold form fields."""

    label: str
    kind: str
    value: str
    spot: Spot


@dataclass
class PageGeometry:
    width: float
    height: float
    flow: Rect
    """The page less its margins."""
    item: int | None = None
    runs: list[TextRun] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    bookmarks: list[Headline] = field(default_factory=list)
    notes_top: float | None = None
    """Where its footnotes start, if it has any."""
    fields: list[FieldMark] = field(default_factory=list)

    @property
    def filled(self) -> float:
        """The share of the page's height that its text reaches."""
        flow = self.flow
        lowest = max(
            (run.rect.bottom for run in self.runs if run.rect.bottom <= flow.bottom), default=flow.top
        )
        return (lowest - flow.top) / max(flow.height, 1)

    def add_spot(self, element: Element, rect: Rect, setting: Setting, ink: Colour) -> None:
        """For an element with `data-art`."""
        if "spare" in element.get("class", "").split():
            rect = rect._replace(bottom=self.notes_top or self.flow.bottom)
            if rect.height < _points(setting, "--least-height"):
                return
        kind = element.get("data-art", "")
        kind = kind if kind == NO_DRAWING and "data-field" in element.attrib else setting("--art") or kind
        self.spots.append(Spot(kind, element.get("data-seed", ""), rect, ink))
        if label := element.get("data-field"):
            kind, value = (element.get(f"data-field-{each}", "") for each in ("kind", "value"))
            self.fields.append(FieldMark(label, kind, value, self.spots[-1]))

    def add_frame(self, article: Element, setting: Setting, ink: Colour) -> None:
        """An item whose CSS sets `--frame` has that drawing round each of its pages."""
        if kind := setting("--frame"):
            inset = _points(setting, "--frame-inset")
            rect = Rect(inset, inset, self.width - inset, self.height - inset)
            self.spots.append(Spot(kind, article.get("data-label", ""), rect, ink))


def _points(setting: Setting, name: str) -> float:
    written = setting(name).strip()
    if found := _LENGTH.fullmatch(written.lower() or "0"):
        return float(found[1]) * _POINTS[found[2]]
    raise error(f'The CSS "{name}: {written}" is not a length.', hint="Write one such as 20pt or 7mm.")
