"""The drawings that a template can ask for by name."""

from collections.abc import Callable

from kitgen.art import furniture
from kitgen.art.drawing import Drawing
from kitgen.art.emblems.draw import emblem
from kitgen.art.heraldry.draw import arms
from kitgen.art.ornaments import flourish, rosette
from kitgen.art.sigils.draw import sigil

Artist = Callable[[str, float, float], Drawing]
"""Takes a seed, a width and a height, and draws inside that box."""

ARTISTS: dict[str, Artist] = {
    "frame": furniture.frame,
    "rough-frame": furniture.rough_frame,
    "plaque": furniture.plaque,
    "shield": furniture.shield,
    "boxes": furniture.boxes,
    "dots": furniture.dots,
    "diamonds": furniture.diamonds,
    "lines": furniture.lines,
    "grid": furniture.grid,
    "sigil": sigil,
    "arms": arms,
    "emblem": emblem,
    "rosette": rosette,
    "flourish": flourish,
}
