"""The things that stand in rooms, each drawn about the origin with its back to the north."""

from cmath import rect
from collections.abc import Callable
from math import sin, tau

from kitgen.art.geometry import Line, circle, corners, oblong, star
from kitgen.art.maps.svg import BLACK, PALE, WHITE, Mark, Symbol, moved
from kitgen.chance import Chance
from kitgen.immutable import immutable


@immutable
class Furniture:
    """`stands` is centre, wall, rows or scattered. `count` is for a room of twenty squares."""

    draw: Callable[[Chance], Symbol]
    stands: str
    radius: float
    count: int = 1


def _lump(chance: Chance, radius: float, centre: complex = 0, sides: int = 6) -> Line:
    rim = circle(radius, sides=sides, start=chance.uniform(0, tau))
    return [centre + point * chance.uniform(0.7, 1.1) for point in rim]


def _spokes(count: int, inner: float, outer: float, weight: float = 0.7) -> Symbol:
    return [Mark([heading * inner, heading * outer], weight=weight) for heading in circle(1, sides=count)]


def ripples(*spots: complex) -> Symbol:
    wave = [complex(step * 0.05 - 0.2, 0.035 * sin(step * tau / 4)) for step in range(9)]
    return [Mark([spot + point for point in wave], weight=0.6) for spot in spots]


def _water(chance: Chance) -> Symbol:
    phases = [chance.uniform(0, tau) for _ in range(2)]
    angles = [tau * step / 36 for step in range(36)]
    shore = [rect(0.85 + 0.13 * sin(2 * at + phases[0]) + 0.1 * sin(3 * at + phases[1]), at) for at in angles]
    inner = [point * 0.82 for point in shore]
    return [Mark(shore, PALE), Mark(inner, PALE, 0.4), *ripples(-0.15 - 0.2j, 0.18 + 0.02j, -0.1 + 0.25j)]


def _chasm(chance: Chance) -> Symbol:
    lip = _lump(chance, 0.8, sides=15)
    slopes = [Mark([point, point * 0.55], weight=0.6) for point in lip]
    return [Mark(lip, WHITE, 1.2), *slopes, Mark([point * 0.58 for point in lip], BLACK)]


def _rubble(chance: Chance) -> Symbol:
    chips = [_lump(chance, chance.uniform(0.04, 0.1), rect(0.27, chance.uniform(0, tau))) for _ in range(3)]
    return [Mark(stone, WHITE, 0.8) for stone in [*chips, _lump(chance, chance.uniform(0.1, 0.22))]]


def _stalagmite(chance: Chance) -> Symbol:
    foot = _lump(chance, chance.uniform(0.13, 0.24), sides=8)
    return [Mark(foot, WHITE, 0.8), Mark([point * 0.4 for point in foot], BLACK, 0.4)]


def _fungus(chance: Chance) -> Symbol:
    small = Mark(circle(0.11, rect(0.27, chance.uniform(0, tau)), 10), WHITE, 0.8)
    spots = [Mark(circle(0.03, spot, 5), BLACK, 0.2) for spot in circle(0.11, sides=3)]
    return [small, Mark(circle(0.22, sides=14), WHITE), *spots]


def _bones(_: Chance) -> Symbol:
    knuckles = [
        Mark(circle(0.04, complex(x, y), 6), WHITE, 0.6) for x in (-0.2, 0.2) for y in (-0.035, 0.035)
    ]
    return [*knuckles, Mark(oblong(0.38, 0.055), WHITE, 0.6)]


def _crystals(chance: Chance) -> Symbol:
    shard: Symbol = [Mark([0, 0.24 + 0.08j, 0.38, 0.24 - 0.08j], WHITE, 0.8)]
    headings = [rect(chance.uniform(0.7, 1.1), step * 0.8) for step in range(4)]
    return [part for heading in headings for part in moved(shard, -0.1j, heading)]


def _web(_: Chance) -> Symbol:
    rings = [star(7, radius * 0.78, radius) for radius in (0.2, 0.38)]
    threads = [Mark([0, point], weight=0.5) for point in corners(7, 0.5)]
    return [*threads, *(Mark([*ring, ring[0]], weight=0.5) for ring in rings)]


def _shelves(chance: Chance) -> Symbol:
    spines = [complex(step * 0.1 - 0.35, -0.38) for step in range(8)]
    books = [Mark([top, top + chance.uniform(0.12, 0.22) * 1j], weight=0.7) for top in spines]
    return [Mark(oblong(0.9, 0.3, -0.25j), WHITE), *books]


def _gear(radius: float, centre: complex, teeth: int) -> Symbol:
    steps = range(teeth * 4)
    rim = [centre + rect(radius * (1 if at % 4 < 2 else 0.78), tau * at / teeth / 4) for at in steps]
    return [Mark(rim, WHITE), Mark(circle(radius * 0.22, centre, 10), BLACK)]


def _fixed(stands: str, radius: float, count: int, *parts: Mark | Symbol) -> Furniture:
    symbol = [each for part in parts for each in (part if isinstance(part, list) else [part])]
    return Furniture(lambda _: symbol, stands, radius, count)


def _white(*outlines: Line) -> Symbol:
    return [Mark(outline, WHITE) for outline in outlines]


def _dots(radius: float, *spots: complex) -> Symbol:
    return [Mark(circle(radius, spot, 10), BLACK, 0.3) for spot in spots]


