"""All the tables of one game: ours, with the user's layered over them."""

import re
from collections.abc import Sequence
from pathlib import Path

from kitgen import bundled
from kitgen.chance import Chance
from kitgen.dice import looks_like_dice, parse_dice
from kitgen.problems import Problem, error
from kitgen.readers.files import SUFFIXES, read_tables
from kitgen.rules.row import Row
from kitgen.rules.table import Table
from kitgen.words import suggestion


class Rulebook:
    """Tables in subfolders, named `folder/stem`, are read only when one of that folder is asked for."""

    def __init__(self, system: str, house_rules: Sequence[Path] = (), encoding: str | None = None) -> None:
        self.system = system
        self.changes: list[str] = []
        """What the user's tables did to ours: "heritages.csv: 1 added, 1 changed"."""
        self.warnings: list[Problem] = []
        self._roots = [bundled.TABLES / "common", bundled.TABLES / system]
        self._folders: dict[str, dict[str, Table]] = {}

    def folder(self, folder: str) -> dict[str, Table]:
        """The tables of one subfolder, by their stems."""
        if folder not in self._folders:
            paths = [path for root in self._roots for path in sorted((root / folder).glob("*"))]
            self._folders[folder] = {
                raw.name: Table.from_raw(raw, f"{folder}/{raw.name}".lstrip("/"))
                for path in paths
                if path.suffix in SUFFIXES
                for raw in read_tables(path)
            }
        return self._folders[folder]

    def tables(self) -> list[Table]:
        folders = sorted({path.name for root in self._roots for path in root.glob("*") if path.is_dir()})
        return [table for folder in ["", *folders] for table in self.folder(folder).values()]

    def get(self, name: str) -> Table | None:
        folder, _, stem = name.rpartition("/")
        return self.folder(folder).get(stem)

    def __getitem__(self, name: str) -> Table:
        table = self.get(name)
        if table is None:
            hint = suggestion(name, [each.name for each in self.tables()])
            raise error(f'There is no table called "{name}".', hint=hint)
        return table

    def expand(self, row: Row, chance: Chance, column: str = "", **given: str) -> str:
        """A cell (the row's text by default) with each `{2d6}` rolled and each `{table}` drawn.

        A name in `given` stands for that text instead of a table.
        """

        def rolled(found: re.Match[str]) -> str:
            if found[1] in given:
                return given[found[1]]
            if looks_like_dice(found[1]):
                return f"{parse_dice(found[1]).roll(chance):,}"
            return self.draw_text(found[1], chance, **given)

        with row.blaming(column or "text"):
            return re.sub(r"(?<!\{)\{([^{}]+)\}(?!\})", rolled, row.get(column) if column else row.text)

    def draw_text(self, table: str, chance: Chance, /, **given: str) -> str:
        return self.expand(self[table].draw(chance), chance, **given)
