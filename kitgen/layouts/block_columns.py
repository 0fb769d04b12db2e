"""Deals a sheet's blocks into its two columns."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from statistics import mean

from kitgen.immutable import immutable
from kitgen.layouts.block_shapes import SetBlock

Sides = Mapping[str, bool]
"""Whether the block of each title is on the left."""

_MOST_BLOCKS_MOVED = 8


@immutable
class Leaf:
    """One side of the sheet."""

    left: Sequence[SetBlock]
    right: Sequence[SetBlock]

    @property
    def height(self) -> float:
        return max(sum(each.height for each in column) for column in (self.left, self.right))


def in_turn(blocks: Sequence[SetBlock]) -> Leaf:
    """Each block goes under the shorter column, so the first ones are in the same place on every sheet."""
    columns: tuple[list[SetBlock], list[SetBlock]] = ([], [])
    for block in blocks:
        min(columns, key=lambda column: sum(each.height for each in column)).append(block)
    return Leaf(*columns)


def balanced(blocks: Sequence[SetBlock]) -> Leaf:
    """The last blocks change sides if that makes the columns much more even."""
    usual, fixed = in_turn(blocks), max(2, len(blocks) - _MOST_BLOCKS_MOVED)
    start, free = in_turn(blocks[:fixed]), blocks[fixed:]
    leaves = (
        replace(
            start,
            left=[*start.left, *(each for each, is_left in zip(free, sides, strict=True) if is_left)],
            right=[*start.right, *(each for each, is_left in zip(free, sides, strict=True) if not is_left)],
        )
        for sides in product((True, False), repeat=len(free))
    )
    best = min(leaves, key=lambda leaf: leaf.height)
    return best if best.height < usual.height * 0.92 else usual


def shared_sides(sheets: Sequence[Sequence[SetBlock]]) -> Sides:
    """The sides that keep the fullest of these sheets shortest. The first blocks take theirs in turn."""
    found: dict[str, list[tuple[int, SetBlock]]] = {}
    for blocks in sheets:
        for at, each in enumerate(blocks):
            found.setdefault(each.block.title, []).append((at, each))
    titles = sorted(found, key=lambda title: mean(at for at, _ in found[title]))
    on_left = {each.block.title for each in in_turn([found[title][0][1] for title in titles]).left}
    usual = {title: title in on_left for title in titles}
    free = titles[max(2, len(titles) - _MOST_BLOCKS_MOVED) :]

    def height(sides: Sides) -> float:
        heights = [on_sides(blocks, sides).height for blocks in sheets]
        return max(heights, default=0) + sum(heights) / (len(heights) + 1) / 4

    choices = (
        usual | dict(zip(free, each, strict=True)) for each in product((True, False), repeat=len(free))
    )
    best = min(choices, key=height)
    return best if height(best) < height(usual) * 0.96 else usual


def on_sides(blocks: Sequence[SetBlock], sides: Sides) -> Leaf:
    left = [each for each in blocks if sides.get(each.block.title)]
    return Leaf(left, [each for each in blocks if not sides.get(each.block.title)])
