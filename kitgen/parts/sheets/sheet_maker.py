"""Makes a character's sheet, and its lines on the roster, from a row whose columns have their places."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitgen.card import Fact
from kitgen.immutable import immutable
from kitgen.layouts.rosters import Brief
from kitgen.parts.sheets import cells
from kitgen.parts.sheets.columns import ON_TOP, Column
from kitgen.parts.sheets.headings import is_in
from kitgen.parts.sheets.model import OwnCharacter
from kitgen.phrases import say
from kitgen.readers.cells import RawRow
from kitgen.readers.rich_text import plain_text
from kitgen.systems.sheet import Summary
from kitgen.systems.sheet_blocks import Block, BlockSheet, Kind, Line
from kitgen.words import capitalised

_NO_NAME = "_" * 16
_MOST_SCORES_ON_TOP = 4
_FEW_FIGURES = 6
_LETTERS_IN_BRIEF = 72
_LINES_TO_WRITE_ON = 3
_MOST_FIGURES_IN_BRIEF = 10
_LONGEST_FIGURE_IN_BRIEF = 9
_LONGEST_IN_BRIEF = 110
_MOST_NOTES = 3


@immutable
class SheetMaker:
    columns: Sequence[Column]

    def character(self, row: RawRow) -> OwnCharacter:
        row = replace(
            row, cells={key: plain_text(cell) for key, cell in row.cells.items()}, typed=row.cells | row.typed
        )
        name = " ".join(row.cells.get("name", "").split())
        line, flavour = self._under_name(row)
        player = " ".join(self._values(row, "player"))
        blocks = [each for each in self._blocks(row) if each.entries or each.lines]
        sheet = BlockSheet(name or _NO_NAME, blocks, line, flavour, player=player)
        fields = {x.heading or x.key: row.cells[x.key] for x in self.columns if x.key in row.cells}
        look, motive = self._short_detail(row, "look"), self._short_detail(row, "motive")
        brief = Brief(self._summary(row, sheet), sheet.name, look, motive, player=player)
        return OwnCharacter(name, line, player, fields, blocks, sheet, brief)

    def _of(self, *roles: str) -> list[Column]:
        return [each for role in roles for each in self.columns if each.role == role]

    def _values(self, row: RawRow, *roles: str) -> list[str]:
        return [" ".join(row.cells[each.key].split()) for each in self._of(*roles) if each.key in row.cells]

    def _under_name(self, row: RawRow) -> tuple[str, str]:
        """Such as "Dwarf Fighter 3", and then the background, which moves up if there is no class."""
        callings, backgrounds = self._values(row, "calling"), self._values(row, "background")
        if not self._of("calling", "subtitle"):
            callings, backgrounds = backgrounds, []
        who = " ".join([*self._values(row, "people"), " · ".join(callings)]).strip()
        levels = " ".join(self._values(row, "level"))
        if levels and self._values(row, "calling") and not who[-1].isdigit():
            who, levels = f"{who} {levels}", ""
        parts = [who, levels and say("Level $level", level=levels), *self._values(row, "subtitle")]
        return capitalised(" · ".join(filter(None, parts))), capitalised(" · ".join(backgrounds))

    def _blocks(self, row: RawRow) -> Iterator[Block]:
        boxes, scores = self._of(*ON_TOP), self._of("scores")
        if len(scores) <= _MOST_SCORES_ON_TOP and len(boxes) + len(scores) <= _FEW_FIGURES:
            # A light game's few figures look best side by side.
            boxes, scores = [*boxes, *scores], []
        yield self._figures(row, say("Numbers"), "numbers", boxes)
        yield self._figures(row, say("Abilities"), "scores", scores)
        yield self._figures(row, say("Saving throws"), "saves", self._of("saves"))
        yield self._attacks(row)
        yield self._figures(row, say("Skills"), "scores", self._of("skills"))
        for title, columns in _by_title(self._of("figures"), say("Scores")).items():
            yield self._figures(row, title, "scores", columns)
        for title, columns in _by_title(self._of("list")).items():
            filled = [row.cells[each.key] for each in columns if each.key in row.cells]
            found = filled if columns[1:] else [item for cell in filled for item in cells.items(cell)]
            yield Block(title, "list", cells.list_lines(found), lines=_spare_lines(columns))
        yield self._figures(row, say("Running totals"), "list", self._of("purse"))
        details = [
            Line(each.heading, _detail(row.typed.get(each.key, "")))
            for each in self._of("detail")
            if each.key in row.cells or each.is_empty
        ]
        yield Block(say("Who you are"), "text", details)
        for column in self._of("text"):
            entries = cells.paragraphs(row.typed.get(column.key, ""))
            yield Block(column.heading or say("Your story"), "text", entries, lines=_spare_lines([column]))

    def _figures(self, row: RawRow, title: str, kind: Kind, columns: Sequence[Column]) -> Block:
        """A box with no figure stays, to be written in, unless the whole block is only for others."""
        is_wanted = kind == "numbers" or any(each.key in row.cells or each.is_empty for each in columns)
        return Block(title, kind, [self._figure(row, each) for each in columns if is_wanted])

    def _figure(self, row: RawRow, column: Column) -> Line:
        line = cells.figure(column.label, row.cells.get(column.key, ""))
        notes = [line.note, cells.with_minus(self._owned(row, column, "modifier"))]
        return replace(
            line, note=", ".join(filter(None, notes)), pencil=column.role in ("health", "pools", "purse")
        )

    def _owned(self, row: RawRow, owner: Column, role: str) -> str:
        return ", ".join(
            row.cells[x.key] for x in self._of(role) if x.owner == owner.key and x.key in row.cells
        )

    def _attacks(self, row: RawRow) -> Block:
        lines = []
        for column in self._of("attacks"):
            hit, damage, reach = (self._owned(row, column, role) for role in ("hit", "damage", "range"))
            lines += [
                replace(each, value=each.value or hit, damage=each.damage or damage, range=reach)
                for each in cells.attack_lines(row.cells.get(column.key, ""))
            ]
        return Block(say("Attacks"), "attacks", lines, lines=_spare_lines(self._of("attacks")))

    def _short_detail(self, row: RawRow, group: str) -> str:
        found = (row.cells.get(each.key, "") for each in self._of("detail") if is_in(each.heading, group))
        return next((capitalised(each) for each in found if len(each) <= _LONGEST_IN_BRIEF), "")

    def _summary(self, row: RawRow, sheet: BlockSheet) -> Summary:
        """The boxes, and then the saves or else the scores, as far as a row has room."""
        saves = [
            each
            for each in self._of("saves")
            if not is_in(each.label, "scores") or is_in(each.label, "saves")
        ]
        boxes = self._of(*ON_TOP)
        second = saves or self._of("scores") or self._of("figures")
        second = second if _has_room([*boxes[:2], *second]) else []
        first = [each for at, each in enumerate(boxes, 1) if _has_room([*boxes[:at], *second])]
        attacks = [
            ", ".join(filter(None, [f"{each.label} {each.value}".strip(), each.damage]))
            for each in self._attacks(row).entries
        ]
        notes = [
            text
            for block in sheet.blocks
            if block.kind == "list" and block.entries and not any(each.pencil for each in block.entries)
            if len(text := f"{block.title}: {', '.join(x.label for x in block.entries)}") <= _LONGEST_IN_BRIEF
        ]
        short_attacks = [each for each in attacks if len(each) <= _LONGEST_IN_BRIEF // 2]
        return Summary(
            sheet.line, _facts(row, first), _facts(row, second), short_attacks, notes[:_MOST_NOTES]
        )


def _detail(cell: str) -> str:
    """An address keeps its small letter."""
    return cells.worded(cell) if "." in cell.partition(" ")[0] else capitalised(cells.worded(cell))


def _has_room(columns: Sequence[Column]) -> bool:
    letters = sum(max(len(each.label), 5) for each in columns)
    return len(columns) <= _MOST_FIGURES_IN_BRIEF and letters <= _LETTERS_IN_BRIEF


def _facts(row: RawRow, columns: Sequence[Column]) -> list[Fact]:
    lines = (cells.figure(each.label, row.cells.get(each.key, "")) for each in columns)
    return [Fact(x.label, x.value if 0 < len(x.value) <= _LONGEST_FIGURE_IN_BRIEF else "–") for x in lines]


def _by_title(columns: Sequence[Column], usual: str = "") -> dict[str, list[Column]]:
    blocks: dict[str, list[Column]] = {}
    for column in columns:
        blocks.setdefault(column.title or usual or column.heading, []).append(column)
    return blocks


def _spare_lines(columns: Sequence[Column]) -> int:
    """A column that is empty for everyone is there to be filled in at the table."""
    return _LINES_TO_WRITE_ON if columns and all(each.is_empty for each in columns) else 0