_STATUE: Symbol = [Mark(circle(0.32), WHITE), Mark(star(5, 0.11, 0.27), BLACK, 0.3)]
_COFFIN: Line = [-0.1 - 0.4j, 0.1 - 0.4j, 0.19 - 0.18j, 0.11 + 0.4j, -0.11 + 0.4j, -0.19 - 0.18j]
_STOOLS = [circle(0.1, complex(x, y), 10) for x in (-0.42, 0, 0.42) for y in (-0.42, 0.42)]
_HULL = [complex(step / 8, side * 0.34 * (1 - (step / 7) ** 2)) for side in (1, -1) for step in range(-7, 8)]
_BOAT = _HULL[:15] + _HULL[:14:-1]
_BARS: Symbol = [Mark([complex(x, -0.36), complex(x, 0.36)], weight=0.7) for x in (-0.18, 0, 0.18)]
_ANVIL: Line = [-0.45 - 0.17j, 0.15 - 0.17j, 0.55, 0.15 + 0.17j, -0.45 + 0.17j]
_SEAT = [oblong(1.3, 1.2), oblong(1, 0.95, -0.12j), oblong(0.56, 0.5, -0.2j), oblong(0.34, 0.36, -0.13j)]

FURNITURE: dict[str, Furniture] = {
    "altar": _fixed("centre", 0.7, 1, _white(oblong(1.3, 0.9), oblong(0.95, 0.5)), _dots(0.06, -0.3, 0.3)),
    "anvil": _fixed("centre", 0.6, 1, _white(circle(0.42)), Mark(_ANVIL, BLACK)),
    "barrels": _fixed("wall", 0.32, 4, _white(circle(0.25, -0.12j), circle(0.16, -0.12j))),
    "beds": _fixed(
        "wall", 0.45, 4, _white(oblong(0.44, 0.8), oblong(0.28, 0.14, -0.27j), oblong(0.44, 0.5, 0.15j))
    ),
    "bell": _fixed("centre", 0.7, 1, _white(circle(0.52), circle(0.36), oblong(1.4, 0.14)), _dots(0.1, 0)),
    "benches": _fixed("rows", 0.42, 6, _white(oblong(0.18, 0.8, -0.2), oblong(0.18, 0.8, 0.25))),
    "boat": _fixed("centre", 0.85, 1, _white(_BOAT, oblong(0.13, 0.54, -0.3), oblong(0.13, 0.54, 0.3))),
    "bones": Furniture(_bones, "scattered", 0.26, 6),
    "cages": _fixed("wall", 0.45, 3, _white(oblong(0.72, 0.72)), _BARS),
    "chasm": Furniture(_chasm, "centre", 0.85),
    "chest": _fixed(
        "wall", 0.4, 1, _white(oblong(0.6, 0.38, -0.15j), oblong(0.3, 0.38, -0.15j)), _dots(0.04, 0)
    ),
    "circle": _fixed(
        "centre",
        0.8,
        1,
        _white(*(circle(radius, 0, 32) for radius in (0.76, 0.56, 0.3))),
        _spokes(16, 0.56, 0.76),
    ),
    "coffins": _fixed("wall", 0.45, 5, _white(_COFFIN), Mark([-0.25j, 0.12j], weight=0.6)),
    "crates": _fixed("wall", 0.36, 4, _white(oblong(0.5, 0.5, -0.12j)), Mark(oblong(0.5, 0.5, -0.12j)[::2])),
    "crystals": Furniture(_crystals, "scattered", 0.36, 4),
    "desk": _fixed(
        "wall", 0.48, 1, _white(oblong(0.85, 0.4, -0.2j), oblong(0.2, 0.24, -0.2j), circle(0.12, 0.2j))
    ),
    "fire": _fixed(
        "centre",
        0.55,
        1,
        _white(*(circle(0.11, at, 7) for at in circle(0.4, 0, 10))),
        Mark(star(6, 0.1, 0.24), BLACK),
    ),
    "fungus": Furniture(_fungus, "scattered", 0.36, 6),
    "gears": _fixed("centre", 0.8, 1, _gear(0.5, -0.25 + 0.1j, 10), _gear(0.32, 0.43 - 0.22j, 7)),
    "pillars": _fixed("rows", 0.3, 12, _white(oblong(0.46, 0.46)), _dots(0.16, 0)),
    "plants": _fixed("scattered", 0.36, 6, _white(star(9, 0.2, 0.33)), _spokes(5, 0.03, 0.15)),
    "plinth": _fixed("centre", 0.6, 1, _white(circle(0.56, 0, 8), circle(0.38, 0, 8)), _dots(0.12, 0)),
    "pool": _fixed(
        "centre",
        0.8,
        1,
        _white(circle(0.78, 0, 32)),
        Mark(circle(0.64, 0, 32), PALE),
        ripples(-0.1 - 0.18j, 0.1 + 0.18j),
    ),
    "rubble": Furniture(_rubble, "scattered", 0.34, 6),
    "shelves": Furniture(_shelves, "wall", 0.45, 6),
    "stalagmites": Furniture(_stalagmite, "scattered", 0.3, 3),
    "statue": _fixed("centre", 0.55, 1, _white(oblong(0.95, 0.95)), moved(_STATUE, 0, 1.2)),
    "statues": _fixed("wall", 0.45, 4, _STATUE),
    "table": _fixed("centre", 0.75, 1, _white(*_STOOLS, oblong(1.4, 0.52))),
    "throne": _fixed("centre", 0.75, 1, _white(*_SEAT)),
    "tomb": _fixed("centre", 0.75, 1, _white(oblong(1.45, 0.8)), moved(_white(_COFFIN), 0, 1.45j)),
    "vat": _fixed(
        "centre", 0.6, 1, _white(circle(0.56)), Mark(circle(0.45), PALE), _dots(0.04, -0.15, 0.1 + 0.15j)
    ),
    "water": Furniture(_water, "centre", 0.95),
    "webs": Furniture(_web, "scattered", 0.48, 3),
    "well": _fixed("centre", 0.55, 1, _white(circle(0.52)), _spokes(10, 0.3, 0.52), _dots(0.31, 0)),
}
