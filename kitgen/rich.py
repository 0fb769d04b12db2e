"""Text with bold and italic, and the forms that a paragraph can take. Templates tell them apart by `kind`."""

from collections.abc import Iterable
from dataclasses import field
from itertools import groupby
from typing import TypeAlias

from kitgen.immutable import immutable


@immutable
class Span:
    text: str
    marks: tuple[str, ...] = ()
    """From among bold, code, italic, pill and struck."""


Spans = list[Span]


@immutable
class Styled:
    kind: str = field(default="styled", init=False)
    spans: Spans


@immutable
class ListItem:
    kind: str = field(default="item", init=False)
    marker: str
    """A bullet, or a number with its stop."""
    depth: int
    """The lists that it is inside, from 1."""
    spans: Spans


@immutable
class Subheading:
    kind: str = field(default="subheading", init=False)
    spans: Spans


@immutable
class Divider:
    """A line across the text, or a bar if it has a title."""

    kind: str = field(default="divider", init=False)
    title: str


@immutable
class SmallTable:
    kind: str = field(default="table", init=False)
    head: list[Spans]
    rows: list[list[Spans]]


Form: TypeAlias = Styled | ListItem | Subheading | Divider | SmallTable


def text_of(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def merged(spans: Iterable[Span]) -> Spans:
    """With neighbours that have the same marks made one."""
    filled = (span for span in spans if span.text)
    return [Span(text_of(run), marks) for marks, run in groupby(filled, lambda span: span.marks)]
