"""The ways in which people write a line of gear: "Torch x6", "6 torches", "a sword +1", "Dagger (silver)".

It knows no game. A game takes the first reading whose name its tables hold, and so a name that has a
number or brackets of its own, such as "10 foot pole", is kept whole.
"""

import re
from collections.abc import Container, Iterator

from kitgen.immutable import immutable
from kitgen.words import name_key, without_article

LONGEST_PARSED = 200
"""A longer line of gear is taken whole, since the patterns would be slow on it."""

_NUMBER = r"(\d{1,9})"
_COUNT = rf"{_NUMBER}(?:\s?(?:day|flask|vial|sheet|piece)s?['’]?)?"
_PLUS = r"(\+ ?\d|[−–-]\d)"
_AFFIXES = (
    ("plus", rf"^{_PLUS}\s"),
    ("quantity", rf"^{_COUNT}\s*[x×]?\s(?:of\s)?"),
    ("quantity", rf"^{_NUMBER}\s*[x×]?\s"),
    ("quantity", rf"(?:[\s,]x|[×*,])\s*{_COUNT}$"),
    ("quantity", rf"\([x×]?\s?{_COUNT}\)$"),
    ("plus", rf"\({_PLUS}\)$"),
    ("detail", r"\(([^()]+)\)$"),
    # What ends the name of a scroll's spell is part of it, unless it is marked as a quantity.
    ("detail", r"(?:(?<=^scroll)|(?<=^scrolls)) of (.+)"),
    ("plus", rf"{_PLUS}$"),
    ("quantity", rf"\s{_COUNT}$"),
)
"""What may stand round a name, the likeliest meaning first. A line has at most one of each part."""


@immutable
class Reading:
    name: str
    quantity: int | None
    """None if the line does not say, for each game has its own rule about packs."""
    plus: int
    detail: str


def as_gear(typed: object, keys: Container[str]) -> object:
    """A line from a character's file, as a mapping of the game's `keys`. YAML makes one of "Torch: 6"."""
    if isinstance(typed, dict) and len(typed) == 1:
        ((name, number),) = typed.items()
        if str(number).isdecimal() and name_key(str(name)) not in keys:
            return {"name": f"{name} x{number}"}
    return {"name": typed} if isinstance(typed, str) else typed


def readings(line: str) -> Iterator[Reading]:
    """Every way to read a line, starting with the one in which all of it is the name."""
    yield from _readings(line, {}, None)
    if (rest := without_article(line)) != line:
        yield from _readings(rest, {}, 1)


def _readings(name: str, parts: dict[str, str], implied_quantity: int | None) -> Iterator[Reading]:
    quantity = int(parts["quantity"]) if "quantity" in parts else implied_quantity
    plus = int(re.sub("[−–]", "-", parts.get("plus", "0").replace(" ", "")))
    yield Reading(name, quantity, plus, parts.get("detail", ""))
    for part, pattern in _AFFIXES if len(name) <= LONGEST_PARSED else ():
        if part not in parts and (affix := re.search(pattern, name, re.IGNORECASE)):
            rest = name[: affix.start()] + name[affix.end() :]
            yield from _readings(rest.strip(), parts | {part: affix[1]}, implied_quantity)
