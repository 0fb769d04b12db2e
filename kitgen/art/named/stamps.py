"""Places a named picture, as operators that are ready to paint."""

import json
import os
from functools import cache, lru_cache
from pathlib import Path
from zipfile import ZipFile

from kitgen.art.canvas import Canvas
from kitgen.art.drawing import Stamp
from kitgen.art.named.names import PICTURES
from kitgen.art.named.operators import Written, written
from kitgen.art.pictures import layers

GLYPHS = Path(__file__).with_name("glyphs.zip")
"""Written by scripts/pictures.py, since redrawing the glyphs would slow a large deck by a tenth."""
_SMALL_BELOW = 0.3
"""In points to a unit. Any smaller, and hatching would print as a smudge."""


def stamp(canvas: Canvas, name: str, scale: float, halo: bool = False) -> None:
    """Puts a picture at the centre, over all else. A `halo` of bare paper parts it from its ground."""
    size = scale * canvas.scale
    canvas.drawing.stamps.append(Stamp(_operators(name, halo, size < _SMALL_BELOW), canvas.centre, size))


@lru_cache(maxsize=256)
def _operators(name: str, halo: bool, is_small: bool) -> str:
    picture = written_picture(name)
    return (picture.halo if halo else "") + (picture.small if is_small else picture.large)


@lru_cache(maxsize=8)
def written_picture(name: str) -> Written:
    picture = PICTURES[name]
    if isinstance(picture, str):
        return written(layers(picture))
    return Written(**json.loads(_glyphs(os.getpid()).read(name)))


@cache
def _glyphs(process: int) -> ZipFile:
    """Opened by each process for itself, because forked workers would share the file's position."""
    return ZipFile(GLYPHS)
