"""The words that kitgen prints round a user's own, in the language that is in force.

Code and templates give each phrase whole and in English, as with gettext, and the table `printed-words` has
a row for it. `$name` stands for a value. A bar parts a singular from its plural, which `$n` chooses between.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from string import Template

PLURAL_BAR = " | "


@dataclass(frozen=True)
class Language:
    tag: str = "en"
    """Such as `de` or `pt-BR`."""
    phrases: Mapping[str, str] = field(default_factory=dict, hash=False, repr=False)
    """By their English."""

    @property
    def code(self) -> str:
        return self.tag.partition("-")[0]


ENGLISH = Language()
_in_force: ContextVar[Language] = ContextVar("language", default=ENGLISH)


def language_in_force() -> Language:
    return _in_force.get()


@contextmanager
def in_language(language: Language) -> Iterator[None]:
    token = _in_force.set(language)
    try:
        yield
    finally:
        _in_force.reset(token)


def say(english: str, /, **values: object) -> str:
    forms = _in_force.get().phrases.get(english, english).split(PLURAL_BAR)
    if isinstance(number := values.get("n"), int):
        values["n"] = figure(number)
    form = forms[0 if number == 1 else -1]
    return Template(form).safe_substitute(values) if "$" in form else form


def phrase(english: str) -> str:
    """Marks a constant that will be given to `say`, so that the tests find it."""
    return english


_AND = phrase("$first and $last")
_OUR_KEYS = (
    *(phrase("level"), phrase("class"), phrase("heritage")),
    *(
        "name",
        phrase("text"),
        "background",
        "look",
        "motive",
        "keepsake",
        "gear",
        "damage",
        "range",
        "duration",
    ),
)


def figure(number: float) -> str:
    """With the language's marks for thousands and decimals."""
    model = say("10,000.5")
    return f"{number:,}".translate(str.maketrans({",": model[2:-5], ".": model[-2:-1]}))


def with_decimal_mark(figures: str) -> str:
    return figures.replace(".", figure(0.5)[1])


def reread_figure(number: str) -> str:
    """For a number that may be read again. English's "3,000" would be three in other languages."""
    return number if _in_force.get().code == "en" else number.replace(",", "")


def say_key(key: str) -> str:
    """A column or a step whose name kitgen fixes is one of our words. Any other is the user's own."""
    phrases = _in_force.get().phrases if key in _OUR_KEYS else {}
    return phrases.get(key) or phrases.get(key.capitalize(), key)


def say_dice(dice: str) -> str:
    """With the language's letter for a die: 2d6 is 2W6 in German."""
    return dice.replace("d", say("2d6")[1:-1])


def say_list(items: Iterable[str], pattern: str = _AND) -> str:
    *others, last = list(items) or [""]
    return say(pattern, first=", ".join(others), last=last) if others else last
