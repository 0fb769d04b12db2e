"""The grid. A hex's id is its column and then its row, from 0101, and even columns sit half a hex lower."""

from collections.abc import Container, Iterable
from functools import cache
from math import sqrt

from kitgen.art.geometry import Line, Point, circle

ROW_HEIGHT = sqrt(3)
"""A hex's side is 1."""
COLUMN_WIDTH = 1.5


def hex_id(column: int, row: int) -> str:
    return f"{column:02}{row:02}"


@cache
def column_and_row(hex_: str) -> tuple[int, int]:
    return int(hex_[:2]), int(hex_[2:])


def all_ids(columns: int, rows: int) -> list[str]:
    return [hex_id(column, row) for column in range(1, columns + 1) for row in range(1, rows + 1)]


@cache
def centre(hex_: str) -> Point:
    column, row = column_and_row(hex_)
    return complex(column * COLUMN_WIDTH, (row + (0 if column % 2 else 0.5)) * ROW_HEIGHT)


def outline(hex_: str) -> Line:
    return circle(1, centre(hex_), 6)


@cache
def around(hex_: str) -> tuple[str, ...]:
    """Its six neighbours, clockwise from the north. Some may be off the map."""
    column, row = column_and_row(hex_)
    upper = row - column % 2
    east = [(column + 1, upper), (column + 1, upper + 1)]
    west = [(column - 1, upper + 1), (column - 1, upper)]
    return tuple(hex_id(*each) for each in [(column, row - 1), *east, (column, row + 1), *west])


def neighbours(hex_: str, among: Container[str]) -> list[str]:
    return [each for each in around(hex_) if each in among]


def distance(start: str, end: str) -> int:
    (first_column, first_row), (column, row) = column_and_row(start), column_and_row(end)
    across = column - first_column
    slant = (row - (column - 1) // 2) - (first_row - (first_column - 1) // 2)
    return max(abs(across), abs(slant), abs(across + slant))


def patches(hexes: Iterable[str]) -> list[list[str]]:
    """The groups that touch, largest first."""
    left, found = set(hexes), []
    while left:
        patch = [min(left)]
        left.remove(patch[0])
        for member in patch:
            joined = neighbours(member, left)
            left.difference_update(joined)
            patch += joined
        found.append(sorted(patch))
    return sorted(found, key=len, reverse=True)
