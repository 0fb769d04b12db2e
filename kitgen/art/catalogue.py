"""The drawings that a template can ask for by name."""

from collections.abc import Callable

from kitgen.art import furniture
from kitgen.art.drawing import Drawing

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
    "sigil": furniture.plaque,
    "arms": furniture.shield,
    "emblem": furniture.plaque,
    "rosette": furniture.plaque,
    "flourish": furniture.plaque,
}
