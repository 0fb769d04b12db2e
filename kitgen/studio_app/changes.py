"""What the user can do to an open kit. Each change is saved at once, as one step that can be undone."""

import json
from collections.abc import Collection, Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from kitgen.commands import make, revise
from kitgen.documents import validated
from kitgen.kit.build import Build
from kitgen.kit.builds import new_build
from kitgen.kit.print_options import print_setup
from kitgen.kit.recipe import Recipe, recipe_model
from kitgen.kit.small_paper import require_room
from kitgen.kit.sources import found_in, stored_with_kit
from kitgen.options import KitOptions
from kitgen.output import folder as folders
from kitgen.output import index, manifest
from kitgen.output.manifest import Manifest, read_manifest
from kitgen.parts.registry import all_parts
from kitgen.paths import inside
from kitgen.pipeline import gather
from kitgen.problems import Place, error
from kitgen.readers.tree import Keys
from kitgen.saved import nowhere
from kitgen.seeds import invent_seed
from kitgen.studio_app.entries import Entry
from kitgen.studio_app.file_text import encoded, text_of
from kitgen.studio_app.history import Files
from kitgen.studio_app.open_kit import LOCKS, OpenKit
from kitgen.studio_app.values import as_typed, value_at, with_value
from kitgen.studio_app.yaml_edits import values_in, with_values_of, with_yaml_value
from kitgen.words import listing, name_key

RESERVED_NAMES = (manifest.NAME, index.NAME, folders.BACKUPS, "previews", "sources")


class ChangedElsewhere(Exception):
    """The value is no longer the one that the page showed."""

    def __init__(self, present: str | None = None) -> None:
        self.present = present
        """None if all that is known is that something in the kit has changed."""


def require_unchanged(present: object, typed: object, shown: Sequence[str] | None) -> None:
    if shown is not None and not isinstance(present, dict) and as_typed(present) not in (*shown, typed):
        raise ChangedElsewhere(as_typed(present))


def edit(kit: OpenKit, entry: Entry, keys: Keys, typed: str | None, shown: Sequence[str] | None) -> None:
    """Sets one value of an entry's file, or with no keys its whole text. A faulty value is saved too."""
    text = text_of(kit, entry.file)
    require_unchanged(value_at(values_in(text, entry.file), keys) if keys else text, typed, shown)
    changed = with_yaml_value(text, keys, typed) if keys else typed or ""
    names = [key for key in keys if isinstance(key, str)]
    label = f"the change to {names[-1] if names else Path(entry.file).name}"
    kit.history.change(label, {entry.file: encoded(kit, entry.file, changed)}, may_join=typed is not None)


def set_option(
    kit: OpenKit, keys: Keys, typed: str | list[str] | None, shown: Sequence[str] | None
) -> list[str]:
    """Changes the recipe that the manifest holds. Whatever no longer answers it is rolled afresh."""
    record = read_manifest(kit.folder) or Manifest()
    key = name_key(str(keys[0]))
    is_shared = key in map(name_key, KitOptions.model_fields)
    command = command_with(record, str(keys[0]))
    require_unchanged(value_at(record.recipes[command], keys), typed, shown)
    for each in record.recipes if is_shared else [command]:
        with_value(record.recipes[each], keys, typed or None)
    label = f"the change to {[key for key in keys if isinstance(key, str)][-1]}"
    if not is_shared and key not in (name_key(part.key) for part in all_parts() if part.reads_files):
        return save_rolls(kit, label, rolled_for(kit, record, command), may_join=bool(typed))
    setup = print_setup(_recipe_of(kit, record, command))
    if key == "paper":
        require_room((piece for piece, _ in kit.shown("").pieces), setup)
    kit.history.change(label, {manifest.NAME: record.as_json().encode()}, may_join=bool(typed))
    return []


def _recipe_of(kit: OpenKit, record: Manifest, command: str) -> Recipe:
    return found_in(validated(recipe_model(), record.recipes[command]), kit.folder, nowhere)


def build_of(kit: OpenKit, record: Manifest, command: str) -> Build:
    """Of a recipe that may have been changed and not yet saved."""
    return new_build(command, _recipe_of(kit, record, command).model_copy(update={"output": str(kit.folder)}))


def rolled_for(kit: OpenKit, record: Manifest, command: str) -> Files:
    """The files that a changed recipe needs."""
    return rolled_files(kit.folder, [gather(build_of(kit, record, command))])


