"""Rolls one room of a saved dungeon afresh, and leaves true all that the rest of the file says of it."""

from kitgen.chance import Chance
from kitgen.parts.dungeon import story
from kitgen.parts.dungeon.creatures import CreaturePicker
from kitgen.parts.dungeon.factions import RolledFaction, housed_in, lairs_of
from kitgen.parts.dungeon.grounds import lay_new_ground, name_without_ground
from kitgen.parts.dungeon.notation import read_plan
from kitgen.parts.dungeon.plots import shape_named
from kitgen.parts.dungeon.room_writer import RoomWriter
from kitgen.parts.dungeon.saved import Bond, Faction, Group, Room, SavedDungeon
from kitgen.parts.dungeon.stale import rooms_named_in
from kitgen.parts.dungeon.theme import Theme
from kitgen.problems import Place, error
from kitgen.rules.row import Row
from kitgen.systems.protocol import System
from kitgen.words import listing, with_small_article
from kitgen.world.bestiary import Bestiary

_KINDS = ("entrances", "rooms", "traps", "dens", "posts", "hidden")
_OWN_LAIR = 0.6
_WORDS = {"builders", "founder", "emblem", "guardian", "a-guardian", "means", "prize"}
_FACTION_WORDS = {"faction", "leader", "member", "password", "rival", "rival-member"}


def reroll_room(
    system: System, saved: SavedDungeon, typed: str, chance: Chance, place: Place
) -> tuple[SavedDungeon, str]:
    """The changed dungeon, and words that say what changed."""
    dungeon = saved.model_copy(deep=True)
    rooms = {str(room.number): room for room in dungeon.rooms}
    if not (room := rooms.get(typed.lstrip("0"))):
        raise error(f'There is no room "{typed}".', place, f"Its rooms are {listing(rooms)}.")
    return dungeon, _Reroller(system, dungeon, chance, place).reroll(room)


