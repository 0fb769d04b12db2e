"""Floors in, a finished map out."""

from collections.abc import Sequence
from dataclasses import field
from functools import lru_cache
from math import ceil, floor

from kitgen.art.geometry import Line, bounds, circle, oblong, spans
from kitgen.art.maps import margin
from kitgen.art.maps.model import Floor, middle
from kitgen.art.maps.outlines import passage_outline, room_outline
from kitgen.art.maps.passages import draw_passage, label_room
from kitgen.art.maps.placement import Furnisher
from kitgen.art.maps.rock import rock_strokes
from kitgen.art.maps.svg import BLACK, GREY, PALE, WHITE, SvgPage, moved
from kitgen.art.maps.symbols import LEVER, TRAP
from kitgen.immutable import immutable
from kitgen.phrases import Language, in_language, language_in_force

LARGEST_SQUARE = 36
_SMALLEST_FURNISHED_SQUARE = 7
_BORDER = 1.7 + 1.7j
_TITLE_HEIGHT = 14


@immutable
class _Panel:
    floor: Floor
    corner: complex
    size: complex


@immutable
class MapSketch:
    """The arguments of `draw_map`, kept until the map is needed."""

    floors: tuple[Floor, ...]
    width: float
    height: float
    trim: bool = False
    language: Language = field(default_factory=language_in_force)

    def draw(self) -> str:
        with in_language(self.language):
            return draw_map(self.floors, self.width, self.height, trim=self.trim)


def draw_map(floors: Sequence[Floor], width: float, height: float, *, trim: bool = False) -> str:
    """SVG of one or more floors at one scale, in which no text is under 6 pt.

    It is `width` by `height` points, or with `trim` no higher than the floors need.
    """
    panels = [_panel(each) for each in floors]
    heading = _TITLE_HEIGHT if len(floors) > 1 else 0
    strip = margin.height(floors, width)
    columns = max(
        range(1, len(panels) + 1), key=lambda each: _scale(panels, each, width, height - strip, heading)
    )
    scale = min(LARGEST_SQUARE, _scale(panels, columns, width, height - strip, heading))
    rows = _rows(panels, columns)
    heights = [max(each.size.imag for each in row) * scale + heading for row in rows]
    height = ceil(sum(heights) + strip) if trim else height
    gap = (height - strip - sum(heights)) / (len(rows) + 1)
    page, top = SvgPage(), gap
    for row, row_height in zip(rows, heights, strict=True):
        left = space = (width - sum(each.size.real for each in row) * scale) / (len(row) + 1)
        for panel in row:
            centre = complex(left + panel.size.real * scale / 2, top + (row_height + heading) / 2)
            draw_floor(page.within(centre - (panel.corner + panel.size / 2) * scale, scale), panel.floor)
            if heading:
                page.text(complex(centre.real, top + heading / 2), panel.floor.title, 9.5, bold=True)
            left += panel.size.real * scale + space
        top += row_height + gap
    margin.draw_margin(page, floors, scale, width, height - strip)
    return page.svg(width, height)


def is_wide(floor: Floor) -> bool:
    size = _panel(floor).size
    return size.real > size.imag


def extent(floor: Floor) -> Line:
    """The north-west and south-east corners of a floor's walls and labels."""
    panel = _panel(floor)
    return [panel.corner + _BORDER, panel.corner + panel.size - _BORDER]


def _rows(panels: list[_Panel], columns: int) -> list[list[_Panel]]:
    return [panels[start : start + columns] for start in range(0, len(panels), columns)]


def _scale(panels: list[_Panel], columns: int, width: float, height: float, heading: float) -> float:
    """The points to a square at which the floors just fit, so many to a row."""
    rows = _rows(panels, columns)
    across = max(sum(each.size.real for each in row) for row in rows)
    down = sum(max(each.size.imag for each in row) for row in rows)
    return min(width / across, (height - heading * len(rows)) / down)


@lru_cache(maxsize=16)
def floor_outlines(level: Floor) -> list[Line]:
    """Those of its rooms, and then of its passages."""
    rooms = [room_outline(chamber.box) for chamber in level.chambers]
    return rooms + [passage_outline(passage, level) for passage in level.passages]


def _panel(level: Floor) -> _Panel:
    outlines = floor_outlines(level)
    signs = [corner for each in level.passages if each.label for corner in label_room(each)]
    if level.frame:
        signs += oblong(level.frame.width, level.frame.height, level.frame.centre)
    low, high = bounds([*signs, *(point for outline in outlines for point in outline)])
    return _Panel(level, low - _BORDER, high - low + 2 * _BORDER)


def draw_floor(page: SvgPage, level: Floor, grid: int = 1, only_passages: bool = False) -> None:
    """`grid` is the number of grid lines to a square, if any. `only_passages` leaves out their doors too."""
    chambers = () if only_passages else level.chambers
    outlines, rooms = floor_outlines(level)[len(level.chambers) - len(chambers) :], len(chambers)
    page.lines(rock_strokes(outlines, min(1.1, max(0.56, 7.5 / page.scale))), page.fine * 0.8)
    # Every wall is inked at double width before any floor is painted, which opens the joins.
    for outline in outlines:
        page.shape(outline, "none", 2 * min(2, 0.15 + page.scale * 0.095))
    # Rooms are painted last, since a flooded passage runs on under them.
    for passage, outline in zip(level.passages, outlines[rooms:], strict=True):
        page.shape(outline, PALE if passage.feature == "water" else WHITE)
    for outline in outlines[:rooms]:
        page.shape(outline, WHITE)
    page.lines((line for outline in outlines if grid for line in _grid(outline, grid)), page.fine * 0.5, GREY)
    for passage in level.passages:
        draw_passage(page, passage, level, with_doors=not only_passages)
    # Furniture ignores secret doors, or the gap left for one would give it away.
    plain = [each for each in level.passages if each.kind != "secret" and not each.is_secret_stair]
    ends = [each.cells[end] for each in plain for end in (0, -1)]
    for chamber in chambers:
        furnisher = Furnisher(chamber, [middle(cell) for cell in ends if chamber.box.holds(cell)])
        if page.scale >= _SMALLEST_FURNISHED_SQUARE:
            page.symbol(furnisher.symbol)
        if chamber.trapped:
            page.symbol(moved(TRAP, furnisher.sign_spot(), max(0.85, 10 / page.scale)))
        if chamber.has_lever:
            page.symbol(moved(LEVER, furnisher.sign_spot(), max(0.95, 10 / page.scale)))
        if chamber.label:
            size = min(12, max(7, page.scale * 0.72))
            page.shape(circle(size * 0.66 / page.scale, furnisher.number_spot, 28), WHITE, page.fine, BLACK)
            page.text(furnisher.number_spot, chamber.label, size, bold=True)


def _grid(outline: Line, lines_a_square: int) -> list[Line]:
    lines = []
    for turn in (1 / lines_a_square, 1j / lines_a_square):
        turned = [point / turn for point in outline]
        low, high = bounds(turned)
        for y in range(floor(low.imag) + 1, ceil(high.imag)):
            lines += [[complex(x, y) * turn for x in span] for span in spans(turned, y)]
    return lines
