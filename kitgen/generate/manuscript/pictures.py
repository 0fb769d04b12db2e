"""Finds a manuscript's pictures, which may come only from its own folder."""

import os
import re
from pathlib import Path

from kitgen.problems import Place, error
from kitgen.systems.protocol import Data

_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)
_QUOTED = 60


def picture(manuscript: Path, written: str, caption: str, place: Place) -> Data:
    """A picture's block, whose `file` is its real path from the manuscript's folder."""
    name = written if len(written) <= _QUOTED else f"{written[:_QUOTED]}…"
    hint = f"Put the picture in the folder of {manuscript.name}, and name it from there."
    if _ADDRESS.match(written):
        raise error(f'The picture "{name}" is an address, and kitgen fetches nothing.', place, hint)
    folder = manuscript.resolve().parent
    # Unlike Path.resolve and Path.is_file, these do not raise for a loop of links or an overlong name.
    path = Path(os.path.realpath(folder / written.replace("\\", "/").replace("\0", "")))
    if not path.is_relative_to(folder):
        raise error(f'The picture "{name}" is outside the folder of this file.', place, hint)
    if not os.path.isfile(path):  # noqa: PTH113
        raise error(f'There is no picture "{name}".', place, hint)
    file = path.relative_to(folder).as_posix()
    return {"kind": "picture", "file": file, "caption": caption, "line": place.line}
