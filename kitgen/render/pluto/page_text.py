"""Reads the runs of text from a page's drawing commands."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache, partial
from math import hypot
from typing import NamedTuple

from kitgen.render.page_geometry import CAPITAL_HEIGHT, Rect
from kitgen.render.pluto.page_stream import NEAR, PageStream, baselines
from kitgen.render.pluto.pdf_fonts import PdfFont

_WIDEST_KERN = 250
"""In thousandths of an em. After a longer jump, the text is another run."""
TEXT_OBJECT = re.compile(r"BT\n(?:[^\n]*+\n)+?ET\n")
LITERAL = r"\(((?:[^\\()]+|\\.)*+)\)"
SHOWN = re.compile(rf"(?:\[(?:{LITERAL}|[^\](])*+\]\s*TJ|(?:{LITERAL}|<[0-9a-f\s]*>)\s*Tj)", re.DOTALL)
_PLAIN = r"\((?! +\))[^\\()]++\)"
_TOKEN = re.compile(
    rf"[-\d.]*+\s*+(?:{_PLAIN}(?:-?\d\d?{_PLAIN})*+|\((?:[^\\()]++|\\.)*+\)|<[0-9a-f\s]*+>)"
    r"|[-\d. ]++T[md]|/\S++ 1 Tf",
    re.DOTALL,
)
"""A string with the kern before it, a move or a font. The last character tells which.

Plain strings with only slight kerns between them count as one, which is most often a whole line.
"""
_SLIGHT_KERN = re.compile(r"\)(-?\d+)\(")
_KERNED = re.compile(rf"([-\d.]*)\s*(?:{LITERAL}|<(.*)>)", re.DOTALL)
_ESCAPE = re.compile(r"\\([0-7]{3}|.)", re.DOTALL)


_String = tuple[float, str, float, float | None, float]
"""Its kern, letters and width, and the space before and after its ink. With no ink, None comes before."""


class Printed(NamedTuple):
    """A run of text."""

    text: str
    size: float
    rect: Rect


class Marks(NamedTuple):
    """What is on a page."""

    texts: list[Printed]
    boxes: list[tuple[int, Rect]]


def read_marks(stream: PageStream, fonts: Mapping[str, PdfFont]) -> Marks:
    texts: list[Printed] = []
    for clip, commands in stream.groups:
        for text in commands.split("BT\n")[1:]:
            texts += _runs(text.partition("\nET\n")[0], fonts, *baselines(clip, stream.flow))
    return Marks(texts, stream.boxes)


class Line:
    """The text matrix at the start of a line."""

    a = b = c = d = x = y = 0.0

    def move(self, command: str) -> None:
        """Takes a Tm or a Td."""
        if command[-1] == "m":
            self.a, self.b, self.c, self.d, self.x, self.y = _operands(command)
        else:
            along, up = _operands(command)
            self.x, self.y = self.x + along * self.a + up * self.c, self.y + along * self.b + up * self.d

    def printed(self, text: str, start: float, end: float) -> Printed:
        """`start` and `end` are in thousandths of an em along the line."""
        left, right = self.x + self.a * start / 1000, self.x + self.a * end / 1000
        top, bottom = self.y + self.d * CAPITAL_HEIGHT, self.y
        if abs(self.b) > NEAR:
            # The rectangle round a slanting line would seem to overlap its neighbours.
            top = bottom = (top + bottom) / 2 + self.b * (start + end) / 2000
        if left > right:
            left, right = right, left
        if top > bottom:
            top, bottom = bottom, top
        return Printed(text.rstrip(), hypot(self.a, self.b), Rect(left, top, right, bottom))


@lru_cache(maxsize=2048)
def _operands(command: str) -> tuple[float, ...]:
    return tuple(map(float, command[:-2].split()))


def _runs(commands: str, fonts: Mapping[str, PdfFont], top: float, bottom: float) -> Iterator[Printed]:
    line, text = Line(), ""
    start = end = pen = 0.0
    for token in _TOKEN.findall(commands):
        if token[-1] == "f":
            string = _strings(fonts[token[1:-5]])
        elif token[-1] in ")>":
            kern, letters, width, lead, trail = string(token)
            if text and not -_WIDEST_KERN <= kern <= _WIDEST_KERN:
                if top < line.y < bottom:
                    yield line.printed(text, start, end)
                text = ""
            pen -= kern
            if lead is not None:
                if not text:
                    start, letters = pen + lead, letters.lstrip()
                end = pen + width - trail
                text += letters
            elif text:
                text += letters
            pen += width
        else:
            if text and top < line.y < bottom:
                yield line.printed(text, start, end)
            line.move(token)
            text, pen = "", 0
    if text and top < line.y < bottom:
        yield line.printed(text, start, end)


@lru_cache(maxsize=24)
def _strings(font: PdfFont) -> Callable[[str], _String]:
    """Labels and figures come again and again."""
    return cache(partial(_string, font))


def _string(font: PdfFont, token: str) -> _String:
    parts = [token] if "\\" in token else _SLIGHT_KERN.split(token)
    [(kern, literal, digits)] = _KERNED.findall("".join(parts[::2]))
    codes = font.codes(digits) if digits else unescaped(literal)
    letters = codes.translate(font.letters)
    width = sum(map(font.widths.__getitem__, codes)) - sum(map(int, parts[1::2]))
    inked = letters.strip()
    if len(inked) == len(letters):
        return float(kern or 0), letters, width, 0 if inked else None, 0
    space = font.widths[" "] if " " in codes else 0
    lead = space * (len(letters) - len(letters.lstrip())) if inked else None
    return float(kern or 0), letters, width, lead, space * (len(letters) - len(letters.rstrip()))


def unescaped(literal: str) -> str:
    if "\\" not in literal:
        return literal
    return _ESCAPE.sub(lambda found: chr(int(found[1], 8)) if found[1][1:] else found[1].strip("\n"), literal)
