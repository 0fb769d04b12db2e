"""A character sheet, filled in or blank."""

from collections.abc import Iterable, Sequence
from itertools import starmap, zip_longest

from kitgen.immutable import immutable
from kitgen.layouts.block_sheet import block_sheet, block_sheets, with_persona
from kitgen.layouts.pictures import Art
from kitgen.layouts.portraits import with_portrait
from kitgen.phrases import say
from kitgen.render.pieces import PAGE_FLOOR, Item, Piece, steps
from kitgen.systems.sheet import BlankOfBlocks, BlankSheet, CharacterSheet, SheetOfBlocks
from kitgen.systems.sheet_blocks import BlockSheet

_SHEET_FITS = (
    *steps(9.5, 9, 8.5, PAGE_FLOOR),
    *steps(9.5, 9, PAGE_FLOOR, pages=2),
    *steps(PAGE_FLOOR, pages=None),
)
_LARGE_PRINT_FITS = (*steps(13, 12, pages=2), *steps(12, pages=None))


@immutable
class _SheetPage:
    character: CharacterSheet | BlankSheet


def sheet(system: str, content: CharacterSheet | BlankSheet, label: str, large_print: bool = False) -> Item:
    if isinstance(content, BlankOfBlocks):
        return block_sheet(
            BlockSheet("", content.blocks, content.line, game=content.game), label, large_print
        )
    if isinstance(content, SheetOfBlocks):
        return block_sheet(with_persona(content), label, large_print)
    fits = _LARGE_PRINT_FITS if large_print else _SHEET_FITS
    return Item(f"sheets/{system}.html", _SheetPage(content), label, fits)


def party_sheets(sheets: Sequence[CharacterSheet], large_print: bool) -> list[Item]:
    """Those that are made of blocks are arranged together, so that they look alike."""
    of_blocks = iter(
        block_sheets([with_persona(x) for x in sheets if isinstance(x, SheetOfBlocks)], large_print)
    )
    return [
        next(of_blocks)
        if isinstance(x, SheetOfBlocks)
        else sheet(x.persona.system, x, x.persona.name, large_print)
        for x in sheets
    ]


def sheet_stack(
    sheets: Iterable[Item], file: str = "characters.pdf", portraits: Sequence[Art | None] = ()
) -> Piece:
    items = tuple(starmap(with_portrait, zip_longest(sheets, portraits)))
    journal = Item("sheets/journal.html", {}, say("Journal"), steps(10))
    return Piece(file, say("Character sheets"), "sheets", items, filler=journal, has_character_sheets=True)
