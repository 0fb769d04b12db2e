"""Faults in the user's input, as values with a place, a cause and a hint."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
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


@dataclass(frozen=True)
class Remark(Problem):
    """A warning of something that may well be meant, so `check` passes it."""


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


# These two are classes, as reading one character enters dozens and a generator is slower to enter.
class gathering(AbstractContextManager[object]):
    """Adds the block's problems to a list and goes on, so that all can be shown at once."""

    def __init__(self, problems: list[Problem]) -> None:
        self._problems = problems

    def __exit__(self, kind: object, failure: BaseException | None, traceback: object) -> bool | None:
        if not isinstance(failure, KitgenError):
            return None
        self._problems.extend(failure.problems)
        return True


class placed(AbstractContextManager[object]):
    """Gives a place to any of the block's problems that has none."""

    def __init__(self, place: Place | None) -> None:
        self._place = place

    def __exit__(self, kind: object, failure: BaseException | None, traceback: object) -> None:
        if isinstance(failure, KitgenError):
            problems = (replace(each, place=each.place or self._place) for each in failure.problems)
            raise KitgenError(*problems) from None
