"""A dungeon on paper: one leaf or a booklet for the referee, a map for the players, and pictures of both maps."""

import re
from collections.abc import Iterator
from math import sqrt

from kitgen.art.maps.draw import draw_map, is_wide
from kitgen.art.maps.model import Floor
from kitgen.generate.dungeon.mapping import player_floors, referee_floors
from kitgen.generate.dungeon.plan import MOST_ROOMS_ON_A_LEAF
from kitgen.press.sizes import Size
from kitgen.render.pieces import PAGE_FLOOR, Fit, Item, Piece, TextFile, steps
from kitgen.systems.protocol import Data

# A map is drawn once for both papers, so each size is one that fits the smaller of them.
_LEAF_MAP = (530, 345)
_BOOKLET_MAP = (320, 485)
_UPRIGHT_MAP, _WIDE_MAP = (530, 675), (725, 478)
_PICTURE_BORDER = 14

_LEAF_SIZES = (12, 11, 10.25, 9.5, 9, 8.5, PAGE_FLOOR)
_LETTERS_IN_A_KEY = 5800
"""About how many letters fill the key's side of a leaf at 10 pt."""
_LETTERS_AROUND_A_ROOM = 110
_DICE = (4, 6, 8, 10, 12, 20, 100)
_NOTES = Item("zines/notes.html", {}, "Notes", steps(10))


def dungeon_pieces(data: Data, booklet: bool = False) -> list[Piece | TextFile]:
    """`data` is what `describe_dungeon` gives. A dungeon too large for one leaf is always a booklet."""
    floors = referee_floors(data)
    referee = _Atlas("referee-map", "Referee’s map", data["name"], floors)
    # The dungeon's own name may give its secret away.
    players = _Atlas("player-map", "Players’ map", data["site"] or "Map", player_floors(data))
    if booklet or len(data["rooms"]) > MOST_ROOMS_ON_A_LEAF:
        keyed = [
            _booklet(data, floors),
            referee.sheets("Keep it beside the booklet, out of the players’ sight."),
        ]
    else:
        keyed = [_leaf(data, floors)]
    return [
        *keyed,
        players.sheets("It shows no secret doors, hidden rooms, traps or numbers."),
        *referee.pictures(),
        *players.pictures(),
    ]


class _Atlas:
    """Full-page maps, one for each floor."""

    def __init__(self, stem: str, title: str, heading: str, floors: dict[int, Floor]) -> None:
        self._stem, self._title, self._heading, self._floors = stem, title, heading, floors
        self._is_wide = 2 * sum(map(is_wide, floors.values())) > len(floors)
        self._size = _WIDE_MAP if self._is_wide else _UPRIGHT_MAP
        self._maps = {number: draw_map([floor], *self._size) for number, floor in floors.items()}

    def _label(self, number: int) -> str:
        return ", ".join(filter(None, [self._title, self._floors[number].title.lower()]))

    def sheets(self, advice: str) -> Piece:
        items = tuple(
            Item(
                "dungeons/map.html",
                {"map": svg, "heading": self._heading, "line": self._label(number)},
                self._label(number),
                steps(10, PAGE_FLOOR),
            )
            for number, svg in self._maps.items()
        )
        return Piece(
            f"{self._stem}.pdf", self._title, "sheets", items, self._is_wide, kind="map", advice=advice
        )

    def pictures(self) -> Iterator[Piece | TextFile]:
        page = Size(*(side + 2 * _PICTURE_BORDER for side in self._size))
        for number, svg in self._maps.items():
            stem = f"maps/{self._stem}" + (f"-{number}" if len(self._maps) > 1 else "")
            label = self._label(number)
            item = Item("dungeons/picture.html", {"map": svg, "border": _PICTURE_BORDER}, label, steps(10))
            yield TextFile(f"{stem}.svg", label, svg)
            yield Piece(f"{stem}.png", label, "png", (item,), page=page)


def _leaf(data: Data, floors: dict[int, Floor]) -> Piece:
    letters = sum(len(room["text"]) + _LETTERS_AROUND_A_ROOM for room in data["rooms"])
    likely = 10 * sqrt(_LETTERS_IN_A_KEY / letters)
    sizes = [size for size in _LEAF_SIZES if size <= max(likely, PAGE_FLOOR)]
    # An edited key may outgrow the leaf, and then runs on.
    fits = (*steps(*sizes, pages=2), Fit(9, None))
    parts = _printable(data) | {"map": draw_map(list(floors.values()), *_LEAF_MAP, trim=True)}
    item = Item("dungeons/leaf.html", parts, data["name"], fits)
    return Piece(
        "dungeon.pdf", data["name"], "sheets", (item,), kind="dungeon", advice="For the referee only."
    )


def _booklet(data: Data, floors: dict[int, Floor]) -> Piece:
    parts = _printable(data)
    chapters = [
        {
            "number": number,
            "title": floor.title or "The rooms",
            "map": draw_map([floor], *_BOOKLET_MAP, trim=True),
            "rooms": [room for room in parts["rooms"] if room["floor"] == number],
        }
        for number, floor in floors.items()
    ]
    inside = parts | {"floors": chapters, "wonders": _wonders(data)}
    items = (
        Item("dungeons/booklet.html", inside, data["name"], steps(9.5, PAGE_FLOOR, pages=None)),
        Item(
            "dungeons/back.html",
            parts,
            "Wanderers",
            (*steps(10, 9.25, 8.5, PAGE_FLOOR), Fit(PAGE_FLOOR, None)),
        ),
    )
    return Piece(
        "dungeon.pdf",
        data["name"],
        "booklet",
        items,
        filler=_NOTES,
        back_cover=True,
        advice="For the referee only.",
    )


def _wonders(data: Data) -> list[Data]:
    """Each magic item's card, with the rooms that hold it."""
    cards = {
        card["title"]: card for card in data["treasure_cards"] if card["kind"] == "magic" and card["text"]
    }
    return [
        card
        | {"rooms": [room["number"] for room in data["rooms"] if title.lower() in room["treasure"].lower()]}
        for title, card in sorted(cards.items())
    ]


def _printable(data: Data) -> Data:
    rooms = [room | {"notes": [_split_at_rooms(note) for note in room["notes"]]} for room in data["rooms"]]
    dice = {key: _die(len(data[key])) for key in ("hearsay", "wandering")}
    return data | {"rooms": rooms, "dice": dice}


def _split_at_rooms(text: str) -> list[str]:
    """Text in which every second part names a room, to be set in bold."""
    return re.split(r"(\b[Rr]ooms? \d+(?: and \d+\b)?)", text)


def _die(rows: int) -> str:
    sides = next(each for each in _DICE if each >= rows)
    return f"d{sides}" if sides == rows else f"d{sides}, again if over {rows}"
