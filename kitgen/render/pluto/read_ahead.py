"""Reads what nearly every page needs, for a worker that is still waiting for its first."""

from collections.abc import Iterable

from kitgen.render.folders import stylesheet_paths
from kitgen.render.fonts import Fonts
from kitgen.render.pieces import Style
from kitgen.render.pluto.pdf_fonts import whole_font
from kitgen.render.pluto.stylesheet import Stylesheet

_USUAL_FONTS = ("AlegreyaSans-Regular", "AlegreyaSans-Bold", "Alegreya-Bold")


def read_ahead(templates: Iterable[str]) -> None:
    for template in templates:
        Stylesheet(stylesheet_paths(Style(), template))
    for font in filter(None, map(Fonts(Style()).named, _USUAL_FONTS)):
        whole_font(font).read_ahead()
