"""Turns typed models into plain data, at the two edges that need it: `--json` and templates.

A dataclass becomes an object with a key for each field, less any trailing underscore, so `from_` is written
as `from`. The metadata below changes that for one field: `note: str = field(default="", metadata=IF_ANY)`.
"""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeAlias, cast

from pydantic import BaseModel

Json: TypeAlias = "str | int | float | bool | list[Json] | dict[str, Json] | None"

IF_SET = {"json": "if set"}
"""The key is left out when the value is None."""
IF_ANY = {"json": "if any"}
"""The key is left out when the value is None, empty or zero."""
HIDDEN = {"json": "hidden"}
"""The key is always left out. A saved model says so as `Annotated[int, HIDDEN]`."""
MERGED = {"json": "merged"}
"""The value's own keys stand in its place."""


def as_json(value: object) -> Json:
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, (list, tuple)):
        return [each if type(each) is str else as_json(each) for each in value]
    return as_object(value)


def as_object(model: object) -> dict[str, Json]:
    """A dataclass, a saved model or a mapping."""
    kind: type = type(model)
    if (listed := _fields_of(kind)) is None:
        return {key: as_json(each) for key, each in cast(Mapping[str, object], model).items()}
    plain: dict[str, Json] = {}
    for name, key, rule in listed:
        value = getattr(model, name)
        if not rule:
            plain[key] = value if type(value) is str else as_json(value)
        elif rule == MERGED:
            plain |= as_object(value or {})
        elif not (rule == HIDDEN or (rule == IF_SET and value is None) or (rule == IF_ANY and not value)):
            plain[key] = as_json(value)
    return plain


@cache
def _fields_of(kind: type) -> list[tuple[str, str, Mapping[str, Any]]] | None:
    """None for a mapping."""
    if issubclass(kind, Mapping):
        return None
    if issubclass(kind, BaseModel):
        return [
            (name, name.rstrip("_"), HIDDEN if HIDDEN in each.metadata else {})
            for name, each in kind.model_fields.items()
        ]
    if not is_dataclass(kind):
        raise TypeError(f"{kind.__name__} has no plain form")
    return [(each.name, each.name.rstrip("_"), dict(each.metadata)) for each in fields(kind)]
