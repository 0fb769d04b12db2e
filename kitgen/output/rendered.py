"""What passes from rendering to imposing."""

from pathlib import Path

from kitgen.immutable import immutable
from kitgen.output.setup import Setup
from kitgen.press.refs import PageRef
from kitgen.render.pieces import Piece


@immutable
class RenderedPiece:
    """A piece, without its items, and where their pages are."""

    piece: Piece
    setup: Setup
    folder: Path
    fronts: list[list[PageRef]]
    """The pages of each item, once for each copy."""
    backs: list[PageRef]
    filler: PageRef | None
    box_face: PageRef | None
