"""Text can be searched and copied, in our fonts and the user's, and the machine's are never used."""

import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from pikepdf import Pdf

from kitgen.render.fonts import Fonts, bundled_fonts
from kitgen.render.pieces import Style

GLYPHS = [".notdef", "glyph1", "glyph2", "glyph3", "space"]


def write_font(path):
    """A font of nameless glyphs, with a ligature, and with one glyph for both 木 and its radical."""
    is_truetype = path.suffix == ".ttf"
    outlines = {}
    for height, name in enumerate(GLYPHS, 3):
        pen = TTGlyphPen(None) if is_truetype else T2CharStringPen(800, None)
        pen.moveTo((100, 0))
        pen.lineTo((400, height * 100))
        pen.lineTo((700, 0))
        pen.closePath()
        outlines[name] = pen.glyph() if is_truetype else pen.getCharString()
    font = FontBuilder(1000, isTTF=is_truetype)
    font.setupGlyphOrder(GLYPHS)
    font.setupCharacterMap({0x20: "space", 0x2F4A: "glyph1", ord("木"): "glyph1", ord("林"): "glyph2"})
    if is_truetype:
        font.setupGlyf(outlines)
    else:
        font.setupCFF("Homemade", {}, outlines, {})
    font.setupHorizontalMetrics(dict.fromkeys(GLYPHS, (800, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Homemade", "styleName": "Regular", "psName": "Homemade"})
    font.setupOS2()
    font.setupPost()
    addOpenTypeFeaturesFromString(font.font, "feature liga { sub glyph2 glyph2 by glyph3; } liga;")
    path.parent.mkdir()
    font.save(path)


def font_names(path):
    with Pdf.open(path) as pdf:
        return {str(font.BaseFont).partition("+")[2] for font in pdf.pages[0].Resources.Font.values()}


@pytest.mark.parametrize("style", ["", "font-family:Alegreya", "font:italic bold 1em Alegreya"])
def test_small_capitals_figures_and_ligatures_are_their_own_letters(page, style):
    text = "Fifty offices (fjord, waffle) To hit at most 10\u00a0élèves\u00a0· 1234567890 Ξένη Ярослава"
    capitals = '<p style="font-variant-caps:small-caps">{{ text }}</p>'
    html = '<div style="{{ style }}"><p>{{ text }}</p>' + capitals + "</div>"

    assert page(html, text=text, style=style).text.split() == text.split() * 2


def test_a_line_that_is_upside_down_keeps_its_order(page):
    text = "In the loft, 12 élèves (fifty) wait"
    capitals = '<p style="font-size:0.9em;font-variant-caps:small-caps">Move</p>'
    html = '<div style="transform:rotate(180deg)"><p>{{ text }}</p>' + capitals + "</div>"

    assert page(html, text=text).text == f"{text} Move"


@pytest.mark.parametrize("file", ["homemade.ttf", "homemade.otf"])
def test_a_users_font_stands_in_for_letters_that_ours_lack(page, file, templates):
    write_font(templates / "fonts" / file)

    assert page("<p>Mu 木 林林</p>").text.split() == ["Mu", "木", "林林"]


@pytest.mark.parametrize("family", ["DejaVu Sans", "Arial", "monospace"])
def test_the_machines_fonts_are_never_used(page, family):
    pdf = page('<p style="font-family:{{ family }}">Text</p>', family=family)

    assert {name.replace("-", "").removesuffix("Regular") for name in font_names(pdf.path)} == {
        "AlegreyaSans"
    }


def test_a_font_of_ours_is_found_by_its_own_name_whatever_its_file_is_called():
    for path in bundled_fonts().values():
        name = TTFont(path)["name"].getDebugName(6)
        assert Fonts(Style()).named(name)["name"].getDebugName(6) == name
