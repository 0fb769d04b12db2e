"""A group's hirelings: read from their file, or rolled."""

from collections import Counter
from collections.abc import Sequence

from kitgen.chance import Chance
from kitgen.documents import from_tree
from kitgen.parts.group import PlayGroup
from kitgen.parts.hirelings.describe import TRADES, describe_hirelings, wage_of
from kitgen.parts.hirelings.model import Hireling
from kitgen.parts.hirelings.options import HirelingOptions
from kitgen.parts.hirelings.saved import SavedHireling, SavedHirelings
from kitgen.problems import Problem, error, gathering, raise_any
from kitgen.readers.tree import Tree
from kitgen.rules.row import Row
from kitgen.saved import nowhere
from kitgen.systems.protocol import System
from kitgen.world.bestiary import Bestiary

_NAME_TRIES = 20
_LOWEST_MORALE, _HIGHEST_MORALE = 3, 11
"""Short of the scores at which a creature never rolls."""


def gather(group: PlayGroup, options: HirelingOptions, file: str) -> list[Hireling] | None:
    name, level = group.prefix + file, group.middle_level(options.level)
    tree = group.saved_file(name, level, options.count, options.trade)
    reroll = group.reroll_of(name)
    if tree and not reroll:
        return load(group, [tree])
    if not (reroll or group.saved.may_roll):
        return None
    chance = group.chance("hirelings", *([reroll.salt, reroll.entry] if reroll else []))
    if tree and reroll and reroll.entry:
        system, saved = group.system_of(tree), from_tree(SavedHirelings, tree)
        describe_hirelings(system, saved, tree.place)
        market = _Market(system, options.trade, level, saved.hirelings)
        index = reroll.index_among(len(saved.hirelings), "hireling", tree.place())
        saved.hirelings[index] = market.newcomer(chance)
    else:
        system = group.system
        market = _Market(system, options.trade, level, [])
        if len(options.trade) > options.count:
            cause = f"A count of {options.count} cannot hold {len(options.trade)} trades."
            raise error(cause, hint="Raise --count, or name fewer.")
        people = [market.newcomer(chance.split(number)) for number in range(options.count)]
        saved = SavedHirelings(system=system.name, hirelings=people)
    group.saved.put(name, saved)
    if reroll:
        who = f"hireling {reroll.entry}" if reroll.entry else "everyone"
        group.saved.rerolls.append(f"{name}: rerolled {who}")
    return describe_hirelings(system, saved, nowhere)


def load(group: PlayGroup, files: Sequence[Tree]) -> list[Hireling]:
    problems: list[Problem] = []
    people = []
    for tree in files:
        with gathering(problems):
            people += describe_hirelings(group.system_of(tree), from_tree(SavedHirelings, tree), tree.place)
    raise_any(problems)
    return people


class _Market:
    """Deals trades, looks, wants and limits so that none comes twice while its table has others."""

    def __init__(self, system: System, trades: list[str], level: int, known: list[SavedHireling]) -> None:
        self._rules, self._bestiary = system.rules, Bestiary.of(system)
        table = self._rules[TRADES]
        self._trades = [table.find(name, "trade") for name in trades] or [
            row for row in table.drawable if "levels" not in row or level in row.ranges("levels")
        ]
        if not self._trades:
            raise error(f"No trade suits a party of level {level}.", table.place, "Name one with --trade.")
        self._used = Counter(
            text for each in known for text in (each.name, each.trade, each.look, each.want, each.limit)
        )

    def newcomer(self, chance: Chance) -> SavedHireling:
        trade = self._least_used(self._trades, "name", chance.split("trade"))
        nerve = self._bestiary.find(trade["creature"], trade.place).integer("morale")
        nerve += trade.integer("nerve", 0) + chance.split("morale").between(-1, 1)
        return SavedHireling(
            name=self._name(chance.split("name")),
            trade=trade.name,
            wage=wage_of(self._rules, trade, chance.split("wage")),
            morale=str(max(_LOWEST_MORALE, min(nerve, _HIGHEST_MORALE))),
            look=self._text("looks", chance),
            want=self._text("hirelings/hireling-wants", chance),
            limit=self._text("hirelings/hireling-limits", chance),
            gear=trade.items("gear"),
        )

    def _name(self, chance: Chance) -> str:
        names = (self._rules.draw_text("names", chance) for _ in range(_NAME_TRIES))
        unused = next((each for each in names if not self._used[each]), "")
        name = unused or self._rules.draw_text("names", chance)
        self._used[name] += 1
        return name

    def _text(self, table: str, chance: Chance) -> str:
        stream = chance.split(table)
        return self._rules.expand(self._least_used(self._rules[table].drawable, "text", stream), stream)

    def _least_used(self, rows: list[Row], column: str, chance: Chance) -> Row:
        least = min(self._used[row.get(column, row.text)] for row in rows)
        fresh = [row for row in rows if self._used[row.get(column, row.text)] == least]
        row = chance.weighted(fresh, (float(each.number("odds", 1)) or 1 for each in fresh))
        self._used[row.get(column, row.text)] += 1
        return row
