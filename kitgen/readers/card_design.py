"""Lays a table's rows out as cards: a title, short columns as fields, and long ones as the body."""

import re
from functools import cached_property
from itertools import takewhile
from statistics import mode

from kitgen.card import Fact, Track
from kitgen.dice import DICE_IN_WORDS
from kitgen.immutable import immutable
from kitgen.phrases import say, say_dice
from kitgen.problems import Place, error
from kitgen.readers import rich_text
from kitgen.readers.cells import Look, RawRow, RawTable
from kitgen.readers.columns import die_in_heading, renamed
from kitgen.readers.entry import SCORES, readable
from kitgen.readers.field_lines import is_usual
from kitgen.readers.joint_columns import joint_labels
from kitgen.readers.keys import key_spans
from kitgen.readers.limits import MOST_COPIES
from kitgen.readers.own_card import OwnCard
from kitgen.readers.rich_text import plain_text
from kitgen.readers.table_names import without_dice
from kitgen.words import capitalised

_USUAL_FIELD = 40
_LONGEST_FIELD = 80
_LONGEST_LONE_TITLE = 60
_NAMED_TEXT = re.compile(r"([^\n:.]{1,50}?)(?::| [-–—]) (.+)", re.DOTALL)
_NAMED_SENTENCE = re.compile(r"((?:[^\s:.,]+ ){0,3}[^\s:.,]{3,})(?:\.\s|\n)(.+)", re.DOTALL)
_NAMED_WITH_STOPS = re.compile(r"([^\n:]{1,50}): (.+)", re.DOTALL)
_MOST_STATS = 6
_WIDEST_STATS = 30
_WIDEST_SCORE = 8
_LONGEST_SECTION_FIELD = 200
_NOT_CONTENT = ("roll", "count", "back", "subtitle")


@immutable
class CardDesign:
    """Where each column goes, settled for the whole table so that its cards look alike."""

    table: RawTable
    group: str
    title: str
    body: str
    long: list[str]
    stats: list[str]
    naming: re.Pattern[str] | None
    """How a name opens the body, in a table with no column of names."""

    @classmethod
    def of(cls, table: RawTable, group: str) -> "CardDesign":
        content = [key for key in table.labels if key not in _NOT_CONTENT and table.column(key)]
        long = [key for key in content if _usual_length(table.column(key)) > _USUAL_FIELD]
        worded = [key for key in content if key != "text" and any(map(_is_worded, table.column(key)))]
        titles = (
            ["name"]
            if "name" in content or _lacks_names(table)
            else [key for key in worded if key not in long]
        )
        title = titles[0] if titles else ""
        if title in long and "text" not in content and _naming(table.column(title)):
            # A column headed Spell may hold each name with its text.
            return cls.of(renamed(table, {title: "text"}), group)
        others = [key for key in content if key != title]
        # Among other columns, one such as "Weakness" needs its heading.
        body = "text" if "text" in content else others[0] if others == long and len(long) == 1 else ""
        stats = _stats(table, [key for key in content if key not in (title, body, "boxes")])
        return cls(table, group, title, body, long, stats, _naming(table.column(body)))

    @property
    def is_on_its_side(self) -> bool:
        titles = [joint_labels(each)[0] for each in self.table.column(self.title)]
        labels = sum(is_usual(each) or each.upper() in SCORES for each in titles)
        return not self.body and labels > 2 and labels * 2 > len(titles)

    def card(self, row: RawRow, number: int) -> OwnCard:
        order = row.cells if self.table.is_sections else self.table.labels
        cells = {key: row.cells[key] for key in order if key in row.cells}
        roll = self._roll(cells.pop("roll")) if key_spans(cells.get("roll", "")) else ""
        subtitle = " · ".join(filter(None, [plain_text(cells.pop("subtitle", "")), self.group, roll]))
        back, count = plain_text(cells.pop("back", "")), _copies(cells.pop("count", "1"), row.place)
        title, text = self._title_and_text(cells, row.place, number)
        if text == row.cells.get(self.body):
            text = row.typed.get(self.body, text)
        # Cells with no headings make sense only in their own order.
        above = [key for key in takewhile(self.body.__ne__, order) if key in cells and not self._label(key)]
        paragraphs = rich_text.paragraphs("", "\n".join([*map(cells.pop, above), text]).strip())
        stats = [Fact(self._label(key), cells.pop(key)) for key in self.stats if key in cells]
        has_boxes = re.fullmatch("[1-9][0-9]{0,2}", cells.get("boxes", ""))
        tracks = [Track("", int(cells.pop("boxes")))] if has_boxes else []
        fields = {}
        for key, cell in cells.items():
            label = self._label(key)
            if label and label not in fields and self._is_field(key, row):
                fields[label] = plain_text(cell)
            else:
                typed = re.sub(rf"(?i)^{re.escape(label)}[.:] +(?=\S)", "", row.typed.get(key, cell))
                paragraphs += rich_text.paragraphs(capitalised(label), typed)
        title, text = plain_text(title), plain_text(text)
        look = row.look or Look("", "")
        return OwnCard(title, subtitle, text, stats, fields, paragraphs, tracks, count, back, look, row.place)

    def _is_field(self, key: str, row: RawRow) -> bool:
        """What stood above a section's text stays above it. A named action is a paragraph, however short."""
        cell = row.cells[key]
        if "\n" in cell or cell.startswith("<p>") or ":** " in row.typed.get(key, ""):
            return False
        if self.table.is_sections:
            return len(cell) <= _LONGEST_FIELD or (
                len(cell) <= _LONGEST_SECTION_FIELD and is_usual(self._label(key))
            )
        return key not in self.long and len(cell) <= _LONGEST_FIELD

    def _label(self, key: str) -> str:
        """Without the marks that stand for spaces in `casting_time`, `castingTime` and `speed.fly`."""
        if re.fullmatch("[a-z]{2,}(?:[A-Z][a-z]*)+", self.table.labels[key]):
            return readable(self.table.labels[key])
        return re.sub(r"(?<=\w)_(?=\w)|(?<=[a-z]{2})\.(?=\w)", " ", self.table.labels[key]).rstrip(":")

    def _roll(self, key: str) -> str:
        die = die_in_heading(self.table.labels["roll"])
        shown = key.strip("().:").replace("-", "–")
        if die:
            return f"{say_dice(die)}: {shown}"
        return say("No. $number", number=shown) if shown.isdecimal() and self._is_numbered else shown

    @cached_property
    def _is_numbered(self) -> bool:
        """Figures that repeat, such as levels, do not number the cards."""
        keys = self.table.column("roll")
        return len(set(keys)) == len(keys)

    def _title_and_text(self, cells: dict[str, str], place: Place, number: int) -> tuple[str, str]:
        text = cells.pop(self.body, "")
        if self.title in cells:
            return " ".join(cells.pop(self.title).split()), text
        if self.title:
            label = self.table.labels[self.title] or "name"
            raise error(f'This row has no "{label}" to be its card\'s title.', place, "Fill it in.")
        if self.naming and (named := self.naming.fullmatch(text)):
            return named[1], named[2]
        if text and self.body not in self.long and len(text) <= _LONGEST_LONE_TITLE and "\n" not in text:
            return text, ""
        subject = without_dice(self.table.notes.get("title", "")) or self.table.name
        return f"{capitalised(subject)} {number}", text


