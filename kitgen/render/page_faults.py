"""Finds the faults of a laid-out item: text too small, out of its box, overprinted or lost."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from xml.etree.ElementTree import Element

from kitgen.render.page_geometry import HELD, PageGeometry, Rect, TextRun
from kitgen.render.pieces import LABEL_FLOOR

SLACK = 0.75
"""Points by which text may seem to stray: its side bearings hold no ink."""
_NEVER_PRINTED = ("style", "script", "title", "svg", "{http://www.w3.org/2000/svg}svg")
_QUOTED = 40


def page_faults(page: PageGeometry, floor: float, margin: float) -> Iterator[str]:
    safe = Rect(margin, margin, page.width - margin, page.height - margin)
    for run in page.runs:
        least = LABEL_FLOOR if run.is_label else floor
        if run.size < least - 0.01:
            yield f"{_quoted(run.text)} is set at {run.size:.3g} pt, below the floor of {least:g} pt."
        if not holds(safe, run.rect):
            yield f"{_quoted(run.text)} is closer than {margin:g} pt to the edge, or off the page."
        elif not holds(run.room, run.rect):
            yield f"{_quoted(run.text)} overflows its box."
    yield from _overprinted(page.runs)


def holds(outer: Rect, inner: Rect) -> bool:
    return (
        inner.left >= outer.left - SLACK
        and inner.right <= outer.right + SLACK
        and inner.top >= outer.top - SLACK
        and inner.bottom <= outer.bottom + SLACK
    )


def _overprinted(runs: Sequence[TextRun]) -> Iterator[str]:
    above: list[TextRun] = []
    for run in sorted(runs, key=lambda run: run.rect.top):
        above = [other for other in above if other.rect.bottom > run.rect.top + SLACK]
        for other in above:
            if min(other.rect.right, run.rect.right) - max(other.rect.left, run.rect.left) > 2 * SLACK:
                yield f"{_quoted(run.text)} is printed over {_quoted(other.text)}."
        above.append(run)


def lost_text(source: Element, pages: Sequence[PageGeometry], hidden: Collection[Element] = ()) -> str:
    """A fault if the pages hold fewer letters than the HTML: a box of fixed height drops them silently."""
    printed = _folded("".join([run.text for page in pages for run in page.runs]))
    if comparable(" ".join(source.itertext())) in "".join(printed.split()):
        return ""
    written = _folded(written_text(source, hidden))
    if not any(letter.isalnum() for letter in Counter(written) - Counter(printed)):
        return ""
    missing = [word for word in re.findall(r"\w+", written) if word not in printed]
    where = f", from {_quoted(' '.join(missing))}" if missing else ""
    return f"Some text does not fit its box and would be lost{where}."


def written_text(source: Element, hidden: Collection[Element] = ()) -> str:
    return " ".join(_texts(source, hidden))


def comparable(text: str) -> str:
    """Text without what setting it may change: its spaces, hyphens, case and the form of its accents."""
    return "".join(_folded(text).split())


def _folded(text: str) -> str:
    """A soft hyphen is printed as a hard one, or not at all."""
    if text.isascii():
        return text.lower().replace("-", "")
    folded = unicodedata.normalize("NFKC", text).casefold()
    return folded.replace("-", "").replace("\u00ad", "").replace("\u2010", "")


def _texts(element: Element, hidden: Collection[Element]) -> Iterator[str]:
    is_printed = isinstance(element.tag, str) and element.tag not in _NEVER_PRINTED
    if is_printed and element not in hidden and HELD not in element.attrib:
        yield element.text or ""
        for child in element:
            yield from _texts(child, hidden)
            yield child.tail or ""


def _quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= _QUOTED else f'"{text[:_QUOTED]}…"'
