"""A dungeon on paper: a leaf or a booklet for the referee, a map for the players, and pictures of both."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import field, replace

from kitgen.art.maps.draw import MapSketch
from kitgen.art.maps.model import Floor
from kitgen.immutable import immutable
from kitgen.layouts.cards import treasure_deck
from kitgen.layouts.fillers import notes_page
from kitgen.layouts.handouts import plain_handout
from kitgen.layouts.portraits import drawn_portrait, with_portrait
from kitgen.parts.dungeon.atlas import Atlas, player_floors, referee_floors
from kitgen.parts.dungeon.heights import column_break, filling_size, front_height
from kitgen.parts.dungeon.model import Adventure, Dungeon, Handout, RoomEntry
from kitgen.parts.dungeon.plan import MOST_ROOMS_ON_A_LEAF
from kitgen.parts.dungeon.vtt import vtt_files
from kitgen.phrases import phrase, say
from kitgen.plain import MERGED
from kitgen.render.pieces import PAGE_FLOOR, Fit, Item, Piece, SketchFile, steps
from kitgen.rules.rulebook import Rulebook
from kitgen.words import name_key
from kitgen.world.treasure import TreasureCard

# A map is drawn once for both papers, so each size is one that fits the smaller of them.
_LEAF_MAP_WIDTH, _LOWEST_LEAF_MAP = 530, 300
_BOOKLET_MAP = (320, 485)

_LEAF_SIZES = (12, 11, 10.5, 10, 9.5, 9, 8.5, PAGE_FLOOR)
_LARGEST_FRONT = 9.5
# The room on a leaf, in points.
_KEY_HEIGHT, _FRONT_HEIGHT = 690, 682
# A clock takes the key's panel with it to the front, where the map gives way.
_KEY_HEIGHT_WITH_A_CLOCK, _LOWEST_MAP_WITH_A_CLOCK = 735, 215

REFEREE_ONLY = phrase("For the referee only.")
_DICE = (4, 6, 8, 10, 12, 20, 100)


@immutable
class _MarkedRoom:
    room: RoomEntry = field(metadata=MERGED)
    notes: list[list[str]]


@immutable
class _TableDice:
    hearsay: str
    wandering: str


@immutable
class _Key:
    """What every page of the referee's is given."""

    dungeon: Dungeon = field(metadata=MERGED)
    rooms: list[_MarkedRoom]
    dice: _TableDice
    task: list[str]
    rule: list[str]


@immutable
class _Leaf:
    key: _Key = field(metadata=MERGED)
    front_scale: float
    column_break: int


@immutable
class _Chapter:
    number: int
    title: str
    rooms: list[_MarkedRoom]
    type_size: float


@immutable
class _Wonder:
    """A magic item's card, with the room that holds it."""

    card: TreasureCard = field(metadata=MERGED)
    room: int


@immutable
class _Booklet:
    key: _Key = field(metadata=MERGED)
    floors: list[_Chapter]
    wonders: list[_Wonder]


def _handout(handout: Handout, rules: Rulebook) -> Piece:
    piece, name = plain_handout(handout.front, handout.paragraphs), handout.front.title
    if handout.front.style != "wanted":
        return piece
    # A leader's title, such as Abbess, is a calling as well as part of the name.
    portrait = drawn_portrait(rules, name, handout.creature, background=name)
    return replace(piece, items=tuple(with_portrait(item, portrait) for item in piece.items))


def pages(adventure: Adventure, rules: Rulebook) -> Iterator[Piece | SketchFile]:
    yield from dungeon_pieces(adventure.dungeon, adventure.options.booklet)
    yield from (_handout(each, rules) for each in adventure.handouts)
    if treasure := adventure.dungeon.treasure_cards:
        yield treasure_deck(treasure)
    options = adventure.options
    yield from tabletop_pieces(adventure.dungeon, options.vtt, options.battle_map, options.battle_room)


def tabletop_pieces(
    dungeon: Dungeon, has_vtt: bool, has_battle_map: bool, battle_rooms: Sequence[int] = ()
) -> Iterator[Piece | SketchFile]:
    if has_vtt:
        yield from vtt_files(dungeon)
    if has_battle_map or battle_rooms:
        # It needs Shapely, which is slow to load.
        from kitgen.parts.dungeon.battle_map import battle_map

        yield battle_map(dungeon, battle_rooms)


