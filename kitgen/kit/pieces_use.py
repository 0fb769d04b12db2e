"""What a build's pieces will draw on, found without setting them."""

import re
from collections.abc import Sequence
from pathlib import Path

from kitgen.output.setup import Setup
from kitgen.render.folders import find_inside, stylesheet_paths, template_folders
from kitgen.render.fonts import Fonts
from kitgen.render.pieces import Piece, Style
from kitgen.render.variables import words_of

_NAMED_FILE = re.compile(r"""["']([\w./-]+\.(?:html|css|svg))["']""")


def template_files(pieces: Sequence[Piece], setup: Setup) -> set[Path]:
    """Their templates and stylesheets, and all that those include."""
    items = [item for piece in pieces for item in (*piece.items, piece.filler) if item]
    items += [item.back for item in items if item.back and setup.needs_backs]
    names, folders = {item.template for item in items}, template_folders(setup.style)
    waiting = [find_inside(folders, name) for name in names]
    waiting += [path for name in names for path in stylesheet_paths(setup.style, name)]
    found: set[Path] = set()
    while waiting:
        if (path := waiting.pop()) and path not in found:
            found.add(path)
            for name in _NAMED_FILE.findall(path.read_text("latin-1")):
                if path.suffix == ".css":
                    waiting.append(find_inside(folders, str(path.parent / name)))
                else:
                    searched = folders[-1:] if name.startswith("kitgen/") else folders
                    waiting.append(find_inside(searched, name.removeprefix("kitgen/")))
    return found


def needs_more_fonts(pieces: Sequence[Piece]) -> bool:
    """Whether they hold a letter that none of our fonts has."""
    ours = Fonts(Style())
    return any(ours.lacking(piece.imprint + words_of(item)) for piece in pieces for item in piece.items)
