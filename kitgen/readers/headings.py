"""Tells a row of headings from a title above it and from the entries below it."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from kitgen.immutable import immutable
from kitgen.problems import Place, error
from kitgen.readers.cells import tidied
from kitgen.readers.columns import die_in_heading, is_known_heading, role_of
from kitgen.readers.keys import foreign_die, key_spans
from kitgen.readers.limits import MOST_COLUMNS, too_many
from kitgen.readers.markup import plain
from kitgen.words import name_key, singular

_LONGEST_HEADING = 40
_ROWS_COMPARED = 30
_FIGURE = re.compile(r"[^\w\s]?(?:\d|[dw]\d)", re.IGNORECASE)


@immutable
class Line:
    """One row of cells, before it is known what kind of row it is."""

    cells: list[str]
    place: Place
    dates: Collection[int] = ()
    """The columns in which a spreadsheet holds a date."""

    @classmethod
    def of(cls, cells: Iterable[str], place: Place, dates: Collection[int] = ()) -> "Line":
        given = list(cells)
        if any(given[MOST_COLUMNS:]):
            raise too_many("row", MOST_COLUMNS, "columns", place)
        return cls([cell and tidied(cell, place) for cell in given[:MOST_COLUMNS]], place, dates)

    @cached_property
    def filled(self) -> list[str]:
        """The cells that hold anything, as plain text."""
        return [plain(cell) for cell in self.cells if cell]

    def at(self, column: int) -> str:
        return plain(self.cells[column]) if column < len(self.cells) else ""


def is_roll_heading(label: str) -> bool:
    is_short = len(label) < _LONGEST_HEADING
    return is_short and (role_of(label) == "roll" or bool(die_in_heading(label) or foreign_die(label)))


def is_sure_heading(labels: Sequence[str]) -> bool:
    """Whether these filled cells are headings wherever they stand, even below other rows."""
    if len(labels) < 2 or any(len(label) > _LONGEST_HEADING for label in labels):
        return False
    if is_roll_heading(labels[0]):
        return True
    known = sum(map(is_known_heading, labels))
    is_mostly_known = known >= 2 and (is_known_heading(labels[0]) or known * 3 >= len(labels) * 2)
    return is_mostly_known and not any(map(key_spans, labels))


def has_headings(lines: Sequence[Line], expected: Collection[str], otherwise: bool | None) -> bool:
    """Whether the first line is headings. If nothing shows it and `otherwise` is None, that is an error."""
    first, below = lines[0], lines[1 : _ROWS_COMPARED + 1]
    labels = first.filled
    if not otherwise and _is_list_of_known_words([first, *below]):
        return False
    if _is_named(labels, expected):
        return True
    if not below:
        return is_sure_heading(labels) and all(map(is_known_heading, labels[1:]))
    if key_spans(first.at(0)) or 0 in first.dates:
        return bool(otherwise) and not key_spans(below[0].at(0))
    columns = [
        (first.at(column), cells)
        for column in range(len(first.cells))
        if (cells := [cell for line in below if (cell := line.at(column))])
    ]
    if otherwise or any(is_roll_heading(label) and any(map(key_spans, cells)) for label, cells in columns):
        return True
    if any(_is_like_its_column(label, cells) for label, cells in columns):
        return _is_numbered_across(first) or sum(map(is_known_heading, labels)) > 1
    if any(map(is_known_heading, labels)) or any(_is_unlike_its_column(*each) for each in columns):
        return True
    if otherwise is None and labels[1:] and not first.at(0) and all(line.at(0) for line in below):
        # An empty corner has headings both beside and below it.
        return True
    if otherwise is None and labels[1:]:
        hint = (
            f'If it is, add --column "name={labels[0]}". If not, put headings such as Name and Text above it.'
        )
        raise error("It is not clear whether this row is the headings.", first.place, hint)
    return False


def _is_list_of_known_words(lines: Sequence[Line]) -> bool:
    """As in a lone column of "Monster", "Trap" and "Empty"."""
    if any(line.filled[1:] for line in lines) or name_key(lines[0].filled[0]) in ("name", "text", "result"):
        return False
    return sum(is_known_heading(line.filled[0]) for line in lines) > max(1, len(lines) // 4)


def _is_named(labels: list[str], expected: Collection[str]) -> bool:
    if key_spans(labels[0]):
        return False
    wanted = {singular(name_key(each)) for each in expected}
    is_expected = any(singular(name_key(label)) in wanted for label in labels if not key_spans(label))
    return is_expected or name_key(labels[0]) == "name" or all(map(is_known_heading, labels))


def _is_numbered_across(first: Line) -> bool:
    """As in "Level, 1, 2, 3"."""
    numbers = [label for label in first.filled if label.isdecimal()]
    is_run = numbers[1:] and numbers == [str(each) for each in range(1, len(numbers) + 1)]
    return bool(is_run) and (not first.at(0) or is_known_heading(first.at(0)) or len(numbers) > 3)


def _is_like_its_column(label: str, cells: list[str]) -> bool:
    is_sentence = len(label) > _LONGEST_HEADING or (label.endswith((".", "!")) and label.count(" ") > 1)
    return is_sentence or bool(_FIGURE.match(label) and any(map(_FIGURE.match, cells)))


def _is_unlike_its_column(label: str, cells: list[str]) -> bool:
    if not label:
        return False
    if all(map(_FIGURE.match, cells)) or (label.isupper() and not any(map(str.isupper, cells))):
        return True
    return " " not in label and all(cell.count(" ") > 1 for cell in cells)
