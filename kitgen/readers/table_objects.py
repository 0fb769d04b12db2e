"""Tables as programs save them: objects, at any depth, that hold their rows beside a name and dice."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from kitgen.dice import looks_like_dice
from kitgen.readers.cells import RawTable, tidied
from kitgen.readers.columns import renamed, role_of
from kitgen.readers.data_rows import is_by_roll, key_for, row_tables
from kitgen.readers.source import Source
from kitgen.readers.structured import ABOUT, rolled_rows
from kitgen.readers.tree import Keys, Tree, texts_in
from kitgen.words import name_key

Object = dict[str, Any]

_ROWS = ("table", "rows", "roll", "rolls", "results", "outcomes")
_PERHAPS_ROWS = ("entries", "items", "options", "values")
"""A spell has entries and a shop has items, so these are rows only with dice or weights."""
_DICE = ("die", "dice", "roll", "formula", "diceexpression", "dicetype", "dietype")
_RESULTS = ("content", "value")
_LABELS = (*ABOUT, "tags", "aliases")


def read(source: Source) -> list[RawTable]:
    """Nothing unless all of the file's lists are in such objects, so that none is lost."""
    found = list(_walk((), source.tree.value))
    if not all(found):
        return []
    return [table for keys, given in filter(None, found) for table in _tables(source.tree, keys, given)]


def _walk(keys: Keys, value: Any) -> Iterator[tuple[Keys, Object] | None]:
    """Each table's object, and None for anything else that could be a table or an entry."""
    if isinstance(value, list):
        for at, each in enumerate(value):
            yield from list(_walk((*keys, at), each)) or [None]
    elif _is_table(keys, value):
        yield keys, value
    elif is_by_roll(value):
        yield None
    elif isinstance(value, dict):
        groups = {key: each for key, each in value.items() if not isinstance(each, str)}
        inner = {key: each for key, each in groups.items() if name_key(key) not in _LABELS}
        are_tables = any(_is_table((*keys, key), each) for key, each in inner.items())
        for key, each in inner.items():
            found = list(_walk((*keys, key), each))
            yield from found or [None] * (are_tables and isinstance(each, dict))


def _is_table(keys: Keys, given: Any) -> bool:
    lists = _row_lists(given) if isinstance(given, dict) else {}
    if not lists or (
        "rows" in lists and "colLabels" not in given and not (keys and isinstance(keys[-1], int))
    ):
        # That is kitgen's own form, in which a stray key is a slip.
        return False
    others = [key for key in given if not isinstance(given[key], str) and name_key(key) not in _LABELS]
    if key_for(given, "text"):
        # That is an entry with a table in it, as a wand may have.
        return False
    return bool(keys) or (len(others) == 1 and bool(_title(given) or _die(given)))


def _row_lists(given: Object) -> dict[str, Any]:
    if "colLabels" in given and (labelled := rolled_rows(given)):
        return dict([labelled])
    return {
        key: rows
        for key, rows in given.items()
        if not isinstance(rows, str) and (rolled_rows({"name": "", key: rows}) or _are_rows(key, rows, given))
    }


def _are_rows(key: str, rows: Any, holder: Object) -> bool:
    if name_key(key) not in _ROWS + _PERHAPS_ROWS or not (isinstance(rows, list) or is_by_roll(rows)):
        return False
    if not any(map(str.isalpha, "".join(texts_in(rows)))):
        return False
    if _die(holder) or is_by_roll(rows) or all(map(_shows_odds, rows)):
        return True
    return name_key(key) in _ROWS and not any(isinstance(row, dict) and key_for(row, "name") for row in rows)


def _shows_odds(row: Any) -> bool:
    if isinstance(row, list):
        return bool(row[1:]) and str(row[0]).isdecimal()
    return bool(key_for(row, "weight")) and not key_for(row, "name")


def _title(given: Object) -> str:
    return _text(given, key_for(given, "name") or key_for(given, "title"))


def _die(given: Object) -> str:
    texts = (_text(given, key) for key in given if name_key(key).replace(" ", "") in _DICE)
    return next(filter(looks_like_dice, texts), "")


def _text(given: Object, key: str) -> str:
    value = given.get(key)
    return value if isinstance(value, str) else ""


def _tables(tree: Tree, keys: Keys, given: Object) -> Iterator[RawTable]:
    lists, place = _row_lists(given), tree.place(*keys)
    name = keys[-1] if keys and isinstance(keys[-1], str) else ""
    for key, rows in lists.items():
        notes = {
            "title": f"{_title(given) or name} {key}" if len(lists) > 1 else _title(given),
            "die": _die(given),
            "note": _text(given, key_for(given, "description")),
            "source": _text(given, key_for(given, "source")),
        }
        notes = {kind: tidied(note, place) for kind, note in notes.items()}
        yield from map(_with_results, row_tables(tree, (*keys, key), rows, name * (len(lists) == 1), notes))


def _with_results(table: RawTable) -> RawTable:
    """Dice beside rows with weights are not what those rows are rolled with."""
    results = [key for key in _RESULTS if key in table.labels]
    if results and {"name", "text"}.isdisjoint(map(role_of, table.labels)):
        table = renamed(table, {results[0]: "text"})
    if "weight" in table.labels and table.labels.keys().isdisjoint({"roll", "range", "min"}):
        table = replace(table, notes={kind: note for kind, note in table.notes.items() if kind != "die"})
    return table
