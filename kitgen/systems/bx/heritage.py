"""What heritages give: features, a hybrid's mix of them, and traits from the trait tables."""

from math import ceil

from kitgen.chance import Chance
from kitgen.immutable import immutable
from kitgen.problems import error
from kitgen.rules.formula import Names
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table
from kitgen.systems.bx.lookups import holds, keys, listed
from kitgen.systems.lookups import named_rows, remembered


@immutable
class Grant:
    """One trait that a character is owed."""

    table: Table
    detriment: bool | None
    """None if either kind will do."""
    label: str

    def accepts(self, trait: Row) -> bool:
        return trait in self.table.rows and self.detriment in (None, trait.flag("detriment"))


def features_of(rules: Rulebook, owner: Row, names: Names) -> list[Row]:
    """The features of a class or heritage that suit this character, at whatever level they come."""
    return [feature for feature in _named_features(rules, owner) if holds(feature, names)]


@remembered
def _named_features(rules: Rulebook, owner: Row) -> tuple[Row, ...]:
    return tuple(named_rows(rules["features"], owner, "features", "feature"))


def clashes(row: Row, taken: list[Row]) -> bool:
    return row in taken or not keys(row.items("group")).isdisjoint(keys(listed(taken, "group")))


def hybrid_mix(parents: list[list[Row]], chance: Chance | None) -> list[Row]:
    """Half of each parent's benefits and limits, with no more benefits than the richer parent has.

    Without chance, each parent gives the features that it lists first.
    """
    taken: list[Row] = []
    for detriment in (False, True):
        offers = [
            [row for row in features if row.flag("detriment") == detriment and not row.flag("always")]
            for features in parents
        ]
        room = sum(map(len, offers)) if detriment else max(map(len, offers))
        for offer in sorted(offers, key=len):
            free = [row for row in (chance.shuffled(offer) if chance else offer) if not clashes(row, taken)]
            share = free[: min(room, ceil(len(offer) / 2))]
            taken += share
            room -= len(share)
    return taken


def grants(rules: Rulebook, heritages: list[Row], level: int) -> list[Grant]:
    """The traits owed. A hybrid starts with half the benefits, and its parents take turns later."""
    first: list[Grant] = []
    later: list[Grant] = []
    for turn, heritage in enumerate(heritages):
        if "traits" not in heritage:
            continue
        table, kind = rules.named_in(heritage, "traits"), heritage.name.lower()
        benefits = ceil(_wanted(heritage, "benefits", 1, table) / len(heritages))
        detriments = _wanted(heritage, "detriments", 0, table)
        first += [Grant(table, False, f"a beneficial {kind} trait")] * benefits
        first += [Grant(table, True, f"a detrimental {kind} trait")] * detriments
        detriment = False if heritage.flag("later-benefits") else None
        for earned in whole_numbers(heritage, "later-traits")[turn :: len(heritages)]:
            if earned <= level:
                later.append(Grant(table, detriment, f"a trait for level {earned}"))
    return first + later


def _wanted(heritage: Row, column: str, default: int, table: Table) -> int:
    number = heritage.integer(column, default)
    if not 0 <= number <= len(table):
        with heritage.blaming(column):
            raise error(f"There cannot be {number:,} {column}.", hint=f"Use 0 to {len(table)}.")
    return number


def unmet(owed: list[Grant], traits: list[Row]) -> list[Grant]:
    spare, missing = list(traits), []
    for grant in owed:
        if trait := next(filter(grant.accepts, spare), None):
            spare.remove(trait)
        else:
            missing.append(grant)
    return missing


def find_trait(rules: Rulebook, heritages: list[Row], name: str) -> Row | None:
    """Looks in the character's own tables first, since some names are in several."""
    own = [rules.named_in(heritage, "traits") for heritage in heritages if "traits" in heritage]
    found = (table.get(name) for table in [*own, *rules.folder("traits").values()])
    return next(filter(None, found), None)


def whole_numbers(row: Row, column: str) -> list[int]:
    """A cell such as `4; 8` or `2/1`."""
    parts = [part.strip() for item in row.items(column) for part in item.split("/")]
    with row.blaming(column):
        if not all(part.isascii() and part.isdecimal() and len(part) < 10 for part in parts):
            raise error(f'"{row[column]}" is not a list of whole numbers.', hint="Write one such as 4; 8.")
    return list(map(int, parts))
