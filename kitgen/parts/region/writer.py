"""Draws rows for one region, none of them twice, and tells them with its names and hexes."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from kitgen.art.hexmaps.grid import distance
from kitgen.chance import Chance
from kitgen.immutable import immutable
from kitgen.parts.region.land import Land
from kitgen.parts.region.saved import Kind
from kitgen.rules.row import Row
from kitgen.systems.protocol import System
from kitgen.words import capitalised

_OWN_GROUND = 0.2
"""How often a row that was written for the hex's terrain is taken before one that suits any."""
_TRIES_FOR_A_NEW_NAME = 30


@immutable
class Elsewhere:
    """What the other tables of a convention have, which comes again only when all else has run out."""

    text: str = ""
    plots: tuple[str, ...] = ()


NOWHERE_ELSE = Elsewhere()


@dataclass
class Writer:
    system: System
    land: Land
    kinds: dict[str, Kind]
    home: str
    levels: range
    earlier: str = ""
    """The text of a saved region, whose rows and names must not come again."""
    elsewhere: Elsewhere = NOWHERE_ELSE
    used: set[Row | str] = field(default_factory=set)
    mentions: Counter[str] = field(default_factory=Counter)

    def level_at(self, hex_: str) -> int:
        """The lowest level holds within two hexes of home, and the highest at the far edge."""
        farthest = max(distance(self.home, each) for each in self.land.dry)
        share = max(0, distance(self.home, hex_) - 2) / max(1, farthest - 2)
        return self.levels[min(len(self.levels) - 1, int(share * len(self.levels)))]

    def is_new(self, row: Row) -> bool:
        return row not in self.used and _stretch(row) not in self.earlier

    def choices(self, table: str, hex_: str, chance: Chance) -> Iterator[Row]:
        """The rows that suit a hex, best first. Used ones come last, for a table that has run out."""
        rows = self.system.rules[f"regions/{table}"]
        present = set(self.kinds.values())
        wants_own = chance.happens(_OWN_GROUND)

        def faults(row: Row) -> tuple[bool, ...]:
            leads_nowhere = "to" in row and row["to"] not in present
            return (
                not self.land.suits(row, hex_),
                not self.is_new(row),
                leads_nowhere,
                _stretch(row) in self.elsewhere.text,
                wants_own and "terrain" not in row,
            )

        return iter(sorted(rows.sample(chance, len(rows)), key=faults))

    def draw(
        self, table: str, hex_: str, chance: Chance, where: Callable[[Row], bool] = lambda _: True
    ) -> Row:
        rows = list(self.choices(table, hex_, chance.split(table)))
        row = next(filter(where, rows), rows[0])
        self.used.add(row)
        return row

    def new_text(self, table: str, chance: Chance, part: Callable[[str], list[str]] = str.split) -> str:
        """A name that shares no part with an earlier one, while there are such."""
        for attempt in range(_TRIES_FOR_A_NEW_NAME):
            text = self.system.rules.draw_text(table, chance.split(table, attempt))
            seen = self.earlier + (self.elsewhere.text if attempt < _TRIES_FOR_A_NEW_NAME // 2 else "")
            if not any(each in self.used or each in seen for each in part(text)):
                break
        self.used.update(part(text))
        return text

    def teller(self, row: Row, hex_: str, chance: Chance, **words: str) -> Callable[[str], str]:
        """Tells any column of a row, with the same person and the same other hex in each."""
        cells = " ".join(row.cells.values())
        if "{person}" in cells or "{given}" in cells:
            person = self.new_text("names", chance)
            words |= {"person": person, "given": person.split()[0]}
        if "{there}" in cells:
            words["there"] = f"[{self._other_hex(hex_, row.get('to'))}]"

        def tell(column: str) -> str:
            if column not in row:
                return ""
            return capitalised(self.system.rules.expand(row, chance.split(column), column, **words))

        return tell

    def _other_hex(self, hex_: str, kind: str) -> str:
        """A near one of that kind, but not always the same. It is on land, as the rows suppose."""
        others = [each for each in self.kinds if each != hex_ and not self.land.is_water(each)] or [hex_]
        fitting = [each for each in others if self.kinds[each] == kind]
        # Where there are no strongholds, the powers sit in the settlements.
        fitting = fitting or [each for each in others if self.kinds[each] == "settlement"] or others
        chosen = min(fitting, key=lambda each: distance(hex_, each) + 0.7 * self.mentions[each])
        self.mentions[chosen] += 1
        return chosen


def _stretch(row: Row) -> str:
    """Its longest text without braces, by which it is known once it has been told."""
    return max((part.rpartition("}")[2] for part in row.get("text", row.name).split("{")), key=len)
