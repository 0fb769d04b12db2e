"""A dungeon as it is printed, with its numbers, exits and cross-references worked out."""

from dataclasses import field

from kitgen.immutable import immutable
from kitgen.layouts.front_matter import FrontMatter
from kitgen.parts.dungeon.options import DungeonOptions
from kitgen.parts.dungeon.plan import Plan
from kitgen.parts.dungeon.saved import Faction, Goal, Link, Rumour, SavedDungeon
from kitgen.plain import HIDDEN, IF_ANY, MERGED
from kitgen.systems.creature import Creature
from kitgen.world.treasure import TreasureCard


@immutable
class GroupEntry:
    creature: Creature = field(metadata=MERGED)
    title: str
    count: int
    detail: str

    @property
    def stat_line(self) -> str:
        """The creature's figures and its special powers."""
        return " ".join([f"{self.creature.combat.line}.", *(each.line for each in self.creature.special)])


@immutable
class Exit:
    side: str
    kind: str
    to: int | None
    """None for the way out of the dungeon."""
    text: str


@immutable(kw_only=True)
class RoomEntry:
    number: int
    name: str
    text: str
    """The whole entry as one string."""
    sign: str
    seen: str
    """What may be read aloud."""
    notes: list[str]
    creatures: list[GroupEntry]
    cache: str
    treasure: str
    magic: list[str]
    exits: list[Exit]
    trap: bool
    lair_of: list[str]
    floor: int
    size: str
    plan: str
    furnishings: list[str]
    danger: str


@immutable
class WandererEntry:
    text: str
    creatures: list[GroupEntry]


@immutable
class StepEntry:
    when: str
    text: str
    wait: int
    """The turns since the step before."""


@immutable
class BondEntry:
    character: str
    room: int
    text: str
    """Its payoff, for the referee."""
    bond: str
    """What the character's sheet says."""


@immutable(kw_only=True)
class Dungeon:
    name: str
    site: str
    level: int
    theme: str
    shape: str
    tone: str
    task: str
    """The goal in its shape's words; empty where the templates' own wording serves."""
    rule: str
    clock: list[StepEntry]
    bonds: list[BondEntry] = field(default_factory=list, metadata=IF_ANY)
    history: str
    hook: str
    air: str
    procedure: str
    aftermath: str
    relations: str
    system: str
    goal: Goal
    factions: list[Faction]
    rumours: list[str]
    hearsay: list[Rumour]
    wandering_odds: str
    wandering: list[WandererEntry]
    entrance: int
    entrances: list[int]
    way_in: str
    rooms: list[RoomEntry]
    links: list[Link]
    treasure_cards: list[TreasureCard]
    plan: Plan = field(metadata=HIDDEN)
    """The rooms and paths as squares, for the maps."""


@immutable
class Handout:
    front: FrontMatter
    paragraphs: list[str]
    creature: str = ""
    """What the subject of a poster is, for the portrait."""


@immutable
class Adventure:
    """A dungeon with all that goes with it, and what other parts take from it."""

    dungeon: Dungeon
    handouts: list[Handout]
    rumours: list[str]
    """In the order in which they are dealt to the party."""
    request: str | None
    """A digest of what it was rolled for, so that a deck can be rolled afresh when its dungeon is."""
    options: DungeonOptions
    saved: SavedDungeon
