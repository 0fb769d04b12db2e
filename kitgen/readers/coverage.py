"""Accounts for a whole file: how many of its words a reading holds, and whether it only took line by line."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from kitgen.immutable import immutable
from kitgen.readers.cells import RawTable
from kitgen.readers.formats import DATA, MARKDOWN, WORKBOOKS
from kitgen.readers.front_matter import split_note
from kitgen.readers.markup import without_links
from kitgen.readers.source import Source
from kitgen.readers.tree import texts_in

_WORD = re.compile(r"[^\W\d_]{2,}")
_FEW_WORDS = 12
_MANY_WORDS = 200
_SIGNS = re.compile(r"^[ \t]+\S|^[;#@\[<\\]|[=|\t]|\w;.*;|,.*,.*,|[{}]\s*$(?<!\w\})|^[A-Z][\w ]{0,20}: ")
"""What a line of some other kind of file has, and an entry of a plain list seldom does."""


@immutable
class Coverage:
    words: int
    """Not counted when it is plain that none is left out."""
    left_out: int
    line: int | None
    """The first of which most is left out."""

    @property
    def share(self) -> float:
        return 1 - self.left_out / self.words if self.words else 1

    @property
    def is_poor(self) -> bool:
        return self.left_out >= _MANY_WORDS or (self.left_out >= _FEW_WORDS and self.share < 2 / 3)


def coverage(source: Source, tables: Sequence[RawTable]) -> Coverage:
    lines = list(_lines(source))
    texts = [cell for table in tables for row in table.rows for cell in row.cells.values()]
    # Most values of a YAML or JSON file are cells just as they stand, and need no count word by word.
    if Counter(line for _, line in lines) <= Counter(texts):
        return Coverage(0, 0, None)
    held = Counter(_words([*texts, *source.passed_over]))
    # A heading may be repeated any number of times.
    named = set(_words(text for each in tables for text in (each.name, *each.labels.values())))
    held.update(_words(note for each in tables for note in set(each.notes.values())))
    total = left_out = 0
    first = None
    for number, line in lines:
        words = _words([line])
        missed = 0
        for word in words:
            held[word] -= 1
            missed += held[word] < 0 and word not in named
        total, left_out = total + len(words), left_out + missed
        if not first and missed > 2 and missed * 2 > len(words):
            first = number
    return Coverage(total, left_out, first)


def is_line_by_line(source: Source, tables: Sequence[RawTable]) -> bool:
    """Whether each line was taken for an entry, though the file does not look like a plain list."""
    if source.suffix not in (".txt", ".csv", ".tsv") or not tables or tables[1:]:
        return False
    rows = tables[0].rows
    if len(tables[0].labels) > 1 or any(tables[0].labels.values()) or not rows[1:]:
        return False
    lines = [source.lines[(row.place.line or 1) - 1] for row in rows]
    if any(line.lstrip().startswith(("- ", "* ", "• ")) for line in lines):
        return False
    gaps = sum((after.place.line or 0) - (before.place.line or 0) > 1 for before, after in pairwise(rows))
    wrapped = sum(
        line[:1].islower() and len(before) > 50 and before[-1] != "." for before, line in pairwise(lines)
    )
    has_capitals = any(line[:1].isupper() for line in lines)
    signs = sum(bool(_SIGNS.search(line[:300])) for line in lines) + wrapped * has_capitals
    return signs * 4 >= len(lines) or 0 < gaps < len(rows) - 1


def _lines(source: Source) -> Iterable[tuple[int | None, str]]:
    """What a reader of the file would see. Of YAML and JSON, that is only the values of several words."""
    if source.suffix in WORKBOOKS or source.path.is_dir():
        return []
    if source.suffix in DATA:
        return [(None, text) for text in texts_in(source.tree.value or "") if " " in text]
    if source.suffix not in MARKDOWN:
        return enumerate(source.lines, 1)
    # Slow to import, and every command imports this module.
    from kitgen.readers.note_lines import note_lines

    _, text = split_note("\n".join(source.lines))
    return [(line.number, line.text) for line in note_lines(text) if not line.is_statblock]


def _words(texts: Iterable[str]) -> list[str]:
    return _WORD.findall(" ".join(map(without_links, texts)).casefold())
