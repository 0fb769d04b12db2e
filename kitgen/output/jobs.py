"""Divides a piece into chunks, and keeps account of where its pages are set."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from kitgen.output.rendered import RenderedPiece
from kitgen.output.setup import Setup
from kitgen.press.refs import PageRef
from kitgen.problems import Place, Problem
from kitgen.render.engine_choice import CARDS_A_CHUNK, engine_for
from kitgen.render.pieces import Chunk, Item, Piece, Proof, Stock, Style
from kitgen.render.variables import words_of

# Chunks have a fixed size, so that memory stays flat and the bytes do not depend on the number of workers.
_SHEETS_A_CHUNK = {"plutoprint": 8, "weasyprint": 2}


def _chunk_size(stock: Stock, style: Style) -> int:
    return (CARDS_A_CHUNK if stock.is_card else _SHEETS_A_CHUNK)[engine_for(style)]


def _item_key(item: Item) -> tuple[object, ...]:
    """The same for two items that would print the same."""
    return item.template, words_of(item), item.drawings, item.label, item.fits, item.accent


def _length(items: Sequence[Item]) -> int:
    """Of their data, which is a fair guide to the time that they take."""
    return sum(len(words_of(item)) + sum(map(len, item.drawings)) for item in items)


class Job:
    """One piece, with each of its different items laid out once."""

    def __init__(self, piece: Piece, setup: Setup, stem: Path) -> None:
        self._piece = piece
        self._setup = setup
        self._backs = [item.back for item in piece.items if item.back] if setup.needs_backs else []
        self._box_face = piece.box_face if setup.box else None
        wanted = [*piece.items, *self._backs, *filter(None, [piece.filler, self._box_face])]
        distinct: dict[object, Item] = {}
        self._same = {id(item): distinct.setdefault(_item_key(item), item) for item in wanted}
        items = list(distinct.values())
        size = _chunk_size(setup.stock(piece), setup.style)
        chunks = [
            Chunk(
                tuple(items[at : at + size]),
                setup.stock(piece),
                setup.style,
                Path(f"{stem}-{at}.pdf"),
                piece.language,
            )
            for at in range(0, len(items), size)
        ]
        # The longest go first, so that no worker is left with a long one at the end.
        self.chunks = sorted(chunks, key=lambda chunk: -_length(chunk.items))
        self.length = _length(items)
        self._in_order = chunks
        self._pages: dict[int, list[PageRef]] = {}
        self._faults: list[tuple[Item, int, Problem]] = []
        self._complaints: list[str] = []

    def take(self, results: Sequence[tuple[list[Proof], list[str]]]) -> None:
        """What came of each of its `chunks`."""
        by_target = {chunk.target: result for chunk, result in zip(self.chunks, results, strict=True)}
        for chunk in self._in_order:
            self._take(chunk, *by_target[chunk.target])

    def _take(self, chunk: Chunk, proofs: list[Proof], complaints: list[str]) -> None:
        start = 0
        for item, proof in zip(chunk.items, proofs, strict=True):
            firsts = (page[0].label if page else "" for page in proof.bookmarks[1:])
            marks = [item.label, *(mark if mark != item.label else "" for mark in firsts)]
            self._pages[id(item)] = [
                PageRef(chunk.target, start + at, mark, proof.bookmarks[at], proof.fields[at])
                for at, mark in enumerate(marks)
            ]
            self._faults += [(item, page, problem) for page, problem in proof.faults]
            start += len(proof.bookmarks)
        self._complaints += complaints

    def _pages_of(self, item: Item) -> list[PageRef]:
        return self._pages[id(self._same[id(item)])]

    def problems(self) -> Iterator[Problem]:
        starts, start = {}, 1
        for item in self._piece.items:
            starts[id(item)] = start
            start += len(self._pages_of(item)) * item.count
        unit = "card" if self._piece.form == "cards" else "page"
        for item, page, problem in self._faults:
            number = f"{unit} {starts[id(item)] + page}, " if id(item) in starts else ""
            yield replace(problem, place=Place(self._piece.file, part=f'{number}"{item.label}"'))
        for complaint in self._complaints:
            yield Problem(
                f"The page could not be set as written: {complaint.rstrip('.')}.", Place(self._piece.file)
            )

    def rendered(self, folder: Path) -> RenderedPiece:
        piece = self._piece
        copies = [item for item in piece.items for _ in range(item.count)]
        return RenderedPiece(
            replace(piece, items=(), filler=None, box_face=None),
            self._setup,
            folder,
            fronts=[self._pages_of(item) for item in copies],
            backs=[self._pages_of(item.back)[0] for item in copies if item.back and self._backs],
            filler=replace(self._pages_of(piece.filler)[0], bookmark="", headlines=())
            if piece.filler
            else None,
            box_face=self._pages_of(self._box_face)[0] if self._box_face else None,
        )
