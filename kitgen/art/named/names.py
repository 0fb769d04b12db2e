"""The name of every picture, and where its outlines are."""

import re

from kitgen.art.emblems.subjects import SUBJECTS
from kitgen.art.named.beasts import BEASTS
from kitgen.art.named.callings import CALLINGS
from kitgen.art.named.monsters import MONSTERS
from kitgen.art.named.objects import OBJECTS
from kitgen.art.named.people import PEOPLE
from kitgen.art.named.pictograms import NOTO_EMOJI, REDRAWN_EMOJI, RPG_AWESOME
from kitgen.art.named.undead import UNDEAD
from kitgen.art.named.wares import WARES
from kitgen.immutable import immutable


@immutable
class Glyph:
    font: str
    """Its file among the bundled fonts."""
    code: int
    is_solid: bool
    """Whether it is a filled shape, and not a drawing in lines."""


def _glyphs(listed: str, font: str, is_solid: bool) -> dict[str, Glyph]:
    pairs = (each.split(":") for each in listed.split())
    return {name: Glyph(font, int(code, 16), is_solid) for name, code in pairs}


PICTURES: dict[str, str | Glyph] = {
    **_glyphs(NOTO_EMOJI, "noto-emoji/NotoEmoji-Light.ttf", is_solid=False),
    **_glyphs(RPG_AWESOME, "rpg-awesome/RPGAwesome-Regular.ttf", is_solid=True),
    **SUBJECTS,
    **MONSTERS,
    **PEOPLE,
    **UNDEAD,
    **OBJECTS,
    **CALLINGS,
    **BEASTS,
    **WARES,
}
"""A glyph, or one of our drawings as `art.pictures` reads them."""

_BY_CHARACTER = {
    chr(glyph.code): name for name, glyph in _glyphs(NOTO_EMOJI + REDRAWN_EMOJI, "", is_solid=False).items()
}


def picture_named(written: str) -> str | None:
    """The name of the picture that is meant, in any case and spacing, or by its emoji."""
    name = "-".join(re.split(r"[\s_-]+", written.strip().casefold()))
    return name if name in PICTURES else _BY_CHARACTER.get(name.removesuffix("\ufe0f"))
