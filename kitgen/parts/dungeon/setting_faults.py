"""Finds the faults in the tables of every setting, whether or not a roll would come upon them."""

from collections.abc import Iterator

from kitgen.art.maps.furniture import FURNITURE
from kitgen.parts.dungeon.plots import TONES, shape_named, styles_of
from kitgen.parts.dungeon.room_roles import PLOT_ROOMS, places_of
from kitgen.parts.dungeon.theme import NEEDS, Theme, uses
from kitgen.problems import Problem, gathering
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table
from kitgen.words import match

_NEEDED_COLUMNS = {
    "plots": ("name", "guardian", "goal"),
    "factions": ("name", "folk", "lair"),
    "pairs": ("clue", "use"),
    "dens": ("name", "folk"),
    "sites": (),
    "omens": (),
} | dict.fromkeys(["entrances", "rooms", "traps", "posts", "hidden", "lairs"], ("name",))


def setting_problems(rules: Rulebook) -> list[Problem]:
    problems: list[Problem] = []
    checked: set[Table] = set()
    for row in rules["dungeons/themes"]:
        with gathering(problems):
            problems += _of_setting(Theme(rules, row), checked)
    return list(dict.fromkeys(problems))


def _of_setting(theme: Theme, checked: set[Table]) -> list[Problem]:
    """A table that several settings share has the same faults in each."""
    problems: list[Problem] = []
    for column in ("builders", "founder", "emblems"):
        with gathering(problems):
            theme.row[column]
    with gathering(problems):
        styles_of(theme.row)
    for kind in ("plots", "factions"):
        with gathering(problems):
            theme.own(kind)
    for kind in _NEEDED_COLUMNS:
        for table in filter(None, [*theme.tables(kind), theme.rules.get(f"dungeons/any-{kind}")]):
            if table not in checked:
                checked.add(table)
                problems += [problem for row in table for problem in _of_row(theme, kind, row)]
    return problems


def _of_row(theme: Theme, kind: str, row: Row) -> list[Problem]:
    problems: list[Problem] = []
    has_bond = "bond" in row or "payoff" in row
    for column in (*_NEEDED_COLUMNS[kind], *(("bond", "payoff") if has_bond else ())):
        with gathering(problems):
            row[column]
    for column, cell in row.cells.items():
        with gathering(problems):
            _read(theme, row, column, cell)
    with gathering(problems):
        problems += _of_plot(theme, row) if kind == "plots" else _stray_words(row)
    return problems


def _read(theme: Theme, row: Row, column: str, cell: str) -> None:
    if column == "tone":
        match(cell, TONES, "tone", row.place)
    elif column == "level":
        row.ranges(column)
    elif column == "needs":
        for each in row.items(column):
            match(each, NEEDS, "need", row.place)
    elif column == "wounded":
        row.flag(column)
    elif column in ("folk", "guardian"):
        theme.table("folk").find(cell, "folk", row.place)
    elif column.rpartition("-")[2] == "map":
        for each in row.items(column):
            match(each, FURNITURE, "furnishing", row.place)


def _of_plot(theme: Theme, row: Row) -> Iterator[Problem]:
    shape = shape_named(theme.rules, row.get("shape"), row.place)
    places = places_of(shape)
    for part in PLOT_ROOMS:
        if part in places and part not in row:
            yield Problem(
                f'This {shape.name} has no "{part}" room.', row.place, f"Name one in its {part} column."
            )
        if part not in places and (part in row or uses(row, part)):
            yield Problem(
                f'A {shape.name} has no "{part}" room.', row.place, "Remove it, or change the shape."
            )


def _stray_words(row: Row) -> Iterator[Problem]:
    for word in ("second", "third"):
        if uses(row, word):
            yield Problem(f"Only a plot can use {{{word}}}.", row.place, "Reword this row.")