def save_rolls(
    kit: OpenKit, label: str, files: Files, may_join: bool = False, entry: Entry | None = None
) -> list[str]:
    """Says which of the user's own changes are gone. `entry` is the one that was rerolled, if any was."""
    is_partial = bool(entry and entry.keys)
    _require_unlocked(kit, files, only_wholes=is_partial)
    written = (read_manifest(kit.folder) or Manifest()).written
    own = folders.edited(kit.folder, sorted(files.keys() & written.keys()), written)
    file = entry.file if entry and is_partial else ""
    if file in own and (text := with_values_of(text_of(kit, file), (files[file] or b"").decode())):
        files = {**files, file: encoded(kit, file, text)}
        own.remove(file)
    kit.history.change(label, files, may_join)
    return [f"That replaced your own changes in {listing(own)}. Undo brings them back."] if own else []


def command_with(record: Manifest, key: str) -> str:
    """The last command that asked for a key, or else the one that asked for most."""
    asked = [command for command, recipe in record.recipes.items() if key in recipe]
    return asked[-1] if asked else max(record.recipes, key=lambda command: len(record.recipes[command]))


def recipe_with(kit: OpenKit, key: str) -> Mapping[str, object]:
    record = read_manifest(kit.folder) or Manifest()
    return record.recipes[command_with(record, key)]


def unlocked_like(kit: OpenKit, prefix: str, entry: Entry) -> list[Entry]:
    """The other characters, if it is a character; the other rooms, if it is a room."""
    alike = (
        each for each in kit.entries(prefix) if (each.part, each.keys[:1]) == (entry.part, entry.keys[:1])
    )
    locks = kit.locks
    return [
        each for each in alike if prefix + each.id not in locks and each.can_be_rerolled and not each.is_bare
    ]


def reroll(kit: OpenKit, prefix: str, entries: Sequence[Entry], label: str, as_class: str = "") -> list[str]:
    notes = []
    for number, entry in enumerate(entries):
        options = make.with_parts("reroll", {"seed": invent_seed(), "classes": as_class or None})
        builds = revise.reroll(inside(kit.folder, prefix), entry.who, options)._builds
        notes += save_rolls(kit, label, rolled_files(kit.folder, builds), number > 0, entry)
    return notes


def advance(kit: OpenKit, prefix: str, entry: Entry) -> list[str]:
    """Rolls what a character's new level has earned, and says what that was."""
    groups = [each for each in kit.shown(prefix).groups_read if entry.part.options_in(each)]
    choices, text = revise.advanced_text(groups[-1], inside(kit.folder, entry.file))
    if choices:
        text = with_values_of(text_of(kit, entry.file), text) or text
        kit.history.change(f"advancing {entry.label}", {entry.file: encoded(kit, entry.file, text)})
    return choices


def set_lock(kit: OpenKit, prefix: str, entry: Entry, is_locked: bool) -> None:
    locks = {*kit.locks, prefix + entry.id} if is_locked else set(kit.locks) - {prefix + entry.id}
    label = f"{'locking' if is_locked else 'unlocking'} {entry.label}"
    kit.history.change(label, locks_file(locks))


def locks_file(locks: Collection[str]) -> Files:
    return {LOCKS: json.dumps(sorted(locks)).encode()}


def add_file(kit: OpenKit, beside: str, name: str, content: bytes) -> None:
    """It may replace only the file that it is put beside."""
    path = inside(kit.folder, (Path(beside).parent / name).as_posix())
    if path.exists() and path.read_bytes() != content and path != kit.folder / beside:
        raise error("The kit has another file of this name.", Place(name), "Rename yours, and add it again.")
    kit.history.change(f"adding {name}", {path.relative_to(kit.folder).as_posix(): content})


def rolled_files(folder: Path, builds: Sequence[Build]) -> Files:
    """The saved files that builds have changed, and a manifest that records them. It makes no PDF."""
    record = read_manifest(folder) or Manifest()
    files: Files = {}
    for stored in map(stored_with_kit, builds):
        files |= stored.saved.contents()
        record.seed = stored.seed or record.seed
        record.recipes[stored.command] = stored.recipe or {}
        record.rolls |= stored.saved.rolls
    kept = {name: digest for name, digest in record.written.items() if name not in files}
    record.written = kept | {name: sha256(content).hexdigest() for name, content in files.items() if content}
    return files | {manifest.NAME: record.as_json().encode()}


def _require_unlocked(kit: OpenKit, files: Mapping[str, bytes | None], only_wholes: bool = False) -> None:
    """The reroll of one room leaves the others alone, so only a lock on the whole dungeon stops it."""
    for prefix in {lock.rpartition("/")[0] + "/" if "/" in lock else "" for lock in kit.locks}:
        for entry in kit.shown(prefix).entries:
            if prefix + entry.id in kit.locks and entry.file in files and not (only_wholes and entry.keys):
                raise error(f'That would change "{entry.label}", which is locked.', hint="Unlock it first.")
