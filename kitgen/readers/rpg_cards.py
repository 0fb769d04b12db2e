"""A card of the rpg-cards card maker, whose `contents` are lines such as `property | Range | 60 feet`."""

import re
from html import unescape
from typing import Any

from kitgen.readers.cells import column_key
from kitgen.readers.columns import role_of

_ORNAMENTS = (
    "rule",
    "ruler",
    "p2e_rule",
    "p2e_ruler",
    "line",
    "fill",
    "space",
    "picture",
    "icon",
    "disabled",
)
_PROSE = ("text", "center", "justify", "right", "italic", "subtitle", "rawhtml", "footer")
_LABELLED = ("property", "description")
_SCORES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
_BREAK = re.compile(r"<(?:br|/p|/li|/div|/tr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:[abipsu]|em|strong|span|div|[uo]l|li|su[bp]|small|img|font|h\d|t[rdh]|table)\b[^<>]*>", re.I
)


def is_card(entry: dict[str, Any]) -> bool:
    lines = entry.get("contents")
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        return False
    return "title" in entry or any("|" in line for line in lines)


def card_cells(card: dict[str, Any]) -> list[tuple[str, str]]:
    """Headings and text. Colours, icons and pictures are left out."""
    cells = {key: _without_html(str(card.get(key, ""))) for key in ("title", "count")}
    body: list[str] = []
    for line in card["contents"]:
        kind, *parts = [_without_html(part.replace("\\|", "|")) for part in re.split(r"(?<!\\)\|", line)]
        label, rest = "".join(parts[:1]), " | ".join(filter(None, parts[1:]))
        whole = " | ".join(filter(None, parts))
        if kind == "subtitle" and "subtitle" not in cells:
            cells["subtitle"] = " · ".join(filter(None, parts))
        elif kind == "property" and rest and not body and _is_free(label, cells):
            cells[label.rstrip(":")] = rest
        elif kind == "dndstats" and len(parts) == len(_SCORES) and _is_free(_SCORES[0], cells):
            cells |= dict(zip(_SCORES, parts, strict=True))
        elif kind == "boxes" and "boxes" not in cells:
            cells["boxes"] = label
            body += parts[2:]
        elif kind in _LABELLED and label and rest:
            body.append(f"{label.rstrip('.:')}: {rest}")
        elif kind == "section":
            body.append(whole and f"{whole.rstrip('.:')}:")
        elif kind == "bullet":
            body.append(f"• {whole}")
        elif kind in _PROSE or kind in _LABELLED:
            body.append(whole)
        elif kind not in _ORNAMENTS:
            body.append(" | ".join(filter(None, [kind, whole])))
    return [*cells.items(), ("text", "\n".join(filter(None, body)))]


def _is_free(label: str, cells: dict[str, str]) -> bool:
    """A property called "Effect" or "Count" must not be taken for the card's text or its copies."""
    key = column_key(label.rstrip(":"))
    return bool(key) and not role_of(key) and key not in map(column_key, cells)


def _without_html(text: str) -> str:
    return unescape(_TAG.sub("", _BREAK.sub("\n", text))).strip()
