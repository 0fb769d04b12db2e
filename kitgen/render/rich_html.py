"""The template filters that set words as HTML. Every word is escaped, and every tag is one of ours."""

import re
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from kitgen.immutable import immutable
from kitgen.plain import as_object
from kitgen.readers.rich_text import has_markup, paragraphs
from kitgen.render.measure import SANS_BOLD, ems

_FIGURE = re.compile(r"\b(?=[\dA-Z])(?:\d{1,4}–\d{1,4}|\d[\d,]{0,5} [a-z]p|[A-Z]{2} \d{1,2})\b(?!–)")
"""Such as 4–6, 35 gp and AC 7."""
_MARKS = {
    "bold": Markup("<b>{}</b>"),
    "italic": Markup("<i>{}</i>"),
    "struck": Markup("<s>{}</s>"),
    "pill": Markup('<span class="pill">{}</span>'),
}
_DEEPEST_INDENT = 3
_SHORT_CELL = 8
# These are in ems. A poker card is this wide in the largest type that a table takes.
_WIDEST_TABLE = 16
_LONGEST_WORD = 7
_PADDING = 0.5
_Plain = dict[str, Any]
"""A model as templates get it."""
_Cell = list[_Plain]


@immutable
class _Column:
    cells: tuple[_Cell, ...]
    least: float
    """The ems that it needs, so as to break no word."""
    longest: int

    @property
    def is_prose(self) -> bool:
        return self.longest > _SHORT_CELL


@lru_cache(maxsize=256, typed=True)
def tokens(text: str) -> Markup:
    """Sets `[dice]` and `[sum]` apart from other words, and keeps each figure on one line."""
    if isinstance(text, Markup):
        return text
    marked = str(escape(text))
    if "[" in marked:
        marked = re.sub(r"\[(dice|sum)\]", r'<b class="token">\g<0></b>', marked)
        marked = re.sub(r'[+−]<b class="token">.*?</b>', _unbroken, marked)
    marked = marked.replace("□", '<span class="rich-box">□</span>')
    return Markup(_FIGURE.sub(_unbroken, marked))


def _unbroken(found: re.Match[str]) -> str:
    return f'<span class="range">{found[0]}</span>'


def spans(pieces: list[_Plain]) -> Markup:
    return Markup().join(map(_span, pieces))


def _span(span: _Plain) -> Markup:
    html = tokens(span["text"])
    for mark in span["marks"]:
        html = _MARKS[mark].format(html)
    return html


def block(form: _Plain) -> Markup:
    """A list item, subheading, divider or table."""
    if form["kind"] == "table":
        return _table(form["head"], form["rows"])
    if form["kind"] == "divider":
        bar = Markup('<p class="rich-bar label">{}</p>').format(form["title"])
        return bar if form["title"] else Markup('<div class="rich-rule"></div>')
    if form["kind"] == "subheading":
        return Markup('<p class="rich-heading">{}</p>').format(spans(form["spans"]))
    item = Markup('<p class="rich-item depth-{}"><b class="rich-marker">{}&nbsp;</b>{}</p>')
    return item.format(min(form["depth"], _DEEPEST_INDENT), form["marker"], spans(form["spans"]))


def _table(head: list[_Cell], rows: list[list[_Cell]]) -> Markup:
    """A table that is too wide for a card is cut into several, one below another."""
    parts: list[list[_Column]] = [[]]
    for cells in zip(*filter(None, [head, *rows]), strict=True):
        texts = ["".join(span["text"] for span in cell) for cell in cells]
        word = max((ems(word, SANS_BOLD) for text in texts for word in text.split()), default=0)
        column = _Column(cells, min(word, _LONGEST_WORD) + _PADDING, max(map(len, texts)))
        if sum(each.least for each in parts[-1]) + column.least > _WIDEST_TABLE:
            is_keyed = len(rows) > 1 and parts[0][0].least + column.least <= _WIDEST_TABLE
            parts.append(parts[0][:1] if is_keyed else [])
        parts[-1].append(column)
    return Markup().join(_grid(part, bool(head)) for part in parts)


def _grid(columns: list[_Column], has_head: bool) -> Markup:
    """Each column gets room for its longest word, and those of prose share the rest."""
    spare = _WIDEST_TABLE - sum(each.least for each in columns)
    prose = sum(each.longest for each in columns if each.is_prose)
    widths = [each.least + (spare * each.longest / prose if each.is_prose else 0) for each in columns]
    html = Markup().join(Markup('<col style="width:{:.1%}">').format(each / sum(widths)) for each in widths)
    for at in range(len(columns[0].cells)):
        tag = "th" if has_head and not at else "td"
        cell = Markup('<{0} class="{1}">{2}</{0}>')
        cells = (
            cell.format(tag, "prose" if each.is_prose else "", spans(each.cells[at])) for each in columns
        )
        html += Markup("<thead><tr>{}</tr></thead>" if tag == "th" else "<tr>{}</tr>").format(
            Markup().join(cells)
        )
    return Markup('<table class="rich-table">{}</table>').format(html)


def rich(text: str | list[str]) -> Markup:
    """Text that may hold Markdown or HTML, to go inside a `<p>`. In a list, every second part is bold."""
    parts = [text] if isinstance(text, str) else text
    if not has_markup("".join(parts)):
        return Markup().join(_strong(each) if at % 2 else each for at, each in enumerate(parts))
    source = "".join(str(_strong(each)) if at % 2 else each for at, each in enumerate(parts))
    html, is_open = Markup(), True
    for at, paragraph in enumerate(map(as_object, paragraphs("", source))):
        plain: _Plain = paragraph
        form = plain.get("form")
        if form and form["kind"] != "styled":
            html += Markup("</p>" if is_open else "") + block(form)
            is_open = False
            continue
        html += Markup("" if not at else "<br>" if is_open else "<p>")
        html += Markup("<b>{}</b> ").format(plain["label"]) if plain["label"] else ""
        html += spans(form["spans"]) if form else tokens(plain["text"])
        is_open = True
    return html + Markup("" if is_open else "<p>")


def _strong(words: str) -> Markup:
    return Markup("<strong>{}</strong>").format(words.replace(" ", "\xa0", 1))
