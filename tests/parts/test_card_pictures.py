import json
import re
import shutil
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageStat
from pypdfium2 import PdfDocument

from kitgen.art.named.names import PICTURES
from tests.kits import done, run
from tests.printed import Pdf

MANUAL = (Path(__file__).parents[2] / "docs" / "pictures.md").read_text("utf-8")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10">{}</svg>'


def cards(here, text, *flags, name="deck.csv"):
    (here / name).write_text(text, "utf-8")
    return run("cards", name, "--json", *flags)


def pictures(result):
    return [card.get("picture") for card in result.json["cards"]]


def printed_shapes(path):
    """The width over the height of each picture on the first page."""
    objects = pypdfium2.PdfDocument(path)[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE], max_depth=9)
    boxes = [each.get_bounds() for each in objects]
    return sorted((right - left) / (top - bottom) for left, bottom, right, top in boxes)


def test_the_manuals_deck_is_printed_and_its_kit_needs_nothing_else(here):
    (here / "own" / "art").mkdir(parents=True)
    Image.new("L", (800, 800)).save(here / "own" / "art" / "kettle.png")
    (here / "own" / "relics.csv").write_text(re.search(r"```csv.*\n([^`]*)", MANUAL)[1])
    (here / "own" / "kit.yaml").write_text(re.search(r"```yaml\n([^`]*)", MANUAL)[1])
    assert pictures(run("cards", "own/relics.csv", "--json")) == ["art/kettle.png", "hag", "ring"]
    assert [card["picture"] for card in run("build", "own/kit.yaml", "--json").json["cards"]["cards"]] == [
        "art/kettle.png",
        "troll",
        "ring",
    ]

    done("cards", "own/relics.csv", "--backs", "long-edge", "-o", "kit", "--jobs", 1)
    shutil.rmtree(here / "own")
    done("build", "kit", "--force", "--jobs", 1)

    assert printed_shapes(here / "kit" / "cards.pdf") == pytest.approx([1], abs=0.02)
    assert not re.search("teal|png|crown", Pdf(here / "kit" / "cards.pdf").text)
    with pikepdf.open(here / "kit" / "cards.pdf") as pdf:
        forms = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/BBox" in each]
        assert any(b"0.545 0 0 RG" in form.read_bytes() for form in forms)


@pytest.mark.parametrize("engine", ["plutoprint", "weasyprint"])
def test_files_keep_their_shape_and_emoji_print(here, engine):
    Image.new("RGB", (900, 300), "red").save(here / "wide.webp")
    Image.new("RGB", (30, 60), "blue").save(here / "tiny.jpg")
    (here / "bar.svg").write_text(SVG.format('<rect width="40" height="5"/>'))
    rows = f"Name,Text,Art\nA,Hot 🔥 1️⃣,wide.webp\nB,{'Full of words. ' * 62},tiny.jpg\nC,c,bar.svg\n"
    (here / "deck.csv").write_text(rows, "utf-8")

    result = done("cards", "deck.csv", "-o", "kit", "--engine", engine, "--jobs", 1)

    assert printed_shapes(here / "kit" / "cards.pdf") == pytest.approx([0.5, 3, 4], rel=0.05)
    assert "🔥" in Pdf(here / "kit" / "cards.pdf").text
    assert re.findall(r"line (\d): (\S+): .* coarse", result.err) == [("3", "tiny.jpg")]


@pytest.mark.parametrize("colour", ["#000080", "#010203", "#0320a0", "#0645ad"])
def test_a_card_of_any_colour_keeps_the_rule_under_its_title(here, colour):
    (here / "deck.csv").write_text(f"Name,Text,Colour\nA,Hums.,{colour}\n")

    done("cards", "deck.csv", "-o", "kit", "--jobs", 1)

    with pikepdf.open(here / "kit" / "cards.pdf") as pdf:
        card = pdf.pages[0].Resources.XObject.Art0.read_bytes()
    assert re.search(rb"[ \n]16.5 [\d.]+ m 90 [\d.]+ l 163.5 ", card)


