"""What the referee's map and the players' show."""

from kitgen.art.hexmaps.grid import around
from kitgen.art.hexmaps.model import WATERS, Chart, Tile
from kitgen.parts.region.model import Region

_SEEN_FROM_AFAR = ("mountains", *WATERS)


def referee_chart(region: Region) -> Chart:
    signs = _signs(region)
    tiles = [
        Tile(each.id, each.terrain, each.difficult, each.area, signs[each.id], each.name)
        for each in region.hexes
    ]
    return _chart(region, tiles)


def player_chart(region: Region) -> Chart:
    """Roads, settlements and the hexes beside them, with the landmarks there; and water and mountains."""
    signs = _signs(region)
    known = {each.id for each in region.hexes if each.roads or each.terrain in _SEEN_FROM_AFAR}
    near = {other for each in region.settlements for other in (each.hex, *around(each.hex))}
    tiles = []
    for each in region.hexes:
        is_famous = each.kind == "settlement" or (
            each.kind in ("landmark", "seat") and (each.id in near or bool(each.roads))
        )
        sign, label = (signs[each.id], each.name) if is_famous else ("", "")
        is_known = each.id in known or each.id in near or is_famous
        tiles.append(
            Tile(each.id, each.terrain, each.difficult, each.area, sign, label) if is_known else Tile(each.id)
        )
    return _chart(region, tiles)


def _signs(region: Region) -> dict[str, str]:
    signs = {each.id: "hamlet" if each.kind == "settlement" else each.kind for each in region.hexes}
    return signs | {each.hex: each.size for each in region.settlements}


def _chart(region: Region, tiles: list[Tile]) -> Chart:
    return Chart(
        tuple(tiles), tuple(tuple(each.course) for each in region.rivers), tuple(map(tuple, region.roads))
    )
