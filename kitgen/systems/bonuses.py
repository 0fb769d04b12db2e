"""House rules without code: any row that applies to a character changes a number through `bonus.NAME`."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from kitgen.problems import Problem, gathering
from kitgen.rules.formula import Names
from kitgen.rules.row import Row
from kitgen.saved import Locate
from kitgen.systems.sheet import Working
from kitgen.words import name_key, signed, suggestion

PREFIX = "bonus."

Share = tuple[str, int]
"""Where part of a number comes from, and how much: ("DEX", 2)."""


@dataclass
class Ledger:
    """Adds up one character's numbers and keeps their workings.

    `rows` are those that apply to the character, and `names` what their formulas may use.
    """

    rows: list[Row]
    names: Names
    overrides: Mapping[str, int] = field(default_factory=dict)
    workings: list[Working] = field(default_factory=list)

    def without(self, others: list[Row], /, **names: int) -> "Ledger":
        """A ledger to which some rows add nothing. It writes to the same workings."""
        rows = [row for row in self.rows if row not in others]
        return replace(self, rows=rows, names={**self.names, **names})

    def shares(self, name: str) -> list[Share]:
        """What each row adds to a number."""
        column = PREFIX + name
        return [(row.name, row.integer(column, names=self.names)) for row in self.rows if column in row.cells]

    def bonus(self, name: str) -> int:
        return sum(amount for _, amount in self.shares(name))

    def total(
        self, name: str, label: str, *parts: Share, lowest: int | None = None, highest: int | None = None
    ) -> int:
        """The game's own `parts` plus the rows' bonuses, kept within bounds, unless it is overridden."""
        return self._bounded(name, label, [*parts, *self.shares(name)], lowest, highest)

    def target(self, name: str, label: str, base: Share, *helps: Share, lowest: int | None = None) -> int:
        """A number that bonuses bring down: a roll to reach, or a descending armour class."""
        taken_off = [(source, -amount) for source, amount in [*helps, *self.shares(name)]]
        return self._bounded(name, label, [base, *taken_off], lowest, None)

    def _bounded(
        self, name: str, label: str, shares: list[Share], lowest: int | None, highest: int | None
    ) -> int:
        value, how = sum(amount for _, amount in shares), _explained(shares)
        if lowest is not None and value < lowest:
            value, how = lowest, f"{how}; at least {lowest}"
        if highest is not None and value > highest:
            value, how = highest, f"{how}; at most {highest}"
        return self.settle(name, label, value, how)

    def settle(self, name: str, label: str, value: int, how: str) -> int:
        """Records a number that the game worked out itself, and gives its override the last word."""
        for key, override in self.overrides.items():
            if name_key(key) == name_key(name):
                value, how = override, f"overridden; the rules give {value}"
        self.workings.append(Working(label, str(value), how))
        return value


def _explained(shares: list[Share]) -> str:
    """Shares as a sum in words: "Fighter 20, CON +4"."""
    (first_source, first), *others = [share for share in shares if share[1]] or shares[:1] or [("Base", 0)]
    opening = f"{first_source} {signed(first).removeprefix('+')}"
    return ", ".join([opening, *(f"{source} {signed(amount)}" for source, amount in others)])


def override_problems(overrides: Iterable[str], known: Collection[str], locate: Locate) -> list[Problem]:
    """A problem for each key of a character's `overrides` that names no number."""
    keys = set(map(name_key, known))
    return [
        Problem(
            f'There is no number called "{key}" to override.',
            locate("overrides", key),
            suggestion(key, known),
        )
        for key in overrides
        if name_key(key) not in keys
    ]


def unknown_bonuses(rows: Iterable[Row], known: Collection[str]) -> list[Problem]:
    return [
        Problem(
            f'The column "{column}" changes no number.',
            row.place,
            suggestion(column.removeprefix(PREFIX), known).replace('mean "', f'mean "{PREFIX}'),
        )
        for row in rows
        for column in row.cells
        if column.startswith(PREFIX) and column.removeprefix(PREFIX) not in known
    ]


def bonus_problems(rows: Iterable[Row], known: Collection[str], names: Names) -> list[Problem]:
    """Unknown `bonus.` columns, and cells that give no whole number for the sample `names`."""
    problems: list[Problem] = []
    for row in rows:
        problems += unknown_bonuses([row], known)
        for column in row.cells:
            if column.startswith(PREFIX) and column.removeprefix(PREFIX) in known:
                with gathering(problems):
                    row.integer(column, names=names)
    return problems
