"""How every game words what is odd in a character's file."""

from collections.abc import Iterable

from kitgen.problems import Place, Problem
from kitgen.words import near_miss

COUNTED = "It is counted all the same."


def as_typed(kind: str, name: str, known: Iterable[str], place: Place | None) -> Problem:
    cause = f'There is no {kind} called "{name}", so it is printed as typed.'
    return Problem(cause, place, near_miss(name, known))
