"""One pass down a game's steps. With a stream of chance it rolls whatever the choices lack."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from kitgen.chance import Chance
from kitgen.immutable import immutable
from kitgen.phrases import say_key
from kitgen.problems import Place, Problem, error
from kitgen.rules.row import Row
from kitgen.rules.table import Table
from kitgen.saved import Locate, nowhere
from kitgen.systems.sheet import Working
from kitgen.systems.tabular.game_keys import Step
from kitgen.systems.tabular.saved import Choices
from kitgen.systems.tabular.scope import Scope
from kitgen.systems.tabular.values import Held

MOST_REPEATS = 200


@immutable
class NewCharacter:
    """What only a character who is being made needs. Gear is given and bought for no other."""

    mature: bool = False
    taken: Mapping[str, Set[str]] = field(default_factory=dict)
    """The backgrounds and the like that others of the party have, by step."""


@dataclass
class Run:
    scope: Scope
    choices: Choices
    gear_tables: list[Table] = field(default_factory=list)
    chance: Chance | None = None
    new: NewCharacter | None = None
    locate: Locate = nowhere
    """Finds a key in the character's file."""
    gear: list[Held] = field(default_factory=list)
    rows: list[Held] = field(default_factory=list)
    """Those that steps hold."""
    workings: list[Working] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    unmade: list[str] = field(default_factory=list)
    purses: Set[str] = frozenset()
    """The rolls that pay for gear. What is saved of one is what was left."""
    failed: str = ""
    """The requirement that a new character did not meet."""

    def table(self, step: Step) -> Table | None:
        """None if the name is to come from a cell that is empty."""
        name = self.scope.text(step.table).strip()
        return self.scope.rules[name] if name and not name.endswith("/") else None

    def repeats(self, number: float) -> int:
        if number > MOST_REPEATS:
            raise error(f"A step can be repeated at most {MOST_REPEATS} times, not {number:,}.")
        return max(0, int(number))

    def rolled(self, text: str, chance: Chance) -> str:
        """Text of the game's file, with its rolls made and its formulas left for later."""
        return self.scope.rolled(Row({"text": text}, Place("")), "text", chance)


def title_of(name: str, step: Step) -> str:
    return step.label or say_key(name).replace("_", " ")
