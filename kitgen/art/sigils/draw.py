"""Five families of seal.

Lettering aside, every figure has mirror symmetry, so none can grow hooked arms. Stars of five, six and
nine points are left out because real faiths use them.
"""

from cmath import rect
from math import cos, pi, sqrt, tau

from kitgen.art.canvas import Canvas
from kitgen.art.drawing import Drawing, Path
from kitgen.art.geometry import ORIGIN, UP, Point, corners, star
from kitgen.art.paths import around, joined, paired, placed, polygon, ring, specks, spokes, trace
from kitgen.art.sigils.marks import BOLD, FINE, MEDIUM, PLAIN_BELOW, finial, heart, lettering, moon, rim
from kitgen.chance import Chance

_Branch = tuple[str, Point, float]
"""The right half of a figure, then where it ends and how many quarter turns from upright it points."""

_CROWNS: tuple[_Branch, ...] = (
    ("M0 -22 C22 -22 32 -32 32 -50", 32 - 50j, 0),
    ("M0 -30 36 -30 36 -46", 36 - 46j, 0),
    ("M0 -14 38 -48", 38 - 48j, 0.53),
    ("M0 -42 34 -42", 34 - 42j, 1),
    ("M0 -24 C10 -58 42 -58 42 -34", 42 - 34j, 2),
    ("M0 -52 20 -26 40 -46", 40 - 46j, 0.5),
    ("M18 0 18 -34 C18 -44 26 -48 34 -48", 34 - 48j, 1),
)
_WAISTS: tuple[_Branch, ...] = (
    ("M0 0 64 0 M48 -9 48 9", 64, 1),
    ("M0 0 62 0 62 -12", 62 - 12j, 0),
    ("M0 0 28 0 C28 -18 48 -18 48 0 L64 0", 64, 1),
    ("M0 0 64 0 M56 -14 C40 -10 40 10 56 14", 64, 1),
    ("M0 0 30 0 38 -10 48 10 55 0 64 0", 64, 1),
)
_ROOTS: tuple[_Branch, ...] = (
    ("M0 24 C22 24 34 32 34 48", 34 + 48j, 2),
    ("M22 0 22 44 38 44", 38 + 44j, 1),
    ("M0 52 C22 52 40 44 40 28", 40 + 28j, 0),
    ("M26 0 0 44 M0 44 32 44", 32 + 44j, 1),
    ("M0 16 36 50", 36 + 50j, 1.48),
    ("M24 0 C24 22 16 34 0 34 M17 26 38 46", 38 + 46j, 1.5),
    ("M0 32 44 32 M14 32 14 52 M28 32 28 46", 44 + 32j, 1),
)
_BOSSES = ("O0 0 13", "M0 -17 15 0 0 17 -15 0 Z", "M-12 -12 12 -12 12 12 -12 12 Z", "M-17 -9 17 -9 0 18 Z")
_STAVE_BARS = (
    "M-9 0 9 0",
    "M-9 3 9 3 M-9 -3 9 -3",
    "M-11 -7 C-9 6 9 6 11 -7",
    "M-11 6 C-9 -6 9 -6 11 6",
    "O0 0 6",
)
_STAVE_HEADS = (
    "M-12 -14 C-12 5 12 5 12 -14 M0 0 0 -16",
    "M-11 -13 -11 0 11 0 11 -13 M0 0 0 -16",
    "O0 -8 8",
    "M-12 -13 C-12 4 12 4 12 -13",
    "M0 0 -8 -8 0 -17 8 -8 Z",
    "M0 0 -10 -13 10 -13 Z",
)


def sigil(seed: str, width: float, height: float) -> Drawing:
    canvas = Canvas(width, height)
    if canvas.span < PLAIN_BELOW:
        canvas.boldness = 1.4
    chance = Chance(seed).split("sigil")
    family = chance.weighted((_goetic, _star_polygon, _stave, _alchemical, _orbits), (6, 4, 4, 3, 2))
    family(canvas, chance)
    return canvas.drawing


def _goetic(canvas: Canvas, chance: Chance) -> None:
    scale = rim(canvas, chance, lettered=0.55) / 86
    spine = chance.uniform(58, 66)
    lines = [Path().move(-spine * 1j).line(spine * 1j)]
    ends = [placed(finial(chance), -spine * 1j, 1.15), placed(finial(chance), spine * 1j, 1.15, pi)]
    for branches in (_CROWNS, _WAISTS, _ROOTS):
        outline, end, quarters = chance.pick(branches)
        lines.append(paired(trace(outline)))
        ends.append(paired(placed(finial(chance), end, turn=quarters * pi / 2)))
    canvas.add(placed(joined(lines), scale=scale), BOLD * 0.9)
    canvas.add(placed(joined(ends), scale=scale), MEDIUM)
    canvas.add(placed(trace(chance.pick(_BOSSES)), scale=scale), MEDIUM, "paper")
    canvas.add(specks([ORIGIN]), 7)


