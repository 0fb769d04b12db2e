"""What a step can hold, and what each of those is in a sum and in print."""

import re
from functools import lru_cache

from kitgen.immutable import immutable
from kitgen.phrases import reread_figure
from kitgen.rules.inline import result_columns
from kitgen.rules.row import Row
from kitgen.words import name_key

_NUMBER = re.compile(r"[+−-]?([0-9]{1,9}|[1-9][0-9]{0,2}(,[0-9]{3}){1,2})%?")
_DECIMAL = re.compile(r"[+−-]?[0-9]{0,9}\.[0-9]{1,9}")
_FRACTION = re.compile(r"([0-9])/([1-9][0-9]?)")
_FLAGS = {"yes": 1, "true": 1, "no": 0, "false": 0}


class Whole(int):
    """A cell that counts as a whole number, and prints as it was typed."""

    typed: str


class Fractional(float):
    """A cell such as 1/3 or 0.5."""

    typed: str


class Text(str):
    """Equal to any other spelling of the same name."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and name_key(str(self)) == name_key(str(other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


class Several(Text):
    """Names with semicolons between them, as `has` reads them. They print with commas."""


class _Nothing(Whole):
    typed = ""

    def __eq__(self, other: object) -> bool:
        return other in ("", 0)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __str__(self) -> str:
        return ""

    __hash__ = int.__hash__


NOTHING = _Nothing(0)
"""An empty cell or step: 0 in a sum, and no word in print."""

Plain = int | float | str


@immutable
class Held:
    """A row that a character has."""

    row: Row
    label: str
    """As the sheet prints it: "Sword +1"."""
    table: str = ""
    quantity: int = 1
    plus: int = 0

    @property
    def name(self) -> str:
        return self.row.name or self.label


Value = Plain | Held | list[Held]


def label_of(row: Row) -> str:
    return row.name or row.text or ", ".join(map(row.get, result_columns(row)))


def rows_in(value: Value) -> list[Held]:
    if isinstance(value, Held):
        return [value]
    return value if isinstance(value, list) else []


def first_of(rows: list[Held]) -> Value:
    return rows[0] if rows else NOTHING


@lru_cache(maxsize=4096)
def read_cell(typed: str) -> Plain:
    number: Whole | Fractional
    figures = typed.replace("−", "-").replace(",", "").removesuffix("%")
    if not typed:
        return NOTHING
    if _NUMBER.fullmatch(typed):
        number = Whole(figures)
    elif typed.lower() in _FLAGS:
        number = Whole(_FLAGS[typed.lower()])
    elif _DECIMAL.fullmatch(typed):
        number = Fractional(figures)
    elif found := _FRACTION.fullmatch(typed):
        number = Fractional(int(found[1]) / int(found[2]))
    else:
        return Text(typed)
    number.typed = typed
    return number


def plain(value: Value) -> Plain:
    """A row stands for its name."""
    if isinstance(value, Held):
        return Text(value.name)
    if isinstance(value, list):
        return Several("; ".join(each.name for each in value)) if value else NOTHING
    return value


def printed(value: Value) -> str:
    value = plain(value)
    if isinstance(value, str):
        return value.replace("; ", ", ") if isinstance(value, Several) else str(value)
    if isinstance(value, Whole | Fractional):
        return value.typed
    return reread_figure(f"{round(value, 2):,.10g}")


def typeset(text: str) -> str:
    """With true minus signs."""
    return re.sub(r"(?:(?<![\w-])|(?<=[dwW]\d)|(?<=[dwW]\d\d))-(?=\d)", "−", text)


def for_json(value: Value) -> Plain | list[str]:
    if isinstance(value, list):
        return [each.label for each in value]
    value = plain(value)
    if isinstance(value, str):
        return str(value)
    return int(value) if value == int(value) else float(value)
