"""Deals sections of rules into level columns, at the largest type that fits.

CSS columns would do this by laying each page out many times over. Measuring the words here is cheap,
and a wrong estimate costs only a second layout at the next size.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import accumulate, groupby
from math import ceil, inf

from kitgen.immutable import immutable
from kitgen.parts.reference.model import Section, SectionLine, SectionPart
from kitgen.render.measure import SANS_BOLD, word_widths, wrap
from kitgen.render.pieces import PAGE_FLOOR

COLUMNS = 3
SIZES = tuple(quarters / 4 for quarters in range(44, PAGE_FLOOR * 4 - 1, -1))

# These follow reference.css. Points for the page, on the shorter paper, and ems for the rest.
_WIDTH = 169
_HEIGHT = 668
_LEADING = 1.13
_HEADING = 2.35
_PARAGRAPH_GAP = 0.2
_ROW_GAP = 0.14
_TABLE_GAP = 0.3
_SPACE = 0.165
"""Each word is measured with a space after it, which the last of a line does not need."""
_CELL_PADDING = 0.5 - _SPACE
_HEAD_SCALE = 0.95
_BOLDER = 1.04

_FEWEST_ROWS_APART = 3
_LONGEST_KEPT_WHOLE = 15
_POINTS_A_SPLIT = 0.4
_UNEVENNESS_A_POINT = 150
_SPLIT_COST = 8
"""The ems by which a column may stray from level before it is better to split a section."""


@immutable
class _Head:
    text: str
    share: float
    """Its column's percentage of the table's width."""
    kind: str


@immutable
class _SetPart:
    head: list[_Head]
    rows: list[SectionLine]


@immutable
class _SetSection:
    title: str
    continued: bool
    parts: list[_SetPart]


@immutable
class PageColumn:
    """Its `height` in ems and its count of `lines` let the template spread it down the page."""

    sections: list[_SetSection]
    height: float
    lines: int


@immutable
class _Measured:
    """A paragraph or a table's row, which is never split."""

    section: int
    part: int
    row: SectionLine
    lines: int
    height: float
    """In ems, with any heading and table head that come before it."""
    restart: float
    """What it costs to repeat those, if this starts a column."""
    may_start: bool


def deal(sections: Sequence[Section]) -> tuple[float, list[list[PageColumn]]]:
    """The type size, and the columns of each page. There are as few pages as the smallest type needs."""
    words = [list(map(_PartWords, section.parts)) for section in sections]
    dealers = [_Dealer(sections, words, size) for size in SIZES]
    least = dealers[-1]
    fitting = (each for each in dealers if each.pages <= least.pages and each.cramped <= least.cramped)
    size, columns = max(
        ((each.size, list(each.columns())) for each in fitting), key=lambda each: _merit(*each)
    )
    return size, [columns[start : start + COLUMNS] for start in range(0, len(columns), COLUMNS)]


def _merit(size: float, columns: list[PageColumn]) -> float:
    """Large type is good, but it is worth a little to keep sections whole and the columns level."""
    heights = [column.height * size for column in columns]
    splits = sum(section.continued for column in columns for section in column.sections)
    # A point of type size counts for more near the floor.
    return -100 / size - _POINTS_A_SPLIT * splits - (max(heights) - min(heights)) / _UNEVENNESS_A_POINT


class _PartWords:
    """A part's widths in ems, which are the same at every type size."""

    def __init__(self, part: SectionPart) -> None:
        self.rows = [[_words(row, at) for at in range(len(part.head) or 1)] for row in part.rows]
        self.wanted: list[float] = []
        self.least: list[float] = []
        for at, heading in enumerate(part.head):
            cells = [row[at] for row in self.rows]
            head = sum(word_widths(heading, SANS_BOLD)) * _HEAD_SCALE * 1.1
            # A key is bold, and any figure must not break for want of a hair.
            scale = _BOLDER if _holds_figures(part, at) else 1
            self.wanted.append(max(head, scale * max(map(sum, cells))) + _CELL_PADDING)
            longest_word = max(head, *(max(cell, default=0) for cell in cells)) + _CELL_PADDING
            self.least.append(self.wanted[-1] if _holds_figures(part, at) else longest_word)


