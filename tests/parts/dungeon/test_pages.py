import re
from functools import cache
from itertools import groupby
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdfium2 import PdfDocument

from kitgen.parts.dungeon.pages import dungeon_pieces
from kitgen.render.pieces import Style
from tests.kits import done
from tests.parts.dungeon.dungeons import CELLAR, described, hidden_rooms, modelled, plain_links, rolled
from tests.printed import Pdf, printed

IN_PLAIN_SIGHT = {"Portcullis", "Drop", "Water"}
PLAYERS_MAY_READ = {"Way in", "Door", "Stairs, narrow end down", "0", "1 square = 10′", "N"}


def pieces(saved, **options):
    return {piece.file: piece for piece in dungeon_pieces(modelled(saved), **options)}


@cache
def small_pieces(rooms, floors, booklet=False):
    return pieces(rolled("moss", rooms, floors=floors), booklet=booklet)


def letters(text):
    """Lines may break anywhere, and small capitals come back in either case."""
    return re.sub(r"[\W_]", "", text).casefold()


def left_out(data, pdf):
    wanted = [data["history"], data["hook"], data["aftermath"], data["relations"], *data["rumours"]]
    for room in data["rooms"]:
        wanted += [f"{room['number']} {room['name']}", room["seen"], *room["notes"], room["treasure"]]
        wanted += [each["text"] for each in room["exits"]] + [each["line"] for each in room["creatures"]]
    wanted += [each["text"] for each in data["wandering"]] + [each["wants"] for each in data["factions"]]
    found = letters(pdf.text)
    return [each for each in wanted if letters(each) not in found]


@pytest.mark.parametrize(
    ("rooms", "floors", "booklet", "form", "referee_map", "pictures"),
    [
        (12, 1, False, "sheets", False, [""]),
        (6, 2, False, "sheets", True, ["-1", "-2"]),
        (13, 1, False, "booklet", True, [""]),
        (5, 1, True, "booklet", True, [""]),
    ],
)
def test_the_files_suit_the_size(rooms, floors, booklet, form, referee_map, pictures):
    files = small_pieces(rooms, floors, booklet)

    maps = {
        f"maps/{whose}-map{floor}.{kind}"
        for whose in ("referee", "player")
        for floor in pictures
        for kind in ("svg", "png")
    }
    assert set(files) == {"dungeon.pdf", "player-map.pdf", *maps, *["referee-map.pdf"] * referee_map}
    assert files["dungeon.pdf"].form == form


@pytest.mark.parametrize(
    ("system", "level", "rooms", "floors", "paper", "theme"),
    [
        ("bx", 13, 12, 2, "letter", "photocopy"),
        ("glog", 1, 12, 1, "a4", "rubric"),
        ("glog", 9, 12, 4, "letter", "ink"),
        ("bx", 1, 5, 1, "a4", "ink"),
    ],
)
def test_up_to_twelve_rooms_are_whole_on_one_leaf(system, level, rooms, floors, paper, theme, tmp_path):
    saved = rolled("s304", rooms, system, level, floors=floors)

    pdf = printed(pieces(saved)["dungeon.pdf"], tmp_path, paper, style=Style(theme))

    front, back = pdf.pages
    assert left_out(described(saved), pdf) == []
    assert "Way in" in front.text and saved.rooms[0].name in back.text
    assert max(front.ink, back.ink) < 0.12


def test_the_room_under_each_column_of_a_key_is_ruled_for_notes(tmp_path):
    path = printed(pieces(rolled("a", 5))["dungeon.pdf"], tmp_path).path
    page = PdfDocument(path)[1].render(grayscale=True).to_pil()

    for left in (50, 320):
        rows = [page.crop((left, top, left + 240, top + 1)).getextrema()[0] < 250 for top in range(40, 750)]
        assert max(len(list(run)) for has_ink, run in groupby(rows) if not has_ink) < 35


