"""A region as it is printed. Its texts may hold Markdown."""

from dataclasses import field

from kitgen.card import Paragraph
from kitgen.immutable import immutable
from kitgen.parts.dungeon.model import Dungeon
from kitgen.plain import HIDDEN


@immutable(kw_only=True)
class Hex:
    id: str
    terrain: str
    height: int | None
    difficult: bool
    area: str
    river: str
    """Its name, if one runs here."""
    roads: list[str]
    kind: str
    hidden: bool
    name: str
    text: str
    """The whole entry: what is `seen`, and then its `notes`."""
    seen: str
    notes: list[Paragraph]
    level: int | None
    plot: str = field(metadata=HIDDEN)
    """That of its dungeon."""


@immutable
class HexRumour:
    hex: str
    text: str


@immutable(kw_only=True)
class Settlement:
    name: str
    hex: str
    size: str
    people: int
    text: str
    leader: str
    trouble: str
    inn: Paragraph | None
    shop: Paragraph | None
    goods: list[str]
    rumours: list[HexRumour]


@immutable(kw_only=True)
class Power:
    name: str
    hex: str
    text: str
    wants: str
    offer: str
    plan: str


@immutable
class EncounterTable:
    terrain: str
    rows: list[str]
    hazard: str


@immutable
class Day:
    day: int
    name: str
    text: str
    rolled: str
    """Its name before the rule for a second day of the same was applied."""


@immutable
class Watercourse:
    name: str
    course: list[str]


@immutable(kw_only=True)
class Region:
    name: str
    system: str
    columns: int
    rows: int
    level: str
    home: str
    hexes: list[Hex]
    settlements: list[Settlement]
    powers: list[Power]
    rivers: list[Watercourse]
    roads: list[list[str]]
    encounters: list[EncounterTable]
    creatures: list[Paragraph]
    """The numbers of every creature in the lairs and the encounters."""
    weather: list[Day]
    travel: list[Paragraph]
    dungeons: dict[str, Dungeon] = field(default_factory=dict, metadata=HIDDEN)
    """Those that were rolled in full, by hex."""
