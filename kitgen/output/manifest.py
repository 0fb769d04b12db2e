"""manifest.json: what a kit's folder holds, and what kitgen needs in order to print it again."""

import json
from hashlib import file_digest
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from kitgen.output.records import Output
from kitgen.paths import inside
from kitgen.problems import Place, error
from kitgen.readers.text import read_text
from kitgen.saved import FORMAT

NAME = "manifest.json"


class Made(BaseModel, defer_build=True):
    """The files that came of one piece."""

    command: str
    fingerprint: str
    """Covers everything that went into them; while it stays the same they are not made again."""
    paths: list[str]


class Manifest(BaseModel, defer_build=True):
    format: int = FORMAT
    seed: str = ""
    engine: str = ""
    """What set the pages, when a command last wrote here."""
    files: list[Output] = []
    sheets: dict[str, int] = {}
    """Sheets to print, by kind of stock."""
    recipes: dict[str, dict[str, Any]] = {}
    """What each command that wrote here was asked for."""
    rolls: dict[str, str] = {}
    """For each saved file or folder, a digest of the request that rolled it."""
    originals: dict[str, str] = {}
    """For each folder of copies, the way from the kit to the folder that they came from."""
    made: dict[str, Made] = {}
    written: dict[str, str] = {}
    """The SHA-256 of each file as kitgen wrote it. A file that differs has been edited."""

    def as_json(self) -> str:
        return json.dumps(self.model_dump(mode="json"), indent=1, ensure_ascii=False) + "\n"


def read_manifest(folder: Path) -> Manifest | None:
    """None if the folder has none, or one that is not kitgen's, which then counts as the user's own file."""
    if not (folder / NAME).is_file():
        return None
    path = inside(folder, NAME)
    try:
        found = json.loads(read_text(path, "utf-8-sig"))
        if isinstance(found["format"], int) and found["format"] > FORMAT:
            cause = f"This kit is in format {found['format']}, and this kitgen reads up to format {FORMAT}."
            raise error(cause, Place(str(path)), "Upgrade kitgen to open it.")
        return Manifest.model_validate(found) if "written" in found else None
    except (ValueError, KeyError, TypeError, RecursionError, ValidationError):
        return None


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
