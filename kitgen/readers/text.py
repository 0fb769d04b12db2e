"""A file's bytes as text."""

from pathlib import Path


def read_text(path: Path, encoding: str | None = None) -> str:
    return path.read_text(encoding or "utf-8")
