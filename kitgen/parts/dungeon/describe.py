"""Works out a saved dungeon's numbers, exits and cross-references."""

from collections.abc import Iterator

from kitgen.art.maps.furniture import FURNITURE
from kitgen.art.maps.margin import FEET_IN_A_SQUARE
from kitgen.art.maps.model import Box
from kitgen.parts.dungeon.exits import exits_of, way_notes
from kitgen.parts.dungeon.model import Dungeon, GroupEntry, RoomEntry, StepEntry, WandererEntry
from kitgen.parts.dungeon.notation import read_plan
from kitgen.parts.dungeon.plan import Plan
from kitgen.parts.dungeon.plan_faults import plan_problems
from kitgen.parts.dungeon.plots import shape_named
from kitgen.parts.dungeon.saved import Goal, Group, Room, SavedDungeon
from kitgen.problems import Problem, gathering, raise_any
from kitgen.readers.rich_text import plain_text
from kitgen.rules.row import Row
from kitgen.saved import Locate
from kitgen.systems.monster import plural
from kitgen.systems.protocol import System
from kitgen.words import capitalised, match, name_key, with_small_article
from kitgen.world.bestiary import Bestiary, group_name, in_prose
from kitgen.world.own_numbers import creature_row
from kitgen.world.treasure import SavedTreasure, Valuable, treasure_cards


def describe_dungeon(system: System, saved: SavedDungeon, locate: Locate) -> Dungeon:
    """Raises every problem of the file at once."""
    bestiary = Bestiary.of(system)
    problems = [*plan_problems(saved, locate), *_creature_problems(bestiary, saved, locate)]
    with gathering(problems):
        shape = shape_named(system.rules, saved.shape, locate("shape"))
    raise_any(problems)
    plan = read_plan(saved)

    def groups(listed: list[Group]) -> list[GroupEntry]:
        return [_group(system, bestiary, group) for group in listed]

    return Dungeon(
        name=saved.name,
        site=saved.site,
        level=saved.level,
        theme=saved.theme,
        shape=shape.name,
        tone=saved.tone,
        task=_task(shape, saved.goal),
        rule=saved.rule,
        clock=_clock(saved),
        history=saved.history,
        hook=saved.hook,
        air=saved.air,
        procedure=saved.procedure,
        aftermath=saved.aftermath,
        relations=saved.relations,
        system=system.name,
        goal=saved.goal,
        factions=saved.factions,
        rumours=saved.rumours,
        hearsay=saved.hearsay,
        wandering_odds=saved.wandering_odds,
        wandering=[WandererEntry(each.text, groups(each.creatures)) for each in saved.wandering],
        entrance=saved.entrance,
        entrances=saved.entrances,
        way_in=saved.way_in,
        rooms=[
            _room(saved, plan, room, groups(room.creatures), _danger(bestiary, room, saved.level))
            for room in sorted(saved.rooms, key=lambda room: room.number)
        ],
        links=saved.links,
        treasure_cards=[card for each in _treasures(saved, shape) for card in treasure_cards(system, each)],
        plan=plan,
    )


def _task(shape: Row, goal: Goal) -> str:
    if not (goal.prize and goal.means):
        return ""
    aim = shape.get("aim").replace("{goal}", str(goal.room)).replace("{means}", str(goal.means))
    return aim.replace("{prize}", goal.prize)


def _clock(saved: SavedDungeon) -> list[StepEntry]:
    steps = sorted(saved.clock, key=lambda step: step.turn)
    starts = [0, *(step.turn for step in steps)]
    return [
        StepEntry(f"Turn {step.turn}", step.text, step.turn - start)
        for start, step in zip(starts, steps, strict=False)
    ]


