"""Rolls a whole region, or one hex of a saved one."""

from dataclasses import replace

from kitgen.art.hexmaps.grid import distance, neighbours, patches
from kitgen.art.hexmaps.model import WATERS
from kitgen.chance import Chance
from kitgen.options import level_range
from kitgen.parts.dungeon.saved import SavedDungeon
from kitgen.parts.region import people, siting
from kitgen.parts.region.dungeons import fill_dungeon
from kitgen.parts.region.encounters import roll_encounters
from kitgen.parts.region.land import Land, roll_land
from kitgen.parts.region.options import RegionOptions, columns_and_rows
from kitgen.parts.region.places import TABLES, can_fill, fill_place
from kitgen.parts.region.saved import Kind, River, Road, SavedHex, SavedRegion, checked_id
from kitgen.parts.region.writer import NOWHERE_ELSE, Elsewhere, Writer
from kitgen.problems import Place, error
from kitgen.systems.protocol import System
from kitgen.world.bestiary import Bestiary

_DAYS = 30
_SMALLEST_NAMED_AREA = 4
_STAND_INS: tuple[Kind, ...] = ("landmark", "hidden", "person", "lair")


def roll_region(
    system: System,
    options: RegionOptions,
    levels: range,
    chance: Chance,
    of_kit: SavedDungeon | None,
    elsewhere: Elsewhere = NOWHERE_ELSE,
) -> SavedRegion:
    """`of_kit` is the kit's own dungeon, which takes the place of the one nearest to home."""
    rules, lands = system.rules, system.rules["regions/lands"]
    climates = rules["regions/climates"]
    climate = (
        climates.find(options.climate, "climate")
        if options.climate
        else climates.draw(chance.split("climate"))
    )
    land = roll_land(*columns_and_rows(options.size), climate, chance.split("land"))
    towns = siting.settle(land, lands, chance.split("settle"))
    land.roads = siting.lay_roads(land, lands, towns)
    kinds = siting.plan_places(land, towns, chance.split("places"))
    kinds |= siting.plan_waters(land, chance.split("waters"))
    writer = Writer(system, land, kinds, towns[0], levels, elsewhere=elsewhere)
    bestiary, hexes = Bestiary.of(system), _bare_hexes(writer, chance.split("areas"))

    settlements = [people.roll_settlement(writer, hexes[each], chance.split(each)) for each in towns]
    seats = [each for each, kind in writer.kinds.items() if kind == "seat"] or towns[:2]
    powers = [
        people.roll_power(writer, hexes[seat], rival, chance.split("power", seat))
        for seat, rival in zip(seats, seats[1:] + seats[:1], strict=True)
    ]
    for each in sorted(writer.kinds, key=lambda each: distance(each, writer.home)):
        if hexes[each].kind == "dungeon":
            fill_dungeon(writer, hexes[each], chance.split(each), of_kit)
            of_kit = None
        elif hexes[each].kind in TABLES:
            _fill(writer, bestiary, hexes[each], chance.split(each))
    people.deal_rumours(settlements, list(hexes.values()), writer.mentions)

    return SavedRegion(
        system=system.name,
        name=writer.new_text("regions/region-names", chance, lambda name: name.split()[1:2]),
        size=options.size,
        level=f"{levels[0]}-{levels[-1]}" if levels[1:] else str(levels[0]),
        home=writer.home,
        settlements=settlements,
        powers=powers,
        rivers=[
            River(name=writer.new_text("regions/river-names", chance.split(each[0])), course=each)
            for each in land.rivers
        ],
        roads=[Road(course=each) for each in land.roads],
        encounters=roll_encounters(writer, bestiary, seats, chance.split("encounters")),
        weather=[rules["weather"].draw(chance.split("weather", day)).name for day in range(_DAYS)],
        hexes=list(hexes.values()),
    )


