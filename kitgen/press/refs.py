"""Points at laid-out pages without loading a PDF library."""

from pathlib import Path
from typing import Literal, NamedTuple

from kitgen.immutable import immutable

TextKind = Literal["text", "figure", "amount", "notes"]
FieldKind = Literal[TextKind, "pad", "boxes", "dots"]
"""A pad is a place for notes that has nothing printed round it."""


class FormField(NamedTuple):
    label: str
    kind: FieldKind
    rect: tuple[float, float, float, float]
    """Left, bottom, right and top, from the page's lower left corner."""
    type_size: float
    value: str


class Headline(NamedTuple):
    """A heading that has a bookmark."""

    level: int
    label: str


class TableMark(NamedTuple):
    """Which of a convention's tables a card belongs to, counting from 1."""

    number: int
    name: str


@immutable
class Edition:
    """Of a text that is read on screens, where every heading gets a bookmark."""

    author: str
    language: str


@immutable
class PageRef:
    """One page of a PDF, counting from 0."""

    path: Path
    index: int
    bookmark: str = ""
    headlines: tuple[Headline, ...] = ()
    fields: tuple[FormField, ...] = ()


@immutable
class ShopImage:
    """A card that is to be saved as a picture with bleed."""

    page: PageRef
    targets: list[Path]
    """One for each copy of it."""
    pixels: tuple[int, int]
