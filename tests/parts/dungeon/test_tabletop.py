"""Battle maps, and floors for a virtual tabletop."""

import base64
import io
import json

import pytest
from PIL import Image, ImageStat
from shapely import LineString, Point, box, polygonize, union_all

import kitgen
from kitgen.art.maps.tabletop import box_around, unmarked
from kitgen.art.maps.walls import doors, open_ground, walls
from kitgen.parts.dungeon.atlas import player_floors, referee_floors
from kitgen.parts.dungeon.battle_map import battle_map
from kitgen.parts.dungeon.part import PART
from kitgen.parts.dungeon.vtt import vtt_files
from tests.kits import DUNGEON_PAGES, done, leaving_out, manifest, run
from tests.printed import Pdf


def rolled(seed, **options):
    return PART.content_in(kitgen.dungeon(seed=seed, **options)._builds[0].groups[0]).dungeon


def line(points):
    return LineString([(each.real, each.imag) for each in points])


@pytest.mark.parametrize("style", ["built", "natural"])
@pytest.mark.parametrize("seed", "abc")
def test_walls_enclose_every_room_and_each_door_seals_its_passage(seed, style):
    for floor in referee_floors(rolled(seed, rooms=14, style=style)).values():
        ground = open_ground(floor)
        rings = union_all([line(each) for each in walls(ground)])
        enclosed = polygonize(list(getattr(rings, "geoms", [rings])))

        assert all(
            enclosed.contains(Point(each.box.centre.real, each.box.centre.imag)) for each in floor.chambers
        )
        for door in doors(floor, ground):
            assert not any(ground.contains(Point(end.real, end.imag)) for end in door.ends)
            assert 0.5 < line(door.ends).length < 2.5


def test_a_vtt_file_has_whole_pixels_and_shows_no_secret_door():
    dungeon = next(
        each for each in map(rolled, "abcdefgh") if any(way.kind == "secret" for way in each.plan.links)
    )
    [floor], [file] = referee_floors(dungeon).values(), vtt_files(dungeon)

    scene = json.loads(file.sketch.draw())

    size, pixels = scene["resolution"]["map_size"], scene["resolution"]["pixels_per_grid"]
    image = Image.open(io.BytesIO(base64.b64decode(scene["image"]))).convert("L")
    assert (file.file, scene["format"], image.size) == (
        "maps/floor-1.uvtt",
        0.3,
        (size["x"] * pixels, size["y"] * pixels),
    )
    plain = [
        each for each in floor.passages if each.kind in ("door", "stuck", "locked", "barred", "portcullis")
    ]
    assert len(scene["portals"]) == len(plain)
    corner = box_around(unmarked(floor))
    secret = next(each for each in floor.passages if each.kind == "secret")
    x, y = ((a + b + 1) / 2 for a, b in zip(*secret.cells[:2], strict=True))
    x, y = (x - corner.x) * 2 * pixels, (y - corner.y) * 2 * pixels
    assert ImageStat.Stat(image.crop((x - 30, y - 30, x + 30, y + 30))).extrema[0][0] < 60
    assert any(len(each) == 2 for each in scene["line_of_sight"])


def test_the_tiles_cover_the_players_map_and_none_is_empty():
    dungeon = rolled("tiles")
    [floor] = player_floors(dungeon).values()

    _, *tiles = battle_map(dungeon, []).items

    views = [each.sketches[0] for each in tiles]
    seen = [box(each.x, each.y, each.x + each.across, each.y + each.down) for each in views]
    ground = open_ground(floor)
    assert (union_all(seen).contains(ground), all(map(ground.intersects, seen))) == (True, True)
    assert {each.width / each.across for each in views} == {144}


@pytest.mark.parametrize("engine", ["plutoprint", "weasyprint"])
def test_one_room_is_printed_and_its_sheets_are_counted(engine, here):
    with leaving_out(*DUNGEON_PAGES):
        done("dungeon", "--seed", "a", "--rooms", "5", "--battle-room", "2", "--engine", engine, "-o", "kit")

    [entry] = (each for each in manifest(here / "kit")["files"] if each["path"] == "battle-map.pdf")
    tiles = [page for page in Pdf(here / "kit" / "battle-map.pdf").pages if "A square is 5′" in page.text]
    assert (f"takes {len(tiles)} sheet" in entry["advice"], all("Room 2" in page.text for page in tiles)) == (
        True,
        True,
    )


def test_a_room_that_is_not_there_is_named(here):
    assert "There is no room 40" in run("dungeon", "--battle-room", "40").err
