"""What must hold for every region, over a fixed set of seeds."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from kitgen.art.hexmaps.grid import all_ids, around, distance, neighbours, patches
from kitgen.art.hexmaps.model import WATERS
from kitgen.chance import Chance
from kitgen.parts.region import siting
from kitgen.parts.region.chart_sketch import ChartSketch
from kitgen.parts.region.charts import player_chart
from kitgen.parts.region.describe import describe_region
from kitgen.parts.region.land import roll_land
from kitgen.parts.region.options import RegionOptions
from kitgen.parts.region.places import TABLES
from kitgen.parts.region.roll_region import roll_region
from kitgen.parts.region.saved import MENTION
from kitgen.parts.region.weather import describe_weather
from kitgen.saved import nowhere
from kitgen.systems.registry import load_system

CASES = [
    ("bx", "4x4", 1),
    ("glog", "4x4", 2),
    ("classic", "4x16", 3),
    ("bx", "10x8", 4),
    ("glog", "10x8", 5),
    ("classic", "24x4", 6),
    ("bx", "24x16", 7),
    ("glog", "24x16", 8),
]
every_region = pytest.mark.parametrize("case", CASES, ids=str)


@cache
def game(name):
    return load_system(name, [], None)


@cache
def rolled(case):
    name, size, seed = case
    saved = roll_region(game(name), RegionOptions(size=size), range(1, 5), Chance(str(seed)), None)
    region, warnings = describe_region(game(name), saved, nowhere)
    assert warnings == []
    return saved, region


def test_even_columns_sit_lower():
    assert around("0304") == ("0303", "0403", "0404", "0305", "0204", "0203")
    assert around("0404") == ("0403", "0504", "0505", "0405", "0305", "0304")
    for start in ("0304", "0404"):
        assert {each for each in all_ids(8, 8) if distance(start, each) == 1} == set(around(start))


@pytest.mark.parametrize("seed", range(60))
def test_rivers_run_down_to_water_and_roads_join_every_settlement(seed):
    rules, chance = game("bx").rules, Chance(str(seed))
    size = chance.between(4, 14), chance.between(4, 10)
    land = roll_land(*size, rules["regions/climates"].draw(chance), chance)
    draining = {each for each, terrain in land.terrains.items() if terrain in WATERS}
    for course in land.rivers:
        assert course[-1] in draining
        assert all(b in around(a) and land.heights[b] < land.heights[a] for a, b in pairwise(course))
        draining.update(course)
    for terrain in ("forest", "swamp", "desert", "tundra"):
        assert all(
            patch[1:] for patch in patches(each for each in land.dry if land.terrains[each] == terrain)
        )

    towns = siting.settle(land, rules["regions/lands"], chance)
    assert not {land.terrains[each] for each in towns} & {"mountains", "swamp", *WATERS}
    steps = [
        step for road in siting.lay_roads(land, rules["regions/lands"], towns) for step in pairwise(road)
    ]
    assert all(b in neighbours(a, land.dry) for a, b in steps)
    reached = {towns[0]}
    for _ in steps:
        reached.update(each for step in steps if reached.intersection(step) for each in step)
    assert reached >= set(towns)


@every_region
def test_about_a_third_is_keyed_and_nothing_repeats(case):
    saved, region = rolled(case)
    keyed = [each for each in saved.hexes if each.kind]
    assert 0.28 <= len(keyed) / len(saved.hexes) <= 0.5
    texts = [text for each in keyed for text in (each.name, each.text, each.rumour) if text]
    texts += [text for each in saved.settlements for text in (each.inn, each.shop.text, each.leader)]
    texts += [MENTION.sub("", each.trouble) for each in saved.settlements]
    texts += [rumour.text + " (heard)" for each in region.settlements for rumour in each.rumours]
    assert [text for text, times in Counter(texts).items() if times > 1] == []
    assert not re.search(r"\{[a-z0-9]", saved.model_dump_json())


@every_region
def test_mentions_and_rumours_lead_to_keyed_hexes(case):
    saved, region = rolled(case)
    keyed = {each.id for each in region.hexes if each.text}
    mentioned = set(MENTION.findall(saved.model_dump_json()))
    heard = {rumour.hex for each in region.settlements for rumour in each.rumours}
    assert heard and mentioned | heard <= keyed
    assert {each.id for each in region.hexes if each.hidden or each.level} <= mentioned | heard
    assert len(saved.powers) in (2, 3) and all(each.rival != each.hex for each in saved.powers)


@every_region
def test_dungeons_are_harder_farther_from_home(case):
    _, region = rolled(case)
    found = sorted((distance(region.home, each.id), each.level) for each in region.hexes if each.level)
    levels = [level for _, level in found]
    assert levels == sorted(levels) and levels[0] == 1
    assert len(levels) == 1 or levels[-1] > 1


@every_region
def test_each_terrain_has_six_encounters_and_a_hazard(case):
    _, region = rolled(case)
    tables = {each.terrain: each for each in region.encounters}
    assert tables.keys() >= {each.terrain for each in region.hexes} - {"lake"}
    assert all(len(each.rows) == 6 and each.hazard for each in tables.values())


@every_region
def test_open_water_has_places_and_creatures_of_its_own(case):
    saved, _ = rolled(case)
    rules = game(case[0]).rules
    water = [each for each in saved.hexes if each.terrain in WATERS]
    afloat = [
        row.name
        for table in TABLES.values()
        for row in rules[f"regions/{table}"]
        if any(row.lists("terrain", each) for each in WATERS)
    ]
    assert [each for each in saved.hexes if each.name in afloat] == [each for each in water if each.kind]
    assert sum(bool(each.kind) for each in water) == min(10, (len(water) + 2) // 4)
    met = [each.creature for each in water if each.terrain == "sea"]
    met += [row.creature for table in saved.encounters if table.terrain == "sea" for row in table.rows]
    assert all(rules["bestiary/creatures"].find(name).lists("habitats", "sea") for name in met if name)


@pytest.mark.parametrize(
    ("case", "ours"),
    [(CASES[1], "Boats"), (CASES[2], "Searching Boats"), (CASES[0], "Ground lost Foraging Searching Boats")],
)
def test_each_game_travels_by_its_own_rules_and_ours_are_marked(case, ours):
    *rules, key = rolled(case)[1].travel
    assert [each.label[:-1].split()[-1] for each in rules if each.label.endswith("†")] == ours.split()
    assert key.text.startswith("†")
    assert any("watch" in each.text for each in rules) == (case[0] == "glog")


@every_region
def test_the_players_map_is_the_same_without_the_secrets(case):
    _, region = rolled(case)
    secret = ("lair", "dungeon", "hidden", "person")
    hexes = [replace(each, kind="", name="") if each.kind in secret else each for each in region.hexes]
    assert hexes != region.hexes
    assert player_chart(region) == player_chart(replace(region, hexes=hexes))


def test_the_players_map_names_settlements_and_leaves_hexes_blank():
    _, region = rolled(CASES[3])
    chart = player_chart(region)
    svg = ChartSketch(chart, 530, 675, tuple(range(1, 11))).draw()
    assert all(each.name in svg for each in region.settlements)
    assert not re.search("Lair|Dungeon|Hidden", svg)
    assert sum(not tile.terrain for tile in chart.tiles) > 10


@pytest.mark.parametrize("name", ["glog", "bx", "classic"])
def test_a_second_wind_or_rain_is_worse(name):
    rolls = ["Rain", "Rain", "Rain", "Strong wind", "Strong wind", "Clear", "Clear", "Rain"]
    days = describe_weather(game(name).rules, rolls, nowhere)
    expected = ["Rain", "Downpour", "Downpour", "Strong wind", "Gale", "Clear", "Clear", "Rain"]
    assert [day.name for day in days] == expected
    assert name != "glog" or ["Fatigue" in day.text for day in days[:2]] == [False, True]
