"""Finds templates, stylesheets and themes: the user's first, then ours."""

from collections.abc import Sequence
from pathlib import Path

from kitgen import bundled
from kitgen.paths import is_inside
from kitgen.render.pieces import Style


def find_inside(folders: Sequence[Path], name: str) -> Path | None:
    """The first file of this name that really lies in one of the folders, wherever links lead."""
    for folder in folders:
        if is_inside(folder, folder / name) and (folder / name).is_file():
            return (folder / name).resolve()
    return None


def template_folders(style: Style) -> list[Path]:
    return [*style.templates, bundled.TEMPLATES]


def theme_names(style: Style) -> list[str]:
    return sorted({path.stem for folder in template_folders(style) for path in folder.glob("themes/*.css")})


def stylesheet_paths(style: Style, template: str) -> list[Path]:
    """The base, the template's folder's, the template's own, the theme's and the user's, in that order."""
    folder = template.partition("/")[0]
    own = template.removesuffix(".html")
    names = ["base.css", f"{folder}/{folder}.css", f"{own}.css", f"themes/{style.theme}.css", "custom.css"]
    return [path for name in names if (path := find_inside(template_folders(style), name))]