def test_every_missing_file_is_named_with_its_row(here):
    result = cards(here, "Name,Image\nA,a.png\nB,wolf\nC,../c.png\n")
    assert result.status != 0
    assert re.search(r'line 2: There is no picture "a.png"(?s:.*)line 4: .* outside', result.err)
    assert pictures(run("cards", "deck.csv", "--json", "--drop", "picture")) == [None] * 3


def test_an_address_or_an_unknown_name_is_a_warning(here):
    result = cards(here, "Name,Icon\nRat,https://example.org/a.png\nB,wolff\n", "--picture", "Nobody=rat")
    assert pictures(result) == ["rat", None]
    assert all(words in result.err for words in ("left out", 'mean "wolf"', 'no card "Nobody"'))


@pytest.mark.parametrize("address", ["own.png", "#own.png"])
def test_an_svg_may_load_nothing(here, address):
    Image.new("L", (9, 9)).save(here / address, "PNG")
    (here / "a.svg").write_text(SVG.format(f'<image href="{address}" width="9" height="9"/>'))
    (here / "deck.csv").write_text("Name,Picture\nA,a.svg\n")
    assert "line 2: a.svg: This SVG would load" in run("cards", "deck.csv", "--jobs", 1).err


def test_prose_under_those_headings_is_still_printed(here):
    result = cards(here, "Name,Art,Colour\nA,A duke in oils,murky green\nB,A bust,like old tea\n")
    assert result.json["cards"][0]["fields"] == {"Art": "A duke in oils", "Colour": "murky green"}


def test_an_export_uses_only_the_files_that_are_there(here):
    Image.new("L", (9, 9)).save(here / "a.png")
    entries = [{"name": name, "text": "Hums.", "img": f"{name}.png"} for name in "ab"]
    entries += [{"name": "c", "text": "Hums.", "picture": "a.png"}]
    assert pictures(cards(here, json.dumps(entries), name="deck.json")) == ["a.png", None, "a.png"]


def test_an_rpg_cards_icon_becomes_our_picture_of_that_thing(here):
    deck = [{"title": "Drizzle", "icon": "crystal-wand", "color": "Maroon", "contents": ["text | Hums."]}]
    assert pictures(cards(here, json.dumps(deck), name="deck.json")) == ["wand"]


def test_a_house_rule_with_an_unknown_picture_is_warned_of(here):
    (here / "rules" / "spells").mkdir(parents=True)
    (here / "rules" / "spells" / "own.csv").write_text("name,level,text,picture\nHowl,1,Loud.,wolff\n")
    assert 'mean "wolf"' in done("spells", "--tables", "rules", "--list", "own", "--json").err


def test_a_sheet_of_large_pictures_and_its_backs_each_take_under_a_tenth_of_the_page_in_ink(here):
    names = sorted(PICTURES)[:: len(PICTURES) // 9][:9]
    (here / "deck.csv").write_text("Name,Text,Picture\n" + "".join(f"{x},It comes.,{x}\n" for x in names))

    done("cards", "deck.csv", "--backs", "long-edge", "-o", "kit", "--jobs", "1")

    # A coarse rendering would thicken every hairline to a pixel.
    sides = [page.render(3, grayscale=True).to_pil() for page in PdfDocument(here / "kit" / "cards.pdf")]
    assert [0.02 < 1 - ImageStat.Stat(side).mean[0] / 255 < 0.1 for side in sides] == [True, True]


@pytest.mark.parametrize("column", ["Back", "Back picture"])
def test_backs_that_are_not_printed_are_named_but_pass_the_check(here, column):
    (here / "deck.csv").write_text(f"Name,Text,{column}\nA,a,\nB,b,wolf\nC,c,wolf\n")
    (here / "kit.yaml").write_text("cards: deck.csv")

    assert "line 3: This file gives a back to 2 cards, but" in done("cards", "deck.csv", "-o", "a").err
    assert "warning" not in done("cards", "deck.csv", "--backs", "long-edge", "-o", "b").err
    assert "no problems" in done("check", "kit.yaml").out
