"""A stretch of a long text that can be laid out alone, because it starts a page."""

from kitgen.immutable import immutable
from kitgen.render.page_geometry import Rect
from kitgen.render.pluto.document import Element

_FIRST_LENGTH = 16_000
"""In letters: several pages of the largest kind."""
_WRAPPERS = ("html", "body", "article", "section", "div")
LEAD_IN = "body::before { content: '.'; display: block }"
"""Takes a page of its own, so that the excerpt follows a forced break as it does in the whole text."""


@immutable
class Excerpt:
    first: Element
    flow: Rect
    length: int = _FIRST_LENGTH

    def before(self) -> list[Element]:
        return [other for each in self._lineage() for other in each.itersiblings(preceding=True)]

    def after(self) -> list[Element]:
        following, length = [other for each in self._lineage() for other in each.itersiblings()], 0
        for at, element in enumerate(following):
            if length > self.length:
                return following[at:]
            length += sum(map(len, element.itertext()))
        return []

    def _lineage(self) -> list[Element]:
        return [self.first, *self.first.iterancestors()][:-2]


def can_start_excerpt(element: Element) -> bool:
    """In a table or a list, hiding some entries would change the widths or the numbers of the rest."""
    return all(each.tag in _WRAPPERS for each in element.iterancestors())
