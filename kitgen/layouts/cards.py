"""Cards of any kind, from the few parts that the card template knows."""

from collections.abc import Iterable, Mapping
from typing import Any

from kitgen.layouts.card_tables import stat_cuts, strip_cuts
from kitgen.render.pieces import SMALL_PAGE_FLOOR, Item, Piece, steps

_FITS = (
    *steps(12, 11, 10, 9.25, 8.5, 8, 7.5, SMALL_PAGE_FLOOR),
    # Text that needs a second card anyway may as well be easier to read.
    *steps(8, pages=2),
    *steps(SMALL_PAGE_FLOOR, pages=None),
)
_BACK_FITS = steps(12, 11, 10, 9, 8, SMALL_PAGE_FLOOR)
_PARTS: dict[str, Any] = {
    "subtitle": "",
    "danger": None,
    "stats": [],
    "fields": [],
    "paragraphs": [],
    "tracks": [],
    "strip": None,
}


def card(parts: Mapping[str, Any], back: Item, owner: str = "", count: int = 1) -> Item:
    """A card with a `title` and any of `_PARTS`. Its spare room gets its `emblem`, or else a sigil."""
    title = parts["title"]
    data = {name: parts.get(name, default) for name, default in _PARTS.items()}
    art = (
        {"kind": "emblem", "seed": f"{parts['emblem']}/{title}"}
        if "emblem" in parts
        else {"kind": "sigil", "seed": title}
    )
    data["cuts"] = {"stats": stat_cuts(data["stats"]), "strip": strip_cuts(data["strip"])}
    return Item(
        "cards/card.html", {**data, "title": title, "owner": owner, "art": art}, title, _FITS, back, count
    )


def card_back(title: str, line: str = "", text: str = "") -> Item:
    """A rosette between a title and a line; or, for a card that has its own back, just that text."""
    data = {"title": title, "line": line, "text": text, "seed": f"{title}/{line}"}
    return Item("cards/back.html", data, f"{title} (back)", _BACK_FITS)


def deck(file: str, title: str, cards: Iterable[Item], advice: str = "") -> Piece:
    return Piece(file, title, "cards", tuple(cards), advice=advice)
