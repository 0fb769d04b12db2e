"""Finished characters, ready to print."""

from collections.abc import Sequence
from dataclasses import field
from pathlib import Path

from kitgen.immutable import immutable
from kitgen.layouts.rosters import Brief
from kitgen.parts.sheets.options import SheetOptions
from kitgen.phrases import ENGLISH, Language
from kitgen.plain import HIDDEN
from kitgen.problems import Place
from kitgen.systems.sheet_blocks import Block, BlockSheet


@immutable
class OwnPortrait:
    picture: str | Path
    """The name of one of ours, or a file."""
    place: Place


@immutable
class OwnCharacter:
    name: str
    line: str
    player: str
    fields: dict[str, str]
    """Each cell but the name, under its column's heading."""
    blocks: Sequence[Block]
    sheet: BlockSheet = field(metadata=HIDDEN)
    brief: Brief = field(metadata=HIDDEN)
    portrait: OwnPortrait | None = field(default=None, metadata=HIDDEN)


@immutable
class Cast:
    """The characters of one file."""

    options: SheetOptions
    characters: Sequence[OwnCharacter]
    language: Language = ENGLISH

    @property
    def picture_files(self) -> list[Path]:
        pictures = (each.portrait.picture for each in self.characters if each.portrait)
        return [each for each in pictures if isinstance(each, Path)]
