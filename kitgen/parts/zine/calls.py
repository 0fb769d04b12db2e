"""What a manuscript may ask of the kit, such as `@spell(…)`, `@table(…)` and `@roll(…)`."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from kitgen.card import Card, Fact, Paragraph
from kitgen.chance import Chance
from kitgen.dice import looks_like_dice, parse_dice
from kitgen.layouts.part_blocks import inline_card
from kitgen.layouts.text_blocks import Block, InlineCard, TextTable
from kitgen.parts.zine.part_calls import PartCalls, call_names
from kitgen.parts.zine.saved import Rolls
from kitgen.phrases import figure, say, say_dice, say_key
from kitgen.problems import error
from kitgen.rich import Span
from kitgen.rules.formula import BRACES, figures
from kitgen.rules.inline import Roller
from kitgen.rules.row import Row
from kitgen.rules.table import Table
from kitgen.systems.magic_items import magic_item_names
from kitgen.systems.protocol import System
from kitgen.words import capitalised, match, name_key, suggestion
from kitgen.world.bestiary import Bestiary
from kitgen.world.pictures import picture_of
from kitgen.world.spell_search import find_spell
from kitgen.world.spells import describe_spell, spell_card
from kitgen.world.treasure import magic_card

_BOOKKEEPING = ("source", "odds", "aliases", "picture")
_MOST_COLUMNS = 9


class Calls:
    def __init__(self, system: System, chance: Chance, rolls: Rolls, parts: PartCalls | None = None) -> None:
        self._parts = parts
        self._system = system
        self._rules = system.rules
        self._chance = chance
        self._rolls = rolls
        self._asked: Counter[str] = Counter()
        self._answered: Counter[str] = Counter()
        self.has_used_game = False

    @cached_property
    def _bestiary(self) -> Bestiary:
        return Bestiary.of(self._system)

    def blocks(self, call: str, name: str) -> list[Block]:
        self.has_used_game = True
        if self._parts and call in call_names():
            return self._parts.blocks(call, name)
        makers: dict[str, Callable[[str], Block]] = {
            "spell": self._spell,
            "creature": self._creature,
            "item": self._item,
            "table": self._table,
        }
        if call not in makers:
            hint = suggestion(call, [f"@{each}" for each in (*makers, "roll", "page", *call_names())])
            raise error(f'There is no call "@{call}".', hint=hint)
        return [makers[call](name)]

    def roll(self, what: str) -> str:
        """The result that is kept for this call; or else a new one, which is added to those kept."""
        self.has_used_game |= not looks_like_dice(what)
        chance, call = self._stream(what), " ".join(what.casefold().split())
        kept = self._rolls.setdefault(call, [])
        if self._answered[call] == len(kept):
            kept.append(self._rolled(what, chance))
        self._answered[call] += 1
        return kept[self._answered[call] - 1]

    def _rolled(self, what: str, chance: Chance) -> str:
        if looks_like_dice(what):
            return figure(parse_dice(what).roll(chance))
        table = self._find_table(what)
        row = table.draw(chance, lambda row: not row.lists("tags", "mature") and "choose" not in row)
        roller = Roller(self._rules.find, chance, strict=False)
        return roller.expand(row, "name", (table,)) if row.name else roller.text(row, (table,))

    def _stream(self, name: str) -> Chance:
        """Split by what is asked, so that adding a roll changes no roll of another kind."""
        key = name_key(name)
        self._asked[key] += 1
        return self._chance.split(key, self._asked[key])

    def _find_table(self, name: str) -> Table:
        # Most tables are found without reading every folder.
        tables = dict(self._rules.folder(""))
        if name_key(name) not in map(name_key, tables):
            tables = {table.name: table for table in self._rules.tables()}
        return tables[match(name, tables, "table")]

    def _spell(self, written: str) -> InlineCard:
        """The name may follow its list and a colon."""
        list_name, colon, name = written.partition(":")
        if not colon or name_key(list_name) not in map(name_key, self._rules.folder("spells")):
            list_name, name = "", written
        spell = find_spell(self._rules, name.strip(), list_name)
        return inline_card(replace(spell_card(describe_spell(self._rules, spell)), tracks=()))

    def _creature(self, name: str) -> InlineCard:
        row = self._bestiary.find(name)
        creature = self._system.creature(row)
        habits = [Paragraph(capitalised(key), row[key]) for key in ("wants", "tactics") if key in row]
        card = Card(
            title=row.name,
            subtitle=row.get("detail"),
            stats=creature.combat.stats,
            fields=[
                Fact(say("Attacks"), creature.combat.attacks),
                Fact(say("Move"), creature.combat.move),
                *creature.combat.more,
            ],
            paragraphs=[*creature.special, *habits],
            emblem=self._bestiary.kind(row).get("emblem", "creature"),
            picture=picture_of(self._rules, row),
        )
        return inline_card(card)

    def _item(self, name: str) -> InlineCard:
        card = magic_card(self._rules, match(name, magic_item_names(self._rules), "magic item"))
        return inline_card(replace(card, fields=()))

    def _table(self, name: str) -> TextTable:
        table = self._find_table(name)
        columns = list(dict.fromkeys(column for row in table for column in row.cells))
        columns = [column for column in columns if column not in _BOOKKEEPING]
        if len(columns) > _MOST_COLUMNS:
            cause = f'The table "{table.name}" has {len(columns)} columns, too many for a page.'
            raise error(cause, hint="Write the columns that you need as a Markdown table.")
        labels = {"roll": say_dice(str(table.die)) if table.die else say("Roll"), "text": say("Result")}
        head = [labels.get(column, capitalised(say_key(column).replace("-", " "))) for column in columns]
        rows = [[self._cell(row, column) for column in columns] for row in table]
        if columns == ["text"] and len(set(table.odds)) == 1:
            head = [say_dice(f"d{len(rows)}"), *head]
            rows = [[str(number), *row] for number, row in enumerate(rows, start=1)]
        return TextTable(
            title=table.title or capitalised(table.name.rpartition("/")[2].replace("-", " ")),
            head=[[Span(cell)] for cell in head],
            rows=[[[Span(cell)] for cell in row] for row in rows],
            align=[""] * len(head),
        )

    def _cell(self, row: Row, column: str) -> str:
        """A roll within a cell is left to the reader: `{2d6}` as 2d6, and `{names}` as [names]."""

        def by_hand(found: re.Match[str]) -> str:
            if looks_like_dice(found[1]):
                return found[1]
            return f"[{found[1]}]" if self._rules.find(found[1]) else found[0]

        if column == "roll":
            return row.get(column).replace("-", "–")
        return BRACES.sub(by_hand, figures(row.get(column), None)).strip()
