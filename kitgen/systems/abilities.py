"""Reads the abilities in a character's file."""

from collections.abc import Mapping
from typing import NamedTuple

from kitgen.problems import Place, Problem, error, gathering, raise_any
from kitgen.rules.rulebook import Rulebook
from kitgen.saved import Locate
from kitgen.systems.lookups import ability_names, rows_listing
from kitgen.words import listing


class Scale(NamedTuple):
    """How a game rates an ability."""

    word: str
    """Such as "score"."""
    allowed: range
    average: int
    hint: str
    """For a value that is not allowed."""


def ability_named(rules: Rulebook, name: str, place: Place | None) -> str:
    table = rules["abilities"]
    titled = rows_listing(table, "title", name)
    return (titled[0] if titled else table.find(name, "ability", place)).name


def read_abilities(rules: Rulebook, typed: Mapping[str, int], scale: Scale, locate: Locate) -> dict[str, int]:
    problems: list[Problem] = []
    given: dict[str, int] = {}
    for name, value in typed.items():
        place = locate("abilities", name)
        with gathering(problems):
            ability = ability_named(rules, name, place)
            if ability in given:
                raise error(f"{ability} is given twice.", place, "Remove one of them.")
            given[ability] = value
            if value not in scale.allowed:
                raise error(f"{ability} cannot be {value}.", place, scale.hint)
    if missing := [name for name in ability_names(rules) if name not in given]:
        cause = f"There is no {scale.word} for {listing(missing, 'or')}."
        problems.append(
            Problem(cause, locate("abilities"), f"Add one such as {missing[0]}: {scale.average}.")
        )
    raise_any(problems)
    return {name: given[name] for name in ability_names(rules)}