class _Dealer:
    def __init__(self, sections: Sequence[Section], words: list[list[_PartWords]], size: float) -> None:
        self.size = size
        self._sections, self._words = sections, words
        self._width, self._room = _WIDTH / size, _HEIGHT / size
        self.cramped = 0
        """How many tables are too wide to be set at this size without breaking words."""
        self._widths: dict[tuple[int, int], list[float]] = {}
        self._lines = [line for number in range(len(sections)) for line in self._measured(number)]
        self._tops = [0, *accumulate(line.height for line in self._lines)]
        self._needed = [0] * (len(self._lines) + 1)
        for start in reversed(range(len(self._lines))):
            self._needed[start] = 1 + min(self._needed[end] for end in self._ends(start))
        self.pages = max(1, ceil(self._needed[0] / COLUMNS))

    def _measured(self, number: int) -> Iterator[_Measured]:
        parts = self._sections[number].parts
        total, seen = sum(len(part.rows) for part in parts), 0
        for index, part in enumerate(parts):
            words = self._words[number][index]
            widths = self._widths[number, index] = self._column_widths(words)
            head = _LEADING + _ROW_GAP + _TABLE_GAP if part.head else 0
            for at, row in enumerate(part.rows):
                lines = _row_lines(words.rows[at], widths, _CELL_PADDING if head else -_SPACE)
                before = (0 if seen else _HEADING) + (0 if at else head)
                height = before + lines * _LEADING + (_ROW_GAP if head else _PARAGRAPH_GAP)
                apart = min(seen, total - seen) >= _FEWEST_ROWS_APART
                whole = head and at and len(part.rows) <= _LONGEST_KEPT_WHOLE
                may_start = not seen or (apart and not whole)
                yield _Measured(number, index, row, lines, height, _HEADING + head - before, may_start)
                seen += 1

    def _column_widths(self, words: _PartWords) -> list[float]:
        """Each has the room that it wants, or if that is too much, the columns of prose give way."""
        wanted, least = words.wanted, words.least
        if not wanted:
            return [self._width]
        if sum(wanted) <= self._width:
            return [each * self._width / sum(wanted) for each in wanted]
        if sum(least) >= self._width:
            self.cramped += 1
            return [each * self._width / sum(least) for each in least]
        share = (self._width - sum(least)) / (sum(wanted) - sum(least))
        return [low + (high - low) * share for low, high in zip(least, wanted, strict=True)]

    def _height(self, start: int, end: int) -> float:
        return self._lines[start].restart + self._tops[end] - self._tops[start]

    def _ends(self, start: int) -> list[int]:
        """Where a column that starts here may end. It takes one line even if that is too long for it."""
        later = range(start + 2, len(self._lines) + 1)
        end = start + 1 + bisect_right(later, self._room, key=partial(self._height, start))
        good = [at for at in range(start + 1, end + 1) if at == len(self._lines) or self._lines[at].may_start]
        return good or [end]

    def columns(self) -> Iterator[PageColumn]:
        start = 0
        for left in range(self.pages * COLUMNS, 0, -1):
            end = self._best_end(start, left) if start < len(self._lines) else start
            yield self._column(start, end)
            start = end

    def _best_end(self, start: int, left: int) -> int:
        level = self._height(start, len(self._lines)) / left

        def cost(end: int) -> float:
            splits = end < len(self._lines) and self._lines[end].section == self._lines[end - 1].section
            strays = abs(self._height(start, end) - level) + _SPLIT_COST * splits
            return strays if self._needed[end] < left else inf

        return min(self._ends(start), key=cost)

    def _column(self, start: int, end: int) -> PageColumn:
        lines = self._lines[start:end]
        sections: list[_SetSection] = []
        for number, own in groupby(lines, lambda line: line.section):
            parts = [
                self._part(number, index, [line.row for line in rows])
                for index, rows in groupby(own, lambda line: line.part)
            ]
            continued = not sections and start > 0 and self._lines[start - 1].section == number
            sections.append(_SetSection(self._sections[number].title, continued, parts))
        heads = sum(bool(part.head) for section in sections for part in section.parts)
        height = round(self._height(start, end), 2) if lines else 0
        return PageColumn(sections, height, heads + sum(line.lines for line in lines))

    def _part(self, number: int, index: int, rows: list[SectionLine]) -> _SetPart:
        part = self._sections[number].parts[index]
        head = [
            _Head(text, round(100 * width / self._width, 2), _kind(part, at))
            for at, (text, width) in enumerate(zip(part.head, self._widths[number, index], strict=False))
        ]
        return _SetPart(head, rows)


def _kind(part: SectionPart, at: int) -> str:
    """A `key` is the figure that a row is looked up by: the first, or its like further across."""
    if not _holds_figures(part, at):
        return ""
    return "key" if part.head[at] == part.head[0] else "figure"


def _holds_figures(part: SectionPart, at: int) -> bool:
    """Whether a column is all numbers, dice and the like, which are centred and never wrapped."""
    led = at == len(part.head) - 1 and any(row.label for row in part.rows)
    return not led and all(_is_figure(row.cells[at]) for row in part.rows)


@cache
def _is_figure(cell: str) -> bool:
    return len(cell) <= 11 and not re.search(r"[^\W\d]{5}|[A-Z][a-z]{2}", cell)


def _words(row: SectionLine, at: int) -> tuple[float, ...]:
    """The width of each word of a cell. A row's label leads its last cell."""
    label = f"{row.label}." if row.label and at == len(row.cells) - 1 else ""
    return word_widths(label, SANS_BOLD) + word_widths(row.cells[at])


def _row_lines(cells: Sequence[Sequence[float]], widths: Sequence[float], padding: float) -> int:
    return max(wrap(words, width - padding) for words, width in zip(cells, widths, strict=True))
