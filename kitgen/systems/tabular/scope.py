"""Works out a game's formulas and texts from the values that are known so far."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from kitgen.chance import Chance
from kitgen.dice import looks_like_dice
from kitgen.immutable import immutable
from kitgen.problems import KitgenError, error
from kitgen.readers.cells import column_key
from kitgen.rules import formula
from kitgen.rules.inline import Roller
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.saved import LONGEST_TEXT
from kitgen.systems.tabular.values import (
    NOTHING,
    Held,
    Plain,
    Several,
    Text,
    Value,
    label_of,
    plain,
    printed,
    read_cell,
    rows_in,
)
from kitgen.words import match, signed, suggestion

FORMS = ("signed", "plus", "list")
MOST_WORK = 500_000
"""Formulas, rows and dice, for one character."""
_DEEPEST_CELLS = 8


@dataclass
class Work:
    """Counts what a character has taken, so that no game can roll for ever."""

    done: int = 0

    def add(self, amount: int = 1) -> None:
        self.done += amount
        if self.done > MOST_WORK:
            hint = 'Roll fewer dice, read smaller tables, or move each "require" nearer the top.'
            raise error(f"One character takes more than {MOST_WORK:,} sums and rolls.", hint=hint)


@dataclass
class CellRolls:
    """The cells of a character's rows that roll dice or tables, as they fell."""

    known: dict[str, str] = field(default_factory=dict)
    chance: Chance | None = None
    used: dict[str, str] = field(default_factory=dict)
    unmade: set[str] = field(default_factory=set)


def braces_in(text: str) -> Iterator[tuple[str, str]]:
    """What each pair of braces holds, and the form that follows its bar."""
    return map(_parted, formula.BRACES.findall(formula.figures(text, None)))


def _parted(braced: str) -> tuple[str, str]:
    found = re.fullmatch(r"(.*)\|\s*(\w+)\s*", braced, re.DOTALL)
    return (found[1].strip(), found[2]) if found else (braced.strip(), "")


@lru_cache(maxsize=4096)
def is_text(written: str) -> bool:
    """Whether a value is text rather than a formula."""
    return "{" in written or looks_like_dice(written)


def is_formula(written: str) -> bool:
    try:
        formula.dotted_names(written)
    except KitgenError:
        return False
    return True


