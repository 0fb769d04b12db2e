"""Chooses the headings that a booklet lists in its contents."""

from dataclasses import replace

from kitgen.immutable import immutable
from kitgen.layouts.text_blocks import Block, Heading, Pages
from kitgen.rich import text_of

_MOST_IN_CONTENTS = 32


@immutable
class ContentsLine:
    text: str
    anchor: str
    is_minor: bool


def with_contents(pages: Pages) -> tuple[Pages, list[ContentsLine]]:
    """The pages, in which each heading that is listed has an anchor, and the list."""
    ranks = [block.level for page in pages for block in page if isinstance(block, Heading)]
    levels, top = _listed_levels(ranks)
    contents: list[ContentsLine] = []

    def anchored(block: Block) -> Block:
        if not isinstance(block, Heading) or block.level not in levels:
            return block
        anchor = block.anchor or f"heading-{len(contents)}"
        contents.append(ContentsLine(text_of(block.spans), anchor, block.level > top))
        return replace(block, anchor=contents[-1].anchor)

    return [[anchored(block) for block in page] for page in pages], contents


def _listed_levels(ranks: list[int]) -> tuple[set[int], int]:
    """The top two ranks of heading, or only the first if that is many; and which is the first."""
    levels = sorted(set(ranks))
    # One heading above all the rest is a title, and the ranks start below it.
    if levels[1:] and all(rank > ranks[0] for rank in ranks[1:]):
        levels = levels[1:]
    listed = [rank for rank in ranks if rank in levels[:2]]
    if len(listed) > _MOST_IN_CONTENTS:
        listed = [rank for rank in listed if rank == levels[0]]
    if len(listed) < 2:
        listed = ranks if 1 < len(ranks) <= _MOST_IN_CONTENTS else []
    return set(listed), min(levels, default=0)
