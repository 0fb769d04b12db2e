"""The text of a zine or a handout, as blocks. Templates and JSON tell them apart by their `kind`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, field, replace
from typing import TypeAlias

from kitgen.card import Fact, Paragraph, Strip
from kitgen.immutable import immutable
from kitgen.layouts.pictures import Art
from kitgen.plain import HIDDEN, IF_ANY, IF_SET
from kitgen.press.sizes import Size
from kitgen.render.pieces import Sketch
from kitgen.rich import Span, Spans


@immutable
class Link(Span):
    address: str = ""
    """On the web, or `#` and a heading's anchor."""
    shows_page: bool = field(default=False, metadata=IF_ANY)
    """Whether the heading's page number is printed in place of the text."""
    line: int | None = field(default=None, metadata=HIDDEN)
    may_lead_out: bool = field(default=False, metadata=HIDDEN)
    """Whether it may name another note, so that it is no fault if no heading has the name."""


@immutable
class NoteMark(Span):
    number: int = 0
    note: Sequence[Span] = field(default=(), metadata=IF_ANY)
    """The note's words, if they are to stand at the foot of the mark's page."""


@immutable
class Heading:
    kind: str = field(default="heading", init=False)
    level: int
    spans: Spans
    anchor: str | None = field(default=None, metadata=IF_SET)
    """What the contents and references link to."""
    key: str | None = field(default=None, metadata=IF_SET)
    """The number of a room or a hex, with which its words start."""


@immutable
class Prose:
    kind: str = field(default="paragraph", init=False)
    spans: Spans
    initial: int = field(default=0, metadata=IF_ANY)
    """How many of its first characters are a drop capital."""
    role: str | None = field(default=None, metadata=IF_SET)
    """In a part of the kit: `about` under a heading, `seen` to read aloud, `point`, `line` or `figures`."""


@immutable
class ItemList:
    kind: str = field(default="list", init=False)
    numbers: list[int]
    """None at all for a list with bullets."""
    items: "list[list[Block]]"
    ticks: list[bool | None]
    """None for an item with no box to tick."""
    role: str | None = field(default=None, metadata=IF_SET)
    """`footnotes`, if it holds those of the text above it; `at-foot`, if their marks hold them too."""


@immutable
class Quote:
    kind: str = field(default="quote", init=False)
    blocks: "list[Block]"
    role: str | None = field(default=None, metadata=IF_SET)
    """`sidebar`, `columns` or `wide`, if it is not to be read aloud."""
    side: str | None = field(default=None, metadata=IF_SET)
    """`left` or `right`, for a sidebar with text beside it."""


@immutable
class Code:
    kind: str = field(default="code", init=False)
    text: str


@immutable
class TextTable:
    kind: str = field(default="table", init=False)
    title: str
    head: list[Spans]
    rows: list[list[Spans]]
    align: list[str]
    longest_cells: list[int] | None = field(default=None, metadata=IF_SET)
    """The letters in each column's longest cell and word, which are counted when it is to be printed."""
    longest_words: list[int] | None = field(default=None, metadata=IF_SET)


@immutable
class Picture:
    kind: str = field(default="picture", init=False)
    file: str
    caption: str
    line: int | None
    _: KW_ONLY
    position: str | None = field(default=None, metadata=IF_SET)
    """`left` or `right` with text beside it, or the `page` or the `spread` that it fills."""
    width: float | None = field(default=None, metadata=IF_SET)
    """In points."""
    width_share: float | None = field(default=None, metadata=IF_SET)
    """Of the width of the text."""

    @property
    def fills_page(self) -> bool:
        return self.position in ("page", "spread")


@immutable
class LoadedPicture(Picture):
    source: str
    """Its pixels, as a `data:` address."""
    aspect: float
    share: float
    """The most of a page's height that it may take."""


@immutable
class Map:
    kind: str = field(default="map", init=False)
    caption: str
    sketches: Callable[[Size], Sequence[Sketch]] | None = field(metadata=HIDDEN)
    """Its drawings, each to fit that room. None once the room is known."""
    share: float = 1
    """The most of a page's height that it may take."""
    drawings: Sequence[int] = field(default=(), metadata=IF_ANY)
    """Which of its item's drawings are its own."""


@immutable
class Gap:
    """A frame where a picture is missing."""

    kind: str = field(default="gap", init=False)
    caption: str


@immutable
class InlineCard:
    """A spell, a creature or a person, in the parts of a card."""

    kind: str = field(default="entry", init=False)
    title: str
    subtitle: str
    stats: Sequence[Fact]
    fields: Sequence[Fact]
    paragraphs: Sequence[Paragraph]
    strip: Strip | None
    art: Art
    """The drawing for its kind of thing."""
    picture: str | None = field(default=None, metadata=IF_SET)


@immutable
class Ornament:
    kind: str = field(default="ornament", init=False)


Block: TypeAlias = (
    Heading | Prose | ItemList | Quote | Code | TextTable | Picture | Map | Gap | InlineCard | Ornament
)
Pages: TypeAlias = Sequence[Sequence[Block]]
"""The blocks between one page break and the next."""


def walk(*pages: Sequence[Block]) -> Iterator[Block]:
    """Every block, with those inside lists and quotes."""
    for block in (block for page in pages for block in page):
        yield block
        if isinstance(block, Quote):
            yield from walk(block.blocks)
        elif isinstance(block, ItemList):
            yield from walk(*block.items)


def changed(blocks: Sequence[Block], change: Callable[[Block], Block]) -> list[Block]:
    """The blocks with `change` made to each, and to those inside lists and quotes."""

    def inside(block: Block) -> Block:
        if isinstance(block, Quote):
            return replace(block, blocks=changed(block.blocks, change))
        if isinstance(block, ItemList):
            return replace(block, items=[changed(item, change) for item in block.items])
        return change(block)

    return [inside(block) for block in blocks]
