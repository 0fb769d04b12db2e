"""What is to be printed, as plain values. Importing this loads no layout engine."""

from dataclasses import field
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from kitgen.immutable import immutable
from kitgen.phrases import ENGLISH, Language, language_in_force
from kitgen.press.refs import Edition, FormField, Headline, TableMark
from kitgen.press.sizes import Size
from kitgen.problems import Problem

LABEL_FLOOR = 6
SMALL_PAGE_FLOOR = 7
"""The smallest rules text on cards and mini-zines, in points."""
PAGE_FLOOR = 8

Form = Literal["sheets", "fillable", "cards", "mini", "booklet", "png", "calibration"]
EngineName = Literal["plutoprint", "weasyprint"]
EngineChoice = Literal["auto", "plutoprint", "weasyprint"]


class Fit(NamedTuple):
    """A type size in points, and the most pages that it may take; None allows any number."""

    size: float
    pages: int | None


class Sketch(Protocol):
    """A frozen dataclass that says what to draw. Drawing is slow, so it waits until a page needs it."""

    def draw(self) -> str:
        """SVG, if a page shows it. That of a `SketchFile` may be any text."""


@immutable
class Item:
    """One thing that starts on a page of its own: a sheet, a card or a whole zine."""

    template: str
    data: object
    """A dataclass, whose fields become the template's variables."""
    label: str
    """Names it in bookmarks and messages."""
    fits: tuple[Fit, ...]
    """Tried in order. An item that suits none is an error."""
    back: "Item | None" = None
    """A card's other side."""
    count: int = 1
    sketches: tuple[Sketch, ...] = ()
    drawings: tuple[str, ...] = ()
    """The SVG of its sketches, once they are drawn. The template gets these too."""
    if_too_long: str = ""
    """The hint for when it needs more pages than it may have."""
    accent: str = ""
    """A CSS colour for its frame and headings, in place of the theme's."""
    table_mark: TableMark | None = None


@immutable
class Piece:
    """One file for the printer."""

    file: str
    title: str
    form: Form
    items: tuple[Item, ...]
    landscape: bool = False
    """Turns the paper, for sheets."""
    page: Size | None = None
    """The size of a `png`, which has no paper."""
    filler: Item | None = None
    """Printed where a two-sided piece would otherwise have a blank page."""
    box_face: Item | None = None
    """What a deck's box shows, if not the back of its first card."""
    back_cover: bool = False
    """Keeps the last page of a book or a folded piece on the outside."""
    is_book: bool = False
    """Whether its sheets are the pages of a running text, which suits any paper and which a shop can bind."""
    kind: str = ""
    """What the index calls it, when that is not its form: "tents"."""
    advice: str = ""
    """What to do with the printout, beyond what its form implies."""
    copies: str = "1"
    imprint: str = ""
    """The line at the foot of its pages: the event, the kit and the seed."""
    part: str = ""
    """The key of the part that it belongs to."""
    edition: Edition | None = None
    has_character_sheets: bool = False
    language: Language = field(default_factory=language_in_force)


@immutable
class SketchFile:
    """A sketch as a file of its own, which needs no layout: an SVG, or a scene for a virtual tabletop."""

    file: str
    title: str
    sketch: Sketch


@immutable
class Style:
    """Where templates and fonts come from, and what sets them. The user's folders come before ours."""

    theme: str = "ink"
    templates: tuple[Path, ...] = ()
    fonts: tuple[Path, ...] = ()
    engine: EngineChoice = "auto"


@immutable
class Logo:
    source: str
    """A `data:` address."""
    aspect: float
    """Its width over its height."""


@immutable
class Stock:
    """The page that items are set on."""

    page: Size
    floor: float
    margin: float
    is_card: bool = False
    """Cards share a document, which is far quicker, so their CSS sizes type in `em` and not in `rem`."""
    imprint: str = ""
    logo: Logo | None = None
    is_fillable: bool = False

    @property
    def shape(self) -> str:
        """A class by which CSS suits a layout to its page."""
        width = self.page.width
        if self.is_card:
            return (
                "narrow" if width < 150 else "wide" if width > 190 and self.page.height > 300 else "regular"
            )
        return "panel" if width < 260 else "half" if width < 480 else "full"


@immutable
class Chunk:
    """A few items that become one PDF: the unit of work that is shared between processes."""

    items: tuple[Item, ...]
    stock: Stock
    style: Style
    target: Path
    language: Language = ENGLISH


@immutable
class Proof:
    """What became of one item."""

    bookmarks: list[tuple[Headline, ...]]
    """The headings on each of its pages."""
    faults: list[tuple[int, Problem]]
    """Each with the index of its page in the item."""
    fields: list[tuple[FormField, ...]]
    """The form fields on each of its pages."""


def steps(*sizes: float, pages: int | None = 1) -> tuple[Fit, ...]:
    return tuple(Fit(size, pages) for size in sizes)
