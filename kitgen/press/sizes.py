"""Paper and card sizes, and printer offsets, from the words that people type to points."""

import re

from kitgen.immutable import immutable
from kitgen.phrases import say, with_decimal_mark
from kitgen.problems import error
from kitgen.words import listing, match

INCH = 72
MM = INCH / 25.4
MARGIN = 18
BLEED = INCH / 8
BACKS = ("none", "long-edge", "short-edge", "fold", "manual")
BACKS_ORDERS = ("same", "reversed")
LARGEST_OFFSET_MM = 10


@immutable
class Size:
    """A width and a height, in points."""

    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def inset(self, margin: float) -> "Size":
        return Size(self.width - 2 * margin, self.height - 2 * margin)

    def matches(self, other: "Size") -> bool:
        """Whether the two differ by no more than rounding."""
        return abs(self.width - other.width) < 0.1 and abs(self.height - other.height) < 0.1

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height

    def __str__(self) -> str:
        inches = f"{round(self.width / INCH, 2):g} × {round(self.height / INCH, 2):g}"
        # A card is cut to these figures, and half a millimetre would show.
        places = 1 if max(self.width, self.height) < 140 * MM else 0
        metric = " × ".join(f"{round(side / MM, places):g}" for side in (self.width, self.height))
        return say(
            "$inches in ($metric mm)", inches=with_decimal_mark(inches), metric=with_decimal_mark(metric)
        )


PAPERS = {
    "letter": Size(612, 792),
    "a4": Size(595.28, 841.89),
    "half-letter": Size(396, 612),
    "a5": Size(419.53, 595.28),
}
WHOLE_SHEETS = {"half-letter": "letter", "a5": "a4"}
"""The paper that folds in two to make each of the small ones."""
CARDS = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "index": Size(3 * INCH, 5 * INCH),
}
SMALLEST_CARD = Size(40 * MM, 60 * MM)

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1}
_UNIT = "|".join(_UNITS)
_NUMBER = r"\d{1,5}(?:\.\d*)?|\.\d+"
_CARD = re.compile(rf"({_NUMBER})({_UNIT})?[x×]({_NUMBER})({_UNIT})")
_OFFSET = re.compile(rf"([+-]?(?:{_NUMBER}))({_UNIT})?,([+-]?(?:{_NUMBER}))({_UNIT})?")


@immutable
class Vendor:
    """A print shop and the pixels that it asks for, bleed included, for a poker card."""

    name: str
    width_px: int
    height_px: int


DRIVETHRU = "drivethrucards"
VENDORS = {
    "game-crafter": Vendor("The Game Crafter", 825, 1125),
    "makeplayingcards": Vendor("MakePlayingCards", 822, 1122),
}


def card_size(text: str) -> Size:
    """A named size, or a width and a height such as "63x88mm" or "2.5x3.5in"."""
    if not any(character.isdigit() for character in text):
        return CARDS[match(text, CARDS, "card size")]
    found = _CARD.fullmatch(_squeezed(text))
    if not found:
        raise error(
            f'"{text}" is not a card size.',
            hint=f"Give a size with its unit, such as 63x88mm or 2.5x3.5in, or {listing(CARDS, 'or')}.",
        )
    width, width_unit, height, unit = found.groups()
    size = Size(float(width) * _UNITS[width_unit or unit], float(height) * _UNITS[unit])
    short, long = sorted([size.width, size.height])
    if short < SMALLEST_CARD.width - 0.01 or long < SMALLEST_CARD.height - 0.01:
        raise error(
            f"A card of {size} is too small to read.",
            hint=f"The smallest is {SMALLEST_CARD.width / MM:.0f}x{SMALLEST_CARD.height / MM:.0f}mm.",
        )
    return size


def parse_offset(text: str) -> tuple[float, float]:
    """How far "2mm,-1mm" moves the backs: points right and down, as seen looking at the back."""
    if _squeezed(text) in ("", "0", "none"):
        return 0.0, 0.0
    found = _OFFSET.fullmatch(_squeezed(text))
    hint = 'Give the distance right, then down, such as 2mm,-1mm. "kitgen calibrate" finds both.'
    if not found:
        raise error(f'"{text}" is not a back offset.', hint=hint)
    right, right_unit, down, down_unit = found.groups()
    if not (right_unit or down_unit) and (float(right) or float(down)):
        raise error(f'The back offset "{text}" has no unit.', hint=hint)
    offset = (
        float(right) * _UNITS[right_unit or down_unit or "mm"],
        float(down) * _UNITS[down_unit or right_unit or "mm"],
    )
    if max(map(abs, offset)) > LARGEST_OFFSET_MM * MM + 0.01:
        raise error(
            f'The back offset "{text}" is more than {LARGEST_OFFSET_MM} mm.',
            hint="Backs that miss by so much usually mean the wrong paper size, or a scale other than 100%.",
        )
    return offset


def mini_zine_panel(paper: Size) -> Size:
    """A page of a mini-zine: an exact eighth of the paper."""
    return Size(paper.height / 4, paper.width / 2)


def booklet_page(paper: Size) -> Size:
    """A page of a booklet: half of the paper."""
    return Size(paper.height / 2, paper.width)


def _squeezed(text: str) -> str:
    return "".join(text.lower().replace("−", "-").split())
