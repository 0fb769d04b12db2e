"""Makes a table of a YAML or JSON list, or of entries by name or by roll."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from kitgen.problems import Place, error
from kitgen.readers.cells import Look, RawRow, RawTable, column_key, tidied
from kitgen.readers.columns import is_known_heading, role_of
from kitgen.readers.five_etools import cell_roll
from kitgen.readers.grid import grid_tables
from kitgen.readers.headings import Line
from kitgen.readers.keys import key_spans
from kitgen.readers.limits import MOST_COLUMNS, MOST_ROWS, too_many
from kitgen.readers.rpg_cards import card_cells, card_look, is_card
from kitgen.readers.tree import Keys, Tree

Cells = list[tuple[str, str]]
"""A row's headings and text, in the file's order."""

_EMPTY = ("", "~", "null")
_LONGEST_LISTED = 40


def key_for(value: Any, wanted: str) -> str:
    return next((key for key in value if column_key(key) == wanted), "") if isinstance(value, dict) else ""


def is_by_roll(value: Any) -> bool:
    """Judged by most of the keys, so that a mistyped one is reported as a bad roll."""
    return isinstance(value, dict) and sum(bool(key_spans(key)) for key in value) * 2 > len(value)


def row_tables(tree: Tree, keys: Keys, body: Any, name: str, notes: dict[str, str]) -> list[RawTable]:
    place = tree.place(*keys)
    if body and isinstance(body, str):
        raise error("This should be a list of rows.", place, 'Start each with "- ", on a line of its own.')
    if len(body) > MOST_ROWS:
        raise too_many("table", MOST_ROWS, "rows", place)
    notes = {key: note for key, note in notes.items() if note}
    if body and isinstance(body, list) and all(isinstance(entry, list) for entry in body):
        cells = _with_ends_joined([list(map(in_words, entry)) for entry in body])
        lines = [Line.of(each, tree.place(*keys, at)) for at, each in enumerate(cells)]
        return [replace(each, name=name, place=place, notes=notes) for each in grid_tables(lines, place)]
    labels: dict[str, str] = {}
    rows = [_row(cells, tree.place(*keys, at), labels, _look(body[at])) for at, cells in _entries(body or [])]
    return [RawTable(name, labels, [row for row in rows if row.cells], place, notes)]


def _with_ends_joined(rows: list[list[str]]) -> list[list[str]]:
    """Rows such as [1, 70, "Nothing"] open with the two ends of their rolls."""
    keys = ["-".join(row[:2]) for row in rows]
    spans = [span for key in keys for span in key_spans(key)]
    are_rising = len(spans) == len(rows) > 1 and all(
        before[1] < after[0] for before, after in pairwise(spans)
    )
    are_rolls = are_rising and all(row[2:] for row in rows)
    return [[key, *row[2:]] for key, row in zip(keys, rows, strict=True)] if are_rolls else rows


def _look(entry: Any) -> Look | None:
    return card_look(entry) if isinstance(entry, dict) and is_card(entry) else None


def _entries(body: Any) -> Iterator[tuple[str | int, Cells]]:
    if isinstance(body, dict) and _is_d66(body):
        for tens in "123456":
            for units, entry in enumerate(body[tens], 1):
                yield tens, _keyed("roll", f"{tens}{units}", entry)
        return
    if isinstance(body, dict):
        role = "roll" if is_by_roll(body) else "name"
        yield from ((key, _keyed(role, key, entry)) for key, entry in body.items())
        return
    uses = Counter(key for entry in body if isinstance(entry, dict) for key in entry)
    for index, entry in enumerate(body):
        if not isinstance(entry, dict):
            yield index, [("text", in_words(entry))]
        elif is_card(entry):
            yield index, card_cells(entry)
        elif (
            len(entry) == 1 < len(body) and uses[key := next(iter(entry))] == 1 and _is_entry(key, entry[key])
        ):
            # "- Ghoul: hungry" is an entry with a colon in it, not a row with a column of its own.
            is_prose = isinstance(entry[key], str) and not key_spans(key)
            role = "roll" if key_spans(key) else "name"
            yield index, [("text", in_words(entry))] if is_prose else _keyed(role, key, entry[key])
        else:
            yield index, _cells(entry)


def _is_d66(body: dict[str, Any]) -> bool:
    """Six lists of six, under 1 to 6. Any other keys only describe the table."""
    sizes = {key: len(each) for key, each in body.items() if not isinstance(each, str) or key_spans(key)}
    return sizes == dict.fromkeys("123456", 6) and all(isinstance(body[key], list) for key in sizes)


def _is_entry(key: str, value: Any) -> bool:
    return isinstance(value, dict) or not is_known_heading(key)


def _keyed(role: str, key: str, entry: Any) -> Cells:
    if not isinstance(entry, dict):
        return [(role, key), ("text", in_words(entry))]
    return [("id" if key_for(entry, role) else role, key), *_cells(entry)]


def _cells(entry: dict[str, Any], prefix: str = "") -> Cells:
    """`bonus: {hp: 1}` is the column `bonus.hp`."""
    cells = []
    for label, value in entry.items():
        if isinstance(value, str):
            cells.append((prefix + label, value))
        elif isinstance(value, dict) and all(
            len(in_words(each)) <= _LONGEST_LISTED for each in value.values()
        ):
            cells += _cells(value, f"{prefix}{label}.")
        elif column_key(label) in ("range", "roll") and _is_pair_of_numbers(value):
            cells.append((prefix + label, "-".join(dict.fromkeys(value))))
        elif role_of(label) == "text" and isinstance(value, list):
            lines = "\n".join(map(in_words, value))
            # An unquoted [sum] is text, not a list of one word.
            cells.append((prefix + label, f"[{lines}]" if lines.isalpha() and lines.islower() else lines))
        else:
            cells.append((prefix + label, in_words(value)))
    return cells


def _is_pair_of_numbers(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(str(each).isdecimal() for each in value)


def in_words(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        parts = [in_words(each) for each in value]
    elif value.get("type") == "cell" and "roll" in value:
        return cell_roll(value)
    elif name := key_for(value, "name"):
        others = {key: each for key, each in value.items() if key != name}
        rest = [in_words(each if role_of(key) == "text" else {key: each}) for key, each in others.items()]
        return ": ".join(filter(None, [in_words(value[name]), "; ".join(rest)]))
    else:
        parts = [f"{key}: {in_words(each)}".strip() for key, each in value.items()]
    is_short = all(len(part) <= _LONGEST_LISTED and ": " not in part for part in parts)
    return ("; " if is_short else "\n").join(filter(None, parts))


def _row(cells: Cells, place: Place, labels: dict[str, str], look: Look | None) -> RawRow:
    """Adds the row's headings to `labels`."""
    row: dict[str, str] = {}
    for label, cell in cells:
        key = column_key(label)
        if key in row:
            raise error(f'This row has two keys called "{label}".', place, "Remove or rename one.")
        if key not in labels:
            labels[key] = tidied(label, place)
        if cell not in _EMPTY and (text := tidied(cell, place)):
            row[key] = text
    if len(labels) > MOST_COLUMNS:
        raise too_many("table", MOST_COLUMNS, "columns", place)
    return RawRow(row, place, look=look)
