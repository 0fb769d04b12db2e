"""Draws a tuck box or a wrapper band opened flat: its cuts, folds, glue tabs and lettering."""

from itertools import pairwise
from unicodedata import normalize

from kitgen.immutable import immutable
from kitgen.phrases import say
from kitgen.press.guides import Segment
from kitgen.press.pen import BOLD, REGULAR, Pen, Point, has_glyphs, text_width
from kitgen.press.sizes import MM, Size

WIDEST_TAB = 10 * MM
_TUCK = 14 * MM
_TAPER = 4
_NOTCH = Size(44, 10)
_CUT_WIDTH = 0.6
_SMALLEST_TITLE = 7
_LARGEST_TITLE = 17


@immutable
class Net:
    """A box opened flat. From the left: tab, back, spine, face, spine. The back's lower left is at 0, 0."""

    width: float
    height: float
    depth: float
    closed: bool

    @property
    def tab(self) -> float:
        return min(self.depth - 2, WIDEST_TAB)

    @property
    def creases(self) -> tuple[float, float, float, float, float]:
        """Where the back, spine, face and second spine start, and where the last one ends."""
        face = self.width + self.depth
        return 0, self.width, face, face + self.width, 2 * face

    @property
    def below(self) -> float:
        return self.depth if self.closed else 0

    @property
    def size(self) -> Size:
        above = self.depth + _TUCK if self.closed else 0
        return Size(self.tab + self.creases[-1], self.below + self.height + above)


def draw_net(pen: Pen, net: Net) -> None:
    back, spine, face, far_spine, end = net.creases
    height, depth = net.height, net.depth
    tab = [(back, 0.0), (-net.tab, 2 * _TAPER), (-net.tab, height - 2 * _TAPER), (back, height)]
    _draw_glue(pen, tab, (-net.tab / 2 + 2.5, height / 2), angle=90)
    folds: list[Segment] = [(x, 0, x, height) for x in (back, spine, face, far_spine)]
    _cut(pen, tab)
    if not net.closed:
        _cut(pen, [(back, height), (end, height), (end, 0), (back, 0)])
        pen.folds(folds)
        return
    _cut(pen, [(end, 0), (end, height)])
    # Two dust flaps must not meet in the middle, nor stand taller than the lid.
    dust = min(depth, net.width / 2 - _TAPER)
    for start in (spine, far_spine):
        _cut(pen, _flap(start, start + depth, height, dust))
        _cut(pen, _flap(start, start + depth, 0, -dust))
    inner_foot = _flap(back, spine, 0, 1 - depth)
    _draw_glue(pen, inner_foot, (net.width / 2, -depth / 2 - 2), angle=0)
    _cut(pen, inner_foot)
    _cut(pen, [(face, 0), (face, -depth), (far_spine, -depth), (far_spine, 0)])
    _draw_opening(pen, net)
    lid = height + depth
    pen.folds([*folds, (back, 0, end, 0), (spine, height, end, height), (face, lid, far_spine, lid)])


def _draw_opening(pen: Pen, net: Net) -> None:
    """The lid with its rounded tuck, and the thumb notch in the back."""
    _, spine, face, far_spine, _ = net.creases
    lid = net.height + net.depth
    tip = lid + _TUCK
    path = pen.beginPath()
    path.moveTo(face, net.height)
    path.lineTo(face, lid)
    path.curveTo(face + 1, tip - 10, face + 10, tip, face + _TUCK, tip)
    path.lineTo(far_spine - _TUCK, tip)
    path.curveTo(far_spine - 10, tip, far_spine - 1, tip - 10, far_spine, lid)
    path.lineTo(far_spine, net.height)
    start, stop = (spine - _NOTCH.width) / 2, (spine + _NOTCH.width) / 2
    dip = net.height - _NOTCH.height * 4 / 3
    path.moveTo(0, net.height)
    path.lineTo(start, net.height)
    path.curveTo(start + 8, dip, stop - 8, dip, stop, net.height)
    path.lineTo(spine, net.height)
    pen.setLineWidth(_CUT_WIDTH)
    pen.drawPath(path)


def _flap(start: float, stop: float, hinge: float, reach: float) -> list[Point]:
    return [(start, hinge), (start + _TAPER, hinge + reach), (stop - _TAPER, hinge + reach), (stop, hinge)]


def _cut(pen: Pen, points: list[Point]) -> None:
    pen.rules([(*start, *stop) for start, stop in pairwise(points)], _CUT_WIDTH)


def _draw_glue(pen: Pen, outline: list[Point], label_at: Point, angle: float) -> None:
    path = pen.beginPath()
    path.moveTo(*outline[0])
    for point in outline[1:]:
        path.lineTo(*point)
    pen.saveState()
    pen.setFillGray(0.9)
    pen.drawPath(path, stroke=0, fill=1)
    pen.restoreState()
    pen.write(label_at, say("glue"), 8, anchor=0.5, angle=angle)


def draw_lettering(pen: Pen, net: Net, title: str, contents: str) -> None:
    _, spine, face, far_spine, _ = net.creases
    side = Size(net.height, net.depth)
    _draw_label(pen, (spine + net.depth / 2, net.height / 2), side, title, BOLD, angle=-90)
    _draw_label(pen, (far_spine + net.depth / 2, net.height / 2), side, contents, REGULAR, angle=-90)
    if net.closed:
        lid_centre = face + net.width / 2, net.height + net.depth / 2
        _draw_label(pen, lid_centre, Size(net.width, net.depth), title, BOLD, angle=0)


def _draw_label(pen: Pen, centre: Point, panel: Size, text: str, font: str, angle: float) -> None:
    """One line as large as its panel allows; left out if it would be too small, or lack a letter."""
    text = " ".join(normalize("NFC", text).split())
    if not text or not has_glyphs(text, font):
        return
    size = min(_LARGEST_TITLE, 0.6 * panel.height, (panel.width - 20) / text_width(text, 1, font))
    if size < _SMALLEST_TITLE:
        return
    pen.saveState()
    pen.translate(*centre)
    pen.rotate(angle)
    pen.write((0, -0.28 * size), text, size, font, anchor=0.5)
    pen.restoreState()
