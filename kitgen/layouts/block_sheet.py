"""Arranges a sheet of blocks: figures across the top, then two columns, in the largest type that suits."""

from collections.abc import Sequence
from dataclasses import field

from kitgen.immutable import immutable
from kitgen.layouts.block_columns import Leaf, Sides, balanced, in_turn, on_sides, shared_sides
from kitgen.layouts.block_shapes import SetBlock, boxes, set_block
from kitgen.phrases import say
from kitgen.plain import MERGED
from kitgen.render.pieces import PAGE_FLOOR, Fit, Item, steps
from kitgen.systems.sheet import SheetOfBlocks
from kitgen.systems.sheet_blocks import Block, BlockSheet, Line
from kitgen.words import capitalised

_SIZES = (14, 12, 11, 10.25, 9.5, 9, 8.5, PAGE_FLOOR)
_SIZES_OVERLEAF = (10.25, 9.5, 9, PAGE_FLOOR)
_LARGE_PRINT_SIZES = (13, 12)
_WIDTH, _HEIGHT, _GUTTER = 530, 720, 15
"""In points: what both A4 and Letter have room for."""
_MASTHEAD = 7
"""In ems."""
_MOST_FILLED = {14: 0.7, 12: 0.88, 11: 0.88, 10.25: 0.88}
"""Type larger than usual is used only where it leaves the rest of the page to write on."""
_WORTH_A_TRY = 1.1
"""Heights are estimates, so any other size is tried unless it overfills the page by more than this."""
_MOST_ON_TOP = 14
_USUAL_SIZE, _SMALL_SIZE = 9.5, 8.5
_MOST_COMPARED = 12


@immutable
class _Plan:
    size: float
    pages: int | None
    top: SetBlock | None
    leaves: Sequence[Leaf]
    """With no limit on pages, all the blocks are in the first leaf's `left`, to run on in one column."""


@immutable
class _Page:
    sheet: BlockSheet = field(metadata=MERGED)
    plans: Sequence[_Plan]
    """One for each fit."""


def with_persona(sheet: SheetOfBlocks) -> BlockSheet:
    who = sheet.persona
    facts = [(say("Look"), who.look), (say("Motive"), who.motive), (say("Keepsake"), who.keepsake)]
    lines = [
        *(Line(label, capitalised(text).removesuffix(".") + ".") for label, text in facts if text),
        *([Line(say("Bond"), who.bond)] if who.bond else []),
        *(Line(say("You have heard"), rumour) for rumour in who.rumours),
        *(Line("", line) for line in who.notes.splitlines() if line),
    ]
    about = [Block(say("Who you are"), "text", lines)] if lines else []
    flavour = (
        "" if who.background.casefold() in sheet.summary.line.casefold() else capitalised(who.background)
    )
    return BlockSheet(who.name, [*sheet.blocks, *about], sheet.summary.line, flavour, sheet.game)


def block_sheet(sheet: BlockSheet, label: str, large_print: bool = False) -> Item:
    return _item(sheet, label, _plans(sheet, large_print, {}))


def block_sheets(sheets: Sequence[BlockSheet], large_print: bool = False) -> list[Item]:
    """Sheets that lie side by side on a table: each block is on the same side of all, in type of one size."""
    width = (_WIDTH - _GUTTER) / 2 / _USUAL_SIZE
    samples = [(each.blocks, _top_block(each.blocks)) for each in sheets[:_MOST_COMPARED]]
    sides = shared_sides([[set_block(x, width) for x in blocks if x is not top] for blocks, top in samples])
    plans = [_plans(each, large_print, sides) for each in sheets]
    largest = max(min((each[0].size for each in plans), default=0), _USUAL_SIZE)
    return [
        _item(sheet, sheet.name, [each for each in own if each.size <= largest])
        for sheet, own in zip(sheets, plans, strict=True)
    ]


def _item(sheet: BlockSheet, label: str, plans: Sequence[_Plan]) -> Item:
    fits = tuple(Fit(each.size, each.pages) for each in plans)
    return Item("sheets/blocks.html", _Page(sheet, plans), label, fits)


def _plans(sheet: BlockSheet, large_print: bool, sides: Sides) -> list[_Plan]:
    sizes, overleaf = (_LARGE_PRINT_SIZES,) * 2 if large_print else (_SIZES, _SIZES_OVERLEAF)
    fits = (*steps(*sizes), *steps(*overleaf, pages=2), *steps(overleaf[-1], pages=None))
    return [plan for fit in fits if (plan := _plan(sheet.blocks, fit, large_print, sides))]


def _plan(blocks: Sequence[Block], fit: Fit, large_print: bool, sides: Sides) -> _Plan | None:
    """None if it plainly would not fit."""
    size, pages = fit.size, fit.pages
    first = _top_block(blocks)
    top = boxes(first, _WIDTH / size, "plaques") if first else None
    width = _WIDTH / size if pages is None else (_WIDTH - _GUTTER) / 2 / size
    rest = [set_block(each, width) for each in blocks if each is not first]
    if pages is None:
        return _Plan(size, pages, top, [Leaf(rest, [])])
    page = _HEIGHT / size
    front = page - _MASTHEAD - (top.height if top else 0)
    if pages == 1:
        leaf = on_sides(rest, sides) if sides else balanced(rest)
        if leaf.height > front and (size <= _SMALL_SIZE or large_print):
            # A block changes sides only to spare its reader the smallest type, or a second page.
            leaf = balanced(rest)
        allowance = _WORTH_A_TRY if large_print else _MOST_FILLED.get(size, _WORTH_A_TRY)
        return _Plan(size, pages, top, [leaf]) if leaf.height <= front * allowance else None
    leaves = _two_leaves(rest, sides, front)
    if leaves[1].height > page:
        leaves = _two_leaves(rest, {}, front)
    return _Plan(size, pages, top, leaves) if leaves[1].height <= page else None


def _two_leaves(blocks: Sequence[SetBlock], sides: Sides, front: float) -> list[Leaf]:
    def first(end: int) -> Leaf:
        return on_sides(blocks[:end], sides) if sides else in_turn(blocks[:end])

    end = next((at for at in range(len(blocks) - 1, -1, -1) if first(at).height <= front * 0.95), 0)
    return [first(end), balanced(blocks[end:])]


def _top_block(blocks: Sequence[Block]) -> Block | None:
    suited = (
        each for kind in ("numbers", "scores") for each in blocks if each.kind == kind and _suits_top(each)
    )
    return next(suited, None)


def _suits_top(block: Block) -> bool:
    entries = block.entries
    return (
        0 < len(entries) <= _MOST_ON_TOP
        and not block.lines
        and all(len(x.value) <= 20 and not x.ticks for x in entries)
    )
