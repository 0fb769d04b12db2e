"""The base of every file that kitgen saves or a user writes: characters, decks, dungeons and recipes."""

from functools import cache
from typing import Annotated, Any, Protocol, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.fields import FieldInfo

from kitgen.problems import Place
from kitgen.words import name_key

FORMAT = 1
DEFAULT_SYSTEM = "bx"
"""The game of a file that names none."""
LONGEST_TEXT = 10_000
_EMPTY = ("", "~", "null")
_SECTION = object()
_ON = ("", "yes", "y", "true", "t", "on", "1")
_OFF = ("no", "n", "false", "f", "off", "0", "none")


def spelled(field: str) -> str:
    """A model's field as a file has it: `back_offset` is `back-offset`, and `from_` is `from`."""
    return field.rstrip("_").replace("_", "-")


class Saved(BaseModel):
    """Keys are spelled with hyphens in files and underscores in Python. An unknown key is an error."""

    model_config = ConfigDict(
        extra="forbid",
        alias_generator=spelled,
        validate_by_name=True,
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
        str_max_length=LONGEST_TEXT,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _as_people_type_it(cls, value: Any) -> Any:
        """Takes keys in any case and spacing, and an empty value as one not given."""
        if not isinstance(value, dict):
            return value
        fields = _fields_by_key(cls)
        tidied = {}
        for key, given in value.items():
            field = fields.get(name_key(str(key)))
            if field is None:
                tidied[key] = given
            elif given not in _EMPTY or field.annotation is str or field.is_required() or is_section(field):
                tidied[key if field.alias in value or field.alias in tidied else field.alias] = given
        return tidied

    def updated(self, changes: "Saved") -> Self:
        """A copy with the keys that `changes` was given."""
        return self.model_copy(update={name: getattr(changes, name) for name in changes.model_fields_set})


@cache
def _fields_by_key(model: type[Saved]) -> dict[str, FieldInfo]:
    return {name_key(name): field for name, field in model.model_fields.items()}


def is_off(value: object) -> bool:
    return str(value).casefold() in _OFF


def is_section(field: FieldInfo) -> bool:
    return _SECTION in field.metadata


def _as_section(value: Any) -> Any:
    if str(value).casefold() in _ON:
        return {}
    return None if is_off(value) else value


def section(model: Any) -> Any:
    """An optional group of keys, which `yes` or nothing turns on with its defaults and `no` turns off."""
    as_typed = BeforeValidator(_as_section, json_schema_input_type=model | bool | None)
    return Annotated[model | None, as_typed, _SECTION]


def as_list(value: Any) -> Any:
    return [value] if isinstance(value, str | int) else value


AsList = BeforeValidator(as_list)
"""Takes a lone value for a list of one."""
Names = Annotated[
    list[str], BeforeValidator(as_list, json_schema_input_type=str | list[str]), Field(max_length=1000)
]
"""One name, or a list of them."""


class Locate(Protocol):
    """Finds where a value stands in its file: `locate("gear", 2)`."""

    def __call__(self, *keys: str | int) -> Place | None: ...


def nowhere(*keys: str | int) -> None:
    """The `Locate` of something that has no file yet."""
