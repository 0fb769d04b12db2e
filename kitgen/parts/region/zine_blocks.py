"""A region, some of its hexes or its map, as blocks for a zine."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from kitgen.art.hexmaps.model import Chart
from kitgen.layouts.part_blocks import (
    ENTRY,
    TITLE,
    bold,
    italic,
    keyed,
    labelled,
    lead,
    numbered,
    passage,
    section,
    unbroken,
)
from kitgen.layouts.text_blocks import Block, Heading, Map
from kitgen.parts.picks import Picks
from kitgen.parts.region.chart_sketch import ChartSketch
from kitgen.parts.region.charts import player_chart, referee_chart
from kitgen.parts.region.model import Hex, Power, Region, Settlement
from kitgen.phrases import say, say_dice
from kitgen.press.sizes import Size
from kitgen.problems import error
from kitgen.rich import Span
from kitgen.words import capitalised

_NARROWEST_COLUMN = 26
"""Of hexes, in points. A map that would have narrower ones is cut into strips."""
_KINDS = {"seat": "stronghold", "person": "", "settlement": ""}


def blocks(region: Region, picks: Picks) -> list[Block]:
    places = [each for each in region.hexes if each.name or each.text]
    if picks.view == "map":
        return [_map(region, picks)]
    if picks.view == "entry":
        hexes = picks.entries("keyed hex", [(each.id, each.name, each) for each in places])
        return [block for each in hexes for block in _hex(region, each)]
    sections: dict[str, list[Block]] = {
        "travel": list(_travel(region)),
        "powers": section(say("Powers"), (block for each in region.powers for block in _power(each))),
        "map": [_map(region, Picks("map"))],
        "key": section(say("The key"), (block for each in places for block in _hex(region, each))),
        "encounters": section(say("Encounters"), _encounters(region)),
        "creatures": section(
            say("Creatures"),
            (block for each in region.creatures for block in labelled(each.label, unbroken(each.text))),
        ),
        "weather": section(say("Weather"), _weather(region)),
    }
    title = [] if picks.names else [Heading(TITLE, [Span(region.name)])]
    return [*title, *(block for each in picks.sections(sections) for block in each)]


def _map(region: Region, picks: Picks) -> Map:
    for name in picks.apart_from_players:
        raise error(f'A region has no map called "{name}".', hint='Write "players", or nothing.')
    chart = player_chart(region) if picks.are_for_players else referee_chart(region)
    return Map("", partial(_sketches, chart, region.columns))


def _sketches(chart: Chart, columns: int, room: Size) -> list[ChartSketch]:
    across = ceil(columns / ceil(columns * _NARROWEST_COLUMN / room.width))
    starts = range(1, columns + 1, across)
    return [
        ChartSketch(chart, room.width, room.height, tuple(range(first, first + across))) for first in starts
    ]


def _travel(region: Region) -> Iterator[Block]:
    home = next(each for each in region.hexes if each.id == region.home)
    yield from labelled(say("Home"), f"{home.name} ({home.id}).".lstrip())
    for rule in region.travel:
        yield from passage(lead(rule.label), rule.text)


def _power(power: Power) -> Iterator[Block]:
    yield Heading(ENTRY, [Span(power.name)])
    yield from passage(power.text, role="line")
    yield from labelled(say("Wants"), power.wants, "point")
    yield from labelled(say("Offers"), power.offer, "point")
    yield from labelled(say("If nobody helps"), power.plan, "point")


def _hex(region: Region, hex_: Hex) -> Iterator[Block]:
    town = next((each for each in region.settlements if each.hex == hex_.id), None)
    about = [
        town.size if town else _KINDS.get(hex_.kind, hex_.kind),
        say("$n people", n=town.people) if town and town.people else "",
        say("level $n", n=hex_.level) if hex_.level else "",
        hex_.terrain,
        say("difficult") if hex_.difficult else "",
        hex_.river,
    ]
    yield from keyed("hex", hex_.id, hex_.name, about)
    yield from _settlement(town) if town else passage(hex_.seen, role="seen")
    for note in hex_.notes:
        yield from passage(
            bold(f"{note.label}:" if note.label and note.text else note.label), note.text, role="point"
        )


def _settlement(town: Settlement) -> Iterator[Block]:
    yield from passage(town.text, role="seen")
    yield from labelled(say("In charge"), town.leader, "point")
    yield from labelled(say("Trouble"), town.trouble, "point")
    if town.inn:
        yield from passage(bold(say("$name (inn)", name=town.inn.label) + "."), town.inn.text, role="point")
    if town.shop:
        name, goods = say("$name (shop)", name=town.shop.label), "; ".join(town.goods)
        yield from passage(bold(f"{name}."), town.shop.text, goods and f"{goods}.", role="point")
    for rumour in town.rumours:
        yield from passage(italic(say("Rumour") + ":"), f"“{rumour.text}” ({rumour.hex})", role="point")


def _encounters(region: Region) -> Iterator[Block]:
    for table in region.encounters:
        title = f"{capitalised(table.terrain)} ({say_dice(f'd{len(table.rows)}')})"
        yield from section(title, numbered([passage(row) for row in table.rows]), ENTRY)
        yield from labelled(say("Hazard"), table.hazard, "line")


def _weather(region: Region) -> Iterator[Block]:
    yield from passage(
        *(each for day in region.weather for each in (bold(str(day.day)), Span(f"{day.name}.")))
    )
    for sky in {day.name: day for day in region.weather}.values():
        yield from labelled(sky.name, sky.text, "line")
