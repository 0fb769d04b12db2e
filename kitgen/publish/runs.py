"""The tasks that workers are given. Each imports its heavy libraries there, so the parent stays small."""

import gc
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.press.pdf import PageRef
from kitgen.publish.records import Output
from kitgen.publish.setup import Setup
from kitgen.render.doctor import require_weasyprint
from kitgen.render.pieces import Chunk, Piece, Proof, Style

if TYPE_CHECKING:
    from kitgen.render.engine import Engine


@dataclass(frozen=True)
class PressRun:
    """A piece, without its items, and where their pages are."""

    piece: Piece
    setup: Setup
    folder: Path
    fronts: list[list[PageRef]]
    """The pages of each item, once for each copy."""
    backs: list[PageRef]
    filler: PageRef | None


def typeset(chunk: Chunk) -> tuple[list[Proof], list[str]]:
    engine = _engine(chunk.style, chunk.target.parent)
    from kitgen.render.chunks import set_chunk

    # Layout makes boxes by the hundred thousand, and collecting among them as they come costs a fifth of its time.
    gc.disable()
    try:
        return set_chunk(engine, chunk)
    finally:
        gc.enable()
        gc.collect()


def press(run: PressRun) -> list[Output]:
    from kitgen.publish.presswork import Press

    return Press(run).print()


@cache
def _engine(style: Style, scratch: Path) -> "Engine":
    require_weasyprint()
    from kitgen.render.engine import Engine

    engine = Engine(style, scratch)
    gc.freeze()
    return engine
