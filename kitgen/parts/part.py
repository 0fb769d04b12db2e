"""What a part must tell the rest of kitgen, which knows nothing else about it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from kitgen.immutable import immutable
from kitgen.options import FileOptions
from kitgen.plain import Json
from kitgen.problems import Problem, error, gathering, placed, raise_any
from kitgen.saved import Saved

if TYPE_CHECKING:
    from kitgen.layouts.text_blocks import Block
    from kitgen.parts.group import PlayGroup
    from kitgen.parts.picks import Picks
    from kitgen.readers.tree import Tree
    from kitgen.render.pieces import Piece, SketchFile
    from kitgen.systems.protocol import System

Options = TypeVar("Options")
Content = TypeVar("Content")


@immutable
class Command:
    """The command, and the Python function, that makes a part by itself."""

    name: str
    help: str
    positional: tuple[str, ...] = ()
    """The keywords that Python may also give by position, in order."""
    companions: tuple[str, ...] = ()
    """The keys of parts that it makes as well, unless they are turned off."""


@immutable
class InZine:
    """How a zine calls for a part. Its key is the call for the whole of it."""

    entry: str = ""
    """The call for some of its entries, as in `@room(4)`."""
    has_map: bool = False
    size: str = ""
    """The option that says how many entries are rolled, if one can be rolled by itself."""
    options: tuple[str, ...] = ()
    """The keys that a call may give. Its other options make files of their own."""


class Part(ABC, Generic[Options, Content]):
    """A thing that a kit can hold. Its methods import what they need, so that `--help` loads none of it."""

    key: str
    """Its key in a recipe."""
    model: type[Saved]
    """Declares its options. If they are `FileOptions`, the part is given a list of them."""
    rank: int
    """Its files and its command are listed after those of any part with a lower rank."""
    command: Command | None = None
    builds_on: "tuple[AnyPart, ...]" = ()
    """The parts that are gathered before it, and whose content it may read."""
    builds_on_all = False
    in_zine: InZine | None = None
    """If it has `blocks`."""
    kind = ""
    """The `kind` that its saved file has, if it saves one."""
    file = ""
    """The name of its saved file, if `kitgen reroll DIR KEY` may roll it. See `PlayGroup.reroll_of`."""
    entry = ""
    """What `reroll` calls one entry of that file, as in `room:4`."""
    entry_list = ""
    """The key under which that file lists its entries."""
    folder = ""
    """The subfolder of its saved files, if it saves many. These need not name their kind."""
    shows_seed = False
    """Whether a kit that holds it has the seed at the foot of its pages."""
    marks_recipe = True
    """False if other files have its key too, so that the key does not show a file to be a recipe."""
    has_our_text = True
    """False if, with a game of the user's own, all that it prints is theirs or is among the printed words."""
    needs_creatures = False
    needs_table = ""
    """A table that it cannot do without, and that a game made of tables may leave empty."""

    @abstractmethod
    def gather(self, group: "PlayGroup", options: Options) -> Content | None:
        """Loads its saved file or else rolls one, and derives its numbers. None if there is nothing."""

    @abstractmethod
    def pages(self, group: "PlayGroup", content: Content) -> "Iterable[Piece | SketchFile]":
        """Its files. A deck is joined to any deck that an earlier part has given the same file."""

    def blocks(self, group: "PlayGroup", content: Content, picks: "Picks") -> "list[Block]":
        """What a zine prints of it, with headings of the ranks in `layouts/part_blocks.py`."""
        raise NotImplementedError

    def json(self, content: Content) -> Mapping[str, Json]:
        """What it adds to a kit's JSON: as a rule, one object under its command's name."""
        return {}

    def unused(self, group: "PlayGroup", content: Content) -> Mapping[str, str]:
        """Those of its options that can do nothing for this content, each with what it applies to."""
        return {}

    def choices(self, system: "System") -> Mapping[str, Sequence[str]]:
        """The names that a form offers for a key of its options, or of one of its saved entries."""
        return {}

    def gather_all(self, groups: "Sequence[PlayGroup]") -> None:
        """Gathers it for each group that asks for it. A part whose groups must differ overrides this."""
        problems: list[Problem] = []
        for group in groups:
            if options := self.options_in(group):
                with gathering(problems), placed(group.locate(self.key)):
                    self._require_needs(group, options)
                    group.contents[self.key] = self.gather_among(group, options, groups)
        raise_any(problems)

    def _require_needs(self, group: "PlayGroup", options: Options) -> None:
        # Asking for the system loads its tables, which a part with no needs may never read.
        if not (self.needs_creatures or self.needs_table) or self.can_do_without(options):
            return
        if reason := self.lacks_in(group.system):
            raise error(f"There can be no {self.key}.", hint=reason)

    def gather_among(
        self, group: "PlayGroup", options: Options, groups: "Sequence[PlayGroup]"
    ) -> Content | None:
        """For a part that steers clear of what the other groups have gathered so far."""
        return self.gather(group, options)

    def lacks_in(self, system: "System") -> str:
        """Why a game cannot give this part, in whole sentences; empty if it can."""
        if self.needs_creatures and not system.has_creatures:
            return f'The game.yaml of {system.name} has no "creatures" to say how the bestiary converts.'
        if self.needs_table and not system.rules.get(self.needs_table):
            return f'The game {system.name} has no rules to print. Add a table called "{self.needs_table}".'
        return ""

    def can_do_without(self, options: Options) -> bool:
        """Whether these options ask for something that a game can give, whatever it lacks."""
        return False

    def load(self, group: "PlayGroup", options: Options, files: "Sequence[Tree]") -> Content:
        """Its content from saved files that were named one by one. A part with a `kind` has this."""
        raise NotImplementedError

    def saved_model(self) -> type[Saved] | None:
        """The model of its saved file, for `kitgen schema`."""
        return None

    def inner_files(self, group: "PlayGroup") -> "list[tuple[str, AnyPart]]":
        """The saved files that it holds of another part's kind, each with that part."""
        return []

    def by_itself(self, options: Options) -> Options:
        """Its options where a command, and not a recipe, asks for it."""
        return options

    def party_level(self, options: Options) -> str:
        """The level that it sets for those parts that are given none."""
        return ""

    def linked_files(self, content: Content) -> Mapping[str, Sequence[Path]]:
        """For each of the user's files, the others that it uses, which the kit must also keep."""
        return {}

    def files_named_in(self, file: "Tree") -> list[str]:
        """The others that one of its saved files needs, as paths from that file's folder."""
        return []

    @property
    def reads_files(self) -> bool:
        return issubclass(self.model, FileOptions)

    def stays_english(self, group: "PlayGroup") -> bool:
        return not self.reads_files and (self.has_our_text or not group.has_own_game)

    def options_in(self, group: "PlayGroup") -> Options | None:
        return cast(Options | None, getattr(group.plan, self.key) or None)

    def content_in(self, group: "PlayGroup") -> Content | None:
        return cast(Content | None, group.contents.get(self.key))


AnyPart = Part[Any, Any]
