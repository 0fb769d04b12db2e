"""Changes a kit's folder all at once or not at all, and never destroys an edit."""

import shutil
import tempfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from kitgen.output import manifest, stops
from kitgen.output.lock import locked
from kitgen.output.manifest import digest_of
from kitgen.paths import admitted, inside
from kitgen.problems import Place, Problem, error, raise_any
from kitgen.readers.text import read_bytes

BACKUPS = "backups"
_WORK_PREFIX = ".kitgen-"
_OLD = "old"
_MOVES = "moves.json"
"""Lies in a workspace while its files are moved. Holds each one's new digest, or null if it is to go."""
_Moves = dict[str, str | None]


@contextmanager
def workspace(folder: Path) -> Iterator[Path]:
    """A temporary folder on the kit's own disk, from which files can be moved in one step. Locks the kit."""
    try:
        with stops.orderly(), locked(folder) as is_alone:
            for left in folder.glob(f"{_WORK_PREFIX}*") if is_alone else ():
                _undo(folder, left)
                shutil.rmtree(left, ignore_errors=True)
            work = Path(tempfile.mkdtemp(prefix=_WORK_PREFIX, dir=folder))
            try:
                yield work.resolve()
            finally:
                # If even undoing failed, the next run needs what is here.
                if not (work / _MOVES).exists():
                    with stops.ignored():
                        shutil.rmtree(work, ignore_errors=True)
    except OSError as fault:
        cause = f"kitgen could not write here: {(fault.strerror or str(fault)).lower()}."
        raise error(cause, Place(str(folder)), "Nothing was changed.") from None


def recover(folder: Path) -> None:
    """Undoes the moves of a run that was killed among them, so that the folder can be read."""
    if any(folder.glob(f"{_WORK_PREFIX}*/{_MOVES}")):
        with workspace(folder):
            pass


def stage(staged: Path, name: str, content: bytes) -> None:
    path = inside(staged, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def digests(folder: Path) -> dict[str, str]:
    paths = filter(Path.is_file, sorted(folder.rglob("*")))
    return {path.relative_to(folder).as_posix(): digest_of(path) for path in paths}


def edited(folder: Path, names: Collection[str], written: Mapping[str, str]) -> list[str]:
    """The files among these that are not as kitgen wrote them."""
    paths = {name: inside(folder, name) for name in names}
    return [name for name, path in paths.items() if path.exists() and digest_of(path) != written.get(name)]


def refuse_to_replace(folder: Path, names: Collection[str]) -> None:
    hint = f"Use --force to go on and keep a copy in {BACKUPS}/, or choose another folder with -o."
    raise_any(
        Problem("This file holds your own changes, and would be replaced.", Place(str(folder / name)), hint)
        for name in names
    )


def replace_files(folder: Path, files: Mapping[str, bytes | None], kept: Collection[str] = ()) -> list[Path]:
    """Writes some files and removes those that are None, all at once. Gives the backups of the `kept`."""
    with workspace(folder) as work:
        (work / "new").mkdir()
        for name, content in files.items():
            if content is not None:
                stage(work / "new", name, content)
        return commit(folder, work / "new", [name for name in files if files[name] is None], kept)


def commit(
    folder: Path,
    staged: Path,
    removed: Collection[str],
    kept: Collection[str],
    known: Mapping[str, str] | None = None,
) -> list[Path]:
    """Moves the staged files in and takes the removed ones out. Gives the backups of those to be `kept`.

    `staged` is a folder in the workspace. Its files' digests may be `known` already.
    """
    work = staged.parent
    wanted: _Moves = {**dict.fromkeys(removed), **(known or digests(staged))}
    # The manifest goes last, so that it never describes files that are not there yet.
    names = sorted(wanted, key=lambda name: name == manifest.NAME)
    moves = {name: wanted[name] for name in names if _digest(inside(folder, name)) != wanted[name]}
    for name in moves:
        if (folder / name).exists():
            _copy(folder / name, work / _OLD / name)
    backups = next(path for n in count(1) if not (path := inside(folder, f"{BACKUPS}/{n}")).exists())
    for name in kept:
        _copy(folder / name, backups / name)
    with stops.ignored():
        try:
            (work / _MOVES).write_bytes(TypeAdapter(_Moves).dump_json(moves))
            for name in names:
                _take(staged / name, folder / name)
        except PermissionError:
            _undo(folder, work)
            hint = (
                "If it is open in a viewer or another program, close it and try again. Nothing was changed."
            )
            raise error("This file cannot be replaced.", Place(str(folder / name)), hint) from None
        except OSError:
            _undo(folder, work)
            raise
        (work / _MOVES).unlink()
    for name in removed:
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):
                (folder / parent).rmdir()
    return [backups / name for name in kept]


def _undo(folder: Path, work: Path) -> None:
    """Puts back each file that was moved, unless it has been edited since."""
    if not (work / _MOVES).is_file():
        return
    record = inside(admitted(folder, work) if work.is_symlink() else work, _MOVES)
    # A record that was cut short was being written before the first move.
    with suppress(ValidationError):
        for name, digest in TypeAdapter(_Moves).validate_json(read_bytes(record)).items():
            if _digest(inside(folder, name)) == digest:
                _take(inside(work, f"{_OLD}/{name}"), folder / name)
    record.unlink()


def _digest(path: Path) -> str | None:
    return digest_of(path) if path.is_file() else None


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy2(source, target)


def _take(source: Path, target: Path) -> None:
    """Makes the target what the source is, even if that is absent."""
    if source.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)
    else:
        target.unlink(missing_ok=True)
