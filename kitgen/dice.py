"""Dice as rulebooks write them: 2d6+2, 1D20, d%, d66, 2W6, 4dF, 4d6kh3, 1d6 x 100, 1d6+1d4."""

import re
from collections import Counter
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import product
from math import comb, prod

from kitgen.chance import Chance
from kitgen.immutable import immutable
from kitgen.problems import error

MOST_DICE = 1_000
MOST_SIDES = 10_000
LARGEST_TOTAL = 10**12
LONGEST_TEXT = 200
_MOST_ODDS_STEPS = 400_000

DICE_IN_WORDS = re.compile(
    r"(?<!\w)(?:\d{0,2}d(?:\d{1,4}\b|%|(?<=\dd)f\b)|\d{0,2}w(?:(?:[3468]|10|12|20|30|66|100)\b|%))",
    re.IGNORECASE,
)
"""Finds the "2d6" of a title such as "Reactions (2d6)". A W must have a usual number, or it may be a room."""
_HINT = "Write dice such as 2d6+2, d%, d66, 4d6kh3 or 1d6 x 100."
_POOL = re.compile(r"(\d*)d(\d+|%|f)(?:(k[hl]?)(\d+))?", re.ASCII)
_SIDES = {"%": 100, "00": 100, "f": 3}
_DIGIT_DICE = {"66": 2, "666": 3}

Odds = dict[int, Fraction]


@immutable
class Pool:
    """Like dice rolled together. A negative `keep` keeps the lowest."""

    count: int
    faces: tuple[int, ...] | range
    keep: int

    def total(self, rolled: list[int]) -> int:
        return sum(sorted(rolled, reverse=self.keep > 0)[: abs(self.keep)])

    def roll(self, chance: Chance) -> int:
        return self.total([chance.pick(self.faces) for _ in range(self.count)])

    @property
    def steps(self) -> int:
        """Roughly the work of counting its ways."""
        if abs(self.keep) < self.count:
            return int(len(self.faces) ** self.count * self.count)
        return len(self.faces) * (1 + (self.faces[-1] - self.faces[0] + 1) * comb(self.count, 2))

    def ways(self) -> Counter[int]:
        """How many of its equally likely throws give each total."""
        if abs(self.keep) < self.count:
            return Counter(self.total(list(rolled)) for rolled in product(self.faces, repeat=self.count))
        return reduce(_added, [Counter(self.faces)] * self.count)


@immutable
class Term:
    """A pool times a number; with no pool, just the number."""

    factor: int
    pool: Pool | None = None

    def bounds(self) -> list[int]:
        if self.pool is None:
            return [self.factor, self.factor]
        return sorted(self.factor * abs(self.pool.keep) * self.pool.faces[end] for end in (0, -1))


@immutable
class Dice:
    text: str
    terms: tuple[Term, ...]

    def __str__(self) -> str:
        return self.text

    def roll(self, chance: Chance) -> int:
        return sum(term.factor * (term.pool.roll(chance) if term.pool else 1) for term in self.terms)

    @property
    def lowest(self) -> int:
        return sum(term.bounds()[0] for term in self.terms)

    @property
    def highest(self) -> int:
        return sum(term.bounds()[1] for term in self.terms)

    @property
    def count(self) -> int:
        """How many dice one roll throws."""
        return sum(term.pool.count for term in self.terms if term.pool)

    def odds(self) -> Odds:
        """The exact probability of each total, lowest first."""
        steps = sum(term.pool.steps for term in self.terms if term.pool)
        _limit_steps(steps)
        ways = Counter({0: 1})
        for term in self.terms:
            own = term.pool.ways() if term.pool else Counter({1: 1})
            _limit_steps(steps := steps + len(ways) * len(own))
            ways = _added(ways, own, term.factor)
        throws = ways.total()
        return {total: Fraction(ways[total], throws) for total in sorted(ways)}


def plain_die(sides: int) -> Dice:
    """One die numbered from 1, even if it has 66 sides."""
    return Dice(f"d{sides}", (Term(1, Pool(1, range(1, sides + 1), 1)),))


