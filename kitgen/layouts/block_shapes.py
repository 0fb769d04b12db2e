"""How each kind of block is set within a column, and about how tall that makes it."""

from collections.abc import Sequence
from dataclasses import field, replace
from itertools import groupby
from math import ceil
from typing import Literal

from kitgen.immutable import immutable
from kitgen.plain import MERGED
from kitgen.render.measure import SANS, SANS_BOLD, ems, line_count
from kitgen.systems.sheet_blocks import Block, Line

Shape = Literal["plaques", "band", "attacks", "list", "slots", "text"]

TICK = 1.02
"""The width of a box to tick. Like every length here, it is in ems."""
WRITING_LINE = 1.7
_HEADING = 2.3
_HEADING_WIDTH = 1.4
"""Of a title's small capitals, against the same words in bold."""
_TEXT_LINE = 1.15
_MOST_IN_A_BAND = 7
_MOST_SCORES_IN_BANDS = 14
_LONGEST_SCORE = 12
_HALF = 0.464
"""The share of a column that each side of a pair has."""
_FEWEST_PAIRED = 4
_MOST_PAIRED = 48
"""A page can break between two such runs, never within one."""


@immutable
class SlotLine:
    number: int | None
    """None for a thing that takes no slot."""
    entry: Line | None
    is_continued: bool = False
    is_over: bool = False


@immutable(kw_only=True)
class SetBlock:
    block: Block = field(metadata=MERGED)
    shape: Shape
    rows: Sequence[Sequence[Line]] = ()
    """The boxes of each row, or the runs of a list."""
    paired: Sequence[bool] = ()
    """For each run of a list, whether it is set in two columns."""
    slots: Sequence[SlotLine] = ()
    across: int = 1
    is_note_beside: bool = True
    """Whether the block's note fits on the line of its title."""
    height: float


def set_block(block: Block, width: float) -> SetBlock:
    entries = block.entries
    match block.kind:
        case "numbers" | "scores" | "saves" if _suits_boxes(block):
            shaped = boxes(block, width, "plaques" if block.kind == "numbers" else "band")
        case "attacks":
            heights = (_lines(f"{each.label} {each.note}", width * 0.5) + 0.5 for each in entries)
            shaped = SetBlock(block=block, shape="attacks", height=1.3 + sum(heights))
        case "slots":
            slots = _slots(block)
            heights = (max(WRITING_LINE, _item_height(x.entry, width - 2) if x.entry else 0) for x in slots)
            shaped = SetBlock(block=block, shape="slots", slots=slots, height=sum(heights))
        case "text":
            texts = (f"{each.label}. {each.value}" + "\u2003" * each.ticks for each in entries)
            shaped = SetBlock(block=block, shape="text", height=sum(_lines(x, width) + 0.25 for x in texts))
        case _:
            shaped = _list(block, width)
    is_beside = ems(block.title, SANS_BOLD) * _HEADING_WIDTH + ems(block.note) < width
    heading = _HEADING + (0 if is_beside else _lines(block.note, width))
    return replace(
        shaped, is_note_beside=is_beside, height=shaped.height + heading + block.lines * WRITING_LINE
    )


def _suits_boxes(block: Block) -> bool:
    """Very many figures, or words in place of figures, read better as a list."""
    entries = block.entries
    return 0 < len(entries) <= _MOST_SCORES_IN_BANDS and all(len(x.value) <= _LONGEST_SCORE for x in entries)


def boxes(block: Block, width: float, shape: Shape) -> SetBlock:
    """Rows of equal length, with as many boxes in each as their words allow."""
    entries = block.entries
    widest = max(_box_width(each, shape) for each in entries)
    # A plaque with room for a pencil is half as wide again.
    pencils = sum(each.pencil for each in entries) if shape == "plaques" else 0
    most = max(width / widest - pencils / 2, width / widest / 1.5)
    depth = ceil(len(entries) / max(1, min(_MOST_IN_A_BAND, int(most))))
    across = ceil(len(entries) / depth)
    rows = [entries[at : at + across] for at in range(0, len(entries), across)]

    def height(row: Sequence[Line]) -> float:
        room = width / across - 0.4
        words = max(_lines(x.label, room / 0.95) for x in row) + max(_lines(x.note, room / 0.9) for x in row)
        pencil = 1.9 if shape == "band" and any(each.pencil or each.ticks for each in row) else 0
        return words + pencil + (3.6 if shape == "plaques" else 2.3)

    return SetBlock(block=block, shape=shape, rows=rows, across=across, height=sum(map(height, rows)))


def _box_width(entry: Line, shape: Shape) -> float:
    word = max((ems(each, SANS_BOLD) for each in f"{entry.label} {entry.note}".split()), default=0)
    figure = ems(entry.value, SANS_BOLD) * (1.5 if entry.value[5:] else 1.9)
    if shape == "band":
        return max(3, word, figure, ems(entry.note) * 0.45, min(entry.ticks, 5) * TICK) + 0.7
    return max(5.5, ems(entry.label, SANS_BOLD) + 1.4, figure * 1.3 + 1.4)


def _list(block: Block, width: float) -> SetBlock:
    """Runs of short entries are set in two columns. A list with few figures, such as gear, has no order
    to keep, so its short entries are gathered first, and a figure such as the purse comes last."""

    def is_short(entry: Line) -> bool:
        return _item_width(entry) <= width * _HALF

    entries = block.entries
    if 2 * sum(bool(each.value) for each in entries) < len(entries):
        entries = sorted(entries, key=lambda each: (bool(each.value), not is_short(each)))
    rows, paired, height = [], [], 0.0
    for are_short, group in groupby(entries, is_short):
        run = list(group)
        for part in (run[at : at + _MOST_PAIRED] for at in range(0, len(run), _MOST_PAIRED)):
            rows.append(part)
            paired.append(are_short and len(run) >= _FEWEST_PAIRED)
            lines = part[::2] if paired[-1] else part
            height += sum(_item_height(each, width) for each in lines)
    return SetBlock(block=block, shape="list", rows=rows, paired=paired, height=height)


def _item_width(entry: Line) -> float:
    figure = ems(entry.value, SANS_BOLD) + (3.3 if entry.pencil else 0.5)
    return ems(f"{entry.label} ({entry.note})") + figure + entry.ticks * TICK


def _item_height(entry: Line, width: float) -> float:
    return _lines(f"{entry.label} {entry.note} {entry.value} " + "\u2003 " * entry.ticks, width) + 0.3


def _slots(block: Block) -> list[SlotLine]:
    slots: list[SlotLine] = []
    for entry in block.entries:
        for part in range(entry.size):
            slots.append(SlotLine(len(slots) + 1, entry, part > 0, len(slots) >= block.size))
    slots += [SlotLine(number + 1, None) for number in range(len(slots), block.size)]
    return [*slots, *(SlotLine(None, entry) for entry in block.entries if not entry.size)]


def _lines(text: str, width: float) -> float:
    return line_count(text, width, 1, SANS) * _TEXT_LINE if text else 0