def dungeon_pieces(dungeon: Dungeon, booklet: bool = False) -> list[Piece | SketchFile]:
    """A dungeon too large for one leaf is always a booklet."""
    floors = referee_floors(dungeon)
    referee = Atlas("referee-map", say("Referee’s map"), dungeon.name, floors)
    # The dungeon's own name may give its secret away.
    players = Atlas("player-map", say("Players’ map"), dungeon.site or say("Map"), player_floors(dungeon))
    is_booklet = booklet or len(dungeon.rooms) > MOST_ROOMS_ON_A_LEAF
    # The key's own maps are small if they are in a booklet, or share a leaf.
    needs_large_map = is_booklet or len(floors) > 1
    return [
        _booklet(dungeon, floors) if is_booklet else _leaf(dungeon, floors),
        *(
            [referee.sheets(say("Keep it beside the key, out of the players’ sight."))]
            if needs_large_map
            else []
        ),
        players.sheets(say("It shows no secret doors, hidden rooms, traps or numbers.")),
        *referee.pictures(),
        *players.pictures(),
    ]


def _leaf(dungeon: Dungeon, floors: dict[int, Floor]) -> Piece:
    """The type size, column break and map height are estimated, so that one layout is usually enough."""
    rooms = dungeon.rooms
    key_height = _KEY_HEIGHT_WITH_A_CLOCK if dungeon.clock else _KEY_HEIGHT
    sizes = [size for size in _LEAF_SIZES if column_break(rooms, size)[0] <= key_height] or [PAGE_FLOOR]
    front_size, lowest_map = min(_LARGEST_FRONT, sizes[0] + 0.25), _LOWEST_LEAF_MAP
    if dungeon.clock:
        lowest_map = _LOWEST_MAP_WITH_A_CLOCK
        while (
            front_size > PAGE_FLOOR and front_height(dungeon, front_size) > _FRONT_HEIGHT - _LOWEST_LEAF_MAP
        ):
            front_size -= 0.25
    map_height = max(lowest_map, _FRONT_HEIGHT - front_height(dungeon, front_size))
    parts = _Leaf(_key(dungeon), front_size / sizes[0], column_break(rooms, sizes[0])[1])
    sketch = MapSketch(tuple(floors.values()), _LEAF_MAP_WIDTH, map_height, trim=True)
    # An edited key may outgrow the leaf, and then runs on.
    fits = (*steps(*sizes, pages=2), Fit(9, None))
    item = Item("dungeons/leaf.html", parts, dungeon.name, fits, sketches=(sketch,))
    return Piece("dungeon.pdf", dungeon.name, "sheets", (item,), kind="dungeon", advice=say(REFEREE_ONLY))


def _booklet(dungeon: Dungeon, floors: dict[int, Floor]) -> Piece:
    parts = _key(dungeon)
    chapters = []
    for number, floor in floors.items():
        rooms = [room for room in dungeon.rooms if room.floor == number]
        chapters.append(_Chapter(number, floor.title or "The rooms", _marked(rooms), filling_size(rooms)))
    inside = _Booklet(parts, chapters, wonders(dungeon))
    maps = tuple(MapSketch((floor,), *_BOOKLET_MAP, trim=True) for floor in floors.values())
    items = (
        Item("dungeons/booklet.html", inside, dungeon.name, steps(10, PAGE_FLOOR, pages=None), sketches=maps),
        Item(
            "dungeons/back.html",
            parts,
            "Wanderers",
            (*steps(10, 9.25, 8.5, PAGE_FLOOR), Fit(PAGE_FLOOR, None)),
        ),
    )
    return Piece(
        "dungeon.pdf",
        dungeon.name,
        "booklet",
        items,
        filler=notes_page(),
        back_cover=True,
        advice=say(REFEREE_ONLY),
    )


def wonders(dungeon: Dungeon) -> list[_Wonder]:
    cards = {name_key(card.title): card for card in dungeon.treasure_cards if card.text}
    held = sorted((name_key(name), room.number) for room in dungeon.rooms for name in room.magic)
    return [_Wonder(cards[key], number) for key, number in held if key in cards]


def _key(dungeon: Dungeon) -> _Key:
    dice = _TableDice(die_for(len(dungeon.hearsay)), die_for(len(dungeon.wandering)))
    return _Key(dungeon, _marked(dungeon.rooms), dice, *map(_split_at_rooms, (dungeon.task, dungeon.rule)))


def _marked(rooms: list[RoomEntry]) -> list[_MarkedRoom]:
    return [_MarkedRoom(room, [_split_at_rooms(note) for note in room.notes]) for room in rooms]


def _split_at_rooms(text: str) -> list[str]:
    """Text in which every second part names a room, to be set in bold."""
    return re.split(r"(\b[Rr]ooms? \d+(?: and \d+\b)?)", text)


def die_for(rows: int) -> str:
    sides = next(each for each in _DICE if each >= rows)
    return f"d{sides}" if sides == rows else f"d{sides}, again if over {rows}"
