"""A convention's print order: its files merged into one PDF for each stock and number of sides."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from kitgen.immutable import immutable
from kitgen.output.records import Output
from kitgen.phrases import phrase

FOLDER = "print-order"
TICKET = f"{FOLDER}/job-ticket.pdf"
_ON_CARD = ("cards", "tents", "box", "standees")
_FINISHED = ("mini", "booklet", *_ON_CARD)
"""The kinds that are folded or cut, in the order in which they follow a file's loose sheets."""
_STOCKS = {
    ("paper", 2): phrase("paper, two-sided"),
    ("paper", 1): phrase("paper, one-sided"),
    ("card stock", 2): phrase("card stock, two-sided"),
    ("card stock", 1): phrase("card stock, one-sided"),
}


@immutable
class Batch:
    """Files that can go through the printer together."""

    stock: str
    sides: int
    parts: tuple[Output, ...]
    is_booklets: bool = False
    """Whether it holds the booklets that were taken from among the two-sided sheets."""
    backs: tuple[Output, ...] = ()
    """Those of each part, if they are fed by hand."""

    @property
    def title(self) -> str:
        """In English, for file names and the manifest."""
        return phrase("booklets") if self.is_booklets else _STOCKS[self.stock, self.sides]

    @property
    def file(self) -> str:
        return f"{FOLDER}/{self.title.replace(', ', '-').replace(' ', '-')}.pdf"

    @property
    def backs_file(self) -> str:
        return _backs_of(self.file)


@immutable
class Merge:
    batch: Batch
    event: str
    fronts: list[Path]
    """Where each part's file is."""
    backs: list[Path]
    backs_order: str
    folder: Path


def finishing(output: Output) -> str:
    """Its kind, or nothing for loose sheets."""
    return output.kind if output.kind in _FINISHED else ""


def batches(outputs: Iterable[Output]) -> list[Batch]:
    """Booklets get a file of their own, unless there is no other two-sided paper."""
    found = []
    for batch in _by_stock(outputs):
        booklets = tuple(part for part in batch.parts if part.kind == "booklet")
        others = tuple(part for part in batch.parts if part.kind != "booklet")
        if booklets and others:
            count = len(others)
            found.append(replace(batch, parts=others, backs=batch.backs[:count]))
            found.append(replace(batch, parts=booklets, backs=batch.backs[count:], is_booklets=True))
        else:
            found.append(batch)
    return found


def sheet_totals(outputs: Iterable[Output]) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for batch in _by_stock(outputs):
        totals[batch.title] += sum(part.sheets for part in batch.parts)
    return dict(totals)


def _by_stock(outputs: Iterable[Output]) -> list[Batch]:
    printed = [output for output in outputs if output.use == "print"]
    backs = {output.path: output for output in printed if output.kind == "backs"}
    grouped: dict[tuple[str, int], list[Output]] = {key: [] for key in _STOCKS}
    for output in sorted(printed, key=lambda each: ("", *_FINISHED).index(finishing(each))):
        if output.kind != "backs":
            sides = 2 if _backs_of(output.path) in backs else output.sides
            grouped["card stock" if output.kind in _ON_CARD else "paper", sides].append(output)
    return [
        Batch(
            stock,
            sides,
            tuple(parts),
            backs=tuple(back for part in parts if (back := backs.get(_backs_of(part.path)))),
        )
        for (stock, sides), parts in grouped.items()
        if parts
    ]


def _backs_of(file: str) -> str:
    return f"{file.removesuffix('.pdf')}-backs.pdf"
