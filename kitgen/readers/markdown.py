"""The tables and lists of a Markdown file, each with the heading above it as its title."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import unescape
from typing import NamedTuple

from markdown_it import MarkdownIt

from kitgen.dice import DICE_IN_WORDS
from kitgen.problems import KitgenError, Place, Remark
from kitgen.readers.cells import RawTable, tidied
from kitgen.readers.front_matter import split_front_matter
from kitgen.readers.keys import are_consecutive
from kitgen.readers.links import with_link_words
from kitgen.readers.lists import TextLine
from kitgen.readers.markup import plain
from kitgen.readers.obsidian import block_ids, without_marks
from kitgen.readers.pasted import pasted_tables
from kitgen.readers.pipes import pipe_tables
from kitgen.readers.source import Source
from kitgen.words import count, name_key

_FIRST_KEY = re.compile(r"\A[\w-]+:")
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
_QUOTED = re.compile(r"^(?: {0,3}> ?)+", re.MULTILINE)
_ESCAPE = re.compile(r"\\([\[\]()#+.!<>~{}&-])|&#?\w{2,8};")
_DIE_SIZES = (4, 6, 8, 10, 12)
_SHORT_ENTRY = 6
"""In words. Longer bullets are most often points of advice."""


class _Found(NamedTuple):
    table: RawTable
    is_list: bool
    is_alone: bool
    """Whether it has a heading to itself."""


def read(source: Source) -> list[RawTable]:
    found: list[_Found] = []
    has_prose = False
    ids = block_ids(source.lines)
    for headings, parts in _sections(without_marks(source), source.file):
        chapter, title = ["", "", *headings][-2:]
        lead = ""
        is_one_part = sum(any(line.text.strip() for line in part) for _, part in parts) == 1
        for is_table, part in parts:
            tables = _tables(part, is_table, source)
            for table in tables:
                notes = {"lead": lead, "chapter": chapter} | table.notes | ({"title": title} if title else {})
                if tables[1:] and "title" in table.notes:
                    notes["title"] = table.notes["title"]
                alias = ids.get(table.rows[-1].place.line or 0, "") if table.rows else ""
                is_list = not is_table and not any(table.labels.values()) and not (alias or table.faults)
                notes = {key: note for key, note in notes.items() if note}
                is_alone = bool(title) and is_one_part and not tables[1:] and "lead" not in notes
                found.append(_Found(replace(table, notes=notes, alias=alias), is_list, is_alone))
            texts = [line.text for line in part if line.text.strip()]
            has_prose |= bool(texts) and (not tables or "lead" in tables[0].notes)
            lead = "" if tables else "".join(texts[-1:])
    return _without_prose(found, has_prose, source)


def _without_prose(found: list[_Found], has_prose: bool, source: Source) -> list[RawTable]:
    """Warns of a list that is left out and may be a table."""
    has_tables = not all(each.is_list for each in found)
    kept, doubtful = list[RawTable](), list[RawTable]()
    for table, is_list, is_alone in found:
        is_wanted = is_alone and source.wanted and name_key(table.notes["title"]) == name_key(source.wanted)
        if not is_list or is_wanted or _is_rolled(table, has_tables, has_prose):
            kept.append(table)
        elif is_alone and table.rows[1:] and ("roll" in table.labels or _has_short_entries(table)):
            doubtful.append(table)
    if kept and doubtful and not source.wanted:
        title = doubtful[0].notes["title"]
        others = f", with {count(len(doubtful) - 1, 'other list')}" if doubtful[1:] else ""
        cause = f'The list under "{title}" is taken for prose and left out{others}.'
        hint = f'To use it, add its die to the heading, or add --table "{title}". If not, add --table tables.'
        source.warnings.append(Remark(cause, doubtful[0].place, hint))
    return kept


def _has_short_entries(table: RawTable) -> bool:
    return len(" ".join(table.column("text")).split()) <= _SHORT_ENTRY * len(table.rows)


def _tables(lines: list[TextLine], is_table: bool, source: Source) -> list[RawTable]:
    try:
        return (pipe_tables if is_table else pasted_tables)(lines, source.headings)
    except KitgenError as failure:
        return [RawTable("", {}, [], lines[0].place, faults=failure.problems)]


def _is_rolled(table: RawTable, has_tables: bool, has_prose: bool) -> bool:
    """Whether a list is a table, and not the steps or points of the text around it."""
    if DICE_IN_WORDS.search(table.notes.get("title", "")):
        return True
    if "roll" not in table.labels:
        first, *others = table.labels or [""]
        keys = [row.cells.get(first, "") for row in table.rows]
        is_keyed = bool(others and keys[1:]) and are_consecutive(keys)
        return is_keyed or (not has_tables and not has_prose)
    is_die_sized = len(table.rows) in _DIE_SIZES or len(table.rows) > _DIE_SIZES[-1]
    has_ranges = not all(key.isdecimal() for key in table.column("roll"))
    return (
        not has_tables
        or is_die_sized
        or has_ranges
        or bool(DICE_IN_WORDS.search(table.notes.get("lead", "")))
    )


def _sections(lines: list[str], file: str) -> Iterator[tuple[list[str], list[tuple[bool, list[TextLine]]]]]:
    """The headings over each section, with its tables and the stretches between them."""
    _, markdown = split_front_matter("\n".join(lines), _FIRST_KEY)
    text = _QUOTED.sub("", _COMMENT.sub(_blank, markdown))
    source = [TextLine(_unescaped(line), Place(file, at)) for at, line in enumerate(text.split("\n"), 1)]
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline").parse(text)
    headings: dict[str, str] = {}
    start = 0
    parts: list[tuple[bool, list[TextLine]]] = []
    for index, token in enumerate(tokens):
        if (
            token.map
            and token.type in ("heading_open", "table_open", "fence", "hr")
            and token.map[0] >= start
        ):
            parts.append((False, source[start : token.map[0]]))
            start = token.map[1]
            if token.type == "table_open":
                # A line of prose straight under a table is not a row of it.
                while "|" not in source[start - 1].text and start > token.map[0] + 2:
                    start -= 1
                parts.append((True, source[token.map[0] : start]))
            elif token.type == "heading_open":
                yield list(headings.values()), parts
                heading = _unescaped(tokens[index + 1].content)
                headings = {tag: each for tag, each in headings.items() if tag < token.tag}
                headings[token.tag], parts = plain(tidied(heading, source[token.map[0]].place)), []
    yield list(headings.values()), [*parts, (False, source[start:])]


def _blank(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: found[1] or unescape(found[0]), with_link_words(text))
