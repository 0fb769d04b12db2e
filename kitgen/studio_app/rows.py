"""A CSV or TSV file as rows that a form can change. The cells that are not changed keep their very text."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from io import StringIO
from pathlib import Path

from kitgen.immutable import immutable
from kitgen.readers.cells import RawTable
from kitgen.readers.csv_escape import escaped, unescaped
from kitgen.words import name_key

_SUFFIXES = (".csv", ".tsv")
_DELIMITERS = ",\t;"
_LONE = "\0"
"""Stands for the delimiter of a file with one column."""


@immutable
class Record:
    cells: list[str]
    text: str

    @property
    def is_blank(self) -> bool:
        return not any(map(str.strip, self.cells))


@immutable
class Rows:
    delimiter: str
    records: list[Record]
    """The headings first."""

    @property
    def headings(self) -> list[str]:
        return self.records[0].cells

    @property
    def filled(self) -> list[int]:
        """The numbers of the records that are entries."""
        return [at for at, record in enumerate(self.records) if at and not record.is_blank]

    def column(self, heading: str) -> int | None:
        keys = list(map(name_key, self.headings))
        return keys.index(name_key(heading)) if heading and name_key(heading) in keys else None

    def cells(self, row: int) -> list[str]:
        """One for each heading at least."""
        cells = self.records[row].cells
        return cells + [""] * (len(self.headings) - len(cells))

    def with_cell(self, row: int, column: int, typed: str) -> str:
        """The file's text. A row past the end is added."""
        text = self.records[row].text.removesuffix("\n") if row < len(self.records) else ""
        cells = re.findall(
            rf'( *"(?:[^"]|"")*+"|[^{self.delimiter}]*){self.delimiter}', text + self.delimiter
        )
        cells += [""] * (len(self.headings) - len(cells))
        cells[column] = self._written(escaped(typed), cells[column])
        return self._with(row, self.delimiter.join(cells) + "\n")

    def without(self, row: int) -> str:
        return self._with(row, "")

    def _written(self, cell: str, before: str) -> str:
        """A lone column's commas are quoted too, or they might be taken for separators."""
        signs = _DELIMITERS + "|" if self.delimiter == _LONE else self.delimiter
        spaces = before[: len(before) - len(before.lstrip(" "))]
        needs_quotes = cell.startswith(" ") or any(each in cell for each in f'{signs}"\r\n')
        is_quoted = needs_quotes or before.lstrip(" ").startswith('"')
        return spaces + ('"' + cell.replace('"', '""') + '"' if is_quoted else cell)

    def _with(self, row: int, text: str) -> str:
        texts = [record.text.removesuffix("\n") + "\n" for record in self.records]
        return "".join([*texts[:row], text, *texts[row + 1 :]])


def rows_of(path: Path, read: Callable[[], str], tables: Sequence[RawTable]) -> Rows | None:
    """None unless the file is plainly the one table that the readers found, with its headings on top."""
    if path.suffix.lower() not in _SUFFIXES or len(tables) != 1:
        return None
    labels = {name_key(each) for each in tables[0].labels.values() if each}
    text = read()
    for delimiter in _DELIMITERS:
        with suppress(csv.Error):
            rows = Rows(delimiter, list(_records(text, delimiter)))
            if rows.records and labels and labels <= set(map(name_key, rows.headings)):
                return rows if rows.headings[1:] else Rows(_LONE, list(_records(text, _LONE)))
    return None


def _records(text: str, delimiter: str) -> Iterator[Record]:
    lines, start = list(StringIO(text)), 0
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    for cells in reader:
        yield Record(list(map(unescaped, cells)), "".join(lines[start : reader.line_num]))
        start = reader.line_num
