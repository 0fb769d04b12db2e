"""Lets an artist work in their own units around an origin, whatever the size of the box."""

from kitgen.art.drawing import Drawing, Fill, Path

_HAIRLINE = 0.25
_WIDEST_HAIRLINE = 3
"""In the artist's units, so that a stroke thickened for the printer still fits a tiny box."""


class Canvas:
    """Centres a design, which reaches so far across and down from its origin, in a box."""

    def __init__(self, width: float, height: float, reach: tuple[float, float] = (100, 100)) -> None:
        self.scale = min(width / reach[0], height / reach[1]) / 2
        self.span = 2 * reach[0] * self.scale
        self.boldness = 1.0
        self.centre = complex(width, height) / 2
        # A tenth of a point is finer than a printer shows, and a deck holds hundreds of drawings.
        self.drawing = Drawing(origin=self.centre, scale=self.scale, decimals=1 if self.scale < 1 else 2)

    def add(self, path: Path, weight: float = 0, fill: Fill = "none", clip: Path | None = None) -> None:
        thinnest = min(_HAIRLINE / self.scale, _WIDEST_HAIRLINE)
        self.drawing.add(path, max(weight * self.boldness, thinnest) if weight else 0, fill, clip)
