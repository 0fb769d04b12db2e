"""Lets one run at a time change a folder. The system gives the lock back when a run is killed.

A folder that is not there is made, and is removed again if the run leaves it empty.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_RETRIES = 5


def _opened(folder: Path, path: Path, flags: int) -> tuple[int, list[Path]]:
    """Makes the folder and opens a path that needs it. Also gives the folders that were not there."""
    made = [each for each in (folder, *folder.parents) if not each.exists()]

    def attempt() -> tuple[int, list[Path]]:
        folder.mkdir(parents=True, exist_ok=True)
        return os.open(path, flags), made

    try:
        # Until it is locked, another run may remove the folder or one above it.
        for _ in range(_RETRIES):
            with suppress(FileNotFoundError, FileExistsError):
                return attempt()
        return attempt()
    except OSError:
        _remove_empty(made)
        raise


def _remove_empty(folders: list[Path]) -> None:
    for each in folders:
        with suppress(OSError):
            each.rmdir()


if sys.platform == "win32":
    import time

    @contextmanager
    def locked(folder: Path) -> Iterator[bool]:
        """Windows cannot lock a folder, but deletes a temporary file when its maker ends."""
        while True:
            try:
                flags = os.O_CREAT | os.O_EXCL | os.O_TEMPORARY
                handle, made = _opened(folder, folder / ".kitgen.lock", flags)
                break
            except FileExistsError:
                # A file that is in the folder's way will not go by itself.
                if not folder.is_dir():
                    raise
                time.sleep(0.2)
        try:
            yield True
        finally:
            os.close(handle)
            _remove_empty(made)

else:
    import fcntl

    @contextmanager
    def locked(folder: Path) -> Iterator[bool]:
        """Waits for its turn. Gives False on a network disk that has no locks."""
        while True:
            handle, made = _opened(folder, folder, os.O_RDONLY)
            try:
                is_held = _flock(handle, fcntl.LOCK_EX)
                # A first run that fails removes the folder that the next was waiting for.
                if _is_still_at(handle, folder):
                    try:
                        yield is_held
                    finally:
                        # Any later, and the next run might already have begun in it.
                        _remove_empty(made)
                    return
            finally:
                # Closing is not enough, since forked workers share the handle.
                _flock(handle, fcntl.LOCK_UN)
                os.close(handle)

    def _is_still_at(handle: int, folder: Path) -> bool:
        try:
            return os.path.samestat(folder.stat(), os.fstat(handle))
        except FileNotFoundError:
            return False

    def _flock(handle: int, operation: int) -> bool:
        try:
            fcntl.flock(handle, operation)
        except OSError:
            return False
        return True