def _bare_hexes(writer: Writer, chance: Chance) -> dict[str, SavedHex]:
    land, hexes = writer.land, {}
    for row in writer.system.rules["regions/lands"]:
        for patch in patches(each for each, terrain in land.terrains.items() if terrain == row.name):
            area = ""
            if "area" in row and (len(patch) >= _SMALLEST_NAMED_AREA or row.name in WATERS):
                word = writer.new_text("regions/area-word", chance.split(patch[0]))
                area = writer.system.rules.expand(row, chance.split(patch[0]), "area", **{"area-word": word})
            for each in patch:
                hexes[each] = SavedHex(
                    id=each,
                    terrain=row.name,
                    height=land.heights[each],
                    difficult=len(neighbours(each, patch)) >= row.integer("difficult", 7),
                    area=area,
                    kind=writer.kinds.get(each, ""),
                )
    if lacking := sorted({terrain for each, terrain in land.terrains.items() if each not in hexes}):
        raise error(f'The table "regions/lands" has no row called "{lacking[0]}".', hint="Add one.")
    return dict(sorted(hexes.items()))


def _fill(writer: Writer, bestiary: Bestiary, hex_: SavedHex, chance: Chance) -> None:
    """If the rows of its kind have run out, another kind stands in before any row comes twice."""
    kinds = [hex_.kind, *_STAND_INS] if hex_.kind else chance.shuffled(_STAND_INS)
    fillable = (kind for kind in kinds if can_fill(writer, bestiary, kind, hex_.id, chance))
    hex_.kind = next(fillable, "landmark" if writer.land.is_water(hex_.id) else kinds[0])
    writer.kinds[hex_.id] = hex_.kind
    fill_place(writer, bestiary, hex_, chance)


def reroll_hex(
    system: System,
    before: SavedRegion,
    typed: str,
    chance: Chance,
    place: Place | None,
    of_kit: SavedDungeon | None,
    elsewhere: Elsewhere,
) -> tuple[SavedRegion, SavedHex]:
    """A new place of the same kind on the same ground, so that all which points to it still holds."""
    saved = before.model_copy(deep=True)
    index = _index_of(saved, typed, place)
    old = saved.hexes[index]
    writer = replace(_writer_of(system, saved), elsewhere=elsewhere)
    hex_ = SavedHex(**old.model_dump(include={"id", "terrain", "height", "difficult", "area", "kind"}))
    saved.hexes[index] = hex_
    settlements = [at for at, each in enumerate(saved.settlements) if each.hex == hex_.id]
    powers = [at for at, each in enumerate(saved.powers) if each.hex == hex_.id]
    if settlements:
        rumours = saved.settlements[settlements[0]].rumours
        saved.settlements[settlements[0]] = people.roll_settlement(writer, hex_, chance)
        saved.settlements[settlements[0]].rumours = rumours
    elif hex_.kind == "seat" and powers:
        saved.powers[powers[0]] = people.roll_power(writer, hex_, saved.powers[powers[0]].rival, chance)
    elif hex_.kind == "dungeon":
        fill_dungeon(writer, hex_, chance, of_kit if old.dungeon and old.dungeon.in_kit else None)
    else:
        hex_.kind = hex_.kind if hex_.kind in TABLES else ""
        _fill(writer, Bestiary.of(system), hex_, chance)
    return saved, hex_


def _index_of(saved: SavedRegion, typed: str, place: Place | None) -> int:
    ids = [each.id for each in saved.hexes]
    try:
        return ids.index(checked_id(typed))
    except ValueError:
        hint = f"Give its column and then its row, from {min(ids)} to {max(ids)}."
        raise error(f'There is no hex "{typed}".', place, hint) from None


def _writer_of(system: System, saved: SavedRegion) -> Writer:
    lands = system.rules["regions/lands"]
    terrains = {each.id: lands.find(each.terrain).name for each in saved.hexes}
    land = Land(terrains, {}, [each.course for each in saved.rivers], [each.course for each in saved.roads])
    kinds: dict[str, Kind] = {each.id: each.kind for each in saved.hexes if each.kind}
    writer = Writer(system, land, kinds, saved.home, level_range(saved.level or "1"))
    for each in saved.hexes:
        writer.used |= {each.creature, *((each.dungeon.setting, each.dungeon.plot) if each.dungeon else ())}
    return replace(writer, earlier=saved.model_dump_json())
