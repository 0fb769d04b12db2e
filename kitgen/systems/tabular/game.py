"""A game that has been read and found sound: its file and its tables."""

from functools import cached_property, partial

from kitgen.chance import Chance
from kitgen.immutable import immutable
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table
from kitgen.saved import Locate, nowhere
from kitgen.systems.tabular.game_keys import GameFile
from kitgen.systems.tabular.gear import read_line
from kitgen.systems.tabular.run import NewCharacter, Run
from kitgen.systems.tabular.saved import Choices, SavedOfGame, saved_model
from kitgen.systems.tabular.scope import CellRolls, Scope, Work
from kitgen.systems.tabular.steps import take_steps


@immutable
class Game:
    file: GameFile
    locate: Locate
    rules: Rulebook

    @cached_property
    def saved_model(self) -> type[SavedOfGame]:
        return saved_model(self.file)

    @cached_property
    def gear_tables(self) -> list[Table]:
        return [self.rules[name] for name in self.file.gear]

    def run(
        self,
        choices: Choices,
        chance: Chance | None = None,
        new: NewCharacter | None = None,
        locate: Locate = nowhere,
        work: Work | None = None,
    ) -> Run:
        rolls = CellRolls(choices.rolled, chance and chance.split("cells"))
        scope = Scope(self.rules, {}, work or Work(), rolls)
        gear = [read_line(self.gear_tables, line) for line in choices.gear]
        run = Run(scope, choices, self.gear_tables, chance, new, locate, gear)
        return take_steps(run, self.file.character, partial(self.locate, "character"))
