"""Digests of everything that a file depends on, so that an unchanged one need not be made again."""

import json
from collections.abc import Iterable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from kitgen import bundled
from kitgen.output.manifest import digest_of
from kitgen.output.setup import Setup
from kitgen.paths import is_inside
from kitgen.plain import HIDDEN, as_json
from kitgen.render.pieces import Item, Piece, Style
from kitgen.render.variables import words_of


def fingerprint(*values: Any) -> str:
    """A digest of plain values and dataclasses."""
    return sha256(json.dumps(values, sort_keys=True, default=_plain).encode()).hexdigest()


def _plain(value: object) -> object:
    """Gives one layer at a time, and leaves the rest to the JSON encoder, which is far quicker."""
    if isinstance(value, Item):
        return vars(value) | {"data": words_of(value), "fits": _as_text(value.fits)}
    if isinstance(value, Piece):
        return vars(value)
    kind: type = type(value)
    if names := _plain_fields(kind):
        return {name: getattr(value, name) for name in names}
    return as_json(value)


_as_text = cache(repr)
"""For the few lists of fits, each of which a whole deck shares."""


@cache
def _plain_fields(kind: type) -> list[str]:
    """None, unless this is a dataclass all of whose fields reach a template."""
    found = fields(kind) if is_dataclass(kind) else ()
    return [] if any(each.metadata == HIDDEN for each in found) else [each.name for each in found]


def surroundings(setup: Setup, output: Path) -> str:
    """All that is the same for every piece: options, templates, fonts and kitgen's code."""
    style = setup.style
    folders = [bundled.TEMPLATES, bundled.FONTS, *style.templates, *style.fonts]
    contents = [_contents(folder, folder.rglob("*"), output) for folder in folders]
    code = _contents(bundled.PACKAGE, bundled.PACKAGE.rglob("*.py"), output)
    return fingerprint(replace(setup, style=Style(style.theme)), contents, code)


def _contents(folder: Path, paths: Iterable[Path], output: Path) -> dict[str, str]:
    holds_output = is_inside(folder, output)
    return {
        path.relative_to(folder).as_posix(): digest_of(path)
        for path in paths
        if path.is_file() and not (holds_output and is_inside(output, path) and not is_inside(output, folder))
    }
