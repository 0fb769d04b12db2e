"""Sets a subject in a medallion whose rim and ground vary with the seed."""

from kitgen.art.canvas import Canvas
from kitgen.art.drawing import Drawing
from kitgen.art.geometry import corners, star
from kitgen.art.named.names import PICTURES
from kitgen.art.named.stamps import stamp
from kitgen.art.paths import around, polygon, ring, specks, spokes, trace
from kitgen.art.sigils.draw import sigil
from kitgen.chance import Chance

_PLAIN_BELOW = 44
_FINER_ABOVE = 72
"""Past this size lines grow no thicker, which saves ink."""


def emblem(seed: str, width: float, height: float) -> Drawing:
    """The seed is a picture's name, then perhaps `/` and any text. An unknown name gets a sigil."""
    name = seed.partition("/")[0]
    if name not in PICTURES:
        return sigil(seed, width, height)
    canvas = Canvas(width, height)
    if canvas.span < _PLAIN_BELOW:
        canvas.add(ring(96), 5, "paper")
        stamp(canvas, name, 1.52)
    else:
        chance = Chance(seed).split("emblem")
        canvas.boldness = min(1, _FINER_ABOVE / canvas.span)
        canvas.add(ring(96.5), 3, "paper")
        _rim(canvas, chance)
        _ground(canvas, chance)
        canvas.add(ring(83), 1.3)
        stamp(canvas, name, 1.32, halo=True)
    return canvas.drawing


def picture(seed: str, width: float, height: float) -> Drawing:
    """The same picture with no medallion."""
    name = seed.partition("/")[0]
    if name not in PICTURES:
        return sigil(seed, width, height)
    canvas = Canvas(width, height)
    stamp(canvas, name, 1.66)
    return canvas.drawing


def _rim(canvas: Canvas, chance: Chance) -> None:
    count = 4 * chance.between(8, 12)
    match chance.between(0, 3):
        case 0:
            canvas.add(specks(corners(count, 89.3)), 4)
        case 1:
            canvas.add(polygon(star(count, 83.5, 94.5)), 1.1)
        case 2:
            canvas.add(around(trace("M-7 -83 C0 -84 0 -94 7 -95"), count + 12), 1.3)
        case _:
            canvas.add(around(trace("M0 -92.5 5 -89.3 0 -86 -5 -89.3 Z"), count // 2), fill="ink")
            canvas.add(specks(corners(count // 2, 89.3, 0.5)), 2.4)


def _ground(canvas: Canvas, chance: Chance) -> None:
    """Short rays that fade towards the subject."""
    count = 4 * chance.between(7, 10)
    canvas.add(spokes(count, 68, 79), 0.7)
    canvas.add(spokes(count, 74, 79, 0.5), 0.7)
