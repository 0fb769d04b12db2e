"""Finds the columns that say how a card looks, and that are no part of its words."""

import re
from collections.abc import Callable
from dataclasses import replace
from urllib.parse import unquote

from tinycss2.color3 import RGBA, parse_color

from kitgen.immutable import immutable
from kitgen.readers.cells import Look, RawRow, RawTable
from kitgen.readers.columns import ROLES
from kitgen.readers.translated_headings import heading_key
from kitgen.words import name_key

_FILE = re.compile(r"[^\n]+\.(?:png|jpe?g|gif|webp|svg|bmp|tiff?|avif|heic)", re.IGNORECASE)
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:\S|www\.|/", re.IGNORECASE)
_WIKI_LINK = re.compile(r"!?\[\[([^]|]+)(?:\|[^]]*)?\]\]")
_LINK = re.compile(r"!?\[[^]]*\]\(<?([^)>]+)>?\)")
_PICTURE_HEADINGS = (*ROLES["picture"], "img")
_BACK_HEADINGS = tuple(f"back{each}" for each in ROLES["picture"])
_COLOUR_HEADINGS = ("colour", "color", "farbe", "couleur", "colore", "cor")
_LIGHTEST = 0.45


def is_address(written: str) -> bool:
    return bool(_ADDRESS.match(written))


def ink_of(written: str) -> str:
    """A colour's name or code as #rrggbb, darkened until a title can be read in it. Else nothing."""
    text = written.replace(" ", "")
    colour = parse_color(f"#{text}" if re.fullmatch(r"[0-9a-fA-F]{6}", text) else text)
    if not isinstance(colour, RGBA) or not colour.alpha:
        return ""
    parts = [min(1, max(0, part)) for part in colour[:3]]
    lightness = 0.3 * parts[0] + 0.59 * parts[1] + 0.11 * parts[2]
    share = _LIGHTEST / max(lightness, _LIGHTEST)
    return "#" + "".join(f"{round(255 * part * share):02x}" for part in parts)


@immutable
class _Columns:
    picture: str
    back: str
    colour: str
    exported: str
    """Holds pictures that another program used, which may well not be here."""


def with_looks(table: RawTable, kept: set[str], is_ours: Callable[[str], object]) -> RawTable:
    """Moves those cells to each row's `look`. A column headed Art or Colour that holds prose stays."""

    def headed(headings: tuple[str, ...]) -> list[str]:
        return [key for key in table.labels if heading_key(key) in headings and table.column(key)]

    def has_pictures(key: str) -> bool:
        cells = [_written(row, key) for row in table.rows if key in row.cells]
        is_plain = name_key(table.labels[key]) == "picture" and not any(" " in cell for cell in cells)
        is_linked = any(_FILE.fullmatch(cell) or is_address(cell) for cell in cells)
        return is_plain or is_linked or _most(cells, is_ours)

    pictures = [key for key in headed(_PICTURE_HEADINGS) if has_pictures(key)]
    meant = [key for key in pictures if key == "picture"]
    columns = _Columns(
        picture=next(iter(meant), ""),
        back=next(iter(headed(_BACK_HEADINGS)), ""),
        colour=next((key for key in headed(_COLOUR_HEADINGS) if _most(table.column(key), ink_of)), ""),
        exported=next((key for key in pictures if key not in meant), ""),
    )
    return replace(table, rows=[_with_look(row, columns, kept) for row in table.rows])


def _most(cells: list[str], passes: Callable[[str], object]) -> bool:
    return 2 * sum(bool(passes(cell)) for cell in cells) > len(cells)


def _written(row: RawRow, key: str) -> str:
    """A cell as it was typed, since `_a_.png` is no Markdown, but without the brackets of a link."""
    cell = row.typed.get(key, row.cells[key]).strip() if key in row.cells else ""
    if link := _LINK.fullmatch(cell):
        return unquote(link[1])
    return link[1] if (link := _WIKI_LINK.fullmatch(cell)) else cell


def _with_look(row: RawRow, columns: _Columns, kept: set[str]) -> RawRow:
    had = row.look or Look("", "")
    back = columns.back if columns.back in row.cells or not _FILE.fullmatch(_written(row, "back")) else "back"
    colour = columns.colour if ink_of(row.cells.get(columns.colour, "")) else ""
    look = Look(
        icon=had.icon or _written(row, columns.exported),
        colour=row.cells.get(colour, had.colour),
        picture=_written(row, columns.picture),
        back_picture=_written(row, back),
    )
    taken = {columns.picture, columns.exported, back, colour} - kept
    return replace(row, cells={key: cell for key, cell in row.cells.items() if key not in taken}, look=look)