def test_a_booklet_is_whole_with_a_map_for_each_floor_and_wanderers_on_the_back(tmp_path):
    saved = rolled("moss", 60, "glog", 3)

    printed(pieces(saved)["dungeon.pdf"], tmp_path, "a4")

    pdf = Pdf(tmp_path / "dungeon-screen.pdf")
    assert left_out(described(saved), pdf) == []
    assert letters(pdf.text).count("1square10") == 4
    assert letters(pdf.pages[-1].text).startswith("wanderers")


def without_secrets(saved):
    """The dungeon that the players believe in, with its rooms numbered afresh."""
    rooms = [room for room in saved.rooms if room.number not in hidden_rooms(saved)]
    numbers = {room.number: number for number, room in enumerate(rooms, 1)}
    links = [
        link.model_copy(
            update={
                "from_": numbers[link.from_],
                "to": numbers[link.to],
                "kind": "door" if link.kind in ("stuck", "locked", "barred") else link.kind,
                "key": None,
                "lever": None,
                "feature": None if link.feature and link.feature.trap else link.feature,
            }
        )
        for link in plain_links(saved)
    ]
    bare = [room.model_copy(update={"number": numbers[room.number], "trap": False}) for room in rooms]
    goal = saved.goal.model_copy(update={"room": 1, "means": None})
    ways_in = [
        way.model_copy(update={"room": numbers[way.room]}) for way in saved.side_entrances if not way.secret
    ]
    return saved.model_copy(
        update={
            "name": "Other",
            "rooms": bare,
            "links": links,
            "goal": goal,
            "factions": [],
            "side_entrances": ways_in,
        }
    )


@pytest.mark.parametrize(
    ("style", "rooms", "floors"), [("built", 12, 1), ("natural", 12, 1), ("built", 16, 2)]
)
def test_the_players_maps_are_those_of_a_dungeon_that_has_no_secrets(style, rooms, floors):
    saved = next(
        each
        for each in (rolled(f"secrets {seed}", rooms, style=style, floors=floors) for seed in range(50))
        if {"locked", "secret"} <= {link.kind for link in each.links}
        and any(room.trap for room in each.rooms)
    )

    real, believed = (
        {name: piece for name, piece in pieces(each).items() if "player" in name}
        for each in (saved, without_secrets(saved))
    )

    assert real == believed and len(real) == 1 + 2 * floors


def test_the_players_map_has_no_telling_word(tmp_path):
    files = small_pieces(12, 1)

    pdf = printed(files["player-map.pdf"], tmp_path)

    drawing = ElementTree.fromstring(files["maps/player-map.svg"].sketch.draw())
    labels = {each.text for each in drawing.findall(".//{*}text")}
    assert {re.sub(r"^\d0′$", "0", each) for each in labels} - IN_PLAIN_SIGHT == PLAYERS_MAY_READ
    assert {each.tag.partition("}")[2] for each in drawing.iter()} == {"svg", "rect", "g", "path", "text"}
    expected = " ".join([*labels, rolled("moss", 12).site, "Players’ map"])
    assert sorted(letters(pdf.text)) == sorted(letters(expected))


def test_an_edited_dungeon_prints_as_edited(here):
    name = "Łucja’s <b>{{ den }} & [sum]"
    (here / "cellar.yaml").write_text(CELLAR.replace("Press Room", f'"{name}"\n    trap: yes'), "utf-8")

    done("print", "cellar.yaml", "-o", "kit", "--jobs", 1)

    assert f"1 {name}" in Pdf(here / "kit" / "dungeon.pdf").text
    drawn = [
        (here / "kit" / "maps" / f"{whose}-map.svg").read_text("utf-8") for whose in ("referee", "player")
    ]
    assert [">Trap<" in each for each in drawn] == [True, False]
    with Image.open(here / "kit" / "maps" / "player-map.png") as picture:
        assert max(picture.size) > 1900 and picture.convert("L").getextrema() == (0, 255)


def test_a_key_that_outgrows_its_leaf_runs_on(tmp_path):
    saved = rolled("moss", 5)
    saved.rooms[1].text = "Apples rot in heaps. " * 450 + "FINALWORD"

    pdf = printed(pieces(saved)["dungeon.pdf"], tmp_path)

    assert len(pdf.pages) > 2
    assert (pdf.text.count("Apples"), "FINALWORD" in pdf.text) == (450, True)
