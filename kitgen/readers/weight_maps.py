"""YAML or JSON that holds only groups of names with numbers, such as `weather: {Clear: 5, Rain: 3}`.

The numbers may be odds, or prices or scores, so a group is a table only when the user asks for it by name.
"""

import re
from collections.abc import Iterator
from typing import Any

from kitgen.problems import Remark
from kitgen.readers.cells import RawTable
from kitgen.readers.columns import is_known_heading
from kitgen.readers.data_rows import is_by_roll, key_for, row_tables
from kitgen.readers.field_lines import is_usual
from kitgen.readers.source import Source
from kitgen.readers.tree import Keys
from kitgen.words import name_key

_NUMBER = re.compile(r"\d*\.?\d+ ?%?|\d+/\d+")
_LEAST_SHARE = 0.75
"""Of the values that must be numbers. The rest may be slips, which reading them as odds then names."""
_MOST_NOTES = 3
"""Such as a title, an author and a version."""


def read(source: Source) -> list[RawTable]:
    """Only the group that is wanted."""
    return [
        table
        for keys, group in (_groups(source) if source.wanted else ())
        if name_key(_name(keys)) == name_key(source.wanted)
        for table in row_tables(source.tree, keys, group, _name(keys), {})
    ]


def warn_of_weights(source: Source) -> None:
    for keys, _ in _groups(source)[:1]:
        cause = f'The numbers under "{keys[-1]}" are not used as odds.'
        hint = f'If they are odds, add --table "{_name(keys)}" --column "odds=text".'
        source.warnings.append(Remark(cause, source.tree.place(*keys), hint))


def _name(keys: Keys) -> str:
    return " ".join(map(str, keys))


def _groups(source: Source) -> list[tuple[Keys, Any]]:
    """None, if the file holds anything else but a few notes."""
    top = source.tree.value
    if not isinstance(top, dict) or key_for(top, "tables") or key_for(top, "rows"):
        return []
    held = {key: each for key, each in top.items() if not isinstance(each, str)}
    groups = list(_innermost(held, ())) if held and len(top) - len(held) <= _MOST_NOTES else []
    if not all(_is_of_names(group) for _, group in groups):
        return []
    values = [each for _, group in groups for each in group.values()]
    return (
        groups if sum(bool(_NUMBER.fullmatch(each)) for each in values) >= _LEAST_SHARE * len(values) else []
    )


def _innermost(value: Any, keys: Keys) -> Iterator[tuple[Keys, Any]]:
    if isinstance(value, dict) and value and not any(isinstance(each, str) for each in value.values()):
        for key, each in value.items():
            yield from _innermost(each, (*keys, key))
    else:
        yield keys, value


def _is_of_names(group: Any) -> bool:
    """A creature's `{hp: 3, ac: 7}` is of headings."""
    return (
        isinstance(group, dict)
        and all(isinstance(each, str) for each in group.values())
        and not is_by_roll(group)
        and 2 * sum(is_known_heading(key) or is_usual(key) for key in group) < len(group)
    )
