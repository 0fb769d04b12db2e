"""The numbers that a cell such as `3`, `1-3` or `18+` covers."""

import re
from dataclasses import dataclass
from functools import lru_cache
from math import inf

from kitgen.problems import error


@dataclass(frozen=True)
class Ranges:
    spans: tuple[tuple[float, float], ...]

    def __contains__(self, number: float) -> bool:
        return any(low <= number <= high for low, high in self.spans)


@lru_cache(maxsize=4096)
def parse_ranges(text: str) -> Ranges:
    found = re.fullmatch(r"(\d+)(?:[-–](\d+)|(\+))?", text)
    if not found:
        raise error(f'"{text}" is not a number or a range.', hint="Write one such as 3, 1-3 or 18+.")
    return Ranges(((int(found[1]), inf if found[3] else int(found[2] or found[1])),))
