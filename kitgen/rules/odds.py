"""Each row's exact probability, from a die's ranges or an odds column, with the faults in either."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby

from kitgen.dice import Dice
from kitgen.problems import Place, Problem, gathering, placed
from kitgen.readers.keys import Span
from kitgen.rules.row import Row
from kitgen.words import listing

_MOST_OVERLAPS_SHOWN = 50
_MOST_RUNS_SHOWN = 8


@dataclass
class Odds:
    shares: list[Fraction] = field(default_factory=list)
    rows_by_total: dict[int, Row] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


def by_weight(rows: list[Row], place: Place) -> Odds:
    if rows and not any("odds" in row for row in rows):
        return Odds([Fraction(1, len(rows))] * len(rows))
    odds = Odds()
    weights = []
    for row in rows:
        with gathering(odds.problems):
            weights.append(row.number("odds", 1))
            if weights[-1] < 0:
                cause = f'The odds "{row["odds"]}" are below 0.'
                odds.problems.append(Problem(cause, row.place, "Write 0 for a row that is never rolled."))
    whole = sum(weights)
    if rows and not whole and not odds.problems:
        odds.problems.append(Problem("Every row has odds of 0.", place, "Give at least one some odds."))
    odds.shares = [weight / whole for weight in weights] if whole else []
    return odds


def roll_spans(row: Row) -> Sequence[Span]:
    """Where each terrain has a column of rolls, a dash marks what is never met there."""
    return () if row.get("roll") in ("-", "–", "—") else row.ranges("roll").spans


def by_die(rows: list[Row], die: Dice | None, place: Place) -> Odds:
    odds = Odds()
    chances: dict[int, Fraction] = {}
    with gathering(odds.problems), placed(place):
        chances = die.odds() if die else {}
    totals = list(chances)
    owners: dict[int, Row] = {}
    overlaps: list[Problem] = []
    for row in rows:
        with gathering(odds.problems):
            spans = roll_spans(row)
            if len(overlaps) < _MOST_OVERLAPS_SHOWN:
                covered = {
                    index
                    for low, high in spans
                    for index in range(bisect_left(totals, low), bisect_right(totals, high))
                }
                overlaps += _overlaps(row, sorted(covered), owners, totals)
                odds.shares.append(sum((chances[totals[index]] for index in covered), Fraction()))
    # A key that cannot be read would show a second time, as a gap.
    is_whole = not odds.problems and len(overlaps) < _MOST_OVERLAPS_SHOWN
    odds.problems += overlaps + (_gaps(owners, totals, die, place) if is_whole else [])
    odds.rows_by_total = {totals[index]: row for index, row in owners.items()}
    return odds


def _overlaps(row: Row, covered: list[int], owners: dict[int, Row], totals: list[int]) -> list[Problem]:
    """Gives the row the totals that are free, and a problem for each row that has any of the rest."""
    shared: dict[Row, list[int]] = defaultdict(list)
    for index in covered:
        if owners.setdefault(index, row) is not row:
            shared[owners[index]].append(index)
    return [
        Problem(
            f"This row overlaps {_named(other)}: both cover {worded(indexes, totals, 'and')}.",
            row.place,
            "Give each roll to one row.",
        )
        for other, indexes in shared.items()
    ]


def _named(row: Row) -> str:
    return f"line {row.place.line}" if row.place.line else row.place.part or f'"{row["roll"]}"'


def _gaps(owners: dict[int, Row], totals: list[int], die: Dice | None, place: Place) -> list[Problem]:
    problems = []
    for run in _runs(index for index in range(len(totals)) if index not in owners):
        beside = owners.get(run[-1] + 1) or owners.get(run[0] - 1)
        cause = f"There is a gap: no row covers {worded(run, totals, 'or')} on {die}."
        problems.append(Problem(cause, beside.place if beside else place, "Add a row, or widen a range."))
    return problems


def _runs(indexes: Iterable[int]) -> list[list[int]]:
    """Rising numbers, in groups that have no gaps."""
    grouped = groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])
    return [[index for _, index in group] for _, group in grouped]


def worded(indexes: Iterable[int], totals: Sequence[int], joiner: str) -> str:
    """Some of a die's totals, as in "2, 5–7 and 9"."""
    ends = [(totals[run[0]], totals[run[-1]]) for run in _runs(indexes)]
    parts = [str(low) if low == high else f"{low}–{high}" for low, high in ends]
    return listing([*parts[:_MOST_RUNS_SHOWN], "more"] if parts[_MOST_RUNS_SHOWN:] else parts, joiner)
