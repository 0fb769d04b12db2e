"""Any table as cards: a title, short columns as fields, and long ones as the body."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kitgen.problems import Place, Problem, error, gathering, raise_any
from kitgen.readers.cells import RawRow, RawTable
from kitgen.readers.columns import die_in_heading
from kitgen.readers.files import read_own_tables
from kitgen.readers.keys import key_spans
from kitgen.readers.limits import MOST_CARDS, MOST_COPIES
from kitgen.words import capitalised

Card = dict[str, Any]

_USUAL_FIELD = 40
_LONGEST_FIELD = 80
_LONGEST_LONE_TITLE = 60
_NAMED_TEXT = re.compile(r"([^\n:.]{1,50}?)(?::| [-–—]) (.+)", re.DOTALL)
_NOT_CONTENT = ("roll", "count", "back", "subtitle")


def read_cards(
    path: Path, encoding: str | None = None, columns: Mapping[str, str] | None = None, table: str = ""
) -> list[Card]:
    """One entry a row, from the table of that name or else from all those in the file."""
    tables = read_own_tables(path, encoding, columns or {}, table)
    cards: list[Card] = []
    problems: list[Problem] = []
    for each in tables:
        design = _Design.of(each, each.name if tables[1:] else "")
        for number, row in enumerate(each.rows, 1):
            with gathering(problems):
                cards.append(design.card(row, number))
    raise_any(problems)
    total = sum(card["count"] for card in cards)
    if not total:
        raise error("Every card has a count of 0.", Place(str(path)), "Give at least one a count.")
    if total > MOST_CARDS:
        hint = f"The limit is {MOST_CARDS:,}. Split the file."
        raise error(f"This deck would have {total:,} cards.", Place(str(path)), hint)
    return cards


@dataclass(frozen=True)
class _Design:
    """Where each column goes, settled for the whole table so that its cards look alike."""

    table: RawTable
    group: str
    title: str
    body: str
    long: list[str]
    is_named_in_body: bool

    @classmethod
    def of(cls, table: RawTable, group: str) -> "_Design":
        content = [key for key in table.labels if key not in _NOT_CONTENT and table.column(key)]
        long = [key for key in content if _usual_length(table.column(key)) > _USUAL_FIELD]
        worded = [key for key in content if key != "text" and not all(map(key_spans, table.column(key)))]
        titles = ["name"] if "name" in content else [key for key in worded if key not in long]
        title = titles[0] if titles else ""
        others = [key for key in long if key != title]
        body = "text" if "text" in content else max(others, key=lambda key: _size(table, key), default="")
        is_named = all(map(_NAMED_TEXT.fullmatch, table.column(body)))
        return cls(table, group, title, body, long, is_named)

    def card(self, row: RawRow, number: int) -> Card:
        cells = {key: row.cells[key] for key in self.table.labels if key in row.cells}
        roll = self._roll(cells.pop("roll")) if key_spans(cells.get("roll", "")) else ""
        subtitle = " · ".join(filter(None, [cells.pop("subtitle", ""), self.group, roll]))
        back, count = cells.pop("back", ""), _copies(cells.pop("count", "1"), row.place)
        title, text = self._title_and_text(cells, row.place, number)
        paragraphs = _paragraphs("", text)
        fields = {}
        for key, cell in cells.items():
            label = self.table.labels[key]
            if label and key not in self.long and len(cell) <= _LONGEST_FIELD and "\n" not in cell:
                fields[label] = cell
            else:
                paragraphs += _paragraphs(capitalised(label), cell)
        parts = {"title": title, "subtitle": subtitle, "text": text, "fields": fields}
        return {**parts, "paragraphs": paragraphs, "count": count, "back": back, "place": row.place}

    def _roll(self, key: str) -> str:
        die = die_in_heading(self.table.labels["roll"])
        shown = key.strip("().:").replace("-", "–")
        return f"{die}: {shown}" if die else f"No. {shown}" if shown.isdecimal() else shown

    def _title_and_text(self, cells: dict[str, str], place: Place, number: int) -> tuple[str, str]:
        text = cells.pop(self.body, "")
        if self.title in cells:
            return " ".join(cells.pop(self.title).split()), text
        if self.title:
            label = self.table.labels[self.title] or "name"
            raise error(f'This row has no "{label}" to be its card\'s title.', place, "Fill it in.")
        if self.is_named_in_body and (named := _NAMED_TEXT.fullmatch(text)):
            return named[1], named[2]
        if text and self.body not in self.long and len(text) <= _LONGEST_LONE_TITLE and "\n" not in text:
            return text, ""
        return f"{capitalised(self.table.notes.get('title', self.table.name))} {number}", text


def _usual_length(cells: list[str]) -> int:
    return sorted(map(len, cells))[len(cells) // 2]


def _size(table: RawTable, key: str) -> int:
    return sum(map(len, table.column(key)))


def _paragraphs(label: str, text: str) -> list[dict[str, str]]:
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    return [{"label": "" if index else label, "text": line} for index, line in enumerate(lines)]


def _copies(cell: str, place: Place) -> int:
    found = re.fullmatch(r"[x×]? ?([0-9]{1,9})(?:[.,]0{1,2})? ?[x×]?", cell, re.IGNORECASE)
    if not found or int(found[1]) > MOST_COPIES:
        hint = f"Write a whole number from 0 to {MOST_COPIES}."
        raise error(f'"{cell}" is not a count of copies.', place, hint)
    return int(found[1])
