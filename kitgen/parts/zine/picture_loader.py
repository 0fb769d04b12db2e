"""Reads the pixels of a manuscript's pictures, at the size that each will be printed."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace

from kitgen.immutable import immutable
from kitgen.layouts.text_blocks import Block, Heading, LoadedPicture, Pages, Picture, changed
from kitgen.parts.pictures_ahead import prepare_wanted
from kitgen.parts.zine.model import Manuscript
from kitgen.press.picture_files import WantedPicture
from kitgen.press.picture_store import prepared
from kitgen.press.sizes import BLEED, Size
from kitgen.problems import KitgenError, Place, Problem, raise_any

_ROOM = {"mini": Size(174, 250), "booklet": Size(345, 500), "none": Size(460, 680)}
"""The most that a page of either paper holds."""
_SHARE_AMONG_TEXT, _SHARE_ALONE, _SHARE_OF_COVER = 0.6, 0.95, 0.46
_WHOLE_PAGE = {"mini": Size(211, 306), "booklet": Size(421, 612), "none": Size(612, 842)}
"""The widest and the tallest that a page of either paper is."""
_LEAST_KEPT = 0.75
_FLOATED_WIDTH = 0.42
_SHARE_OF_WIDTH_GIVEN = 0.8
_SHARES_OF_HANDOUTS = {"letter": 0.35, "wanted": 0.48, "rumours": 0.2}


@immutable
class WithPictures:
    """The parts of a manuscript that may have pictures, with those loaded."""

    picture: Picture | None
    cover_image: Picture | None
    back_image: Picture | None
    pages: Pages


def load_pictures(manuscript: Manuscript, fold: str, jobs: int | None) -> tuple[WithPictures, list[Problem]]:
    """Gives the warnings too. Raises the faults of every picture at once."""
    lister, loader = _Lister(manuscript, fold), _Loader(manuscript, fold)
    lister.load()
    # The largest go first, so that no core is left with one at the end.
    prepare_wanted(sorted(lister.wanted, key=lambda each: -each.box.width * each.box.height), jobs)
    loaded = loader.load()
    raise_any(loader.problems)
    return loaded, loader.warnings


class _Loader:
    def __init__(self, manuscript: Manuscript, fold: str) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._manuscript = manuscript
        self._room = _ROOM["none" if manuscript.front.style else fold]
        self._page = _WHOLE_PAGE[fold]

    def load(self) -> WithPictures:
        manuscript = self._manuscript
        return WithPictures(
            manuscript.picture and self._loaded(manuscript.picture, _SHARE_OF_COVER),
            self._whole_page(manuscript.cover_image),
            self._whole_page(manuscript.back_image),
            [self._of_page(page) for page in manuscript.pages],
        )

    def _whole_page(self, picture: Picture | None, across: int = 1) -> Picture | None:
        """For `shared.bleed`: fine enough to cover a page, or a spread that is two `across`."""
        covered = Size(across * self._page.width, self._page.height).inset(-BLEED)
        return picture and self._loaded(picture, 1, covered=covered)

    def _of_page(self, page: Sequence[Block]) -> list[Block]:
        *headings, last = page
        if isinstance(last, Picture) and last.fills_page and not self._manuscript.front.style:
            return [*headings, self._filling(last)]
        is_alone = sum(not isinstance(block, Heading) for block in page) == 1
        share = _SHARE_ALONE - 0.12 * (len(page) - 1) if is_alone and len(page) < 3 else _SHARE_AMONG_TEXT
        return changed(page, lambda each: self._in_text(each, share) if isinstance(each, Picture) else each)

    def _filling(self, picture: Picture) -> Picture:
        across = 2 if picture.position == "spread" else 1
        loaded = self._whole_page(picture, across) or picture
        shape = across * self._page.width / self._page.height
        kept = min(loaded.aspect / shape, shape / loaded.aspect) if isinstance(loaded, LoadedPicture) else 1
        if kept < _LEAST_KEPT:
            cause = f"Filling the {picture.position} crops {1 - kept:.0%} of this picture."
            self._warn(picture, cause, "To show all of it, put it between two lines of --- with no braces.")
        if picture.width or picture.width_share:
            self._warn(picture, f"This picture fills its {picture.position}, so its width is not used.")
        return loaded

    def _warn(self, picture: Picture, cause: str, hint: str = "") -> None:
        self.warnings.append(
            Problem(cause, Place(str(self._manuscript.path), picture.line, picture.file), hint)
        )

    def _in_text(self, picture: Picture, share: float) -> Picture:
        if picture.fills_page:
            self._warn(picture, f"A picture in a box, a list or a handout cannot fill a {picture.position}.")
        if picture.position in ("left", "right") and not (picture.width or picture.width_share):
            picture = replace(picture, width_share=_FLOATED_WIDTH)
        width = min(picture.width / self._room.width, 1) if picture.width else picture.width_share
        return self._loaded(picture, max(share, _SHARE_OF_WIDTH_GIVEN) if width else share, width or 1)

    def _loaded(
        self, picture: Picture, share: float, width: float = 1, covered: Size | None = None
    ) -> Picture:
        manuscript, room = self._manuscript, self._room
        share = _SHARES_OF_HANDOUTS.get(manuscript.front.style, share)
        box = covered or Size(room.width * width, room.height * share)
        return self._with_pixels(
            picture, WantedPicture(manuscript.folder / picture.file, box, bool(covered)), share
        )

    def _with_pixels(self, picture: Picture, wanted: WantedPicture, share: float) -> Picture:
        place = Place(str(self._manuscript.path), picture.line, picture.file)
        try:
            ready = prepared(wanted)
        except KitgenError as failure:
            self.problems += [replace(fault, place=place) for fault in failure.problems]
            return picture
        self.warnings += [replace(each, place=place) for each in ready.warnings]
        source = f"data:{ready.mime};base64,{b64encode(ready.data).decode()}"
        aspect = ready.width_px / ready.height_px
        return LoadedPicture(
            picture.file,
            picture.caption,
            picture.line,
            source,
            aspect,
            share,
            position=picture.position,
            width=picture.width,
            width_share=picture.width_share,
        )


class _Lister(_Loader):
    """Only notes what would be loaded."""

    def __init__(self, manuscript: Manuscript, fold: str) -> None:
        super().__init__(manuscript, fold)
        self.wanted: list[WantedPicture] = []

    def _with_pixels(self, picture: Picture, wanted: WantedPicture, share: float) -> Picture:
        self.wanted.append(wanted)
        return picture
