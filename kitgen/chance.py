"""Random streams, split by name so that one roll never shifts another."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Built on `Random.random()` alone, the one sequence that Python keeps the same between versions."""

    def __init__(self, seed: str) -> None:
        self.seed = seed

    @cached_property
    def _random(self) -> Random:
        """Seeding is slow, and many a stream is only split or never drawn from."""
        return Random(self.seed.encode("utf-8", "replace"))

    def split(self, *names: str | int) -> "Chance":
        """An independent stream, the same whatever has been drawn from this one."""
        return Chance("/".join([self.seed, *map(str, names)]))

    def uniform(self, low: float = 0, high: float = 1) -> float:
        return low + (high - low) * self._random.random()

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self._random.random() * (high - low + 1))

    def happens(self, probability: float) -> bool:
        return self._random.random() < probability

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def weighted(self, items: Sequence[T], weights: Iterable[float]) -> T:
        return items[self.weighted_index(weights)]

    def weighted_index(self, weights: Iterable[float]) -> int:
        totals = list(accumulate(weights))
        return bisect_right(totals, self.uniform(0, totals[-1]))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random.random())