def _star_polygon(canvas: Canvas, chance: Chance) -> None:
    radius = rim(canvas, chance, lettered=0.85)
    count, skip = chance.pick(((7, 2), (7, 3), (8, 3), (10, 3), (11, 4), (12, 5), (11, 3)))
    offset = chance.pick((0, 0.5))
    tips = corners(count, radius - 1, offset)
    canvas.add(polygon(tips[index * skip % count] for index in range(count)), chance.uniform(2, 2.8))
    hollow = radius * cos(pi * skip / count)
    core = chance.uniform(23, 29) if hollow < 36 else hollow - chance.uniform(6, 10)
    canvas.add(ring(core), MEDIUM if hollow < 36 else FINE, "paper")
    notch = hollow / cos(pi * (skip - 1) / count)
    gaps = corners(count, (notch + radius) / 2 + 2, offset + 0.5)
    if canvas.span >= PLAIN_BELOW and count < 10 and chance.happens(0.5):
        canvas.add(joined(ring(4.2, gap) for gap in gaps), FINE * 1.3)
    else:
        canvas.add(specks(gaps), 5)
    heart(canvas, chance, min(core, 32))


def _stave(canvas: Canvas, chance: Chance) -> None:
    count = chance.pick((3, 4, 4))
    ringed = chance.happens(0.45)
    if ringed:
        canvas.add(ring(97), FINE * 1.3)
    # Half a step aslant, four heavy arms make a saltire and not a cross.
    slant = 0.5 if count == 4 else 0
    hub = chance.uniform(12, 19)
    lengths = (72 if ringed else 77, chance.uniform(54, 70))
    for offset, length, weight in zip((0, 0.5), lengths, (BOLD, MEDIUM), strict=True):
        arm = [
            Path().move(-hub * 1j).line(-length * 1j),
            placed(trace(chance.pick(_STAVE_HEADS)), -length * 1j),
        ]
        stations = (length - 14,) if canvas.span < PLAIN_BELOW or offset else (length - 14, length - 34)
        bars = zip(chance.shuffled(_STAVE_BARS), stations, strict=False)
        arm += [placed(trace(bar), -station * 1j) for bar, station in bars]
        canvas.add(around(joined(arm), count, offset + slant), weight)
    canvas.add(ring(hub), MEDIUM)
    canvas.add(specks([ORIGIN]), hub * 0.6)
    if canvas.span >= PLAIN_BELOW:
        canvas.add(specks(corners(count * 2, 80, 0.5)), 4.5)


def _alchemical(canvas: Canvas, chance: Chance) -> None:
    count, offset = chance.pick((3, 3, 4, 4, 5)), chance.pick((0, 0.5))
    node = chance.uniform(14, 18)
    radius = 95.5 - node
    canvas.add(ring(radius), BOLD)
    if canvas.span >= PLAIN_BELOW:
        canvas.add(ring(radius + 7), FINE)
    tips = corners(count, radius, offset)
    canvas.add(polygon(tips), MEDIUM)
    core = radius * cos(pi / count)
    if count == 3:
        canvas.add(spokes(count, core, radius, offset + 0.5), FINE)
        canvas.add(specks(corners(count * 2, radius * 0.78, 0.5)), 5)
        canvas.add(ring(core), FINE)
        canvas.add(polygon(corners(4, core, chance.pick((0, 0.5)))), MEDIUM)
        core /= sqrt(2)
    else:
        canvas.add(polygon(corners(count, core, offset + 0.5)), FINE)
        core *= cos(pi / count)
        canvas.add(spokes(count, core, radius, offset), FINE)
        canvas.add(ring(core), MEDIUM)
        if count > 4:
            core *= 0.62
            canvas.add(spokes(count * 2, core + 5, core * 1.4, 0.5), FINE)
            canvas.add(ring(core), FINE)
    canvas.add(joined(ring(node, tip) for tip in tips), MEDIUM, "paper")
    if canvas.span >= PLAIN_BELOW:
        canvas.add(lettering(chance, tips, node / 10), 2)
    else:
        canvas.add(specks(tips), node * 0.6)
    heart(canvas, chance, min(core, 30))


def _orbits(canvas: Canvas, chance: Chance) -> None:
    canvas.add(ring(95.5), BOLD)
    track, size = chance.uniform(66, 72), chance.uniform(13, 16)
    count, flip = chance.pick((2, 3, 4, 5)), chance.pick((0, pi))
    canvas.add(ring(track), FINE)
    if chance.happens(0.5):
        loop = trace("M0 -52 C26 -52 26 52 0 52 C-26 52 -26 -52 0 -52")
        canvas.add(joined(placed(loop, scale=1.1, turn=pi * (index + 0.5) / 4) for index in range(4)), FINE)
        canvas.add(ring(20), MEDIUM, "paper")
    else:
        rays = chance.pick((8, 10, 12))
        canvas.add(polygon(star(rays, chance.uniform(25, 30), track - size - 4)), MEDIUM * 0.8)
        canvas.add(ring(20), MEDIUM)
    heart(canvas, chance, 19)
    turns = [flip + tau * index / count for index in range(count)]
    canvas.add(joined(ring(size, rect(track, UP + turn)) for turn in turns), FINE * 1.4, "paper")
    phases = [
        moon(rect(track, UP + turn), size, turn, 0.35 + 0.6 * min(index, count - index) / count)
        for index, turn in enumerate(turns)
    ]
    canvas.add(joined(phases), fill="ink")
    between = [UP + turn + pi / count for turn in turns]
    canvas.add(specks(rect(track, angle) for angle in between), 8)
    if canvas.span >= PLAIN_BELOW:
        satellites = [rect(83, angle + lean) for angle in between for lean in (-0.17, 0, 0.17)]
        canvas.add(specks(satellites), 3.2)
