"""Rolls, shows and exports tables: a game's, or those in any file."""

import os
from collections.abc import Mapping
from pathlib import Path

from kitgen.chance import Chance
from kitgen.dice import looks_like_dice, parse_dice
from kitgen.kit.given_options import given_in
from kitgen.kit.recipe import Recipe
from kitgen.options import unused_option
from kitgen.plain import Json, as_object
from kitgen.problems import Place, Problem, error, raise_any
from kitgen.readers.files import SUFFIXES
from kitgen.readers.rich_text import plain_text
from kitgen.readers.table_names import both_names
from kitgen.rules.export import as_csv
from kitgen.rules.formula import figures
from kitgen.rules.inline import BOOKKEEPING, Roller, lone_label, problems_within_reach
from kitgen.rules.loose import finder, load_tables, neighbours
from kitgen.rules.row import Row
from kitgen.rules.rulebook import LISTING_HINT, Rulebook
from kitgen.rules.table import Table
from kitgen.saved import DEFAULT_SYSTEM
from kitgen.seeds import invent_seed
from kitgen.systems.registry import is_path, load_system
from kitgen.words import capitalised, suggestion

MOST_ROLLS = 10_000
MOST_DICE_IN_ALL = 1_000_000
_PROSE = ("text", "detail")


def roll_on(what: str, count: int, table: str, columns: Mapping[str, str], recipe: Recipe) -> dict[str, Json]:
    if not 1 <= count <= MOST_ROLLS:
        raise error(f"The count must be from 1 to {MOST_ROLLS:,}, not {count}.")
    seed = recipe.seed or invent_seed()
    streams = (Chance(seed).split("roll", number) for number in range(count))
    rules = _rulebook(recipe)
    if looks_like_dice(what) and not _is_file(what) and not (recipe.tables and rules.get(what)):
        dice = parse_dice(what)
        if dice.count * count > MOST_DICE_IN_ALL:
            raise error(f"That is more than {MOST_DICE_IN_ALL:,} dice in all.", hint="Lower the count.")
        totals = [dice.roll(chance) for chance in streams]
        unused = [*_unused(recipe, columns), *([unused_option("--table", "tables")] if table else [])]
        return {"seed": seed, "rolls": [{"roll": x, "text": str(x)} for x in totals], **_as_json(unused)}
    warnings: list[Problem] = []
    own, main = neighbours(Path(what), recipe.encoding or None) if _is_file(what) else ([], "")
    chosen = _only(_tables(what, table or main, columns, recipe, rules, warnings), what)
    borrowed: list[Table | None] = []

    def of_game(name: str) -> Table | None:
        borrowed.append(rules.find(name))
        return borrowed[-1]

    find = finder([chosen, *own] if _is_file(what) else [], of_game)
    raise_any(problems_within_reach(chosen, find) if own else [])
    rolls: list[Json] = []
    for chance in streams:
        total, row = chosen.roll(chance)
        rolls.append({"roll": total, "text": _in_words(chosen, row, Roller(find, chance, strict=False))})
    warnings += _unused(recipe, columns, what, uses_game=not _is_file(what) or any(borrowed))
    return {"seed": seed, "rolls": rolls, **_as_json(warnings)}


def show_tables(what: str, table: str, columns: Mapping[str, str], recipe: Recipe) -> dict[str, Json]:
    warnings: list[Problem] = []
    tables = _tables(what, table, columns, recipe, _rulebook(recipe), warnings)
    warnings += _unused(recipe, columns, what, uses_game=not _is_file(what))
    return {"tables": [_described(each) for each in tables], **_as_json(warnings)}


def table_as_csv(
    what: str, table: str, columns: Mapping[str, str], recipe: Recipe, warnings: list[Problem]
) -> str:
    warnings += _unused(recipe, columns, what, uses_game=not _is_file(what))
    return as_csv(_only(_tables(what, table, columns, recipe, _rulebook(recipe), warnings), what))


