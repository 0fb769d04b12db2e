"""Picks creatures by name, level and terrain. Nothing here is left to chance."""

from kitgen.options import level_range
from kitgen.parts.bestiary.model import Selection
from kitgen.parts.bestiary.options import BestiaryOptions
from kitgen.parts.group import PlayGroup
from kitgen.problems import Problem, error, gathering, raise_any
from kitgen.rules.row import Row
from kitgen.words import capitalised, listing
from kitgen.world.bestiary import Bestiary
from kitgen.world.creature_cards import profile

_MOST_CARDS = 54


def gather(group: PlayGroup, options: BestiaryOptions) -> Selection:
    bestiary = Bestiary.of(group.system)
    problems: list[Problem] = []
    named, lands = [], []
    for index, name in enumerate(options.name):
        with gathering(problems):
            named.append(bestiary.find(name, group.locate("bestiary", "name", index)))
    for index, name in enumerate(options.terrain):
        with gathering(problems):
            lands.append(bestiary.terrain(name, group.locate("bestiary", "terrain", index)))
    raise_any([*problems, *bestiary.check()])
    levels = level_range(options.level) if options.level else range(0)
    line = _line(lands, levels)
    picked = _picked(bestiary, lands, levels) if line or not named else []
    if line and not picked:
        raise error(f"No creature suits this: {line}.", hint="Choose another level or terrain.")
    rows = list(dict.fromkeys([*named, *picked]))
    is_booklet = options.form == "booklet" or (options.form == "auto" and len(rows) > _MOST_CARDS)
    return Selection(line, is_booklet, [profile(group.system, bestiary, row) for row in rows])


def _picked(bestiary: Bestiary, lands: list[Row], levels: range) -> list[Row]:
    rows = [
        row
        for row in bestiary.table
        if (not lands or any(bestiary.lives_in(row, land) for land in lands))
        and (not levels or any(bestiary.suits_level(row, level) for level in levels))
    ]
    return sorted(rows, key=lambda row: row.name.casefold())


def _line(lands: list[Row], levels: range) -> str:
    if len(levels) > 1:
        span = f"levels {levels[0]} to {levels[-1]}"
    else:
        span = f"level {levels[0]}" if levels else ""
    return capitalised(", ".join(filter(None, [listing(land.name for land in lands), span])))
