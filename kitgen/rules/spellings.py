"""Keys the columns of a house rule as the table that it goes over keys them."""

import re

from kitgen.readers.cells import RawTable
from kitgen.readers.columns import renamed, standardised

_BONUS_HEADING = re.compile(r"bonus(?:[:-]|\.-)-?(.+)|([^.]+)-bonus")


_SAME_MEANING = (
    ("hd", "hit-dice"),
    ("ac", "armour-class", "armor-class"),
    ("attacks", "attack"),
    ("move", "movement", "mv"),
    ("number", "number-appearing"),
    ("habitats", "habitat", "terrain", "terrains"),
    ("detail", "text"),
    ("cost", "price", "value"),
    ("level", "lvl", "spell-level"),
    ("damage", "dmg"),
)


def in_our_words(raw: RawTable, ours: set[str]) -> RawTable:
    """The table with headings such as "Price" keyed as the table that it goes over keys them."""
    raw = standardised(raw, keep=ours)
    bonuses = (_BONUS_HEADING.fullmatch(key) for key in raw.labels if ours and key not in ours)
    keys = {found[0]: f"bonus.{found[1] or found[2]}" for found in bonuses if found}
    keys = {typed: key for typed, key in keys.items() if key not in raw.labels}
    for group in _SAME_MEANING:
        wanted = [key for key in group if key in ours and key not in raw.labels]
        given = [key for key in group if key in raw.labels and key not in ours]
        keys |= dict(zip(given[:1], wanted, strict=False))
    content = [key for key in raw.labels if key not in ("roll", "odds")]
    if content and "name" not in raw.labels:
        first = content[0]
        if "name" in ours and first not in ours and not keys.get(first, first).startswith("bonus."):
            keys[first] = "name"
        elif content == ["text"] and "name" in ours and "text" not in ours:
            keys["text"] = "name"
        elif len(content) == 1 and first not in ours:
            keys[first] = "text"
    return renamed(raw, keys)
