"""A saved character of a game, with its sheet, its pocket zine and its spells."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace

from kitgen.immutable import immutable
from kitgen.plain import MERGED
from kitgen.problems import Problem, error, raise_any
from kitgen.saved import Locate
from kitgen.systems.bonuses import override_problems
from kitgen.systems.protocol import Character, KnownSpell, SavedCharacter
from kitgen.systems.row_checks import as_typed
from kitgen.systems.sheet import AttackLine, ItemLine, SaveLine, SheetOfBlocks, TraitLine
from kitgen.systems.sheet_blocks import Block, Kind, Line
from kitgen.systems.tabular.fill import filled_sheet, summary
from kitgen.systems.tabular.game import Game
from kitgen.systems.tabular.game_keys import PERSONA, PLANNED
from kitgen.systems.tabular.pocket import pocket
from kitgen.systems.tabular.roll import level_fault
from kitgen.systems.tabular.run import Run
from kitgen.systems.tabular.saved import choices_in
from kitgen.systems.tabular.values import Plain, for_json, printed, rows_in
from kitgen.words import near_miss


@immutable(kw_only=True)
class GameSheet(SheetOfBlocks):
    values: Mapping[str, Plain | list[str]]
    """What each step came to."""
    chosen: Mapping[str, Plain | list[str]] = field(metadata=MERGED)
    """The steps that the game lists under `json`, with its class and heritage."""


def derive(game: Game, saved: SavedCharacter, locate: Locate) -> Character:
    run = _checked_run(game, saved, locate)
    values, blocks = run.scope.values, filled_sheet(game, run)
    results = {
        name: for_json(values[name.lower()])
        for name, step in game.file.character.items()
        if step.verb not in ("give", "buy", "require", "swap")
    }
    exported = {*PLANNED, *map(str.lower, game.file.json_)}
    worked_out = {key: printed(values[key]) for key in PERSONA if key in values and not getattr(saved, key)}
    spells = list(_spells(run))
    sheet = GameSheet(
        persona=replace(saved.persona(), **worked_out),
        level=run.choices.level,
        classes={each.name: run.choices.level for each in rows_in(values.get("class", []))},
        abilities={name: run.scope.whole(name) for name in game.file.abilities},
        hp=hp if isinstance(hp := for_json(values.get("hp", 0)), int) else 0,
        saves=[SaveLine(each.label, each.label, _figure(each.value), 0) for each in _lines(blocks, "saves")],
        attacks=list(map(_attack, _lines(blocks, "attacks"))),
        traits=[TraitLine(each.label, each.value) for each in _lines(blocks, "text")],
        gear=[ItemLine(x.label, x.quantity, x.table, printed(run.scope.cell(x, "text"))) for x in run.gear],
        spells=[spell.name for spell in spells],
        summary=summary(game, run, blocks),
        workings=run.workings,
        game=game.file.title,
        blocks=blocks,
        values=results,
        chosen={name: value for name, value in results.items() if name.lower() in exported},
    )
    unmade = [*run.unmade, *(f"the rolls of {key}" for key in sorted(run.scope.rolls.unmade))]
    warnings = [*run.warnings, *_misspelt_gear(game, run, locate)]
    return Character(saved, sheet, pocket(sheet), spells, warnings, unmade)


def _checked_run(game: Game, saved: SavedCharacter, locate: Locate) -> Run:
    choices = choices_in(game.file, saved, locate)
    numbers = [name for name, step in game.file.character.items() if step.value or step.roll]
    problems = override_problems(choices.overrides, numbers, locate)
    rows = []
    for key in PLANNED:
        if (step := game.file.step(key)) and key not in choices.made:
            problems.append(Problem(f'"{key}" is missing.', locate(), f'Add a line that starts "{key}:".'))
        elif step and (row := game.rules[step.table].get(str(choices.made[key]))):
            rows.append(row)
    if reason := level_fault(game, choices.level, rows):
        problems += error(reason, locate("level")).problems
    raise_any(problems)
    return game.run(choices, locate=locate)


def _lines(blocks: Sequence[Block], kind: Kind) -> list[Line]:
    return [line for block in blocks if block.kind == kind for line in block.entries]


def _figure(printed_value: str) -> int:
    found = re.search(r"-?\d{1,9}", printed_value.replace("−", "-"))
    return int(found[0]) if found else 0


def _attack(line: Line) -> AttackLine:
    kind, notes = "ranged" if line.range else "melee", [line.note] if line.note else []
    damage = line.damage.replace("−", "-")
    return AttackLine(line.label, line.label, kind, _figure(line.value), damage, line.range, notes)


def _spells(run: Run) -> Iterator[KnownSpell]:
    figures = {"level": run.choices.level, "healing": 0}
    for each in {(each.table, each.name): each for each in run.rows}.values():
        folder, _, spell_list = each.table.partition("/")
        if folder == "spells":
            yield KnownSpell(each.name, each.row if each.row.place.file else None, spell_list, figures)


def _misspelt_gear(game: Game, run: Run, locate: Locate) -> Iterator[Problem]:
    """A game may hand out things that its tables of gear do not list, so only a near miss is odd."""
    known = [row.name for table in game.gear_tables for row in table]
    for at, thing in enumerate(run.gear):
        if not thing.table and (place := locate("gear", at)) and near_miss(thing.name, known):
            cells = (cell for table in game.rules.tables() for row in table for cell in row.cells.values())
            texts = (*(step.give for step in game.file.character.values()), *cells)
            words = re.sub(r"\d+", "", thing.name).strip()
            if not any(words in text for text in texts):
                yield as_typed("gear", thing.name, known, place)
