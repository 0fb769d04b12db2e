"""The letters that a form field can show, their font, and how they fit a field."""

from functools import cache
from io import BytesIO

from fontTools.ttLib import TTFont

from kitgen import bundled
from kitgen.immutable import immutable

EXTRA_LETTERS = "′″−⅓⅔"
"""Take the first codes, which the Windows code page leaves to control characters."""
CODES = {
    **{letter: code for code, letter in enumerate(EXTRA_LETTERS, 1)},
    **{x: code for code in range(32, 256) if code != 127 and (x := bytes([code]).decode("cp1252", "ignore"))},
}
"""One byte a letter is what every viewer can type in."""
LEADING = 1.12
PADDING = 0.5
_SMALLEST = 4


@immutable
class Typeface:
    name: str
    file: bytes
    widths: dict[str, int]
    """In thousandths of an em."""
    bounds: tuple[int, int, int, int]


def can_hold(text: str) -> bool:
    return all(letter in CODES for letter in text)


@cache
def typeface(weight: str) -> Typeface:
    """Alegreya Sans with only these letters. Viewers apply no features, so lining figures are built in."""
    from fontTools.subset import Options, Subsetter

    font = TTFont(bundled.FONTS / "alegreya-sans" / f"AlegreyaSans-{weight}.ttf", recalcTimestamp=False)
    lining = {code: f"{font.getBestCmap()[code]}.lf" for code in b"0123456789"}
    for table in font["cmap"].tables:
        table.cmap |= lining
    for tag in ("GSUB", "GPOS", "GDEF"):
        del font[tag]
    subsetter = Subsetter(Options(hinting=False))
    subsetter.populate(text="".join(CODES))
    subsetter.subset(font)
    glyphs, head, file = font.getBestCmap(), font["head"], BytesIO()
    font.save(file)
    widths = {letter: font["hmtx"][glyphs.get(ord(letter), "space")][0] for letter in CODES}
    bounds = head.xMin, head.yMin, head.xMax, head.yMax
    return Typeface(f"AlegreyaSansForm-{weight}", file.getvalue(), widths, bounds)


def text_width(text: str, size: float, weight: str = "Regular") -> float:
    widths = typeface(weight).widths
    return sum(widths[letter] for letter in text) * size / 1000


def fitted(
    text: str, width: float, height: float, size: float, weight: str = "Regular"
) -> tuple[float, list[str]]:
    """The largest type, up to `size`, at which the text is whole in a field, and its lines."""
    room = width - 2 * PADDING
    while True:
        lines: list[str] = []
        for word in text.split():
            if lines and text_width(f"{lines[-1]} {word}", size, weight) <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        is_whole = all(text_width(line, size, weight) <= room for line in lines)
        if size <= _SMALLEST or (is_whole and (1 + (len(lines) - 1) * LEADING) * size <= height):
            return size, lines
        size -= 0.25