@immutable
class Scope:
    rules: Rulebook
    values: dict[str, Value]
    """By their names in lower case."""
    work: Work = field(default_factory=Work)
    rolls: CellRolls = field(default_factory=CellRolls)
    own: dict[str, Value] = field(default_factory=dict)
    """Names such as `row`, which last for one formula."""
    depth: int = 0

    def given(self, **names: Value) -> "Scope":
        return Scope(self.rules, self.values, self.work, self.rolls, self.own | names, self.depth)

    def knows(self, name: str) -> bool:
        return name.lower() in self.own or name.lower() in self.values

    def named(self, name: str) -> Value:
        step, _, column = name.lower().partition(".")
        if not self.knows(step):
            raise error(f'Nothing above is called "{step}".', hint=suggestion(step, self.values))
        value = self.own[step] if step in self.own else self.values[step]
        if not column:
            return value
        if isinstance(value, list):
            return self._total(value, column_key(column))
        return self.cell(value, column_key(column)) if isinstance(value, Held) else NOTHING

    def _total(self, rows: list[Held], column: str) -> Plain:
        if column == "count":
            return sum(each.quantity for each in rows)
        cells = [(cell, each) for each in rows if (cell := self.cell(each, column)) is not NOTHING]
        if any(isinstance(cell, str) for cell, _ in cells):
            return Several("; ".join(printed(cell) for cell, _ in cells))
        sums = [float(cell) * (1 if column == "quantity" else each.quantity) for cell, each in cells]
        return round(sum(sums), 6) if sums else NOTHING

    def cell(self, held: Held, column: str) -> Plain:
        row = held.row
        self.work.add()
        if column == "name":
            return Text(held.name)
        if column == "quantity":
            return held.quantity
        if column == "plus" and column not in row:
            return held.plus
        if "{" not in (typed := row.get(column)):
            return read_cell(typed)
        with row.blaming(column):
            if self.depth >= _DEEPEST_CELLS:
                raise error("This cell is worked out from itself.")
            inner = replace(self.given(row=held), depth=self.depth + 1)
            return read_cell(inner.text(inner._as_it_fell(row, column)).strip())

    def _as_it_fell(self, row: Row, column: str) -> str:
        rolls, key = self.rolls, f"{label_of(row)[:60]}, {column}"
        called = [braced for braced, _ in braces_in(row[column]) if self.is_roll(braced)]
        if not called:
            return row[column]
        if key not in rolls.known and all(map(self._is_term, called)):
            return self.rolled(row, column, Chance(key))
        if key not in rolls.known and rolls.chance:
            rolls.known[key] = self.rolled(row, column, rolls.chance.split(key))
        if key in rolls.known:
            return rolls.used.setdefault(key, rolls.known[key])
        rolls.unmade.add(key)
        return formula.BRACES.sub(lambda found: found[1] if self.is_roll(found[1]) else found[0], row[column])

    def _is_term(self, braced: str) -> bool:
        """A table of one plain row, such as `save-poison`, leaves no result to save."""
        rows = list(self.rules.find(braced) or ())
        return len(rows) == 1 and not any("{" in cell for cell in rows[0].cells.values())

    def is_roll(self, braced: str) -> bool:
        """A step's name comes before a table's."""
        if looks_like_dice(braced):
            return True
        names = formula.dotted_names(braced) if is_formula(braced) else ("",)
        return not all(self.knows(name.partition(".")[0]) for name in names) and bool(self.rules.find(braced))

    def rolled(self, row: Row, column: str, chance: Chance) -> str:
        """A cell with its dice and tables rolled, and its formulas left for later."""
        kept = {each: f"{{{each}}}" for each, _ in braces_in(row.get(column)) if not self.is_roll(each)}
        text = Roller(self.rules.find, chance, kept, strict=False).expand(row, column)
        self.work.add(100)
        return _within_limit(text)

    def formula(self, written: str) -> Value:
        self.work.add()
        names = formula.dotted_names(written)
        if names == (written,):
            return self.named(written)
        result = formula.evaluate(written, {name: plain(self.named(name)) for name in names}, dotted=True)
        if type(result) is str:
            return Text(result) if result else NOTHING
        return result

    def value(self, written: str) -> Value:
        """A formula, or text with formulas in braces."""
        return read_cell(self.text(written).strip()) if is_text(written) else self.formula(written)

    def holds(self, test: str) -> bool:
        """A test that is not given always holds."""
        return not test or bool(plain(self.value(test)))

    def number(self, written: str) -> float:
        value = plain(self.value(written))
        if isinstance(value, str):
            raise error(f'"{written}" gives "{value[:40]}", where a number is needed.')
        return value

    def whole(self, written: str) -> int:
        if (number := self.number(written)) != int(number):
            hint = "Divide with //, which rounds down."
            raise error(f'"{written}" gives {number:g}, where a whole number is needed.', hint=hint)
        return int(number)

    def text(self, written: str) -> str:
        return _within_limit(formula.BRACES.sub(lambda found: self._field(*_parted(found[1])), written))

    def listed(self, written: str) -> str:
        """As `text`, but several rows keep their semicolons, and so stay several things."""

        def field(found: re.Match[str]) -> str:
            value = NOTHING if _parted(found[1])[1] else self.formula(found[1].strip())
            several = str(value) if isinstance(value, Several) else ""
            return "; ".join(each.label for each in rows_in(value)) or several or self.text(found[0])

        return _within_limit(formula.BRACES.sub(field, written))

    def _field(self, written: str, form: str) -> str:
        value = self.formula(written)
        if not form:
            return ", ".join(each.label for each in rows_in(value)) or printed(value)
        if match(form, FORMS, "form") == "list":
            return ", ".join(part.strip() for part in printed(value).split(";"))
        number = self.whole(written)
        return "" if form == "plus" and not number else signed(number).replace("−", "-")


def _within_limit(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise error(f"This makes a text of more than {LONGEST_TEXT:,} characters.")
    return text
