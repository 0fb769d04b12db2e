"""The saved files in a kit's folder, and the changes that a run means to make to them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kitgen.documents import yaml_when_wanted
from kitgen.output.fingerprints import fingerprint
from kitgen.output.folder import edited, recover
from kitgen.output.manifest import Manifest, read_manifest
from kitgen.paths import admitted, inside
from kitgen.problems import Place, error
from kitgen.readers.tree import Tree, read_tree
from kitgen.saved import Saved

SUFFIXES = (".yaml", ".yml")
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_COMMENT = "Edit anything here, then print the kit's folder again with: kitgen print FOLDER"

Change = bytes | Callable[[], str] | None
"""A file's new content, or None to remove it. YAML is slow to write, and `--json` never asks for it."""


@dataclass
class SavedFiles:
    """Names are paths within the folder. Nothing is written here: `changes` waits for the whole kit."""

    folder: Path
    manifest: Manifest = field(default_factory=Manifest)
    may_roll: bool = False
    """False when printing, which takes the files as it finds them."""
    changes: dict[str, Change] = field(default_factory=dict)
    rolls: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    """Tells the user of each roll that is to replace a saved one, since the request is new."""
    rerolls: list[str] = field(default_factory=list)
    """Tells what each reroll gave."""
    users_own: list[str] = field(default_factory=list)
    """Those of the `changes` that are copies of files which the user edited or added."""
    originals: dict[str, str] = field(default_factory=dict)
    """Where the copies among the `changes` came from, as the manifest has it."""

    @classmethod
    def of(cls, folder: Path, may_roll: bool) -> "SavedFiles":
        recover(folder)
        return cls(folder, read_manifest(folder) or Manifest(), may_roll)

    def stands(self, name: str, *request: Any) -> bool:
        """Whether what is saved under this name still answers the request, or must be rolled afresh."""
        if not self.may_roll:
            return True
        self.rolls[name] = fingerprint(*request)[:16]
        if self.manifest.rolls.get(name, self.rolls[name]) == self.rolls[name]:
            return True
        self.notes.append(f"{self.folder / name}: to be rolled afresh, since the seed or the request is new")
        return False

    def require_same_rolls(self, now: Manifest) -> None:
        """Refuses to mix these rolls with others that were saved after the folder was read."""
        for name, request in self.rolls.items():
            if now.rolls.get(name) not in (request, self.manifest.rolls.get(name), None):
                hint = "Run the command again to replace it, or choose another folder with -o."
                raise error(
                    "Another run of kitgen has just rolled this.", Place(str(self.folder / name)), hint
                )

    def has(self, name: str) -> bool:
        return inside(self.folder, name).is_file()

    def listing(self, subfolder: str) -> list[str]:
        return [f"{subfolder}/{path.name}" for path in saved_files_in(self.folder / subfolder, self.folder)]

    def was_rolled(self, name: str) -> bool:
        """False for a file that the user added."""
        return name in self.manifest.written

    def read(self, name: str, encoding: str | None) -> Tree:
        return read_tree(inside(self.folder, name), encoding)

    def put(self, name: str, saved: Saved) -> None:
        self.changes[name] = yaml_when_wanted(saved, _COMMENT)

    def contents(self) -> dict[str, bytes | None]:
        """Of the `changes`."""
        return {name: each().encode() if callable(each) else each for name, each in self.changes.items()}

    def remove(self, name: str) -> None:
        self.changes.setdefault(name, None)

    def copied_to(self, folder: Path, changes: dict[str, Change]) -> "SavedFiles":
        """The same saved files, with some changed, as they would stand in another folder."""
        rolls = self.manifest.rolls
        copy = SavedFiles(folder, read_manifest(folder) or Manifest(), False, {}, dict(rolls))
        copy.notes, copy.rerolls = self.notes, self.rerolls
        for name in (file for each in rolls for file in self._files_of(each)):
            copy.changes[name] = inside(self.folder, name).read_bytes()
        copy.users_own = edited(self.folder, copy.changes.keys() - changes.keys(), self.manifest.written)
        copy.changes = {name: content for name, content in (copy.changes | changes).items() if content}
        for name in filter(copy.was_rolled, [file for each in rolls for file in copy._files_of(each)]):
            copy.remove(name)
        return copy

    def _files_of(self, name: str) -> list[str]:
        return [name] if self.has(name) else [*self.listing(name), *self._pictures_in(name)]

    def _pictures_in(self, subfolder: str) -> list[str]:
        """Portraits lie beside the characters that name them."""
        found = (each for each in (self.folder / subfolder).rglob("*") if each.suffix.lower() in _PICTURES)
        return [each.relative_to(self.folder).as_posix() for each in sorted(found) if each.is_file()]


def saved_files_in(folder: Path, home: Path) -> list[Path]:
    """None may lead out of `home`. Leaves out the hidden files that editors and macOS leave beside them."""
    paths = sorted(admitted(home, folder).glob("*"))
    return [
        admitted(home, path)
        for path in paths
        if path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~"))
    ]
