"""Takes creatures as old stat blocks write them: other headings, and damage as a range."""

import re

from kitgen.rules.row import Row

ATTACKS_HEADING = "attacks-heading"
"""Holds the column that the attacks were typed in, if it was another, for a message to name."""


DAMAGE = re.compile(r"\b\d*[dw]\d+(\s*[+−-]\s*\d+\b)?|\b\d+(?=$| and )", re.IGNORECASE)


_SPELLINGS = {
    "hd": ("hit-dice", "hitdice"),
    "hp": ("hit-points",),
    "ac": ("armour-class", "armor-class"),
    "attacks": ("attack",),
    "damage": ("dmg",),
    "move": ("movement", "mv"),
    "number": ("number-appearing",),
    "habitats": ("habitat", "terrains", "terrain"),
    "detail": ("text", "description"),
}


def with_standard_columns(row: Row) -> Row:
    """The row with headings such as "Hit Dice" and "Damage" under the names that kitgen uses.

    Ours never have those headings, so where a house rule has left a row with both, theirs is the one meant.
    """
    cells = dict(row.cells)
    for column, spellings in _SPELLINGS.items():
        for spelling in filter(row.cells.__contains__, spellings):
            cells[column] = cells.pop(spelling)
    if "damage" in cells:
        cells["attacks"] = _with_damage(cells.get("attacks", ""), cells.pop("damage"))
        cells[ATTACKS_HEADING] = "damage"
    if "habitats" in cells:
        cells["habitats"] = cells["habitats"].replace(",", ";")
    if "number" in cells:
        # Old stat blocks add the number found in a lair, in brackets.
        cells["number"] = as_dice(re.sub(r"(?<=\d)\s+\(.*\)$", "", cells["number"]))
    return Row(cells, row.place)


def _with_damage(attacks: str, damage: str) -> str:
    """An attacks cell beside a damage cell may hold a count, a name, a bonus to hit, or the whole line."""
    if len(DAMAGE.findall(as_dice(damage))) > 1 or "/" in damage or attacks in ("", "1"):
        return damage
    if attacks.isdecimal():
        return f"{attacks} attacks {damage}"
    if not DAMAGE.search(attacks):
        return f"{attacks} {damage}"
    return attacks if damage in attacks and not damage.isdecimal() else damage


def as_dice(written: str) -> str:
    """Old stat blocks give damage as a range: 2-8 is 2d4, and 2-7 is 1d6+1."""

    def dice(found: re.Match[str]) -> str:
        low, high = int(found[1]), int(found[2])
        if low >= high:
            return found[0]
        return f"{low}d{high // low}" if high % low == 0 else f"1d{high - low + 1}+{low - 1}"

    return re.sub(r"(?<![\w+-])([1-9]\d?)[-–](\d{1,3})\b", dice, written)
