"""A game's tables by name. One in a subfolder is named `folder/stem`. Each is read when it is needed."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from kitgen import bundled
from kitgen.problems import Problem, error, gathering, raise_any
from kitgen.readers.files import SUFFIXES
from kitgen.rules.our_files import our_table, tables_within
from kitgen.rules.row import Row
from kitgen.rules.table import Table
from kitgen.words import name_key

GAME_FILE = "game.yaml"
ANY_GAME = "any-game"
"""The folder of our tables that a game made of tables starts from."""


@cache
def _whole_table(path: Path, folder: str, stem: str) -> Table:
    return borrowed(our_table(path, folder, stem))


@cache
def _subfolders(root: Path) -> list[str]:
    return [path.name for path in root.glob("*") if path.is_dir()]


@cache
def _files(roots: tuple[Path, ...], folder: str) -> list[Path]:
    paths = (path for root in roots for path in sorted((root / folder).glob("*")))
    return [path for path in paths if path.suffix in SUFFIXES and path.name != GAME_FILE]


@cache
def _file_keys(roots: tuple[Path, ...], folder: str) -> set[str]:
    return {name_key(path.stem) for path in _files(roots, folder)}


def borrowed(table: Table, own_folder: str = "") -> Table:
    """A row that says `from: bx/spells/cleric` fills its empty cells from its namesake there."""
    if "from" not in table.labels:
        return table
    rows, problems = [], list[Problem]()
    for row in table:
        with gathering(problems), row.blaming("from"):
            rows.append(_with_cells_of_model(row, own_folder))
    raise_any(problems)
    labels = {column: column for row in rows for column in row.cells} | table.labels
    return replace(table, rows=rows, labels=labels)


def _with_cells_of_model(row: Row, own_folder: str, trail: tuple[Row, ...] = ()) -> Row:
    """Row by row, since a model may stand in the very table that is being read."""
    found = re.fullmatch(r"([a-z]+)/([\w/-]+)(?::(.+))?", row.get("from"))
    if not found or not (bundled.TABLES / found[1]).is_dir():
        if found and found[1] == own_folder:
            hint = "Copy the cells, or borrow from one of our games."
            raise error("A row cannot borrow from its own game.", hint=hint)
        return row
    if (table := Library(found[1], borrows=False).get(found[2])) is None:
        raise error(f'{found[1]} has no table called "{found[2]}".')
    model = table.find((found[3] or row.name).strip())
    if any(model is each for each in (*trail, row)):
        raise error(f'"{row.name}" borrows from itself.', hint="Name another row.")
    model = _with_cells_of_model(model, "", (*trail, row))
    return Row(model.cells | row.cells, row.place)


class Library:
    def __init__(self, system: str, frozen: str = "", borrows: bool = True) -> None:
        """`frozen` names a folder of tables as they once were, which take the place of today's."""
        self.system, self._borrows = system, borrows
        defaults = ANY_GAME if (bundled.TABLES / system / GAME_FILE).exists() else ""
        self._roots = tuple(bundled.TABLES / name for name in ("common", defaults, system, frozen) if name)
        self.folders = sorted({name for root in self._roots for name in _subfolders(root)})
        self._indexes: dict[str, dict[str, Table | Path]] = {}
        self.changed: set[str] = set()
        """The names of the tables that were `put` here."""

    def folder(self, folder: str) -> dict[str, Table]:
        """The tables of one subfolder, by their stems."""
        return {stem: self._table(folder, stem) for stem in self._index(folder)}

    def tables(self) -> list[Table]:
        return [table for folder in ["", *self.folders] for table in self.folder(folder).values()]

    def get(self, name: str) -> Table | None:
        """The table of this name, in any letter case and with spaces or hyphens."""
        folder, _, stem = name.rpartition("/")
        folder = folder.strip().lower()
        stems = self._index(folder)
        if stem in stems:
            return self._table(folder, stem)
        key = name_key(stem)
        return next((self._table(folder, each) for each in stems if name_key(each) == key), None)

    def find(self, name: str) -> Table | None:
        """Also by the names that people use: "creatures", "cleric spells", or a folder of one table."""
        table, key = self.get(name), name_key(name)
        if table is not None or "/" in name:
            return table
        for folder in sorted(self.folders, key=lambda each: not self._is_likely(each, key)):
            stems = self.stems(folder)
            for stem in stems:
                spellings = [
                    stem,
                    f"{stem} {folder}",
                    f"{folder} {stem}",
                    folder if len(stems) == 1 else stem,
                ]
                if key in map(name_key, spellings):
                    return self._table(folder, stem)
        return None

    def stems(self, folder: str) -> list[str]:
        """The keys of `folder`, which a search can try without reading its tables."""
        return list(self._index(folder))

    def names(self) -> list[str]:
        """Of every table, without reading any."""
        return [f"{each}/{stem}".lstrip("/") for each in ["", *self.folders] for stem in self._index(each)]

    def _index(self, folder: str) -> dict[str, Table | Path]:
        """Each stem's table, or the file that has it until that is read."""
        if folder and folder not in self.folders:
            return {}
        if folder not in self._indexes:
            paths = _files(self._roots, folder)
            self._indexes[folder] = {stem: path for path in paths for stem in tables_within(path)}
        return self._indexes[folder]

    def _table(self, folder: str, stem: str) -> Table:
        index = self._index(folder)
        found = index[stem]
        if isinstance(found, Path):
            read = _whole_table if self._borrows else our_table
            found = index[stem] = read(found, folder, stem)
        return found

    def _is_likely(self, folder: str, key: str) -> bool:
        """A folder or a file of that name comes before a table that only shares a file with others."""
        return name_key(folder) in key or key in _file_keys(self._roots, folder)

    def put(self, table: Table) -> None:
        folder, _, stem = table.name.rpartition("/")
        if folder and folder not in self.folders:
            self.folders.append(folder)
        self._index(folder)[stem] = table
        self.changed.add(table.name)
