"""Decides which engine sets a kit's pages. Importing this loads neither."""

from importlib.util import find_spec
from pathlib import Path

from kitgen.problems import Place, error
from kitgen.render.pieces import EngineName, Style

_WRITTEN_FOR_WEASYPRINT = (".html", ".css")
CARDS_A_CHUNK = {"plutoprint": 90, "weasyprint": 30}
"""Each chunk embeds its own fonts, so it is as large as the engine can hold in little memory."""


def engine_for(style: Style) -> EngineName:
    """PlutoPrint, unless the user asks otherwise, has templates or CSS, or has no wheel of it."""
    if style.engine == "weasyprint":
        return "weasyprint"
    own = own_template(style)
    if not own and has_plutoprint():
        return "plutoprint"
    if style.engine == "auto":
        return "weasyprint"
    hint = "Leave the engine at auto, and WeasyPrint is used."
    if own:
        raise error("PlutoPrint sets only kitgen's own templates and CSS.", Place(str(own)), hint)
    raise error("PlutoPrint is not installed, and is not made for every kind of machine.", hint=hint)


def has_plutoprint() -> bool:
    return find_spec("plutoprint") is not None


def own_template(style: Style) -> Path | None:
    """The first of the user's templates and stylesheets. A folder of fonts alone has none."""
    paths = (path for folder in style.templates for path in sorted(folder.rglob("*")))
    return next((path for path in paths if path.suffix.lower() in _WRITTEN_FOR_WEASYPRINT), None)
