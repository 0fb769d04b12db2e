"""What the manifest and the index say of each file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from kitgen.immutable import immutable
from kitgen.press.refs import ShopImage
from kitgen.problems import Problem

Use = Literal["print", "screen", "shop", "image", "order"]


@dataclass(frozen=True)
class Output:
    """A file that kitgen made. The path is within the kit's folder, with forward slashes."""

    path: str
    title: str
    use: Use
    kind: str = ""
    """What comes out of the printer: sheets, cards, mini, booklet, tents, box or backs."""
    pages: int = 0
    sheets: int = 0
    paper: str = ""
    sides: int = 1
    flip: str = ""
    copies: str = "1"
    advice: str = ""
    preview: str = ""
    group: str = ""
    """At a convention, the game that it is for."""

    @property
    def paths(self) -> list[str]:
        return [self.path, self.preview] if self.preview else [self.path]


@immutable
class Pressed:
    outputs: list[Output]
    images: list[ShopImage]
    """Those of the outputs that are still to be drawn, which takes so long that the workers share it."""


@immutable
class Check:
    """A PDF that is still to be preflighted."""

    output: Output
    folder: Path
    pages: Sequence[int] = ()
    """If there are any, all that is left is to look for ink in their margins."""


@immutable
class Checked:
    problems: list[Problem]
    left: list[Check]


@dataclass(frozen=True)
class Report:
    """What a write did."""

    folder: Path
    files: list[Output]
    backups: list[Path]
