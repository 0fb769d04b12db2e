"""A user's picture takes far longer than the rest of its page, so the cores share them beforehand."""

from collections.abc import Iterable
from functools import partial
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.output.workers import at_work, pool_size
from kitgen.press.sizes import Size

if TYPE_CHECKING:
    from kitgen.press.picture_files import WantedPicture


def prepare_files(pictures: Iterable[tuple[str | Path | None, Size]], jobs: int | None) -> None:
    """Each is given with its room. One of ours needs no preparing, nor the libraries that this would load."""
    if files := [(picture, room) for picture, room in pictures if isinstance(picture, Path)]:
        from kitgen.press.picture_files import WantedPicture

        prepare_wanted(starmap(WantedPicture, files), jobs)


def prepare_wanted(pictures: "Iterable[WantedPicture]", jobs: int | None) -> None:
    from kitgen.press.picture_files import prepare_picture
    from kitgen.press.picture_store import prepare_ahead

    # Pillow lets other threads run, but the library that draws an SVG does not, so it needs a process.
    pool = at_work()
    prepare_ahead(pictures, pool_size(jobs), partial(pool.do, prepare_picture) if pool else prepare_picture)
