"""Numbered and bulleted lists, whose entries may wrap, or stand several to a line."""

import re
from dataclasses import dataclass
from itertools import pairwise

from kitgen.immutable import immutable
from kitgen.problems import Place, error
from kitgen.readers.cells import RawRow, RawTable, tidied
from kitgen.readers.keys import are_consecutive, key_spans
from kitgen.readers.limits import MOST_ROWS, too_many

_KEY = r"\d{1,4}(?:(?: ?[-–—] ?| to )\d{1,4}(?![\w'′])|(?:,\d{1,3})+|\+| or (?:less|more|lower|higher))?+"
_MARKED = rf"(?:\*\*)?\(?({_KEY})(?:\*\*)?(?:[.):](?!\d)| [-–—…=](?= ))(?:\*\*(?= ))?\s*"
_NUMBERED = re.compile(rf"\s*(?:[-*•] )?{_MARKED}(.*)")
_UNMARKED = re.compile(rf"\s*({_KEY})(?:\s+|$)(.*)")
_BULLETED = re.compile(r"\s*[-*+•◦▪–]\s+()(\S.*)")
_WITHIN = re.compile(rf"(?<=\s)\(?({_KEY})[.):]\s+")
STYLES = {"numbered": _NUMBERED, "unmarked": _UNMARKED, "bulleted": _BULLETED}


@immutable
class TextLine:
    text: str
    place: Place

    @property
    def indent(self) -> int:
        return len(self.text[: -len(self.text.lstrip())].expandtabs(4))


@dataclass
class _Entry:
    key: str
    lines: list[str]
    place: Place


def style_of(text: str) -> str:
    """How a line opens an entry: "1. Rope" is numbered, "1 Rope" unmarked, and "- Rope" bulleted."""
    return next((style for style, pattern in STYLES.items() if pattern.match(text)), "")


def first_number(text: str) -> float:
    found = _NUMBERED.match(text) or _UNMARKED.match(text)
    spans = key_spans(re.split(r"\D", found[1])[0]) if found else ()
    return spans[0][0] if spans else 0


def list_table(lines: list[tuple[TextLine, str]]) -> RawTable:
    """Each line comes with the style in which it opens an entry, or none if it carries one on."""
    entries: list[_Entry] = []
    for line, style in lines:
        if style and (found := STYLES[style].match(line.text)):
            entries.append(_Entry(found[1], [found[2]], line.place))
        else:
            entries[-1].lines.append(line.text)
    place = entries[0].place
    if len(entries) > MOST_ROWS:
        raise too_many("table", MOST_ROWS, "rows", place)
    if entries[1:] and all(entry.key == "1" for entry in entries):
        # Markdown numbers such a list itself.
        entries = [_Entry(str(number), each.lines, each.place) for number, each in enumerate(entries, 1)]
    elif entries[0].key:
        entries = _unfolded(_without_false_ranges(entries))
    cells = [{"roll": each.key, "text": tidied(_joined(each.lines), each.place)} for each in entries]
    rows = [
        RawRow({key: cell for key, cell in row.items() if cell}, entry.place)
        for row, entry in zip(cells, entries, strict=True)
    ]
    return RawTable("", {"roll": "", "text": ""} if entries[0].key else {"text": ""}, rows, place)


def _joined(lines: list[str]) -> str:
    """Wrapped lines run on. A blank line or an inner list starts a new line."""
    parts = [lines[0].strip()]
    for before, line in pairwise(lines):
        if line.strip():
            is_apart = not before.strip() or style_of(line) in ("numbered", "bulleted")
            parts += ["\n" if is_apart else " ", line.strip()]
    return "".join(parts)


def _without_false_ranges(entries: list[_Entry]) -> list[_Entry]:
    """In "1 - 3 rats" above "2 - A cat", the dash only parts the number from its entry."""
    cut = [re.split(" [-–—] ", entry.key) for entry in entries]
    if (
        not entries[1:]
        or are_consecutive(each.key for each in entries)
        or not are_consecutive(k[0] for k in cut)
    ):
        return entries
    return [
        _Entry(key, [" ".join([*rest, entry.lines[0]]), *entry.lines[1:]], entry.place)
        for (key, *rest), entry in zip(cut, entries, strict=True)
    ]


def _unfolded(entries: list[_Entry]) -> list[_Entry]:
    """Takes apart lines such as "1. Chalk  8. Lamp oil", unless their inner numbers are only text."""
    parts = [_parts(entry) for entry in entries]
    shared = [entry for entry, part in zip(entries, parts, strict=True) if part[1:]]
    if not shared:
        return entries
    apart = sorted((each for part in parts for each in part), key=lambda each: key_spans(each.key))
    is_usual = len(shared) * 2 > len(entries)
    is_whole = are_consecutive(entry.key for entry in entries)
    is_spaced = any(re.search(r"(?:\t|\S {3})\s*+\(?\d+[.):]\s", entry.lines[0]) for entry in shared)
    if are_consecutive(each.key for each in apart):
        return apart if is_usual or is_spaced or not is_whole or shared[1:] else entries
    if is_spaced or (is_usual and _is_in_columns(parts)):
        cause = "These lines hold several entries each, but a number is missing or repeated."
        raise error(cause, shared[0].place, "Check the numbers, or put each entry on a line of its own.")
    return entries


def _is_in_columns(parts: list[list[_Entry]]) -> bool:
    seconds = [part[1].key for part in parts if part[1:]]
    return bool(seconds[1:]) and are_consecutive(seconds[:2])


def _parts(entry: _Entry) -> list[_Entry]:
    text = entry.lines[0]
    # Where tabs part the entries, a number after a mere space is text.
    cuts = [each for each in _WITHIN.finditer(text) if "\t" not in text or text[each.start() - 1] == "\t"]
    starts, ends = [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(text)]
    keys = [entry.key, *(cut[1] for cut in cuts)]
    parts = [
        _Entry(key, [text[start:end].rstrip(",; \t")], entry.place)
        for key, start, end in zip(keys, starts, ends, strict=True)
    ]
    parts[-1].lines += entry.lines[1:]
    return parts
