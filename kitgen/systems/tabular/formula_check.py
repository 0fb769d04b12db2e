"""Checks a game's formulas and texts without working them out."""

import re
from collections.abc import Iterable
from dataclasses import field, replace

from kitgen.dice import looks_like_dice, parse_dice
from kitgen.immutable import immutable
from kitgen.problems import Problem, error, gathering, raise_any
from kitgen.readers.cells import column_key
from kitgen.rules import formula
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table
from kitgen.systems.tabular.scope import FORMS, braces_in, is_formula, is_text
from kitgen.words import match, near_miss, suggestion

Columns = frozenset[str] | None
"""What may follow a name's dot: nothing for a number or a text, and None if that is not known beforehand."""
NO_COLUMNS: Columns = frozenset()


def columns_of(tables: Iterable[Table]) -> Columns:
    labels = (column for table in tables for column in table.labels)
    return frozenset([*labels, "name", "text", "count", "quantity", "plus"])


_SLIPS = {
    r"^(roll|draw|choose|give)[ :]": "Write a step in braces, with a space after its colon: {roll: 3d6}.",
    r"^=": 'Leave out the "=".',
    r"[^=<>!]=[^=]": 'Write "==" to ask whether two things are the same.',
    r"[\w)] x [\w(]": 'Write "*" to multiply.',
    r"^if\b|\bthen\b": 'Write a choice as "2 if STR > 12 else 0".',
}
"""What people write who know spreadsheets or rulebooks, and what to write instead."""


@immutable
class Known:
    """The names that a formula may use at some point of the game."""

    rules: Rulebook
    names: dict[str, Columns] = field(default_factory=dict)
    later: frozenset[str] = frozenset()
    """Every step's name, to tell a name that comes too soon from one that is misspelt."""

    def given(self, **names: Columns) -> "Known":
        return replace(self, names=self.names | names)

    def name(self, dotted: str) -> None:
        typed, _, column = dotted.partition(".")
        if (name := typed.lower()) not in self.names:
            if name in self.later:
                raise error(
                    f'"{typed}" is used before it is worked out.', hint="Move that step above this one."
                )
            hint = (
                near_miss(typed, self.names)
                or "Add a step of that name. For plain words, write \"{'words'}\"."
            )
            raise error(f'There is no step called "{typed}".', hint=hint)
        columns = self.names[name]
        if column and columns is not None and column_key(column) not in columns:
            if not columns:
                raise error(f'"{typed}" is not a row of a table, so it has no "{column}".')
            choices = sorted(each.replace("-", "_") for each in columns)
            raise error(f'The table of "{typed}" has no column "{column}".', hint=suggestion(column, choices))

    def formula(self, written: str) -> None:
        problems: list[Problem] = []
        if not is_formula(written) and (hint := _slip_in(written)):
            raise error(f'"{written}" is not a formula.', hint=hint)
        for name in formula.dotted_names(written):
            with gathering(problems):
                self.name(name)
        raise_any(problems)

    def value(self, written: str) -> None:
        if is_text(written):
            self.text(written)
        elif written:
            self.formula(written)

    def words_or_value(self, written: str) -> None:
        self.value(written) if is_formula(written) else self.text(written)

    def text(self, written: str, may_roll: bool = False) -> None:
        problems: list[Problem] = []
        for braced, form in braces_in(written):
            with gathering(problems):
                match(form or FORMS[0], FORMS, "form")
                self._braced(braced, may_roll)
        raise_any(problems)

    def _braced(self, braced: str, may_roll: bool) -> None:
        is_table = not self._is_sum(braced) and self.rules.find(braced) is not None
        if is_table or looks_like_dice(braced):
            if not may_roll:
                hint = 'Roll it in a "roll" or "write" step, so that the result is saved.'
                raise error(f'"{{{braced}}}" is a roll, which cannot be made here.', hint=hint)
            if not is_table:
                parse_dice(braced)
        elif may_roll and re.fullmatch(r"[^\W\d]\w*([/-]\w\w+)*", braced) and not self._names_a_step(braced):
            known = [*self.names, *(table.name for table in self.rules.tables())]
            raise error(f'There is no step or table called "{braced}".', hint=near_miss(braced, known))
        else:
            self.formula(braced)

    def _names_a_step(self, braced: str) -> bool:
        return re.split("[/-]", braced.lower())[0] in {*self.names, *self.later}

    def _is_sum(self, braced: str) -> bool:
        names = formula.dotted_names(braced) if is_formula(braced) else ("",)
        return all(name.partition(".")[0].lower() in self.names for name in names)


def _slip_in(written: str) -> str:
    return next((hint for slip, hint in _SLIPS.items() if re.search(slip, written, re.IGNORECASE)), "")
