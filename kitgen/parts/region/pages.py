"""A region on paper: the referee's booklet, a map for each side of the screen, and any dungeons."""

from collections.abc import Iterator
from dataclasses import field, replace
from math import ceil

from kitgen.art.hexmaps.grid import COLUMN_WIDTH, ROW_HEIGHT
from kitgen.art.hexmaps.lettering import short_name
from kitgen.art.hexmaps.model import Chart, Tile
from kitgen.immutable import immutable
from kitgen.layouts.fillers import notes_page
from kitgen.parts.dungeon.pages import REFEREE_ONLY, dungeon_pieces, tabletop_pieces
from kitgen.parts.region.chart_sketch import ChartSketch
from kitgen.parts.region.charts import player_chart, referee_chart
from kitgen.parts.region.model import Day, Region
from kitgen.parts.region.options import RegionOptions
from kitgen.phrases import say
from kitgen.plain import MERGED
from kitgen.render.pieces import PAGE_FLOOR, Item, Piece, SketchFile, steps

# In points, to fit the smaller of the two papers.
_UPRIGHT_MAP, _WIDE_MAP, _BOOKLET_MAP = (530, 675), (725, 478), (320, 470)
_MOST_COLUMNS_ON_A_PAGE, _MOST_ROWS_ON_A_WIDE_PAGE = 12, 10
_WIDE, _MOST_INDEXED = 1.2, 32


@immutable
class _Booklet:
    region: Region = field(metadata=MERGED)
    skies: list[Day]
    """One day of each kind of weather."""
    full_dungeons: list[str]


@immutable
class _MapPage:
    heading: str
    line: str
    places: list[Tile]


def pages(region: Region, options: RegionOptions) -> Iterator[Piece | SketchFile]:
    chart = referee_chart(region)
    yield _booklet(region, chart)
    yield from _map(region, chart, "region-map", say("Referee’s map"), say(REFEREE_ONLY))
    advice = say("It shows what everyone knows. The players fill in the rest.")
    yield from _map(region, player_chart(region), "region-player-map", say("Players’ map"), advice)
    for hex_, dungeon in region.dungeons.items():
        printed = (each for each in dungeon_pieces(dungeon) if isinstance(each, Piece) and each.form != "png")
        for piece in (*printed, *tabletop_pieces(dungeon, options.vtt, options.battle_map)):
            file = f"dungeons/{hex_}-{piece.file.rpartition('/')[2]}"
            yield replace(piece, file=file, title=say("Hex $hex: $title", hex=hex_, title=piece.title))


def _strips(region: Region) -> list[tuple[int, ...]]:
    """The columns of each page. A map too wide for one is cut into a western and an eastern half."""
    across = ceil(region.columns / ceil(region.columns / _MOST_COLUMNS_ON_A_PAGE))
    return [tuple(range(first, first + across)) for first in range(1, region.columns + 1, across)]


def _booklet(region: Region, chart: Chart) -> Piece:
    maps = tuple(ChartSketch(chart, *_BOOKLET_MAP, columns) for columns in _strips(region))
    skies = sorted(
        {day.name: day for day in region.weather}.values(),
        key=lambda day: (day.rolled, day.name != day.rolled),
    )
    content = _Booklet(region, skies, list(region.dungeons))
    item = Item("regions/booklet.html", content, region.name, steps(9, PAGE_FLOOR, pages=None), sketches=maps)
    return Piece("region.pdf", region.name, "booklet", (item,), filler=notes_page(), advice=say(REFEREE_ONLY))


def _index(region: Region, chart: Chart) -> list[Tile]:
    """The places by name, if a map that is about square leaves room for them."""
    named = [replace(tile, label=short_name(tile.label)) for tile in chart.tiles]
    places = sorted((tile for tile in named if tile.label), key=lambda tile: tile.label)
    has_room = 1 <= _aspect(region) <= _WIDE and len(places) <= _MOST_INDEXED
    return places if has_room else []


def _aspect(region: Region) -> float:
    return region.columns * COLUMN_WIDTH / (region.rows * ROW_HEIGHT)


def _map(region: Region, chart: Chart, stem: str, title: str, advice: str) -> Iterator[Piece | SketchFile]:
    is_wide = _aspect(region) > _WIDE
    sketch = ChartSketch(
        chart, *(_WIDE_MAP if is_wide else _UPRIGHT_MAP), tuple(range(1, region.columns + 1))
    )
    item = Item(
        "regions/map.html",
        _MapPage(region.name, title, _index(region, chart)),
        title,
        steps(10, PAGE_FLOOR),
        sketches=(sketch,),
    )
    yield Piece(
        f"{stem}.pdf",
        say("$map of the region", map=title),
        "sheets",
        (item,),
        is_wide,
        kind="map",
        advice=advice,
    )
    if region.columns > _MOST_COLUMNS_ON_A_PAGE and region.rows > _MOST_ROWS_ON_A_WIDE_PAGE:
        halves = tuple(
            replace(
                item,
                data=_MapPage(region.name, f"{title}, {side}", []),
                label=side.title(),
                sketches=(ChartSketch(chart, *_UPRIGHT_MAP, columns),),
            )
            for side, columns in zip((say("west"), say("east")), _strips(region), strict=True)
        )
        advice += " " + say("Trim one half along its hexes, and tape it to the other.")
        yield Piece(
            f"{stem}-large.pdf",
            say("$map in two halves", map=title),
            "sheets",
            halves,
            kind="map",
            advice=advice,
        )
    yield SketchFile(f"maps/{stem}.svg", say("$map of the region", map=title), sketch)
