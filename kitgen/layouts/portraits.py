"""Chooses a portrait's features from words about its subject, and gives it to a page."""

import re
from collections.abc import Iterator
from dataclasses import field, replace
from functools import lru_cache

from kitgen.art.portraits.features import SLOT_OF
from kitgen.chance import Chance
from kitgen.immutable import immutable
from kitgen.layouts.pictures import Art
from kitgen.plain import MERGED
from kitgen.press.sizes import Size
from kitgen.problems import error
from kitgen.render.pieces import Item
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.words import suggestion

PORTRAIT_ROOM = Size(90, 108)
"""The largest that a user's own portrait is printed, which is on a name tent."""

_ALWAYS = "anyone"
_ENDINGS = ("s", "es", "d", "ed", "ing", "folk", "kin", "ling", "born", "man", "men", "woman", "ish")
_SHORTEST_STEM = 3
_ROWS_KEPT = 1024


@immutable
class _Portrayed:
    page: object = field(metadata=MERGED)
    portrait: Art


def with_portrait(item: Item, portrait: Art | None) -> Item:
    return replace(item, data=_Portrayed(item.data, portrait)) if portrait else item


def drawn_portrait(rules: Rulebook, name: str, line: str, look: str = "", background: str = "") -> Art:
    """`line` says what they are, such as "Dwarf fighter 3". The same words always give the same face."""
    callings = _rows(rules, "portrait-callings", line) or _rows(rules, "portrait-callings", background)
    rows = [
        *_rows(rules, "portrait-looks", look),
        *_rows(rules, "portrait-peoples", line),
        *_rows(rules, "portrait-names", f"{name} {look}")[:1],
        *callings[:1],
        *filter(None, [rules["portrait-callings"].get(_ALWAYS)]),
    ]
    chance = Chance(name).split("features")
    features: dict[str, str] = {}
    for row in rows:
        for feature in _features(row, chance.split(row.name)):
            features.setdefault(SLOT_OF[feature], feature)
    return Art("portrait", f"{' '.join(features.values())}/{name}")


def _rows(rules: Rulebook, table: str, text: str) -> list[Row]:
    """Those that the text mentions, with the user's before ours."""
    words = _words(text)
    phrases = {" ".join(words[at : at + length]) for at in range(len(words)) for length in (1, 2, 3)}
    stems = {phrase.removesuffix(ending) for phrase in phrases for ending in _ENDINGS}
    phrases |= {stem for stem in stems if len(stem) >= _SHORTEST_STEM}
    found = [row for row in rules[table] if phrases & _phrases(row.name, *row.items("words"))]
    return sorted(found, key=lambda row: row.is_ours)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


@lru_cache(_ROWS_KEPT)
def _phrases(*typed: str) -> frozenset[str]:
    return frozenset(" ".join(_words(each)) for each in typed)


def _features(row: Row, chance: Chance) -> Iterator[str]:
    for item in row.items("features"):
        choices = ["-".join(_words(each)) for each in re.split(r"\s+or\s+", item)]
        for unknown in (each for each in choices if each not in SLOT_OF):
            raise error(f'A portrait has no feature "{unknown}".', row.place, suggestion(unknown, SLOT_OF))
        yield chance.pick(choices)
