"""What fitting asks of a layout engine."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Protocol
from xml.etree.ElementTree import Element

from pikepdf import Pdf

from kitgen.immutable import immutable
from kitgen.press.sizes import Size
from kitgen.render.page_geometry import PageGeometry


@immutable
class Content:
    """What goes into one document."""

    body: str
    """HTML, with an <article data-item> for each item."""
    template: str
    """Decides the stylesheets."""
    type_size: float


@immutable
class Page:
    geometry: PageGeometry
    handle: Any
    """Whatever the engine that laid it out needs in order to write it."""


@immutable
class Layout:
    pages: list[Page]
    articles: list[Element]
    """The HTML of each item."""
    hidden: Callable[[], Collection[Element]]
    """The elements that the CSS leaves out on purpose. Slow: ask only when text seems lost."""


class Engine(Protocol):
    """One a worker process, which it has to itself."""

    def lay_out(self, contents: Sequence[Content], page: Size) -> list[Layout]:
        """Sets each as a document of its own."""

    def write(self, pages: Sequence[Page]) -> Pdf:
        """One PDF of pages from any of its layouts, all of one size."""

    def take_messages(self) -> list[str]:
        """What it could not do as written, since it was last asked."""
