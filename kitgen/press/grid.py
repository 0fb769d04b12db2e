"""How many cards fit on a sheet, and where each one goes."""

from math import floor

from kitgen.immutable import immutable
from kitgen.press.sizes import BACKS, INCH, MARGIN, MM, Size
from kitgen.problems import error
from kitgen.words import match

# Nine poker cards fill Letter exactly, and must not lose a row to rounding.
_ROUNDING = 0.01


@immutable
class Grid:
    """Touching cells, centred on a sheet. A cell is a card, or a front and its back side by side."""

    sheet: Size
    cell: Size
    columns: int
    rows: int

    @property
    def per_sheet(self) -> int:
        return self.columns * self.rows

    def corner(self, column: int, row: int) -> tuple[float, float]:
        """Where two grid lines meet, in points from the sheet's lower left. Row 0 is the top line."""
        return (
            self.sheet.width / 2 + (column - self.columns / 2) * self.cell.width,
            self.sheet.height / 2 - (row - self.rows / 2) * self.cell.height,
        )

    def origin(self, slot: int) -> tuple[float, float]:
        """The lower left of a cell, counting from 0 in reading order."""
        row, column = divmod(slot, self.columns)
        return self.corner(column, row + 1)


def card_grid(paper: Size, card: Size, backs: str) -> Grid:
    """The grid that holds the most cards: on an upright sheet, unless a turned one holds more."""
    folded = match(backs, BACKS, "kind of back") == "fold"
    cell = Size(2 * card.width, card.height) if folded else card
    grid = max(_filled(paper, cell), _filled(paper.turned(), cell), key=lambda each: each.per_sheet)
    if grid.per_sheet:
        return grid
    room = paper.inset(MARGIN)
    if folded or card.is_landscape:
        room = room.turned()
    largest = Size(room.width / 2, room.height) if folded else room
    raise error(
        f"A card of {card} does not fit on the paper{' beside its back' if folded else ''}.",
        hint=f"The largest that fits is {_as_typed(largest)}.",
    )


def _filled(sheet: Size, cell: Size) -> Grid:
    room = sheet.inset(MARGIN - _ROUNDING)
    return Grid(sheet, cell, floor(room.width / cell.width), floor(room.height / cell.height))


def _as_typed(size: Size) -> str:
    """A size as --card takes it, rounded down so that it still fits."""
    inches = [floor(100 * side / INCH) / 100 for side in (size.width, size.height)]
    return f"{floor(size.width / MM)}x{floor(size.height / MM)}mm, or {inches[0]:g}x{inches[1]:g}in"
