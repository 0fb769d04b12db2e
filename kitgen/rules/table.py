"""A table of rows, to draw from at its own odds or to look things up in."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from kitgen.chance import Chance
from kitgen.dice import Dice
from kitgen.immutable import immutable
from kitgen.problems import Place, Problem, error, raise_any
from kitgen.readers.cells import RawTable
from kitgen.rules.inference import with_die
from kitgen.rules.odds import Odds, by_die, by_weight
from kitgen.rules.row import Row
from kitgen.words import name_key, suggestion

Filter = Callable[[Row], bool]


@immutable(eq=False)
class Table:
    name: str
    rows: list[Row]
    place: Place
    labels: dict[str, str]
    die: Dice | None = None
    source: str = ""
    title: str = ""
    note: str = ""
    alias: str = ""
    faults: tuple[Problem, ...] = ()
    """Why it could not be read. Such a table has no rows, and is kept so that a call to it fails."""

    @classmethod
    def from_raw(cls, raw: RawTable, name: str) -> "Table":
        raw, die = with_die(raw)
        rows = [Row(row.cells, row.place) for row in raw.rows]
        source, title, note = (raw.notes.get(key, "") for key in ("source", "title", "note"))
        return cls(name, rows, raw.place, raw.labels, die, source, title, note, raw.alias)

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def _by_name(self) -> dict[str, Row]:
        aliases = {name_key(alias): row for row in self.rows for alias in row.items("aliases")}
        return aliases | {name_key(row.name): row for row in reversed(self.rows) if row.name}

    def get(self, name: str) -> Row | None:
        """The row with this name, or with it among its `aliases`."""
        return self._by_name.get(name_key(name))

    def find(self, name: str, kind: str = "row", place: Place | None = None) -> Row:
        if row := self.get(name):
            return row
        hint = suggestion(name, [row.name for row in self.rows if row.name])
        raise error(f'There is no {kind} called "{name}".', place, hint)

    @cached_property
    def _ours_last(self) -> list[Row]:
        return sorted(self.rows, key=lambda row: row.is_ours)

    @cached_property
    def _covering(self) -> dict[tuple[str, float], Row]:
        """What `at` has found so far."""
        return {}

    def at(self, number: float, column: str = "roll") -> Row:
        """The row whose range in `column` covers a number. A house rule's comes before ours."""
        if row := self._covering.get((column, number)):
            return row
        for row in self._ours_last:
            if column in row and number in row.ranges(column):
                return self._covering.setdefault((column, number), row)
        raise error(f'No row of "{self.name}" covers {column} {number}.', self.place, "Add one.")

    @cached_property
    def _odds(self) -> Odds:
        if "roll" in self.labels:
            return by_die(self.rows, self.die, self.place)
        return by_weight(self.rows, self.place)

    @property
    def problems(self) -> list[Problem]:
        """Whatever stops the table from being rolled: gaps, overlaps, bad roll keys and bad odds."""
        return [*self.faults] or self._odds.problems

    @property
    def odds(self) -> list[Fraction]:
        """Each row's exact probability."""
        raise_any(self.problems)
        return self._odds.shares

    @property
    def drawable(self) -> list[Row]:
        """The rows that can come up; all of them, while faults leave the odds unknown."""
        return self.rows if self.problems else list(self._weights)

    def roll(self, chance: Chance) -> tuple[int, Row]:
        """A roll of the table's die and its row; with no die, a row and its number from 1."""
        raise_any(self.problems)
        if self.die is None:
            index = self._drawn_index(chance)
            return index + 1, self.rows[index]
        total = self.die.roll(chance)
        return total, self._odds.rows_by_total[total]

    def _drawn_index(self, chance: Chance) -> int:
        return bisect_right(self._running, chance.uniform(0, self._running[-1]))

    @cached_property
    def _running(self) -> list[float]:
        return list(accumulate(map(float, self.odds)))

    @cached_property
    def _weights(self) -> dict[Row, float]:
        return {row: float(share) for row, share in zip(self.rows, self.odds, strict=True) if share}

    def draw(self, chance: Chance, where: Filter | None = None) -> Row:
        """One row at the table's odds, from among those that `where` accepts."""
        if where is None and self.rows:
            return self.rows[self._drawn_index(chance)]
        for row in self.sample(chance, 1, where):
            return row
        raise error(f'The table "{self.name}" has no row that suits this roll.', self.place, "Add one.")

    def sample(self, chance: Chance, count: int, where: Filter | None = None) -> list[Row]:
        """Up to `count` different rows; fewer if the table runs out."""
        left = list(filter(where, self._weights) if where else self._weights)
        weights = list(map(self._weights.__getitem__, left))
        drawn: list[Row] = []
        while left and len(drawn) < count:
            at = chance.weighted_index(weights)
            drawn.append(left.pop(at))
            del weights[at]
        return drawn
