"""One table of players: what it asks for, what its parts may draw on, and what they have gathered."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from kitgen.chance import Chance
from kitgen.documents import top_keys
from kitgen.immutable import immutable
from kitgen.options import GroupOptions, KitOptions, level_range
from kitgen.output.saved_files import SavedFiles
from kitgen.output.setup import Setup
from kitgen.parts.languages import Languages
from kitgen.problems import KitgenError, Place, Problem, error, placed
from kitgen.readers.tree import Tree
from kitgen.saved import Locate, Saved
from kitgen.systems.protocol import System
from kitgen.systems.registry import is_path, load_system, system_names
from kitgen.words import match, name_key


class Systems:
    """Loads each game's tables once, however many of a convention's tables play it."""

    def __init__(self, encoding: str | None) -> None:
        self.encoding = encoding
        self.loaded: dict[tuple[str, ...], System] = {}

    def get(self, name: str, house_rules: list[str]) -> System:
        key = self._key(name, house_rules)
        if key not in self.loaded:
            self.loaded[key] = load_system(name, [Path(each) for each in house_rules], self.encoding)
        return self.loaded[key]

    def if_loaded(self, name: str, house_rules: list[str]) -> System | None:
        return self.loaded.get(self._key(name, house_rules))

    def _key(self, name: str, house_rules: list[str]) -> tuple[str, ...]:
        return (name if is_path(name) else name.casefold(), *house_rules)


@immutable
class Reroll:
    """Something in a saved file that is to be rolled afresh."""

    file: str
    """Its path within the kit's folder."""
    salt: str
    """Sets the new roll apart from the one that it replaces."""
    changes: Saved
    """The part's options that differ for this roll."""
    entry: str = ""
    """Which of the file's entries, as it was typed; or nothing, for the whole file."""

    def index_among(self, count: int, noun: str, place: Place) -> int:
        """Of the entry, in a file whose entries are known by their order alone."""
        numbers = [str(number) for number in range(1, count + 1)]
        if (typed := self.entry.lstrip("0")) not in numbers:
            raise error(f'There is no {noun} "{self.entry}".', place, f"Give a number from 1 to {count}.")
        return numbers.index(typed)


@dataclass
class PlayGroup:
    plan: GroupOptions
    kit: KitOptions
    setup: Setup
    systems: Systems
    saved: SavedFiles
    seed: str
    prefix: str
    """At a convention, its subfolder and a slash."""
    locate: Locate
    """Finds a key of its plan in the recipe."""
    party_level: str
    reroll: Reroll | None = None
    is_in_zine: bool = False
    """Whether it only rolls a part for a zine, into the subfolder that `prefix` names."""
    contents: dict[str, object] = field(default_factory=dict)
    """What each part has gathered, by its key. `Part.content_in` reads it."""
    warnings: list[Problem] = field(default_factory=list)
    consulted: set[str] = field(default_factory=set)
    """Which of its plan's `level`, `mature` and `system` a part has asked for."""

    @property
    def mature(self) -> bool:
        self.consulted.add("mature")
        return self.plan.mature

    @property
    def encoding(self) -> str | None:
        return self.systems.encoding

    @property
    def system(self) -> System:
        with placed(self.locate("system")):
            return self.systems.get(self.plan.system, self.plan.tables)

    @property
    def has_own_game(self) -> bool:
        return is_path(self.plan.system)

    @cached_property
    def languages(self) -> Languages:
        has_tables = self.plan.tables or self.has_own_game
        rules = (lambda: self.system.rules) if has_tables else None
        return Languages(self.kit, rules, self.locate("lang"), self.warnings)

    def system_named(self, name: str) -> System:
        """A saved file names its game, and never a path: it is the plan's own game, or one of ours."""
        if is_path(self.plan.system) and name_key(name) == name_key(self.system.name):
            return self.system
        try:
            known = match(name, system_names(), "system")
        except KitgenError as failure:
            [problem] = failure.problems
            hint = f"{problem.hint} For a game of your own, name its folder with --system."
            raise error(problem.cause, hint=hint) from None
        return self.systems.get(known, self.plan.tables)

    def system_of(self, tree: Tree) -> System:
        """The game that a saved file says it is for."""
        named = top_keys(tree).get("system")
        with placed(tree.place("system")):
            return self.system_named(str(named)) if named else self.system

    def saved_file(self, name: str, *request: object) -> Tree | None:
        """The file, if it is there and was rolled for this seed, this game and this request."""
        stands = self.saved.stands(name, self.seed, self.system.name, *request)
        return self.saved.read(name, self.encoding) if stands and self.saved.has(name) else None

    def reroll_of(self, name: str) -> Reroll | None:
        """What is to be rolled afresh in this saved file, if anything."""
        return self.reroll if self.reroll and self.reroll.file == name else None

    def chance(self, *names: str | int) -> Chance:
        return Chance(self.seed).split(*names)

    def levels(self, own: str) -> range:
        if not own:
            self.consulted.add("level")
        return level_range(own or self.plan.level or "1")

    def check_level(self, system: System, level: int, place: Place | None) -> None:
        """For a saved file, which is still printed."""
        if level > system.highest_level:
            hint = f"Choose a level from 1 to {system.highest_level}."
            self.warnings.append(Problem(f"There is no level {level} in {system.name}.", place, hint))

    def middle_level(self, own: str) -> int:
        """What a dungeon or a deck is pitched at: its own level, else the party's."""
        levels = self.levels(own or self.party_level)
        return levels[len(levels) // 2]
