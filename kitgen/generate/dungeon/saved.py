"""A dungeon's file: its text, its creatures and treasure by name, and its plan."""

from typing import Literal

from pydantic import Field

from kitgen.saved import FORMAT, Names, Saved

FEWEST_ROOMS, MOST_ROOMS = 5, 60
MOST_FLOORS = 6
_MOST_EDITED_ROOMS = 99


class Group(Saved):
    name: str = Field(description="A creature of the bestiary.")
    count: int = Field(1, ge=1, le=100)


class Room(Saved):
    number: int = Field(ge=1, le=_MOST_EDITED_ROOMS)
    name: str = Field(min_length=1)
    text: str = Field("", description="What the party sees on coming in.")
    notes: Names = Field([], description="What only the referee knows.")
    creatures: list[Group] = Field([], max_length=10)
    cache: str = Field("", description="Where the treasure lies.")
    treasure: Names = []
    trap: bool = Field(False, description="Marks a trap on the referee’s map.")
    floor: int = Field(1, ge=1, le=MOST_FLOORS)
    plan: str = Field(description="Shape, size in squares and north-west corner: oblong 5x3 at 4,10.")
    furnishings: Names = Field([], max_length=6)


class Key(Saved):
    name: str = "key"
    room: int
    place: str = Field("lies here", description="Ends the sentence that starts “The key”.")


class Link(Saved):
    from_: int
    to: int
    kind: Literal["open", "door", "stuck", "locked", "secret", "stairs"] = "open"
    path: str = Field(description="Its ends and corners, from inside one room to inside the other: 4,10 4,7.")
    landing: str = Field("", description="For stairs, the path out of the lower room.")
    key: Key | None = None
    tell: str = Field("", description="What gives a secret door away.")


class Faction(Saved):
    name: str = Field(min_length=1)
    text: str = ""
    leader: str = ""
    lair: int
    wants: str = ""
    offers: str = ""


class Rumour(Saved):
    text: str = Field(min_length=1)
    lie: bool = False


class Wanderer(Saved):
    text: str
    creatures: list[Group] = Field([], max_length=10)


class SavedDungeon(Saved):
    format: int = FORMAT
    system: str = "bx"
    kind: Literal["dungeon"] = "dungeon"
    name: str = Field(min_length=1)
    level: int = Field(ge=1, le=99, description="The party level that it was stocked for.")
    theme: str = ""
    history: str = ""
    hook: str = ""
    air: str = Field("", description="Light, ceilings and doors, wherever a room does not say.")
    aftermath: str = ""
    factions: list[Faction] = Field([], max_length=10)
    relations: str = ""
    hearsay: list[Rumour] = Field([], max_length=100)
    wandering: list[Wanderer] = Field([], max_length=100)
    entrance: int = 1
    way_in: str = Field(description="The path of the stair out of the entrance room.")
    goal: int
    rooms: list[Room] = Field(min_length=1, max_length=_MOST_EDITED_ROOMS)
    links: list[Link] = Field([], max_length=3 * _MOST_EDITED_ROOMS)

    @property
    def inhabitants(self) -> list[str]:
        """The creatures that may be met anywhere in it, which leaves out the goal's guardian."""
        groups = [group for room in self.rooms if room.number != self.goal for group in room.creatures]
        groups += [group for wanderer in self.wandering for group in wanderer.creatures]
        return list(dict.fromkeys(group.name for group in groups))

    @property
    def rumours(self) -> list[str]:
        """What players may be told, with no sign of which are lies."""
        return [rumour.text for rumour in self.hearsay]

    @property
    def treasures(self) -> list[str]:
        return [treasure for room in self.rooms for treasure in room.treasure]