def _lacks_names(table: RawTable) -> bool:
    """With its names left blank and other columns filled, cards would be titled by some other column."""
    others = table.labels.keys() - {"name", "text", *_NOT_CONTENT}
    return "name" in table.labels and not table.is_sections and any(map(table.column, others))


def _is_worded(cell: str) -> bool:
    """Figures and dice make no title."""
    return not key_spans(cell) and any(map(str.isalpha, DICE_IN_WORDS.sub("", cell)))


def _naming(texts: list[str]) -> re.Pattern[str] | None:
    namings = (_NAMED_TEXT, _NAMED_SENTENCE, _NAMED_WITH_STOPS)
    return next((each for each in namings if all(map(each.fullmatch, texts))), None)


def _stats(table: RawTable, keys: list[str]) -> list[str]:
    """Three or more columns of short figures under short headings, which fit side by side."""
    widths = {
        key: max(len(table.labels[key]), *map(len, table.column(key)))
        for key in keys
        if table.labels[key]
        and all(any(map(str.isdigit, cell)) or len(cell) == 1 for cell in table.column(key))
    }
    scores = [key for key in keys if key.upper() in SCORES]
    if len(scores) == len(SCORES) and all(widths.get(key, 99) <= _WIDEST_SCORE for key in scores):
        # A program that sorts its keys has lost the scores' order.
        return scores if scores != sorted(scores) else [each.lower() for each in SCORES]
    stats = [key for key, width in widths.items() if width <= 7]
    if len(stats) > _MOST_STATS:
        # Six scores stay together, and armour and hit points go with the fields.
        usual = mode(len(table.labels[key]) for key in stats)
        stats = [key for key in stats if len(table.labels[key]) == usual]
    fits = 3 <= len(stats) <= _MOST_STATS and sum(widths[key] for key in stats) <= _WIDEST_STATS
    return stats if fits else []


def _usual_length(cells: list[str]) -> int:
    return sorted(map(len, cells))[len(cells) // 2]


def _copies(cell: str, place: Place) -> int:
    found = re.fullmatch(r"[x×]? ?([0-9]{1,9})(?:[.,]0{1,2})? ?[x×]?", cell, re.IGNORECASE)
    if not found or int(found[1]) > MOST_COPIES:
        hint = f"Write a whole number from 0 to {MOST_COPIES}."
        raise error(f'"{cell}" is not a count of copies.', place, hint)
    return int(found[1])
