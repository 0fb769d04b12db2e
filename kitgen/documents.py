"""Reads and writes the YAML files that hold models, wording each fault for the person who typed it."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from kitgen.problems import KitgenError, Problem, error, in_line_order
from kitgen.readers.tree import Keys, Tree
from kitgen.saved import FORMAT, Locate, Saved, nowhere
from kitgen.words import suggestion

Model = TypeVar("Model", bound=BaseModel)

_LONGEST_QUOTE = 40
_UNSPACED = re.compile(r"\w+:\S+")
_MUST_BE = {
    "int_parsing": "must be a whole number",
    "int_type": "must be a whole number",
    "int_parsing_size": "is too large",
    "float_parsing": "must be a number",
    "bool_parsing": "must be yes or no",
    "bool_type": "must be yes or no",
    "string_type": "must be a word or a line of text",
    "string_too_short": "must not be empty",
    "string_too_long": "must be at most {max_length} characters long",
    "too_short": "must have at least {min_length} entries",
    "too_long": "must have at most {max_length} entries",
    "list_type": "must be a list",
    "dict_type": "must be a group of keys and values",
    "model_type": "must be a group of keys and values",
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "must be at most {le}",
    "literal_error": "must be {expected}",
    "value_error": "{error}",
}


def top_keys(tree: Tree) -> dict[str, Any]:
    """A file's keys in lower case, once it is known to be a mapping in a format that we can read."""
    if not isinstance(tree.value, dict):
        raise error(
            "This file should hold keys and values.", tree.place(), 'Start with a line such as "name: Robin".'
        )
    keys = {key.casefold(): value for key, value in tree.value.items()}
    written = str(keys.get("format", FORMAT))
    if written.isdecimal() and float(written) > FORMAT:
        cause = f"This file is in format {written}, and this kitgen reads up to format {FORMAT}."
        raise error(cause, tree.place("format"), "Upgrade kitgen to open it.")
    return keys


def from_tree(model: type[Model], tree: Tree) -> Model:
    top_keys(tree)
    return validated(model, tree.value, tree.place)


def validated(
    model: type[Model], value: Any, locate: Locate = nowhere, naming: Callable[[str], str] = '"{}"'.format
) -> Model:
    try:
        return model.model_validate(value)
    except ValidationError as failure:
        problems: dict[Keys, Problem] = {}
        for fault in failure.errors():
            keys = _real_keys(fault, value)
            # A value that may take several forms fails once for each; the first says enough.
            problems.setdefault(tuple(keys), _worded(fault, keys, model, locate, naming))
        raise KitgenError(*in_line_order(problems.values())) from None


def keys_in(value: object) -> Collection[str | int]:
    """A mapping's keys or a list's indexes. Any other value has none."""
    if isinstance(value, list):
        return range(len(value))
    return value if isinstance(value, dict) else ()


def _real_keys(fault: ErrorDetails, value: Any) -> list[str | int]:
    """The fault's path as it is spelled in the file, without the labels that pydantic adds."""
    keys: list[str | int] = []
    for step in fault["loc"]:
        found = [key for key in keys_in(value) if _plain(key) == _plain(step)]
        if found:
            keys.append(step if step in found else found[0])
            value = value[keys[-1]]
    return [*keys, fault["loc"][-1]] if fault["type"] == "missing" else keys


def _plain(key: str | int) -> str:
    return str(key).casefold().replace("_", "-").replace(" ", "-").strip("-")


def _worded(
    fault: ErrorDetails,
    keys: list[str | int],
    model: type[BaseModel],
    locate: Locate,
    naming: Callable[[str], str],
) -> Problem:
    key = next((each for each in reversed(keys) if isinstance(each, str)), "")
    place = locate(*keys)
    fields = _fields_at(model, fault["loc"][:-1])
    if _UNSPACED.fullmatch(key):
        return Problem(f'"{key}" is read as one word.', place, "Put a space after the colon.")
    if fault["type"] == "extra_forbidden":
        return Problem(f"{naming(key)} is not a key that belongs here.", place, suggestion(key, fields))
    if fault["type"] == "missing":
        return Problem(f"{naming(key)} is missing.", place, f'Add a line that starts "{key}:".')
    must = _MUST_BE.get(fault["type"], "is not valid").format(**fault.get("ctx", {})).replace("'', ", "")
    if must.endswith("."):
        return Problem(must, place)
    given = fault["input"]
    quoted = (
        f', not "{given}"' if isinstance(given, str | int) and 0 < len(str(given)) <= _LONGEST_QUOTE else ""
    )
    hint = fields[key].description if key in fields and fault["type"] == "dict_type" else ""
    return Problem(f"{naming(key) if key else 'This'} {must}{quoted}.", place, hint or "")


def _fields_at(model: type[BaseModel], path: Keys) -> dict[str, FieldInfo]:
    for step in path:
        fields = (field for name, field in model.model_fields.items() if step in (name, field.alias))
        model = next((inner for field in fields for inner in _models_in(field.annotation)), model)
    return {field.alias or name: field for name, field in model.model_fields.items()}


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


class _Writer(yaml.SafeDumper):
    """Indents lists under their keys, and sets short groups of plain values on one line."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            values = list(data.values() if isinstance(data, dict) else data)
            is_short = len(str(values)) <= 44 and not any(isinstance(each, dict | list) for each in values)
            node.flow_style = is_short
        return node


def as_yaml(saved: Saved, comment: str) -> str:
    return yaml_when_wanted(saved, comment)()


def yaml_when_wanted(saved: Saved, comment: str) -> Callable[[], str]:
    """The file for a model as it is now: what it is, then every choice that is not a default."""
    whole = saved.model_dump(mode="json", by_alias=True)
    heading = {key: whole[key] for key in ("format", "system", "kind") if key in whole}
    chosen = saved.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    # A level is there to be raised, even if it is the first.
    kept = (key for key in whole if key in chosen or (key == "level" and whole[key]))
    body = heading | {key: chosen.get(key, whole[key]) for key in kept}
    dump = partial(yaml.dump, body, Dumper=_Writer, sort_keys=False, allow_unicode=True, width=110)
    return lambda: f"# {comment}\n{dump()}"