def _unused(
    recipe: Recipe, columns: Mapping[str, str], what: str = "", uses_game: bool = False
) -> list[Problem]:
    reads_files = _is_file(what) or (uses_game and (recipe.tables or is_path(recipe.system)))
    used = {"system": uses_game, "tables": uses_game, "encoding": reads_files}
    found = [
        unused_option(each.spelled, "your own files" if each.option.name == "encoding" else "a game's tables")
        for each in given_in(recipe)
        if not used.get(each.option.name, True)
    ]
    return found + (
        [unused_option("--column", "a table in a file")] if columns and not _is_file(what) else []
    )


def _as_json(warnings: list[Problem]) -> dict[str, Json]:
    return {"warnings": [str(each) for each in warnings]} if warnings else {}


def _rulebook(recipe: Recipe) -> Rulebook:
    if recipe.system == DEFAULT_SYSTEM and not recipe.tables:
        # To roll dice is not worth loading the game's code.
        return Rulebook(DEFAULT_SYSTEM)
    return load_system(recipe.system, [Path(each) for each in recipe.tables], recipe.encoding or None).rules


def _is_file(what: str) -> bool:
    """A table's name has no dot, and a file that lacks one must be there."""
    return Path(what).suffix.lower() in SUFFIXES or os.path.isfile(what) or what.startswith(("/", "."))  # noqa: PTH113


def _tables(
    what: str,
    table: str,
    columns: Mapping[str, str],
    recipe: Recipe,
    rules: Rulebook,
    warnings: list[Problem],
) -> list[Table]:
    if _is_file(what):
        problems: list[Problem] = []
        tables = load_tables(Path(what), recipe.encoding or None, columns, table, problems, warnings)
        raise_any(problems)
        return tables
    name = "/".join(filter(None, [what, table]))
    if not name:
        return rules.tables()
    if rules.find(name) is None and (in_folder := rules.folder(name.lower())):
        return list(in_folder.values())
    return [rules[name]]


def _only(tables: list[Table], what: str) -> Table:
    if not tables[1:]:
        return tables[0]
    if not what:
        raise error("Name one of the tables.", hint=LISTING_HINT)
    hint = suggestion("", [both_names(table.name.removeprefix(f"{what}/"), table.alias) for table in tables])
    place = Place(what) if _is_file(what) else None
    raise error(f"There are {len(tables)} tables here. Name one with --table.", place, hint)


def _described(table: Table) -> dict[str, Json]:
    return {
        "name": table.name,
        "die": str(table.die) if table.die else None,
        "title": table.title,
        "source": table.source,
        "note": table.note,
        "columns": as_object(table.labels),
        "rows": [{key: row[key] for key in table.labels if key in row} for row in table],
    }


def _in_words(table: Table, row: Row, roller: Roller) -> str:
    """A row as "Name: text (Label: cell; Label: cell)". Our own rows' workings are left out of it."""
    row = Row({key: figures(cell, None) for key, cell in row.cells.items()}, row.place)
    columns = [key for key in table.labels if key in row and key not in (*BOOKKEEPING, "count")]
    prose = [key for key in _PROSE if key in columns][:1]

    def rolled(key: str) -> str:
        text = roller.expand(row, key, (table,))
        return text if row.is_ours else plain_text(text)

    if not row.is_ours and (label := lone_label(table, row)):
        return f"{plain_text(label)}: {rolled(columns[0])}"
    main = [*(key for key in columns if key == "name"), *prose] or (columns if len(columns) == 1 else [])
    others = [] if row.is_ours and main else [key for key in columns if key not in main]
    lead = ": ".join(map(rolled, main))
    labelled = [(capitalised(plain_text(table.labels[key])), rolled(key)) for key in others]
    rest = "; ".join(f"{label}: {cell}" if label else cell for label, cell in labelled)
    return f"{lead} ({rest})" if lead and rest else lead or rest