def with_bonus(dice: str, bonus: int) -> str:
    """Dice with a bonus folded in: 1d6+1 and 2 give 1d6+3."""
    written = re.sub(r"\s", "", dice).replace("−", "-")
    if written.isdecimal():
        return str(int(written) + bonus)
    ending = re.search(r"[+-]\d+$", written)
    total = bonus + (int(ending[0]) if ending else 0)
    return written[: ending.start() if ending else None] + (f"{total:+d}" if total else "")


def looks_like_dice(text: str) -> bool:
    """Whether text is meant as dice, sound or not, rather than as a name."""
    return bool(re.match(r"[\s(\d,+×x*−-]*+(?:d\s*(?:[\d%]|f\b)|w[\d%])", text, re.IGNORECASE))


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice:
    if len(text) > LONGEST_TEXT:
        raise error(f"Dice can be at most {LONGEST_TEXT} characters long.")
    if re.search(r"\d\s+\d", text):
        raise error(f'"{text}" is not a roll of dice.', hint=_HINT)
    plain = re.sub(r"\s|(?<=\d),(?=\d{3}(?!\d))", "", text.lower())
    plain = re.sub("[×*]", "x", re.sub("[−–]", "-", re.sub(r"w(?=[\d%])", "d", plain)))
    if bracketed := re.fullmatch(r"\(([^()]+)\)x(\d+)", plain, re.ASCII):
        terms = [Term(each.factor * int(bracketed[2]), each.pool) for each in _terms(bracketed[1], text)]
    else:
        terms = _terms(plain, text)
    dice = Dice(text.strip(), tuple(terms))
    if dice.count > MOST_DICE:
        raise error(f'"{text}" is too many dice.', hint=f"The limit is {MOST_DICE:,} in one roll.")
    if max(dice.highest, -dice.lowest) > LARGEST_TOTAL:
        raise error(f'"{text}" can total too much.', hint=f"The limit is {LARGEST_TOTAL:,}.")
    return dice


def _terms(plain: str, text: str) -> list[Term]:
    terms = []
    for written in re.split(r"(?<=.)(?=[+-])", plain):
        factors = re.sub(r"^[+-]", "", written).split("x")
        numbers = [int(each) for each in factors if re.fullmatch(r"[0-9]+", each)]
        pools = [found for each in factors if (found := _POOL.fullmatch(each))]
        if len(pools) > 1 or len(numbers) + len(pools) < len(factors):
            raise error(f'"{text}" is not a roll of dice.', hint=_HINT)
        sign = -1 if written.startswith("-") else 1
        terms.append(Term(sign * prod(numbers), _pool(pools[0], text) if pools else None))
    return terms


def _pool(written: re.Match[str], text: str) -> Pool:
    number, sides, keeping, kept = written.groups()
    count = int(number or 1)
    size = _SIDES.get(sides) or int(sides)
    keep = int(kept or count)
    if not count or not 1 <= size <= MOST_SIDES:
        raise error(f'"{text}" needs at least one die, of 1 to {MOST_SIDES:,} sides.')
    if not 1 <= keep <= count:
        raise error(f'"{text}" keeps {keep} of {count} dice.', hint=f"Keep from 1 to {count}.")
    faces: tuple[int, ...] | range = range(-1, 2) if sides == "f" else range(1, size + 1)
    if sides in _DIGIT_DICE:
        faces = tuple(int("".join(digits)) for digits in product("123456", repeat=_DIGIT_DICE[sides]))
    return Pool(count, faces, -keep if keeping == "kl" else keep)


def _added(ways: Counter[int], others: Counter[int], factor: int = 1) -> Counter[int]:
    sums: Counter[int] = Counter()
    for (total, number), (other, its_number) in product(ways.items(), others.items()):
        sums[total + factor * other] += number * its_number
    return sums


def _limit_steps(steps: int) -> None:
    if steps > _MOST_ODDS_STEPS:
        raise error("These dice have too many outcomes to work out their odds.", hint="Use fewer dice.")
