"""Writes a picture's layers as PDF operators, which paint in whatever ink is current."""

from kitgen.art.drawing import Path
from kitgen.art.geometry import bounds, box
from kitgen.art.paths import ruled
from kitgen.immutable import immutable

_LINE = 2.3
_SMALL_LINE = 3.2
_HALO = 7
_PAINTS = {
    "body": (1, "q 1 g {} B* Q"),
    "solid": (0.3, "{} B*"),
    "white": (0, "q 1 g {} f* Q"),
    "line": (0.9, "{} S"),
    "fine": (0.5, "{} S"),
    "hatch": (0.33, "{} S"),
    "contour": (1.2, "{} S"),
    "hole": (0, "{} f"),
    "glyph": (0, "{} f"),
}
"""Each style's share of the boldest line, and how it is painted."""


@immutable
class Written:
    large: str
    small: str
    """With bolder lines, and no hatching."""
    halo: str


def written(layers: list[tuple[str, Path]]) -> Written:
    masses = [path for style, path in layers if style in ("ground", "body", "solid")]
    halo = "".join(f"q 1 g 1 G {_HALO} w {path.operators(0)} B Q\n" for path in masses)
    return Written(_operators(layers, is_small=False), _operators(layers, is_small=True), halo)


def _operators(layers: list[tuple[str, Path]], is_small: bool) -> str:
    weight = _SMALL_LINE if is_small else _LINE
    # Small, a whole unit is finer than a printer shows.
    decimals = 0 if is_small else 1
    painted = []
    for style, path in layers:
        if style == "ground" or not path.steps or (is_small and style in ("shade", "hatch", "hole")):
            continue
        if style == "shade":
            lines = ruled(box(*bounds([point for _, points in path.steps for point in points])), -0.9, 2.4)
            painted.append(f"q {path.operators(1)} W n {weight * 0.33:.2f} w {lines.operators(1)} S Q")
        else:
            # An outline so small would clog, where the font's own solid shape stays clear.
            share, paint = _PAINTS["glyph" if is_small and style == "contour" else style]
            painted.append(f"{weight * share:.2f} w {paint.format(path.operators(decimals))}")
    return "\n".join(painted)
