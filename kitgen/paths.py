"""Keeps the files that someone else's kit can name inside that kit's folder."""

from pathlib import Path

from kitgen.problems import Place, error


def is_inside(folder: Path, path: Path) -> bool:
    """Whether a path really lies in a folder, wherever links lead."""
    return "\0" not in str(path) and path.resolve().is_relative_to(folder.resolve())


def inside(folder: Path, name: str, place: Place | None = None) -> Path:
    path = folder / name
    if not is_inside(folder, path):
        hint = f"A kit can use only what is in its own folder, {folder}."
        raise error(f'"{name}" leads outside the folder.', place, hint)
    return path
