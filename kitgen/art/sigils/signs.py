"""A spell's seal, with a picture at its centre of what the spell does."""

from functools import cache

from kitgen.art.canvas import Canvas
from kitgen.art.drawing import Drawing, Path
from kitgen.art.geometry import corners
from kitgen.art.named.names import PICTURES
from kitgen.art.named.stamps import stamp
from kitgen.art.paths import joined, ring, segments, specks
from kitgen.art.sigils.draw import sigil
from kitgen.art.sigils.marks import BOLD, FINE, LETTERED_FROM, MEDIUM, PLAIN_BELOW, lettering
from kitgen.chance import Chance

_HOLLOW = 66
_NODE = 10.5
_NODES_AT = 80
_FINER_ABOVE = 80


def sign(seed: str, width: float, height: float) -> Drawing:
    """The seed is a picture's name, then `/` and the spell's. An unknown picture gives a plain sigil."""
    name = seed.partition("/")[0]
    if name not in PICTURES:
        return sigil(seed, width, height)
    canvas = Canvas(width, height)
    chance = Chance(seed).split("sign")
    count = chance.pick((7, 8, 10, 11, 12))
    offset = chance.pick((0, 0.5))
    if canvas.span < PLAIN_BELOW:
        canvas.add(_star(count + 4, 3, 97, offset), 3.4)
        canvas.add(ring(83), 3.4, "paper")
        stamp(canvas, name, 1.32)
        return canvas.drawing
    canvas.boldness = min(1, _FINER_ABOVE / canvas.span)
    canvas.add(ring(97), BOLD * 0.8)
    has_nodes = canvas.span >= LETTERED_FROM and count < 11 and chance.happens(0.7)
    reach = 93 if has_nodes else chance.pick((93, 86))
    canvas.add(ring(reach), FINE)
    canvas.add(_star(count, 2 if count < 10 else 3, reach, offset), MEDIUM * 0.8)
    if has_nodes:
        canvas.add(_nodes(count, offset), FINE * 1.2, "paper")
        canvas.add(lettering(chance, corners(count, _NODES_AT, offset + 0.5), _NODE / 9.5), 1.6)
    else:
        canvas.add(_specks(count, reach - 7, offset), 4.5)
    canvas.add(ring(_HOLLOW), MEDIUM, "paper")
    stamp(canvas, name, 1.06)
    return canvas.drawing


@cache
def _nodes(count: int, offset: float) -> Path:
    return joined(ring(_NODE, node) for node in corners(count, _NODES_AT, offset + 0.5))


@cache
def _specks(count: int, radius: float, offset: float) -> Path:
    return specks(corners(count, radius, offset + 0.5))


@cache
def _star(count: int, skip: int, radius: float, offset: float) -> Path:
    tips = corners(count, radius, offset)
    return segments((tip, tips[index - skip]) for index, tip in enumerate(tips))
