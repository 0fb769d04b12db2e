"""The base of every file that kitgen saves or a user writes: characters, decks, dungeons and recipes."""

from typing import Annotated, Any, Protocol

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from kitgen.problems import Place

FORMAT = 1
LONGEST_TEXT = 10_000


class Saved(BaseModel):
    """Keys are spelled with hyphens in files and underscores in Python. An unknown key is an error."""

    model_config = ConfigDict(
        extra="forbid",
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
        validate_by_name=True,
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
        str_max_length=LONGEST_TEXT,
        use_attribute_docstrings=False,
        defer_build=True,
    )


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str | int) else value


Names = Annotated[
    list[str], BeforeValidator(_as_list, json_schema_input_type=str | list[str]), Field(max_length=1000)
]
"""One name, or a list of them."""


class Locate(Protocol):
    """Finds where a value stands in its file: `locate("gear", 2)`."""

    def __call__(self, *keys: str | int) -> Place | None: ...


def nowhere(*keys: str | int) -> None:
    """The `Locate` of something that has no file yet."""
