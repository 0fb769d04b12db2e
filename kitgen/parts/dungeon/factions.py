"""The factions of a dungeon, and the rumours and wanderers that tell of them."""

from itertools import cycle, islice

from kitgen.chance import Chance
from kitgen.immutable import immutable
from kitgen.parts.dungeon.creatures import CreaturePicker
from kitgen.parts.dungeon.plots import Plot
from kitgen.parts.dungeon.room_roles import RoomRoles
from kitgen.parts.dungeon.saved import Faction, Group, Rumour, Wanderer
from kitgen.parts.dungeon.theme import Theme, uses
from kitgen.problems import error
from kitgen.rules.row import Row
from kitgen.words import capitalised, with_small_article

_DOINGS_AMONG_WANDERERS = 2


@immutable
class RolledFaction:
    """A faction as it is in this dungeon."""

    row: Row
    member: Group
    leader: str
    lair: int
    find: int
    password: str

    def words(self, rival: "RolledFaction") -> dict[str, str]:
        own = {"faction": self.row.name, "leader": self.leader, "password": self.password}
        return own | {"rival": rival.row.name}


def draw_name(theme: Theme, faction: Row, chance: Chance) -> str:
    return theme.rules.draw_text(faction.get("names", "names"), chance)


def lairs_of(theme: Theme, faction: Row) -> list[Row]:
    """The faction's row, then the same with each other lair that its setting gives it."""
    rows = [row for table in theme.tables("lairs") for row in table.drawable if theme.allows(row)]
    # A house rule that changes the faction means its lair to be seen.
    rows = [
        row for row in rows if row.lists("faction", faction.name) and (faction.is_ours or not row.is_ours)
    ]
    return [faction, *(housed_in(row, faction) for row in rows)]


def housed_in(lair: Row, faction: Row) -> Row:
    kept = {column: cell for column, cell in faction.cells.items() if not column.startswith("lair")}
    cells = {f"lair-{column}": cell for column, cell in lair.cells.items()}
    loot = lair.get("loot", faction.get("loot"))
    return Row(kept | cells | {"lair": lair["name"]} | ({"loot": loot} if loot else {}), lair.place)


def faction_rows(theme: Theme, plot: Plot, rooms: int, most: int, chance: Chance) -> list[Row]:
    """From one to `most`. A setting's own come before its model's, and those in the plot's tone first."""
    fewest = plot.fewest_factions
    wanted = theme.table("faction-counts").draw(chance, lambda row: rooms in row.ranges("rooms"))
    rows = [row for table in theme.tables("factions") for row in theme.shuffled(table, chance)]
    if not rows:
        raise theme.lack_of("factions")
    if len(rows) < fewest:
        cause = f'The plot "{plot.row.name}" needs {fewest} factions.'
        raise error(cause, theme.own("factions").place, "Add another.")
    in_tone = sum(map(theme.in_tone, rows))
    count = max(fewest, min(wanted.integer("factions"), most, len(rows), max(2, in_tone)))
    alone = [row for row in rows if not uses(row, "rival")]
    return alone[:1] if count == 1 and alone else _varied(theme, rows)[: max(count, min(2, most))]


def _varied(theme: Theme, rows: list[Row]) -> list[Row]:
    """Factions of one folk have the same numbers, so a repeat gives way to the rest of its table and tone."""
    tables, folk = theme.tables("factions"), [row.get("folk") for row in rows]
    return sorted(
        rows,
        key=lambda row: (
            next(at for at, table in enumerate(tables) if row in table.rows),
            not theme.in_tone(row),
            folk.index(row.get("folk")) < rows.index(row),
        ),
    )


def roll_factions(
    theme: Theme, picker: CreaturePicker, rows: list[Row], roles: RoomRoles, chance: Chance
) -> list[RolledFaction]:
    bands: list[RolledFaction] = []
    passwords = cycle(theme.shuffled(theme.table("passwords"), chance))
    for row, lair, find in zip(rows, roles.lairs, roles.finds, strict=True):
        leader = f"{row.get('title')} {draw_name(theme, row, chance)}".strip()
        member = picker.member(row, [band.member.name for band in bands], chance)
        bands.append(RolledFaction(row, member, leader, lair, find, next(passwords).text))
    return bands