class _Reroller:
    def __init__(self, system: System, dungeon: SavedDungeon, chance: Chance, place: Place) -> None:
        self._dungeon, self._chance, self._place = dungeon, chance, place
        self._theme = theme = _theme_of(system, dungeon)
        self._bands = bands = [_band(theme, dungeon, faction) for faction in dungeon.factions]
        plan, picker = read_plan(dungeon), CreaturePicker(Bestiary.of(system), theme)
        theme.lacks |= story.unmet_needs(plan, any(room.trap for room in dungeon.rooms))
        self._writer = RoomWriter(system, theme, plan, bands, picker, chance)
        self._writer.met += dungeon.inhabitants
        for treasure in filter(None, (room.treasure for room in dungeon.rooms)):
            self._writer.treasures.update(treasure.magic, (each.name for each in treasure.valuables))

    def reroll(self, room: Room) -> str:
        dungeon = self._dungeon
        is_the_plots = self._row_for(room, "plots", "second") or self._row_for(room, "plots", "third")
        if room.number in (dungeon.goal.room, dungeon.goal.means) or is_the_plots:
            return self._reroll_ground(room)
        if band := next((band for band in self._bands if band.lair == room.number), None):
            return self._reroll_lair(room, band)
        if pair := self._pair_with(room):
            return self._reroll_pair(*pair)
        kind = next((each for each in _KINDS if self._row_for(room, each)), None)
        kind = kind or ("traps" if room.trap else "dens" if room.creatures else "rooms")
        self._writer.ordinary(room.number, kind, self._unused(kind, "name"))
        return self._replace([room])

    def _row_for(self, room: Room, kind: str, column: str = "name") -> Row | None:
        theme = self._theme
        tables = filter(None, [*theme.tables(kind), theme.rules.get(f"dungeons/any-{kind}")])
        rows = [row for table in tables for row in table if column in row]
        rows = [row for row in rows if kind != "plots" or row.name == self._dungeon.name]
        name = name_without_ground(theme, room)
        return next((row for row in rows if _with_words(row[column], theme.words) == name), None)

    def _unused(self, kind: str, column: str) -> Row:
        names = {room.name for room in self._dungeon.rooms}
        for row in self._writer.deal(kind):
            if row[column] not in names:
                return row
        raise error(f"The dungeon already has all the {kind} that suit it.", self._place, "Add some rows.")

    def _pair_with(self, room: Room) -> tuple[Room, Room, Row] | None:
        """A clue and its use, if the room is either."""
        if not (row := self._row_for(room, "pairs", "clue") or self._row_for(room, "pairs", "use")):
            return None
        by_name = {each.name: each for each in self._dungeon.rooms}
        clue, use = by_name.get(row["clue"]), by_name.get(row["use"])
        named = rooms_named_in(" ".join(room.notes[:1]))
        other = next((each for each in self._dungeon.rooms if each.number in named), None)
        clue, use = clue or other, use or other
        return (clue, use, row) if clue and use and clue is not use else None

    def _reroll_pair(self, clue: Room, use: Room, old: Row) -> str:
        row = self._unused("pairs", "clue")
        self._writer.pair(clue.number, use.number, row)
        words = self._writer.words(use.number, self._chance)
        for rumour in self._dungeon.hearsay:
            if "rumour" in old and rumour.text.startswith(
                self._theme.tell(old, "rumour", self._chance, **words)
            ):
                told = self._theme.tell(row, "rumour", self._chance, **words)
                rumour.text, rumour.lie = (f"{told}.", False) if told else (rumour.text, True)
        return self._replace([clue, use])

    def _reroll_lair(self, old: Room, band: RolledFaction) -> str:
        """The faction moves house. Its members stay, and so do the bonds that lead to them."""
        theme, taken = self._theme, {room.name for room in self._dungeon.rooms}
        # Its bond has been written already, and may use words that this file lacks.
        cells = {column: cell for column, cell in band.row.cells.items() if column not in ("bond", "payoff")}
        faction = Row(cells, band.row.place)
        own = [row for row in lairs_of(theme, faction) if "lair" in row and theme.allows(row)]
        shared = [housed_in(row, faction) for row in theme.shuffled(theme.table("any-lairs"), self._chance)]
        # With only its own lairs, it would go back and forth between two.
        rows = [*own, *shared] if self._chance.happens(_OWN_LAIR) else [*shared, *own]
        row = next((row for row in rows if row["lair"] not in taken), None)
        if not row:
            raise error("The dungeon already has all the lairs that suit it.", self._place, "Add some rows.")
        new = self._writer.write(old.number, row, "lair", "lair")
        new.creatures, new.danger, new.plan, new.trap = old.creatures, old.danger, old.plan, old.trap
        rivals = {faction.lair for faction in self._dungeon.factions} - {old.number}
        new.notes += [note for at, note in enumerate(old.notes) if at or rivals & rooms_named_in(note)]
        self._dungeon.rooms[self._dungeon.rooms.index(old)] = new
        return (
            f"room {new.number} is now {new.name}, and still the lair of {with_small_article(band.row.name)}"
        )

    def _reroll_ground(self, room: Room) -> str:
        lay_new_ground(self._theme, room, self._chance)
        if room.treasure:
            size = "finale" if room.number == self._dungeon.goal.room else "cache"
            room.treasure = self._writer.treasure(room.number, size)
        return f"room {room.number} is now {room.name}; what the plot needs of it stays"

    def _replace(self, old_rooms: list[Room]) -> str:
        """A room's first note is its own. The rest, such as what a faction wants, belong to the story."""
        dungeon = self._dungeon
        for old in old_rooms:
            new = self._writer.rooms[old.number]
            new.notes += old.notes[1:]
            new.plan = old.plan
            dungeon.rooms[dungeon.rooms.index(old)] = new
        gone = {group.name for old in old_rooms for group in old.creatures}
        gone -= {group.name for group in dungeon.groups}
        dungeon.cast = [name for name in dungeon.cast if name not in gone]
        numbers = [room.number for room in old_rooms]
        dungeon.bonds = [self._new_bond(bond) if bond.room in numbers else bond for bond in dungeon.bonds]
        return listing(f"room {number} is now {self._writer.rooms[number].name}" for number in numbers)

    def _new_bond(self, old: Bond) -> Bond:
        """Keeps its place in the deal, so that no other character's bond changes."""
        if self._writer.bonds:
            return self._writer.bonds.pop()
        theme = self._theme
        rows = [row for row in theme.shuffled(theme.table("bonds"), self._chance) if row["to"] == "room"]
        bonds = [self._writer.bond(old.room, row) for row in rows]
        self._writer.bonds = []
        told = [bond.text for bond in self._dungeon.bonds]
        return min(bonds, key=lambda bond: bond.text in told, default=old)


def _with_words(text: str, words: dict[str, str]) -> str:
    for word, meaning in words.items():
        text = text.replace(f"{{{word}}}", meaning)
    return text


def _theme_of(system: System, dungeon: SavedDungeon) -> Theme:
    """A file that names no setting of the tables takes the rooms that suit any."""
    row = system.rules["dungeons/themes"].get(dungeon.theme) or Row({"name": "any"}, Place(""))
    theme = Theme(system.rules, row, dungeon.level, dungeon.tone)
    guardian = next((group.name for group in dungeon.groups_in(dungeon.goal.room)), "guardian")
    theme.words = story.stakes(theme) | story.goal_words(dungeon.goal, guardian) | dungeon.words
    shape = shape_named(system.rules, dungeon.shape, None)
    theme.lacks = story.lacking(shape, len(dungeon.factions)) | (_WORDS - theme.words.keys())
    theme.lacks |= {word for word in ("prize", "means") if not getattr(dungeon.goal, word)}
    theme.lacks |= {"password"} if dungeon.factions else _FACTION_WORDS
    return theme


def _band(theme: Theme, dungeon: SavedDungeon, faction: Faction) -> RolledFaction:
    rows = [row for table in theme.tables("factions") if (row := table.get(faction.name))]
    row = rows[0] if rows else Row({"name": faction.name}, Place(""))
    member = dungeon.member_of(faction) or Group(name=theme.rules["bestiary/creatures"].rows[0].name)
    return RolledFaction(row, member, faction.leader or "their leader", faction.lair, 0, faction.password)
