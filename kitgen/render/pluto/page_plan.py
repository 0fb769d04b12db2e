"""Chooses the cuts at which a text's pages and columns end."""

from collections.abc import Sequence
from itertools import groupby

from kitgen.immutable import immutable
from kitgen.render.pluto.cuts import Cut

_EVEN = 1
"""In points. Of two ways that are this close in height, the one with the longer left column is taken."""


@immutable
class PlannedPage:
    start: int
    """The index of a cut, as are its `column_breaks`."""
    column_breaks: list[int]
    is_too_tall: bool = False
    """It holds one thing that cannot be cut, and must be left to run on."""


def balanced(cuts: Sequence[Cut], start: int, end: int) -> tuple[float, int]:
    """The height of what lies between two cuts when it is in two columns, and where the second starts."""

    def height(at: int) -> float:
        right = cuts[end].above - cuts[at].below if at < end else 0
        return max(cuts[at].above - cuts[start].below, right)

    heights = [(height(at), at) for at in range(end, start, -1) if at == end or cuts[at].is_good]
    least = min(heights)[0]
    return next(each for each in heights if each[0] <= least + _EVEN)


def plan_pages(cuts: Sequence[Cut], notes: Sequence[float], foot: float, room: float) -> list[PlannedPage]:
    """`notes` has the height of all the footnotes that are called before each cut. Any take `foot` more."""
    pages, start, last = [], 0, len(cuts) - 1
    while start < last:
        fitting = []
        for end in range(start + 1, last + 1):
            if cuts[end].depth - cuts[start].depth > 2.2 * room:
                break
            height, breaks = _filled(cuts, start, end)
            called = notes[end] - notes[start]
            if height + (called and called + foot) <= room:
                fitting.append((cuts[end].is_good, end, breaks))
        _, end, breaks = max(fitting, default=(False, start + 1, []))
        pages.append(PlannedPage(start, breaks, not fitting))
        start = end
    return pages


def _filled(cuts: Sequence[Cut], start: int, end: int) -> tuple[float, list[int]]:
    height, breaks = cuts[end].above - cuts[start].below, []
    for columns, stretch in groupby(range(start, end), lambda at: cuts[at].columns):
        if columns is not None:
            first, *others = stretch
            after = first + len(others) + 1
            tallest, second = balanced(cuts, first, after)
            height -= cuts[after].above - cuts[first].below - tallest
            breaks += [second] if second < after else []
    return height, breaks
