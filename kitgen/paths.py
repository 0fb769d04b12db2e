"""The one gate for the files of a kit or a recipe, which may be a stranger's: none may leave its folder."""

import errno
import os
import re
from contextlib import suppress
from pathlib import Path

from kitgen.problems import Place, error

_DEVICE = re.compile(r"(?<![^/])(con|prn|aux|nul|com\d|lpt\d)(?![^./])", re.IGNORECASE)


def real_path(path: Path) -> Path | None:
    """Where a path leads, whether or not a file is there. None for a loop of links."""
    if "\0" in str(path):
        return None
    with suppress(OSError):
        return Path(os.path.realpath(path, strict=True))
    found = Path(os.path.realpath(path))
    try:
        found.stat()
    except OSError as fault:
        if fault.errno == errno.ELOOP:
            return None
    # Past a loop, realpath leaves the rest of a path unresolved.
    return found if found == Path(os.path.realpath(found)) else None


def is_inside(folder: Path, path: Path) -> bool:
    """Whether a path really lies in a folder, wherever links lead."""
    home, found = real_path(folder), real_path(path)
    return home is not None and found is not None and found.is_relative_to(home)


def inside(folder: Path, name: str, place: Place | None = None) -> Path:
    """The path of a name in a folder, once it is known to stay there."""
    path = folder / name
    if is_inside(folder, path):
        return path
    if "\0" not in str(path) and real_path(path) is None:
        hint = "Put a copy of the file there instead."
        raise error("This link leads back to itself.", place or Place(str(path)), hint)
    hint = f"A kit can use only what is in its own folder, {folder}."
    raise error(f'"{name}" leads outside the folder.', place, hint)


def admitted(folder: Path, path: Path) -> Path:
    """A path that was found by searching a folder, once it is known to stay there."""
    inside(folder, path.absolute().relative_to(folder.absolute()).as_posix())
    return path


def admit_all(folder: Path, subfolder: Path) -> None:
    """For a folder that another program searches, and that would follow any link in it."""
    for path in admitted(folder, subfolder).rglob("*"):
        admitted(folder, path)


def portable(name: str) -> str:
    """A path with no part that Windows takes for a device: "con/aux.pdf" becomes "con-1/aux-1.pdf"."""
    return _DEVICE.sub(r"\1-1", name)