def _creature_problems(bestiary: Bestiary, saved: SavedDungeon, locate: Locate) -> list[Problem]:
    problems: list[Problem] = []
    rooms, wandering = [each.creatures for each in saved.rooms], [each.creatures for each in saved.wandering]
    for key, entries in (("rooms", rooms), ("wandering", wandering)):
        for index, groups in enumerate(entries):
            for at, group in enumerate(groups):
                with gathering(problems):
                    creature_row(bestiary, group.name, group, locate(key, index, "creatures", at, "name"))
    for index, room in enumerate(saved.rooms):
        with gathering(problems):
            bestiary.mark_named(room.danger, locate("rooms", index, "danger"))
    return problems


def _group(system: System, bestiary: Bestiary, group: Group) -> GroupEntry:
    row = creature_row(bestiary, group.name, group)
    title = group_name(row, group.count)
    is_recast = name_key(group.called) not in ("", name_key(row.name), name_key(plural(row)))
    if is_recast and group.count == 1:
        title = f"{capitalised(group.called)} (as {in_prose(row.name)})"
    elif is_recast:
        title = f"{group.count} {group.called} (as {in_prose(plural(row))})"
    title += ", wounded" if group.wounded else ""
    # A creature's own looks would contradict the part that it has been given.
    return GroupEntry(system.creature(row), title, group.count, "" if group.called else row.get("detail"))


def _danger(bestiary: Bestiary, room: Room, level: int) -> str:
    together = [
        (creature_row(bestiary, group.name, group), (group.count + 1) // 2 if group.wounded else group.count)
        for group in room.creatures
    ]
    mark = max(bestiary.danger_of_all(together, level), bestiary.mark_named(room.danger))
    return bestiary.danger_name(mark) if together else ""


def _room(saved: SavedDungeon, plan: Plan, room: Room, creatures: list[GroupEntry], danger: str) -> RoomEntry:
    exits = exits_of(plan, room.number)
    notes = [*room.notes, *way_notes(saved, room.number), *_bounty_notes(saved, room.number)]
    treasure = room.treasure or SavedTreasure()
    cache = (room.cache or "Treasure") if treasure.text else ""
    parts = [room.text, *notes, *(f"{each.title}: {each.stat_line}" for each in creatures)]
    parts += [
        f"{cache}: {treasure.text}." if cache else "",
        f"Exits: {'; '.join(each.text for each in exits)}.",
    ]
    return RoomEntry(
        number=room.number,
        name=room.name,
        text=" ".join(plain_text(part) for part in parts if part),
        sign=room.sign,
        seen=room.text,
        notes=notes,
        creatures=creatures,
        cache=cache,
        treasure=treasure.model_copy(update={"magic": []}).text,
        magic=treasure.magic,
        exits=exits,
        trap=room.trap,
        lair_of=[faction.name for faction in saved.factions if faction.lair == room.number],
        floor=room.floor,
        size=_size(plan.boxes[room.number]),
        plan=room.plan,
        furnishings=[match(name, FURNITURE, "furnishing") for name in room.furnishings],
        danger=danger,
    )


def _size(box: Box) -> str:
    width, height = box.width * FEET_IN_A_SQUARE, box.height * FEET_IN_A_SQUARE
    return f"{width}′ across" if box.shape == "round" and width == height else f"{width}′ × {height}′"


def _bounty_notes(saved: SavedDungeon, number: int) -> Iterator[str]:
    for faction in saved.factions:
        if faction.lair == number and faction.leader and (poster := faction.poster) and poster.paragraphs:
            crime = poster.paragraphs[0].replace("{faction}", with_small_article(faction.name))
            terms = ", ".join(filter(None, [poster.reward, poster.terms.lower()]))
            terms = "; ".join(filter(None, [terms, poster.catch]))
            yield f"Wanted: {faction.leader}{f' ({terms})' if terms else ''}. {crime}"


def _treasures(saved: SavedDungeon, shape: Row) -> Iterator[SavedTreasure]:
    goal = saved.goal
    if goal.prize and shape.flag("thing"):
        text = f"Sought by {goal.patron}." if goal.patron else ""
        yield SavedTreasure(valuables=[Valuable(name=goal.prize, value=goal.reward, text=text)])
    yield from (room.treasure for room in saved.rooms if room.treasure)
