"""A setting's tables, and the telling of their text with one dungeon's names and numbers."""

from dataclasses import dataclass, field
from functools import lru_cache

from kitgen.chance import Chance
from kitgen.problems import KitgenError, error
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table
from kitgen.words import capitalised, name_key, slug, with_capital_articles

NEEDS = ("trap", "secret door")
"""What a row may say that it `needs`, because its text speaks of one elsewhere in the dungeon."""
_OWN_SHARE = 0.75
"""How often a room, after the first of its kind, is the theme's own and not one that serves every theme."""


def lineage(rules: Rulebook, row: Row) -> list[Row]:
    """A row of `themes`, then the one that it is `like`, and so on."""
    rows = [row]
    while "like" in rows[-1]:
        model = rules["dungeons/themes"].find(rows[-1]["like"], "setting", rows[-1].place)
        if model in rows:
            hint = "Make it like another, or leave that column empty."
            raise error(f'The setting "{model.name}" is like itself.', model.place, hint)
        rows.append(model)
    return rows


def suits_level(row: Row, level: int) -> bool:
    return "level" not in row or level in row.ranges("level")


def is_in_tone(row: Row, tone: str) -> bool:
    return not tone or "tone" not in row or name_key(row["tone"]) == name_key(tone)


@lru_cache(maxsize=4096)
def uses(row: Row, word: str) -> bool:
    return f"{{{word}}}" in "\n".join(row.cells.values())


@dataclass
class Theme:
    rules: Rulebook
    own_row: Row
    level: int = 1
    tone: str = ""
    words: dict[str, str] = field(default_factory=dict)
    """What each name in braces stands for throughout the dungeon."""
    lacks: set[str] = field(default_factory=set)
    """Names in braces that stand for nothing in this dungeon, such as `rival`, and NEEDS that it lacks."""

    def __post_init__(self) -> None:
        self._lineage = lineage(self.rules, self.own_row)
        cells = {column: cell for row in reversed(self._lineage) for column, cell in row.cells.items()}
        self.row = Row(cells, self.own_row.place)

    def table(self, name: str) -> Table:
        return self.rules[f"dungeons/{name}"]

    def tables(self, kind: str) -> list[Table]:
        """Its own table of a kind, then those of the settings that it is like."""
        return [
            table for row in self._lineage if (table := self.rules.get(f"dungeons/{slug(row.name)}-{kind}"))
        ]

    def own(self, kind: str) -> Table:
        for table in self.tables(kind):
            return table
        raise self.lack_of(kind)

    def lack_of(self, kind: str) -> KitgenError:
        hint = f'Add rows to a table called "{slug(self.row.name)}-{kind}", in a folder called dungeons.'
        return error(f'The setting "{self.row.name}" has no {kind}.', self.row.place, hint)

    def site(self, column: str) -> Row:
        """The row that gives the site, text or air at this level. A setting's own come before its model's."""
        for row in self._lineage:
            sites = self.rules.get(f"dungeons/{slug(row.name)}-sites") or ()
            # A house rule that changes the theme's row means to be seen.
            usable = [each for each in sites if row.is_ours or not each.is_ours]
            for each in (*usable, row):
                if column in each and suits_level(each, self.level):
                    return each
        return self.row

    def allows(self, row: Row) -> bool:
        is_foreign = "except" in row and any(row.lists("except", each.name) for each in self._lineage)
        is_lacking = any(uses(row, word) or row.lists("needs", word) for word in self.lacks)
        return suits_level(row, self.level) and not is_foreign and not is_lacking

    def in_tone(self, row: Row) -> bool:
        return is_in_tone(row, self.tone)

    def shuffled(self, table: Table, chance: Chance) -> list[Row]:
        """The rows that this dungeon allows, with those in its tone first."""
        rows = table.sample(chance, len(table), self.allows)
        return sorted(rows, key=lambda row: not self.in_tone(row))

    def draw(self, name: str, chance: Chance) -> Row:
        table = self.table(name)
        return next(iter(self.shuffled(table, chance)), None) or table.draw(chance)

    def deal(self, kind: str, chance: Chance) -> list[Row]:
        """Every row of a kind that is allowed. Those in tone come first, led by one of the theme's own."""
        shared = self.rules.get(f"dungeons/any-{kind}")
        own = [row for table in self.tables(kind) for row in self.shuffled(table, chance)]
        common = self.shuffled(shared, chance) if shared else []
        if not own and not common:
            raise self.lack_of(kind)
        names = {row.name for row in own if row.name}
        common = [row for row in common if row.name not in names]
        dealt: list[Row] = []
        for fits in (True, False):
            ours, others = ([row for row in rows if self.in_tone(row) == fits] for rows in (own, common))
            while ours or others:
                is_own = ours and (not dealt or not others or chance.happens(_OWN_SHARE))
                dealt.append((ours if is_own else others).pop(0))
        return dealt

    def stock_phrase(self, name: str, chance: Chance, /, **local: str) -> str:
        return self.tell(self.table("phrases").find(name, "phrase"), "text", chance, **local)

    def phrase(self, row: Row, column: str, chance: Chance, /, **local: str) -> str:
        """A cell, if it is filled in, as it reads within a sentence."""
        text = row.text if column == "text" else row.get(column)
        return self.filled(text, row, chance, **local)

    def filled(self, text: str, row: Row, chance: Chance, /, **local: str) -> str:
        """Part of a row, such as one item of a list, with its braces filled in."""
        told = self.rules.expand(Row({"text": text}, row.place), chance, **self.words | local)
        return with_capital_articles(told)

    def tell(self, row: Row, column: str, chance: Chance, /, **local: str) -> str:
        return capitalised(self.phrase(row, column, chance, **local))


def lines_of(row: Row, column: str) -> list[str]:
    """A cell that holds one entry a line, whose entries may have semicolons in them."""
    return [line.strip() for line in row.get(column).splitlines() if line.strip()]