def _with_rivals(bands: list[RolledFaction]) -> list[tuple[RolledFaction, dict[str, str]]]:
    return [(band, band.words(bands[index - 1])) for index, band in enumerate(bands)]


def factions(theme: Theme, bands: list[RolledFaction], chance: Chance) -> list[Faction]:
    holders = {band.lair: f"held by {with_small_article(band.row.name)}" for band in bands}
    return [
        Faction(
            name=band.row.name,
            text=capitalised(theme.filled(band.row.get("text"), band.row, chance, **words)),
            leader=band.leader,
            lair=band.lair,
            wants=theme.phrase(band.row, "wants", chance, **words)
            + (f" ({holders.get(band.find, 'now')} in room {band.find})" if "find" in band.row else ""),
            offers=theme.phrase(band.row, "offers", chance, **words),
            habit=theme.tell(band.row, "habit", chance, **words),
            password=band.password,
            doings=_doings(theme, band, words, chance),
        )
        for band, words in _with_rivals(bands)
    ]


def _doings(theme: Theme, band: RolledFaction, words: dict[str, str], chance: Chance) -> list[str]:
    doings = chance.shuffled(band.row.items("doing"))
    return [capitalised(theme.filled(each, band.row, chance, **words)) + "." for each in doings]


def relations(theme: Theme, bands: list[RolledFaction], chance: Chance) -> str:
    if not bands[1:]:
        return theme.tell(theme.draw("rifts", chance), "text", chance, **bands[0].words(bands[0]))
    first, second, *others = bands
    told = [theme.tell(theme.draw("feuds", chance), "text", chance, **first.words(second))]
    for band in others:
        words = band.words(chance.pick([first, second]))
        told.append(theme.tell(theme.draw("outsiders", chance), "text", chance, **words))
    return " ".join(told)


def hearsay(
    theme: Theme, plot: Row, bands: list[RolledFaction], pairs: list[Row], count: int, chance: Chance
) -> list[Rumour]:
    """`count` rumours, to suit a die: the plot's and the factions' first, then the puzzles', then gossip."""
    said = [(text, plot, column == "lies") for column in ("truths", "lies") for text in plot.items(column)]
    said += [
        (row["rumour"], row, False) for row in [*(each.row for each in bands), *pairs] if "rumour" in row
    ]
    gossip = theme.shuffled(theme.table("gossip"), chance)
    said += [(row.text, row, row.flag("lie")) for row in gossip]
    rumours = []
    for text, row, lie in said[:count]:
        told = capitalised(theme.filled(text, row, chance, **chance.pick(_with_rivals(bands))[1]))
        rumours.append(Rumour(text=told if told.endswith((".", "!", "?", "”")) else f"{told}.", lie=lie))
    return chance.shuffled(rumours)


def wandering(
    theme: Theme,
    picker: CreaturePicker,
    bands: list[tuple[RolledFaction, Faction]],
    met: list[str],
    count: int,
    chance: Chance,
) -> list[Wanderer]:
    """`count` entries: each faction about its business, then strays, then omens."""
    each = min(_DOINGS_AMONG_WANDERERS, (count - 2) // len(bands))
    entries = [
        Wanderer(text=doing, creatures=[picker.patrol(band.member, chance)])
        for band, faction in bands
        for doing in faction.doings[:each]
    ]
    for creature, group in picker.strays((count - len(entries)) // 2, met, chance):
        label, doing = chance.pick(creature.labelled("doing") or [("", creature.get("detail"))])
        text = theme.filled(f"{label}: {doing}" if label else doing, creature, chance)
        entries.append(Wanderer(text=text, creatures=[group]))
    for omen in islice(cycle(theme.deal("omens", chance)), count - len(entries)):
        entries.append(Wanderer(text=theme.tell(omen, "text", chance, **bands[0][0].words(bands[-1][0]))))
    return entries
