"""Guesses from its HTML whether a card fits at a type size, so that most cards are laid out only once.

The figures were fitted to the bundled cards. A wrong guess costs time or a step of type size, never a word.
"""

import re
from math import ceil

from kitgen.press.sizes import Size

_MARGINS = Size(33, 38)
_LETTER_WIDTH = 0.41
_LINE_HEIGHT = 1.17
_BLOCK_GAP = 0.2
_TITLE_SCALE = 1.4
_FEWEST_LETTERS_A_LINE = 34
_ROOM_FOR_ART = 34
_SMALLEST_WITH_ART = 9


def may_fit(html: str, size: float, card: Size) -> bool:
    letters_a_line = (card.width - _MARGINS.width) / (size * _LETTER_WIDTH)
    if letters_a_line < _FEWEST_LETTERS_A_LINE and size > 8:
        return False
    height = _ROOM_FOR_ART if size >= _SMALLEST_WITH_ART else 0.0
    for tag, inside in re.findall(r"<(h1|p|tr)\b(.*?)</\1>", html, re.DOTALL):
        scale = _TITLE_SCALE if tag == "h1" else 1
        letters = len(re.sub(r"^[^>]*>|<[^>]*>", "", inside))
        lines = 1 if tag == "tr" else ceil(letters * scale / letters_a_line)
        height += (lines * _LINE_HEIGHT * scale + _BLOCK_GAP) * size
    return height <= card.height - _MARGINS.height
