"""Columns that are lined up with spaces."""

import re
from itertools import pairwise

from kitgen.readers.arrangements import has_rolls_across
from kitgen.readers.lists import TextLine, style_of
from kitgen.readers.pipes import is_rule

_GAP = re.compile(r" {2,}")


def with_tabs(lines: list[TextLine]) -> list[TextLine]:
    """A paragraph with tabs in place of the spaces that align its columns, if it has any."""
    if any("\t" in line.text.strip() or "|" in line.text for line in lines):
        return lines
    texts = [line.text.rstrip() for line in lines]
    start = next(
        (at for at, text in enumerate(texts) if _GAP.search(text.strip()) or _is_across(text)), len(texts)
    )
    rows = [text for text in texts[start:] if not is_rule(text)]
    if len(rows) < 2 or style_of(rows[0]) in ("numbered", "bulleted"):
        return lines
    cells = _split_evenly(rows) or _split_at_gutters(rows)
    if not cells and _is_across(rows[0]):
        cells = [rows[0].split(), *([row] for row in rows[1:])]
    # Some people type two spaces after a full stop.
    if all(cell.endswith((".", "!", "?")) for row in cells for cell in row[:-1]) and not _is_across(rows[0]):
        return lines
    kept = [line for line in lines[start:] if not is_rule(line.text)]
    return lines[:start] + [
        TextLine("\t".join(row), line.place) for row, line in zip(cells, kept, strict=True)
    ]


def _is_across(text: str) -> bool:
    return text.strip()[:1].isdigit() and has_rolls_across(text.split())


def _split_evenly(rows: list[str]) -> list[list[str]]:
    cells = [_GAP.split(row.strip()) for row in rows]
    if _is_across(rows[0]):
        keys = rows[0].split()
        cells = [keys, *(each if each[1:] else each[0].split() for each in cells[1:])]
    return cells if len({len(row) for row in cells}) == 1 else []


def _split_at_gutters(rows: list[str]) -> list[list[str]]:
    """Where some cells are empty, the columns show as spaces that run down every row."""
    inked = {at for row in rows for at, character in enumerate(row) if character != " "}
    starts = [0, *(after for before, after in pairwise(sorted(inked)) if after - before > 2)]
    cells = [[row[start:end].strip() for start, end in pairwise([*starts, max(inked) + 1])] for row in rows]
    return cells if starts[1:] and sum(any(row[1:]) for row in cells) * 2 > len(rows) else []
