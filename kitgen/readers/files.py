"""Reads any supported file as tables."""

import csv
import re
from pathlib import Path
from typing import Any

from kitgen.problems import Place
from kitgen.readers.cells import RawRow, RawTable, column_key
from kitgen.readers.text import read_text
from kitgen.readers.tree import Tree, read_tree

SUFFIXES = (".csv", ".yaml")
_NOTES = ("source", "title", "note", "die")


def read_tables(path: Path, encoding: str | None = None) -> list[RawTable]:
    if path.suffix == ".csv":
        return [_csv_table(path, encoding)]
    tree = read_tree(path, encoding)
    shared = {"source": tree.value.get("source", "")}
    if "tables" in tree.value:
        return [
            _yaml_table(tree, name, ("tables", name), body, shared)
            for name, body in tree.value["tables"].items()
        ]
    return [_yaml_table(tree, path.stem, (), tree.value, shared)]


def _yaml_table(tree: Tree, name: str, keys: tuple[str, ...], body: Any, shared: dict[str, str]) -> RawTable:
    notes = dict(shared)
    if isinstance(body, dict):
        notes |= {key: body[key] for key in _NOTES if key in body}
        keys, body = (*keys, "rows"), body["rows"]
    entries = [entry if isinstance(entry, dict) else {"text": entry} for entry in body]
    rows = [
        RawRow({column_key(k): v.strip() for k, v in entry.items() if v}, tree.place(*keys, index))
        for index, entry in enumerate(entries)
    ]
    labels = {column_key(label): label for entry in entries for label in entry}
    return RawTable(name, labels, rows, tree.place(*keys), notes)


def _csv_table(path: Path, encoding: str | None) -> RawTable:
    lines = read_text(path, encoding).splitlines(keepends=True)
    notes: dict[str, str] = {}
    start = 0
    while lines[start].startswith("#"):
        if note := re.match(r"# (\w+): (.*)", lines[start]):
            notes[note[1]] = f"{notes.get(note[1], '')} {note[2]}".strip()
        start += 1
    reader = csv.reader(lines[start:])
    labels = {column_key(label): label for label in next(reader)}
    rows = [
        RawRow(
            {key: cell.strip() for key, cell in zip(labels, cells, strict=False) if cell.strip()},
            Place(str(path), start + reader.line_num),
        )
        for cells in reader
        if any(cells)
    ]
    return RawTable(path.stem, labels, rows, Place(str(path)), notes)


def read_own_tables(path, encoding, columns, wanted=""):
    from kitgen.readers.columns import standardised

    return [standardised(t, columns) for t in read_tables(path, encoding) if wanted in ("", t.name)]
