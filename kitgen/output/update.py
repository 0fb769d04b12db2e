"""Brings a folder up to date with a kit: makes what changed, keeps what did not, and commits it all."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from kitgen.immutable import immutable
from kitgen.output import folder as folders
from kitgen.output import index, manifest, print_order, tasks
from kitgen.output.fingerprints import fingerprint
from kitgen.output.manifest import Made, Manifest, digest_of, read_manifest
from kitgen.output.records import Output, Report
from kitgen.output.saved_files import SavedFiles
from kitgen.output.schedule import make
from kitgen.output.setup import Setup
from kitgen.output.workers import Workers
from kitgen.paths import inside
from kitgen.phrases import language_in_force
from kitgen.plain import Json
from kitgen.problems import Place, error
from kitgen.render.engine_choice import engine_for
from kitgen.render.pieces import Piece, SketchFile


@immutable
class Stored:
    """What one command wants a folder to hold, beside its pieces."""

    command: str
    title: str
    seed: str
    groups: Mapping[str, str]
    """At a convention, the name of the game in each subfolder."""
    recipe: dict[str, Json] | None
    saved: SavedFiles
    credits: Sequence[str]


@contextmanager
def folder_update(folder: Path, stored: Stored, setup: Setup, force: bool) -> Iterator["FolderUpdate"]:
    """Nothing in the folder changes until the update's `commit`."""
    if folder.is_file() or (folder.suffix.lower() == ".pdf" and not folder.is_dir()):
        hint = "Name a folder, and kitgen will put the PDFs in it."
        raise error("The output is a folder, not a file.", Place(str(folder)), hint)
    with folders.workspace(folder) as scratch:
        update = FolderUpdate(folder, scratch, stored, setup, force)
        update.stage_saved_files()
        yield update


