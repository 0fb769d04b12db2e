"""Draws the job ticket: one page that tells a copy shop what to do with each file."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from reportlab.lib.utils import simpleSplit

from kitgen.immutable import immutable
from kitgen.phrases import say
from kitgen.press.pdf import Printed, new_output
from kitgen.press.pen import BOLD, REGULAR, Pen, has_glyphs, text_width
from kitgen.press.sizes import Size

_EDGE = 42
_GAP = 8
_LEADING = 1.28
_SIZES = (11, 10, 9, 8)
_FILE_SHARES = (0.34, 0.42, 0.14, 0.1)
_RUN_SHARES = (0.12, 0.22, 0.22, 0.2, 0.24)


@immutable
class SheetRun:
    """Sheets that follow one another in a file, and are finished alike."""

    sheets: str
    holds: str
    fold: str
    staple: str
    cut: str


@immutable
class Job:
    files: str
    stock: str
    sides: str
    sheets: int
    runs: Sequence[SheetRun]


def write_ticket(jobs: Sequence[Job], notes: Sequence[str], target: Path, event: str, paper: Size) -> Printed:
    """The jobs are by kind of stock and not by table, so they are never too many for a page."""
    for size in _SIZES:
        ticket = _Ticket(paper, size)
        ticket.draw(jobs, notes, event)
        if ticket.height >= _EDGE:
            break
    with new_output() as output:
        output.add_sheet(paper, [output.drawing(ticket.pen.finish()).fitted(paper)])
        title = f"{event}: {say('Job ticket')}"
        return output.save(target, title, say("Give this page to the copy shop with the other files."))


class _Ticket:
    def __init__(self, paper: Size, size: float) -> None:
        self.pen = Pen(paper)
        self.height = paper.height - _EDGE - 18
        self._size = size
        self._width = paper.width - 2 * _EDGE

    def draw(self, jobs: Sequence[Job], notes: Sequence[str], event: str) -> None:
        heading = say("Job ticket")
        self.pen.write((_EDGE, self.height), heading, 24, BOLD)
        room = self._width - text_width(heading, 24, BOLD) - 3 * _GAP
        if has_glyphs(event) and text_width(event, 9) <= room:
            size = min(14, room / text_width(event, 1))
            self.pen.write((_EDGE + self._width, self.height), event, size, anchor=1)
        self.height -= 10
        self._rule(1.4)
        for note in notes:
            self._row([note], [1])
        for job in jobs:
            self._job(job)

    def _job(self, job: Job) -> None:
        self.height -= self._size
        self._rule(1)
        self._row([job.files], [1], BOLD, scale=1.25)
        self._row([say("Stock"), say("Sides"), say("Sheets"), say("Copies")], _FILE_SHARES, BOLD, scale=0.85)
        self._row([job.stock, job.sides, str(job.sheets), "1"], _FILE_SHARES)
        self.height -= 0.3 * self._size
        heads = [say("Sheets"), say("They hold"), say("Folding"), say("Stapling"), say("Cutting")]
        self._row(heads, _RUN_SHARES, BOLD, scale=0.85)
        for run in job.runs:
            self._rule(0.3)
            self._row([run.sheets, run.holds, run.fold, run.staple, run.cut], _RUN_SHARES)

    def _rule(self, width: float) -> None:
        self.height -= 0.45 * self._size
        self.pen.rules([(_EDGE, self.height, _EDGE + self._width, self.height)], width)

    def _row(
        self, cells: Sequence[str], shares: Sequence[float], font: str = REGULAR, scale: float = 1
    ) -> None:
        size, most = self._size * scale, 0
        for cell, share, before in zip(cells, shares, accumulate(shares, initial=0), strict=False):
            lines = simpleSplit(cell, font, size, share * self._width - _GAP)
            for number, line in enumerate(lines, start=1):
                at = _EDGE + before * self._width, self.height - number * size * _LEADING
                self.pen.write(at, line, size, font)
            most = max(most, len(lines))
        self.height -= most * size * _LEADING
