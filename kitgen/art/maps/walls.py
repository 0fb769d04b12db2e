"""A floor's walls and doors as lines, for programs that work out what a figure can see."""

from shapely import Geometry, LineString, Point, Polygon, get_parts, get_rings, make_valid, union_all

from kitgen.art.geometry import Line
from kitgen.art.maps.draw import floor_outlines
from kitgen.art.maps.model import Floor, middle
from kitgen.art.maps.tabletop import is_secret
from kitgen.immutable import immutable

_DOORS = ("door", "stuck", "locked", "barred", "portcullis")
_ROUGHNESS = 0.03
"""In squares, how far a cave's wall may stray from its drawing, so as to need fewer points."""
_WIDEST_DOOR = 2
_INTO_THE_WALL = 0.04


@immutable
class Door:
    ends: Line
    kind: str


def open_ground(floor: Floor) -> Geometry:
    shapes = (Polygon([(point.real, point.imag) for point in outline]) for outline in floor_outlines(floor))
    return union_all([make_valid(shape).buffer(0) for shape in shapes]).simplify(_ROUGHNESS)


def walls(ground: Geometry) -> list[Line]:
    """Closed lines, each of which ends at its first point."""
    return [[complex(x, y) for x, y in ring.coords] for ring in get_rings(get_parts(ground))]


def doors(floor: Floor, ground: Geometry) -> list[Door]:
    """Each reaches from wall to wall. A secret one stands as nearly flush with its room as it can."""
    found = []
    for passage in floor.passages:
        course = [middle(cell) for cell in passage.cells]
        if passage.kind in _DOORS:
            found.append(Door(_across(ground, course[1], course[1] - course[0]), passage.kind))
        if is_secret(passage):
            for room, hall in [course[:2]] if passage.is_stair else [course[:2], course[:-3:-1]]:
                spots = (room + (hall - room) * share for share in (0.54, 0.7, 0.85, 1, 1.2, 1.4))
                spans = [_across(ground, spot, hall - room) for spot in spots]
                narrow = (ends for ends in spans if abs(ends[1] - ends[0]) < _WIDEST_DOOR)
                found.append(Door(next(narrow, spans[3]), "secret"))
    return found


def _across(ground: Geometry, spot: complex, heading: complex) -> Line:
    reach = heading * 1j * _WIDEST_DOOR
    line = LineString([(end.real, end.imag) for end in (spot - reach, spot + reach)])
    span = min(get_parts(line.intersection(ground)), key=Point(spot.real, spot.imag).distance)
    first, last = (complex(*span.coords[at]) for at in (0, -1))
    beyond = (last - first) / abs(last - first) * _INTO_THE_WALL
    return [first - beyond, last + beyond]
