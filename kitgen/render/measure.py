"""How wide text is, and how many lines it takes, from the widths of the letters in the bundled fonts.

Pages use this to plan a layout before an engine sets it. Kerning is left out, and a user's theme may change
the fonts, so a plan can be a little wrong: only the fitting of the real page decides what fits.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from kitgen import bundled

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

SANS = "alegreya-sans/AlegreyaSans-Regular.ttf"
SANS_BOLD = "alegreya-sans/AlegreyaSans-Bold.ttf"
SERIF = "alegreya/Alegreya-Regular.ttf"
SERIF_BOLD = "alegreya/Alegreya-Bold.ttf"
SERIF_ITALIC = "alegreya/Alegreya-Italic.ttf"

_UNITS_AN_EM = 1000
_FIGURE = 0.5
"""Our pages swap the fonts' uneven figures for ones of a single width, which is a little under this."""


def ems(text: str, font: str = SANS) -> float:
    """The width of text on one line. Times the type size, it is in points."""
    return sum(map(_letter_widths(font), text))


def line_count(text: str, width: float, size: float, font: str = SANS) -> int:
    """The lines that text takes in a column `width` points wide, in type of `size` points."""
    room = width / size + ems(" ", font)
    return sum(wrap(word_widths(line, font), room) for line in text.split("\n"))


@lru_cache(maxsize=4096)
def word_widths(text: str, font: str = SANS) -> tuple[float, ...]:
    """In ems, each word with the space after it. A no-break space does not end a word."""
    return tuple(ems(f"{word} ", font) for word in re.findall(r"[^ \n]+", text))


def wrap(words: Iterable[float], room: float) -> int:
    """The lines that words of these widths take in `room` ems. A word too long for a line is broken."""
    lines, used = 1, 0.0
    room = max(room, 1) + 0.01
    for word in words:
        if used and used + word > room:
            lines, used = lines + 1, 0
        if word >= room:
            lines += int(word // room)
            word %= room
        used += word
    return lines


@cache
def _letter_widths(font: str) -> Callable[[str], float]:
    @cache
    def width(letter: str) -> float:
        return _FIGURE if letter.isdecimal() else _loaded(font).getlength(letter) / _UNITS_AN_EM

    return width


@cache
def _loaded(font: str) -> "FreeTypeFont":
    from PIL.ImageFont import truetype

    return truetype(bundled.FONTS / font, _UNITS_AN_EM)
