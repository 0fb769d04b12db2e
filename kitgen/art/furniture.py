"""The plain drawn parts of a page: frames, plaques, tick boxes and lines to write on."""

from math import pi

from kitgen.art.drawing import Drawing, Path, Point
from kitgen.chance import Chance

LINE_SPACING = 16
_GRID_SPACING = 14.4


def _notched(width: float, height: float, inset: float, notch: float) -> Path:
    """A rectangle with a quarter circle bitten out of each corner."""
    left, top, right, bottom = inset, inset, width - inset, height - inset
    return (
        Path()
        .move((left + notch, top))
        .line((right - notch, top))
        .arc((right, top), notch, pi, pi / 2)
        .line((right, bottom - notch))
        .arc((right, bottom), notch, -pi / 2, -pi)
        .line((left + notch, bottom))
        .arc((left, bottom), notch, 0, -pi / 2)
        .line((left, top + notch))
        .arc((left, top), notch, pi / 2, 0)
        .close()
    )


def frame(seed: str, width: float, height: float) -> Drawing:
    """A thick and a thin line."""
    return Drawing().add(_notched(width, height, 0.6, 6), 1.1).add(_notched(width, height, 2.6, 6.2), 0.35)


def plaque(seed: str, width: float, height: float) -> Drawing:
    return Drawing().add(_notched(width, height, 0.4, min(4, width / 4, height / 4)), 0.8)


def rough_frame(seed: str, width: float, height: float) -> Drawing:
    """Four strokes of a marker pen that cross at the corners."""
    chance = Chance(seed).split("rough frame")

    def near(x: float, y: float) -> Point:
        return x + chance.uniform(-0.9, 0.9), y + chance.uniform(-0.9, 0.9)

    drawing = Drawing()
    for y in (2.8, height - 2.8):
        stroke = (
            Path().move(near(1.8, y)).curve(near(width / 3, y), near(width * 2 / 3, y), near(width - 1.8, y))
        )
        drawing.add(stroke, chance.uniform(1.1, 1.7))
    for x in (2.8, width - 2.8):
        stroke = (
            Path()
            .move(near(x, 1.8))
            .curve(near(x, height / 3), near(x, height * 2 / 3), near(x, height - 1.8))
        )
        drawing.add(stroke, chance.uniform(1.1, 1.7))
    return drawing


def shield(seed: str, width: float, height: float) -> Drawing:
    """An empty shield, to hold an armour figure."""

    def outline(inset: float) -> Path:
        left, right, top, bottom = inset, width - inset, inset, height - inset * 1.2
        middle, waist = width / 2, height * 0.5
        return (
            Path()
            .move((left, top))
            .line((right, top), (right, waist))
            .curve((right, height * 0.78), (width * 0.72, bottom - height * 0.08), (middle, bottom))
            .curve((width * 0.28, bottom - height * 0.08), (left, height * 0.78), (left, waist))
            .close()
        )

    return Drawing().add(outline(0.6), 1.1).add(outline(2.6), 0.35)


def boxes(seed: str, width: float, height: float) -> Drawing:
    """A row of tick boxes. The seed is how many."""
    path = Path()
    for left, side in _slots(seed, width, height):
        top = (height - side) / 2
        path.polygon([(left, top), (left + side, top), (left + side, top + side), (left, top + side)])
    return Drawing().add(path, 0.55)


def dots(seed: str, width: float, height: float) -> Drawing:
    """A row of circles to fill in. The seed is how many."""
    path = Path()
    for left, side in _slots(seed, width, height):
        path.circle((left + side / 2, height / 2), side / 2)
    return Drawing().add(path, 0.55)


def diamonds(seed: str, width: float, height: float) -> Drawing:
    """A rating such as 2/3: that many diamonds filled, of that many."""
    filled, _, total = seed.partition("/")
    drawing = Drawing()
    for index, (left, side) in enumerate(_slots(total, width, height)):
        x, y, reach = left + side / 2, height / 2, side * 0.58
        corners = [(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)]
        drawing.add(Path().polygon(corners), 0.5, "ink" if index < _how_many(filled) else "none")
    return drawing


def _how_many(seed: str) -> int:
    return int(seed[:2]) if seed.isdecimal() else 0


def _slots(seed: str, width: float, height: float) -> list[tuple[float, float]]:
    count = _how_many(seed)
    pitch = width / max(count, 1)
    side = min(pitch * 0.8, height - 0.6)
    return [(index * pitch + (pitch - side) / 2, side) for index in range(count)]


def lines(seed: str, width: float, height: float) -> Drawing:
    """Lines to write on, spaced evenly so that the last lies on the bottom edge."""
    count = int(height / LINE_SPACING + 0.15)
    path = Path()
    for index in range(1, count + 1):
        path.move((0, height * index / count)).line((width, height * index / count))
    return Drawing().add(path, 0.25)


def grid(seed: str, width: float, height: float) -> Drawing:
    """Squared paper for mapping, five squares to the inch."""
    columns, rows = int(width / _GRID_SPACING), int(height / _GRID_SPACING)
    left = (width - columns * _GRID_SPACING) / 2
    path = Path()
    if columns and rows:
        for x in (left + column * _GRID_SPACING for column in range(columns + 1)):
            path.move((x, 0)).line((x, rows * _GRID_SPACING))
        for y in (row * _GRID_SPACING for row in range(rows + 1)):
            path.move((left, y)).line((width - left, y))
    return Drawing().add(path, 0.15)