class FolderUpdate:
    def __init__(self, folder: Path, scratch: Path, stored: Stored, setup: Setup, force: bool) -> None:
        self._folder = folder
        self._stored = stored
        self._setup = setup
        self._force = force
        self.scratch = scratch
        self.staged = scratch / "new"
        self.staged.mkdir()
        found = read_manifest(folder)
        self._before = found or Manifest()
        self._is_ours = found is not None
        self._known = {output.path: output for output in self._before.files}
        self._made: dict[str, Made] = {}
        self._outputs: dict[str, list[Output]] = {}

    def stage_saved_files(self) -> None:
        """Comes first, so that a refusal is not kept waiting for the layout."""
        self._stored.saved.require_same_rolls(self._before)
        for name, content in self._stored.saved.contents().items():
            if content is not None:
                folders.stage(self.staged, name, content)
        if not self._force:
            removed = [name for name, content in self._stored.saved.changes.items() if content is None]
            folders.refuse_to_replace(self._folder, self._at_risk(folders.digests(self.staged), removed))

    def make_changed(
        self, pieces: Sequence[Piece | SketchFile], shared: Callable[[], str], pool: Workers
    ) -> None:
        """The files of the other pieces are kept as they are. `shared` digests their circumstances."""
        own = {piece.file: fingerprint(piece) for piece in pieces}

        def is_kept(name: str) -> bool:
            # A piece that is new here need not wait for the digest.
            return self._reuse(name, fingerprint(shared(), own[name]) if name in self._before.made else "")

        changed = [piece for piece in pieces if not is_kept(piece.file)]
        for piece, files in zip(
            changed, make(changed, self._setup, self.staged, self.scratch, pool), strict=True
        ):
            self._made[piece.file].fingerprint = fingerprint(shared(), own[piece.file])
            self._record(piece.file, files)

    def merge_print_order(self, pool: Workers) -> None:
        batches = print_order.batches(self._files()) if self._stored.groups else []
        event, setup, merges = self._stored.title, self._setup, []
        shared = fingerprint(event, language_in_force(), setup.card, setup.backs, setup.backs_order)
        if batches and not self._reuse(print_order.TICKET, fingerprint(shared, batches)):
            write = partial(tasks.ticket, event, setup, self.staged)
            self._record(print_order.TICKET, pool.run("Merging", write, [batches]))
        for batch in batches:
            fronts, backs = (
                [self._latest(each.path) for each in side] for side in (batch.parts, batch.backs)
            )
            if not self._reuse(batch.file, fingerprint(shared, batch, list(map(digest_of, fronts + backs)))):
                merges.append(print_order.Merge(batch, event, fronts, backs, setup.backs_order, self.staged))
        for merge, outputs in zip(merges, pool.run("Merging", tasks.merge, merges), strict=True):
            self._record(merge.batch.file, outputs)

    def commit(self, pool: Workers) -> Report:
        after, removed = self._next_manifest()
        # A worker has Jinja loaded already.
        index_page = partial(index.index_page, self._stored.title, credits=self._stored.credits)
        folders.stage(self.staged, index.NAME, pool.run("Listing", index_page, [after])[0].encode())
        staged = folders.digests(self.staged)
        at_risk = self._at_risk(staged, removed)
        if not self._is_ours and (self._folder / manifest.NAME).exists():
            at_risk.append(manifest.NAME)
        if not self._force:
            folders.refuse_to_replace(self._folder, at_risk)
        written = {name: digest for name, digest in self._before.written.items() if name not in removed}
        written |= staged
        after.written = {
            name: written[name] for name in sorted(written.keys() - self._stored.saved.users_own)
        }
        folders.stage(self.staged, manifest.NAME, after.as_json().encode())
        staged[manifest.NAME] = digest_of(self.staged / manifest.NAME)
        backups = folders.commit(self._folder, self.staged, removed, at_risk, staged)
        return Report(self._folder, self._files(), backups)

    def _next_manifest(self) -> tuple[Manifest, list[str]]:
        """The new manifest, and the files that this command made before but makes no longer."""
        stored, before = self._stored, self._before
        others = {
            name: made
            for name, made in before.made.items()
            if made.command != stored.command and name not in self._made
        }
        files = [self._known[path] for made in others.values() for path in made.paths if path in self._known]
        files = list({output.path: output for output in files + self._files()}.values())
        wanted = {path for output in files for path in output.paths}
        removed = [path for output in before.files for path in output.paths if path not in wanted]
        removed += [name for name, content in stored.saved.changes.items() if content is None]
        after = Manifest(
            engine=engine_for(self._setup.style),
            seed=stored.seed or before.seed,
            files=files,
            sheets=print_order.sheet_totals(files),
            recipes=before.recipes | ({stored.command: stored.recipe} if stored.recipe is not None else {}),
            rolls={**before.rolls, **stored.saved.rolls},
            originals=before.originals | stored.saved.originals,
            made=others | self._made,
        )
        return after, removed

    def _reuse(self, name: str, wanted: str) -> bool:
        """Whether a piece's files are there already, made from the same things. Notes them if so."""
        made = self._before.made.get(name)
        outputs = [self._known[path] for path in made.paths if path in self._known] if made else []
        paths = [path for output in outputs for path in output.paths]
        self._made[name] = Made(command=self._stored.command, fingerprint=wanted, paths=[])
        self._outputs[name] = []
        if not (made and paths and made.fingerprint == wanted):
            return False
        if not all(inside(self._folder, path).is_file() for path in paths):
            return False
        if folders.edited(self._folder, paths, self._before.written):
            return False
        self._record(name, outputs)
        return True

    def _record(self, name: str, outputs: list[Output]) -> None:
        group = self._stored.groups.get(name.partition("/")[0])
        self._outputs[name] = [replace(each, group=group or each.group) for each in outputs]
        self._made[name].paths = [output.path for output in outputs]

    def _files(self) -> list[Output]:
        return [output for outputs in self._outputs.values() for output in outputs]

    def _latest(self, name: str) -> Path:
        return self.staged / name if (self.staged / name).exists() else self._folder / name

    def _at_risk(self, staged: Mapping[str, str], removed: Sequence[str]) -> list[str]:
        """The edited files that would be removed, or replaced by something different."""
        edited = folders.edited(self._folder, [*staged, *removed], self._before.written)
        return [name for name in edited if digest_of(self._folder / name) != staged.get(name)]
