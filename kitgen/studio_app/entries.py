"""The things in a kit that can be chosen and edited: its saved files, their entries, and the user's files."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import get_args

from pydantic import BaseModel

from kitgen.immutable import immutable
from kitgen.parts.group import PlayGroup
from kitgen.parts.part import AnyPart
from kitgen.parts.registry import all_parts
from kitgen.problems import KitgenError
from kitgen.readers.tree import Keys
from kitgen.render.pieces import Piece
from kitgen.studio_app.values import as_list, as_typed, value_at
from kitgen.words import capitalised

_NAME_KEYS = ("name", "title", "creature")
_LONGEST_LABEL = 48


@immutable
class Entry:
    part: AnyPart
    label: str
    file: str
    """Its path within the kit."""
    keys: Keys = ()
    """Where it stands in that file."""
    model: type[BaseModel] | None = None
    """None for a file that is edited as text."""
    who: str = ""
    """What `kitgen reroll` calls it, if it can be rerolled."""
    name: str = ""
    """What its page calls it."""
    is_bare: bool = False
    """Whether it is a hex with nothing in it."""
    holder: AnyPart | None = None
    """The part that prints it, if that is not its own, as a region prints its dungeons."""

    @property
    def id(self) -> str:
        """It stays the same through a reroll, which may rename a file."""
        if self.holder:
            return f"{Path(self.file).stem}:{self.who}"
        return self.who or self.file

    @property
    def can_be_rerolled(self) -> bool:
        return bool(self.who) and not self.holder

    def is_on(self, piece: Piece) -> bool:
        """The pages of a held file have names that begin as its own does."""
        if self.holder:
            return piece.file.startswith(f"{Path(self.file).with_suffix('').as_posix()}-")
        return piece.part == self.part.key

    @property
    def number(self) -> str:
        return self.who.partition(":")[2]


def entries_of(group: PlayGroup) -> Iterator[Entry]:
    """Read from the files, and not from the parts' content, so that a file with a fault can be mended."""
    for part in all_parts():
        options = part.options_in(group)
        if options and part.reads_files:
            for path in (Path(each.file) for each in options):
                yield Entry(part, path.name, path.relative_to(group.saved.folder).as_posix())
        elif options and part.folder:
            yield from (
                _in_folder(group, part, file) for file in group.saved.listing(group.prefix + part.folder)
            )
        elif options and part.kind and group.saved.has(file := f"{group.prefix}{part.kind}.yaml"):
            yield from _in_file(group, part, file)
            for inner, its_part in part.inner_files(group):
                yield from _within(part, _in_file(group, its_part, inner))


def _within(part: AnyPart, entries: Iterator[Entry]) -> Iterator[Entry]:
    """Those of a file that another part holds. They are rerolled only with the entry that holds them."""
    whole = next(entries)
    label = f"{whole.label} of {part.entry} {Path(whole.file).stem}"
    for each in (replace(whole, label=label), *entries):
        yield replace(each, holder=part)


def _in_folder(group: PlayGroup, part: AnyPart, file: str) -> Entry:
    stem = Path(file).stem
    number = stem.partition("-")[0]
    who = str(int(number)) if number.isdecimal() else stem
    try:
        tree = group.saved.read(file, group.encoding)
        name = as_typed(value_at(tree.value, ("name",)))
        return Entry(part, name or stem, file, (), group.system_of(tree).saved_model, who, name)
    except KitgenError:
        return Entry(part, stem, file, who=who)


def _in_file(group: PlayGroup, part: AnyPart, file: str) -> Iterator[Entry]:
    model, values = part.saved_model(), None
    with suppress(KitgenError):
        values = group.saved.read(file, group.encoding).value
    is_read = isinstance(values, dict)
    who = part.key if part.file else ""
    yield Entry(
        part,
        f"The {part.kind}",
        file,
        (),
        model if is_read else None,
        who,
    )
    key, word = part.entry_list, part.entry
    if not key:
        return
    inner = get_args(model.model_fields[key].annotation)[0] if model else None
    for at, each in enumerate(as_list(value_at(values, (key,)))):
        number = as_typed(value_at(each, ("id",)) or value_at(each, ("number",)) or at + 1)
        names = (value_at(each, (name,)) for name in _NAME_KEYS)
        name = next((each for each in names if each and isinstance(each, str)), "")
        ground = "" if name else as_typed(value_at(each, ("terrain",)))
        label = f"{number}. {capitalised(name or ground or word)}"[:_LONGEST_LABEL]
        yield Entry(part, label, file, (key, at), inner, f"{word}:{number}", name, is_bare=bool(ground))
