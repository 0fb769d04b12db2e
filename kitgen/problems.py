"""Faults in the user's input, as values with a place, a cause and a hint."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Place:
    """A file, with the line and any finer part of it, such as "cell B4" or "page 2"."""

    file: str
    line: int | None = None
    part: str = ""

    def __str__(self) -> str:
        line = f"line {self.line}" if self.line else ""
        return ", ".join(filter(None, [self.file, line, self.part]))


@dataclass(frozen=True)
class Problem:
    """One fault or warning. The cause and the hint are whole sentences."""

    cause: str
    place: Place | None = None
    hint: str = ""

    def __str__(self) -> str:
        message = f"{self.cause} {self.hint}".strip()
        return f"{self.place}: {message}" if self.place else message


class KitgenError(Exception):
    """Input that kitgen cannot use, with every problem found in it."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def error(cause: str, place: Place | None = None, hint: str = "") -> KitgenError:
    return KitgenError(Problem(cause, place, hint))


def raise_any(problems: Iterable[Problem]) -> None:
    if distinct := dict.fromkeys(problems):
        raise KitgenError(*distinct)


def in_line_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: (problem.place and problem.place.line) or 0)


@contextmanager
def gathering(problems: list[Problem]) -> Iterator[None]:
    """Adds the block's problems to a list and goes on, so that all can be shown at once."""
    try:
        yield
    except KitgenError as failure:
        problems.extend(failure.problems)


@contextmanager
def placed(place: Place | None) -> Iterator[None]:
    """Gives a place to any of the block's problems that has none."""
    try:
        yield
    except KitgenError as failure:
        raise KitgenError(*(replace(each, place=each.place or place) for each in failure.problems)) from None
