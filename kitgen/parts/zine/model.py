"""A Markdown file, once it has been read and its calls answered."""

from dataclasses import field, replace
from pathlib import Path

from kitgen.immutable import immutable
from kitgen.layouts.front_matter import Design, FrontMatter
from kitgen.layouts.text_blocks import Heading, Pages, Picture, walk
from kitgen.parts.zine.options import ZineOptions
from kitgen.phrases import Language, language_in_force
from kitgen.plain import MERGED
from kitgen.problems import Problem
from kitgen.rich import text_of

FOLDS = ("mini", "booklet", "none")
STYLES = ("letter", "wanted", "rumours")


@immutable
class ZineText:
    """What `--json` shows of a manuscript."""

    front: FrontMatter = field(metadata=MERGED)
    pages: Pages


@immutable
class Manuscript:
    path: Path
    front: FrontMatter
    pages: Pages
    picture: Picture | None = None
    """The one that the front matter names, for a cover or a poster."""
    warnings: list[Problem] = field(default_factory=list)
    design: Design = field(default_factory=Design)
    cover_image: Picture | None = None
    back_image: Picture | None = None

    @property
    def title(self) -> str:
        """The front matter's, or else the first heading, or else the file's name."""
        headings = (block for page in self.pages for block in page if isinstance(block, Heading))
        return self.front.title or next((text_of(each.spans) for each in headings), "") or self.path.stem

    @property
    def fold(self) -> str:
        return self.front.fold

    @property
    def folder(self) -> Path:
        return self.path.resolve().parent

    @property
    def pictures(self) -> list[Path]:
        """The files that it shows, each once. All are in or under its own folder."""
        blocks = [self.picture, self.cover_image, self.back_image, *walk(*self.pages)]
        files = dict.fromkeys(block.file for block in blocks if isinstance(block, Picture))
        return [self.folder / file for file in files]

    @property
    def data(self) -> ZineText:
        return ZineText(replace(self.front, title=self.title), self.pages)


@immutable
class Zine:
    options: ZineOptions
    manuscript: Manuscript
    saved_files: list[Path]
    """Those that its calls have read."""
    language: Language = field(default_factory=language_in_force)
