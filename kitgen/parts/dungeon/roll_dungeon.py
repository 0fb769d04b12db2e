"""Rolls a whole dungeon: a setting and a plot, a plan, and what lives and lies in it."""

from math import ceil

from kitgen.chance import Chance
from kitgen.parts.dungeon import factions, story
from kitgen.parts.dungeon.creatures import CreaturePicker
from kitgen.parts.dungeon.notation import write_path
from kitgen.parts.dungeon.plan import MOST_ROOMS_ON_A_LEAF, Plan
from kitgen.parts.dungeon.plots import Plot, Wishes, checked, choose_plot, styles_of
from kitgen.parts.dungeon.roll_plan import roll_plan
from kitgen.parts.dungeon.room_roles import deal_roles, spare_rooms
from kitgen.parts.dungeon.saved import FEWEST_ROOMS, MOST_FLOORS, MOST_ROOMS, SavedDungeon
from kitgen.parts.dungeon.stock import Stocker
from kitgen.parts.dungeon.stock_ways import WayStocker
from kitgen.parts.dungeon.theme import Theme
from kitgen.problems import Problem, error
from kitgen.systems.protocol import System
from kitgen.words import count
from kitgen.world.bestiary import Bestiary

FEWEST_ROOMS_A_FLOOR = 3
_MOST_ROOMS_A_ROLLED_FLOOR = 18
_TRIES_FOR_A_PLAN = 50


def roll_dungeon(
    system: System, level: int, rooms: int, chance: Chance, floors: int | None, wishes: Wishes
) -> SavedDungeon:
    wishes = checked(system.rules, wishes, _past_limits(system, level, rooms, floors))
    plot = choose_plot(system.rules, wishes, level, rooms, chance)
    theme = Theme(system.rules, plot.theme, level, plot.tone or wishes.tone)
    style = wishes.style or chance.split("style").pick(styles_of(theme.row))
    floors = floors or ceil(rooms / _MOST_ROOMS_A_ROLLED_FLOOR)
    return _stocked(system, theme, plot, _plan(plot, rooms, floors, style, chance.split("plan")), chance)


def _past_limits(system: System, level: int, rooms: int, floors: int | None) -> list[Problem]:
    problems = []
    if not 1 <= level <= system.highest_level:
        hint = f"Choose a level from 1 to {system.highest_level}."
        problems.append(Problem(f"There is no level {level} in {system.name}.", hint=hint))
    if not FEWEST_ROOMS <= rooms <= MOST_ROOMS:
        hint = f"Ask for {FEWEST_ROOMS} to {MOST_ROOMS} rooms."
        problems.append(Problem(f"A dungeon cannot have {count(rooms, 'room')}.", hint=hint))
    if floors is not None and not 1 <= floors <= MOST_FLOORS:
        hint = f"Ask for 1 to {MOST_FLOORS} floors."
        problems.append(Problem(f"A dungeon cannot have {count(floors, 'floor')}.", hint=hint))
    elif floors and FEWEST_ROOMS <= rooms < floors * FEWEST_ROOMS_A_FLOOR:
        hint = (
            f"Ask for at least {floors * FEWEST_ROOMS_A_FLOOR} rooms, "
            f"or at most {count(rooms // FEWEST_ROOMS_A_FLOOR, 'floor')}."
        )
        problems.append(Problem(f"{rooms} rooms are too few for {floors} floors.", hint=hint))
    return problems


def _plan(plot: Plot, rooms: int, floors: int, style: str, chance: Chance) -> Plan:
    """One with room for the plot and its factions short of the goal."""
    entrances = plot.shape.integer("entrances", 0) or None
    for attempt in range(_TRIES_FOR_A_PLAN):
        plan = roll_plan(rooms, floors, style == "natural", chance.split(attempt), entrances=entrances)
        if spare_rooms(plan, plot.shape) >= plot.fewest_factions:
            return plan
    cause = f'The plot "{plot.row.name}" does not fit {rooms} rooms on {count(floors, "floor")}.'
    raise error(cause, hint="Ask for more rooms, or fewer floors.")


def _stocked(system: System, theme: Theme, plot: Plot, plan: Plan, chance: Chance) -> SavedDungeon:
    rooms, prose = len(plan.boxes), chance.split("prose")
    most = spare_rooms(plan, plot.shape)
    faction_rows = factions.faction_rows(theme, plot, rooms, most, chance.split("factions"))
    roles = deal_roles(plan, plot.shape, len(faction_rows), chance.split("cast"))
    picker = CreaturePicker(Bestiary.of(system), theme)
    chief = picker.chief(picker.folk(plot.row, "guardian"), chance.split("guardian"))
    names = story.roll_names(theme, prose)
    goal = story.settle_goal(theme, plot, plan.goal, roles, chief.name, prose)
    theme.lacks = story.lacking(plot.shape, len(faction_rows)) | story.unmet_needs(plan, bool(roles.traps))
    bands = factions.roll_factions(theme, picker, faction_rows, roles, chance.split("bands"))
    stocker = Stocker(system, theme, plan, bands, picker, chance.split("stock"))
    stocked = stocker.rooms(roles, plot, chief)
    told = factions.factions(theme, bands, prose)
    paired = list(zip(bands, told, strict=True))
    ways = WayStocker(theme, plan, chance.split("ways"))
    rumours, wanderers = (8, 6) if rooms <= MOST_ROOMS_ON_A_LEAF else (12, 6 + 2 * len(bands))
    # The plot's own text speaks of the first faction, and of the second as its rival.
    theme.words |= bands[0].words(bands[1 % len(bands)])
    site, text, air = (story.about_the_site(theme, column, prose) for column in ("site", "text", "air"))
    dungeon = SavedDungeon(
        system=system.name,
        name=theme.filled(plot.row["name"], plot.row, prose),
        site=site,
        level=theme.level,
        theme=theme.row.name,
        shape=plot.shape.name,
        tone=theme.tone,
        history=f"{text} {theme.tell(plot.row, 'fall', prose)}".strip(),
        hook=theme.tell(plot.row, "hook", prose),
        letters=story.letters(theme, plot, prose),
        goal=goal,
        rule=theme.tell(plot.row, "rule", prose),
        clock=story.clock(theme, plot, rooms, chance.split("clock")),
        air=air,
        procedure=" ".join([theme.stock_phrase("procedure", prose), *ways.rules()]),
        wandering_odds=theme.stock_phrase("wandering", prose),
        aftermath=theme.tell(plot.row, "after", prose),
        factions=told,
        relations="" if roles.camps else factions.relations(theme, bands, chance.split("relations")),
        hearsay=factions.hearsay(theme, plot.row, bands, stocker.pairs, rumours, chance.split("hearsay")),
        wandering=factions.wandering(
            theme, picker, paired, stocker.met, wanderers, chance.split("wandering")
        ),
        way_in=write_path(plan.way_in),
        side_entrances=ways.side_entrances(),
        rooms=stocked,
        links=ways.links({band.lair: band.leader for band in bands}),
        bonds=stocker.bonds(roles),
        words=names,
    )
    dungeon.cast = list(dict.fromkeys([chief.name, *(group.name for group in dungeon.groups)]))
    story.forget_unused_passwords(dungeon)
    return dungeon
