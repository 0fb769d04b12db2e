"""One row of a table: text cells, read as whatever the caller needs, with errors that name the place."""

import os
import re
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache

from kitgen import bundled
from kitgen.dice import Dice, parse_dice
from kitgen.immutable import immutable
from kitgen.problems import KitgenError, Place, error, placed
from kitgen.readers.keys import Span, key_spans
from kitgen.rules import formula
from kitgen.words import name_key

_OUR_FILES = f"{bundled.TABLES}{os.sep}"
_NUMBER = re.compile(r"[+-]?(\d{1,12}(/[1-9]\d{0,11})?|\d{0,12}\.\d{1,20})", re.ASCII)
_SMALL_NUMBERS = frozenset(map(str, range(1000)))
"""Most cells that are read as numbers, which need no formula's checks."""
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?!\d{3}$)|(?<=^0),")
_GLYPHS = str.maketrans({"−": "-", "½": "1/2", "⅓": "1/3", "¼": "1/4", "¾": "3/4"})
_FLAGS = dict.fromkeys(["yes", "y", "true", "x", "1"], True) | dict.fromkeys(["no", "n", "false", "0"], False)


@immutable
class Ranges:
    """The numbers that a cell such as `3`, `1-3` or `18+` covers."""

    spans: tuple[Span, ...]

    def __contains__(self, number: float) -> bool:
        return any(low <= number <= high for low, high in self.spans)


@lru_cache(maxsize=4096)
def parse_ranges(text: str) -> Ranges:
    if spans := key_spans(text):
        return Ranges(spans)
    raise error(f'"{text}" is not a number or a range.', hint="Write one such as 3, 1-3 or 18+.")


@immutable(eq=False)
class Row:
    cells: dict[str, str]
    place: Place

    def __contains__(self, column: str) -> bool:
        return column in self.cells

    def __getitem__(self, column: str) -> str:
        """A cell that must be filled in."""
        if column not in self.cells:
            raise error(f'This row has no "{column}".', self.place, f"Fill in its {column} column.")
        return self.cells[column]

    def get(self, column: str, default: str = "") -> str:
        return self.cells.get(column, default)

    @cached_property
    def name(self) -> str:
        return self.cells.get("name", "")

    @property
    def text(self) -> str:
        return self.cells.get("text") or self.name

    @property
    def is_ours(self) -> bool:
        """In our own rows, braces that mean nothing are a fault. In a user's they are text."""
        return self.place.file.startswith(_OUR_FILES)

    def blaming(self, column: str) -> AbstractContextManager[None]:
        """Gives this cell's place to the problems of a block."""
        return _Blame(self.place, column)

    def number(self, column: str, default: int | None = None) -> Fraction:
        """A cell such as 3, 0.5 or 1/3."""
        if default is not None and column not in self:
            return Fraction(default)
        with self.blaming(column):
            return _number(self[column])

    def integer(self, column: str, default: int | None = None, names: formula.Names | None = None) -> int:
        """A whole number, or a formula of `names` that gives one."""
        if default is not None and column not in self.cells:
            return default
        if (cell := self.cells.get(column, "")) in _SMALL_NUMBERS:
            return int(cell)
        with self.blaming(column):
            return formula.evaluate_integer(self[column], names or {})

    def filled(self, column: str, names: formula.Names) -> str:
        """A cell's text, if any, with each `{formula}` worked out."""
        with self.blaming(column):
            return formula.fill(self.get(column), names, lenient=not self.is_ours)

    def dice(self, column: str, default: str = "") -> Dice:
        with self.blaming(column):
            return parse_dice(self.get(column, default) or self[column])

    def ranges(self, column: str) -> Ranges:
        with self.blaming(column):
            return parse_ranges(self[column])

    def flag(self, column: str, default: bool = False) -> bool:
        if column not in self:
            return default
        if (meant := _FLAGS.get(self[column].casefold())) is None:
            with self.blaming(column):
                raise error(f'"{self[column]}" is neither yes nor no.')
        return meant

    def items(self, column: str) -> list[str]:
        """A cell that lists things, separated by semicolons or lines."""
        return list(_items(self.cells.get(column, "")))

    def lists(self, column: str, item: str) -> bool:
        return name_key(item) in _item_keys(self.cells.get(column, ""))

    def labelled(self, column: str) -> list[tuple[str, str]]:
        """A cell with one `Label: text` a line. A line with no label has an empty one."""
        lines = [line.strip() for line in self.get(column).splitlines() if line.strip()]
        parts = [line.partition(": ") for line in lines]
        return [(label, text) if colon else ("", label) for label, colon, text in parts]


@dataclass(slots=True)
class _Blame:
    """Rolling reads thousands of cells, so a cell's place is worked out only if it fails."""

    place: Place
    column: str

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, failure: BaseException | None, traceback: object) -> None:
        if isinstance(failure, KitgenError):
            part = ", ".join(filter(None, [self.place.part, f"column {self.column}"]))
            with placed(replace(self.place, part=part)):
                raise failure


@lru_cache(maxsize=1024)
def _number(typed: str) -> Fraction:
    written = _DECIMAL_COMMA.sub(".", typed.removesuffix("%").strip())
    written = written.translate(_GLYPHS) if len(written) == 1 else written.replace("−", "-")
    if not _NUMBER.fullmatch(written):
        raise error(f'"{typed}" is not a number.', hint="Write one such as 3, 1500, 0.5 or 1/3.")
    return Fraction(written) / (100 if typed.endswith("%") else 1)


@lru_cache(maxsize=4096)
def _items(cell: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in re.split(r"[;\n]", cell) if item.strip())


@lru_cache(maxsize=4096)
def _item_keys(cell: str) -> frozenset[str]:
    return frozenset(map(name_key, _items(cell)))
