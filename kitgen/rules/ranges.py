"""The numbers that a cell such as `3`, `1-3` or `18+` covers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from kitgen.problems import error
from kitgen.readers.keys import Span, key_spans
from kitgen.words import listing

_MOST_RUNS_SHOWN = 8


@dataclass(frozen=True)
class Ranges:
    spans: tuple[Span, ...]

    def __contains__(self, number: float) -> bool:
        return any(low <= number <= high for low, high in self.spans)


@lru_cache(maxsize=4096)
def parse_ranges(text: str) -> Ranges:
    if spans := key_spans(text):
        return Ranges(spans)
    raise error(f'"{text}" is not a number or a range.', hint="Write one such as 3, 1-3 or 18+.")


def runs(indexes: Iterable[int]) -> list[list[int]]:
    """Rising numbers, in groups that have no gaps."""
    grouped = groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])
    return [[index for _, index in group] for _, group in grouped]


def worded(indexes: Iterable[int], totals: Sequence[int], joiner: str) -> str:
    """Some of a die's totals, as in "2, 5–7 and 9"."""
    ends = [(totals[run[0]], totals[run[-1]]) for run in runs(indexes)]
    parts = [str(low) if low == high else f"{low}–{high}" for low, high in ends]
    return listing([*parts[:_MOST_RUNS_SHOWN], "more"] if parts[_MOST_RUNS_SHOWN:] else parts, joiner)
