"""Turns a saved region into what is printed: names for its mentions, and the game's numbers and prices."""

from collections import defaultdict
from itertools import pairwise

from kitgen.art.hexmaps.model import WATERS
from kitgen.card import Paragraph
from kitgen.chance import Chance
from kitgen.options import level_range
from kitgen.parts.region import model
from kitgen.parts.region.faults import checked_terrains, oddities
from kitgen.parts.region.goods import all_goods, priced
from kitgen.parts.region.options import columns_and_rows
from kitgen.parts.region.saved import (
    MENTION,
    SavedEncounter,
    SavedHex,
    SavedPower,
    SavedRegion,
    SavedSettlement,
)
from kitgen.parts.region.weather import describe_weather
from kitgen.problems import Place, Problem, gathering, placed, raise_any
from kitgen.rules.row import Row
from kitgen.saved import Locate
from kitgen.systems.protocol import System
from kitgen.words import capitalised, match, with_capital_articles, with_small_article
from kitgen.world.bestiary import Bestiary, group_name
from kitgen.world.rule_texts import OUR_MARK, mark_key, marked
from kitgen.world.treasure import SavedTreasure, in_gold, treasure_cards


def describe_region(system: System, saved: SavedRegion, locate: Locate) -> tuple[model.Region, list[Problem]]:
    """The region and its warnings."""
    terrains = checked_terrains(system.rules, saved, locate)
    return _Describer(system, saved, terrains, locate).region(), list(oddities(saved, terrains, locate))


class _Describer:
    def __init__(self, system: System, saved: SavedRegion, terrains: dict[str, str], locate: Locate) -> None:
        self._system, self._saved, self._terrains, self._locate = system, saved, terrains, locate
        self._bestiary = Bestiary.of(system)
        self._hexes = {each.id: each for each in saved.hexes}
        self._powers = {each.hex: each for each in saved.powers}
        self._rivers = {
            hex_: each.name or "stream" for each in reversed(saved.rivers) for hex_ in each.course
        }
        self._roads: dict[str, set[str]] = defaultdict(set)
        for start, end in (step for road in saved.roads for step in pairwise(road.course)):
            self._roads[start].add(end)
            self._roads[end].add(start)
        self._creatures: dict[str, Row] = {}
        self._problems: list[Problem] = []

    def region(self) -> model.Region:
        saved, rules = self._saved, self._system.rules
        hexes = [self._hex(each, index) for index, each in enumerate(saved.hexes)]
        settlements = [self._settlement(each, index) for index, each in enumerate(saved.settlements)]
        encounters = [
            model.EncounterTable(
                table.terrain,
                [
                    self._encounter(row, self._locate("encounters", index, "rows", at))
                    for at, row in enumerate(table.rows)
                ],
                self._told(table.hazard),
            )
            for index, table in enumerate(saved.encounters)
        ]
        weather = []
        with gathering(self._problems):
            weather = describe_weather(rules, saved.weather, self._locate)
        raise_any(self._problems)
        columns, rows = columns_and_rows(saved.size)
        return model.Region(
            name=saved.name,
            system=self._system.name,
            columns=columns,
            rows=rows,
            level=saved.level,
            home=saved.home,
            hexes=sorted(hexes, key=lambda each: each.id),
            settlements=settlements,
            powers=[self._power(each) for each in saved.powers],
            rivers=[model.Watercourse(each.name, each.course) for each in saved.rivers],
            roads=[each.course for each in saved.roads],
            encounters=encounters,
            creatures=[self._figures(row) for _, row in sorted(self._creatures.items())],
            weather=weather,
            travel=self._travel(),
        )

    def _travel(self) -> list[Paragraph]:
        rules = self._system.rules
        told = [
            Paragraph(marked(row.name, row), rules.expand(row, Chance(""))) for row in rules["regions/travel"]
        ]
        return [*told, Paragraph("", mark_key())] if any(OUR_MARK in each.label for each in told) else told

    def _named(self, hex_: str) -> str:
        name = self._hexes[hex_].name
        return f"{with_small_article(name)} (**{hex_}**)" if name else f"hex **{hex_}**"

    def _told(self, text: str) -> str:
        """With each mention of a hex, such as `[0502]`, as its name and number."""
        if not MENTION.search(text):
            return text
        return capitalised(with_capital_articles(MENTION.sub(lambda found: self._named(found[1]), text)))

    def _group(self, creature: str, number: int, place: Place | None) -> str:
        with gathering(self._problems):
            row = self._bestiary.find(creature, place)
            self._creatures[row.name] = row
            return group_name(row, number)
        return creature

    def _figures(self, row: Row) -> Paragraph:
        creature = self._system.creature(row)
        powers = [f"*{each.label}:* {each.text}" if each.label else each.text for each in creature.special]
        return Paragraph(creature.name, " ".join([creature.combat.line.rstrip(".") + ".", *powers]))

    def _hex(self, hex_: SavedHex, index: int) -> model.Hex:
        notes = [Paragraph("", self._told(hex_.secret))] if hex_.secret else []
        if power := self._powers.get(hex_.id):
            notes.append(Paragraph(power.name, f"They keep {power.holds}. See Powers."))
        if seed := hex_.dungeon:
            where = "this kit’s dungeon" if seed.in_kit else f"{seed.rooms} rooms"
            notes.append(Paragraph("Adventure", f"{seed.plot or hex_.name} ({where})."))
        if hex_.creature:
            group = self._group(hex_.creature, hex_.number, self._locate("hexes", index, "creature"))
            row = self._bestiary.table.get(hex_.creature)
            notes.append(Paragraph(group, row.get("tactics") if row else ""))
        if hex_.treasure:
            with gathering(self._problems), placed(self._locate("hexes", index, "treasure")):
                notes.append(Paragraph("Treasure", self._treasure(hex_.treasure)))
        seen = self._told(hex_.text)
        whole = [seen, *(f"{each.label}: {each.text}" if each.label else each.text for each in notes)]
        return model.Hex(
            id=hex_.id,
            terrain=self._terrains[hex_.id],
            height=hex_.height,
            difficult=hex_.difficult,
            area=hex_.area,
            river="" if self._terrains[hex_.id] in WATERS else self._rivers.get(hex_.id, ""),
            roads=sorted(self._roads[hex_.id]),
            kind=hex_.kind,
            hidden=hex_.kind == "hidden",
            name=hex_.name,
            text=" ".join(filter(None, whole)),
            seen=seen,
            notes=notes,
            level=hex_.dungeon.level if hex_.dungeon else None,
            plot=hex_.dungeon.plot if hex_.dungeon else "",
        )

    def _treasure(self, treasure: SavedTreasure) -> str:
        valuables = [
            f"{with_small_article(each.name)} ({in_gold(each.value)})" for each in treasure.valuables
        ]
        magic = treasure_cards(self._system, treasure)[len(valuables) :]
        wealth = "; ".join(filter(None, [treasure.coins, *valuables]))
        return " ".join(
            [*([f"{wealth}."] if wealth else []), *(f"*{each.title}:* {each.text}" for each in magic)]
        )

    def _settlement(self, saved: SavedSettlement, index: int) -> model.Settlement:
        rules, goods = self._system.rules, []
        on_sale = all_goods(rules)
        for at, name in enumerate(saved.shop.goods if saved.shop else ()):
            with gathering(self._problems):
                place = self._locate("settlements", index, "shop", "goods", at)
                goods.append(priced(rules, on_sale[match(name, on_sale, "priced item", place)]))
        rumoured = [self._hexes[each] for each in saved.rumours if self._hexes[each].rumour]
        has_inn = saved.inn or saved.inn_text
        return model.Settlement(
            name=self._hexes[saved.hex].name,
            hex=saved.hex,
            size=saved.size,
            people=saved.people,
            text=self._told(self._hexes[saved.hex].text),
            leader=self._told(saved.leader),
            trouble=self._told(saved.trouble),
            inn=Paragraph(saved.inn or "The inn", self._told(saved.inn_text)) if has_inn else None,
            shop=Paragraph(saved.shop.name, self._told(saved.shop.text)) if saved.shop else None,
            goods=goods,
            rumours=[model.HexRumour(each.id, self._told(each.rumour)) for each in rumoured],
        )

    def _power(self, power: SavedPower) -> model.Power:
        rival = self._powers[power.rival]
        wants = f"From {with_small_article(rival.name)}, {rival.holds}. {self._told(power.reason)}"
        return model.Power(
            name=power.name,
            hex=power.hex,
            text=f"{self._told(power.text)} They are found at {self._named(power.hex)}.".strip(),
            wants=wants.strip(),
            offer=self._told(power.offer),
            plan=self._told(power.plan),
        )

    def _encounter(self, row: SavedEncounter, place: Place | None) -> str:
        parts = [f"**{self._group(row.creature, row.number, place)}.**"] if row.creature else []
        if row.from_:
            power, lair = self._powers.get(row.from_), self._hexes[row.from_]
            if power:
                parts.append(
                    f"**{power.name}:** {power.agents or 'their people'}, from {self._named(lair.id)}."
                )
            elif lair.creature:
                group = self._group(lair.creature, (lair.number + 1) // 2, place)
                parts.append(f"**{group}** from {self._named(lair.id)}. Any losses come off the lair.")
            else:
                parts.append(f"Someone on the way from {self._named(lair.id)}.")
        parts += [self._told(row.text), self._warning(row.creature, row.number)]
        return " ".join(filter(None, parts))

    def _warning(self, creature: str, number: int) -> str:
        """A terrain's table serves near home as well as far from it, so the referee must know."""
        row = self._bestiary.table.get(creature) if creature else None
        if not (row and self._saved.level):
            return ""
        deadly = [
            each for each in level_range(self._saved.level) if self._bestiary.is_deadly(row, number, each)
        ]
        return f"*Deadly up to level {deadly[-1]}.*" if deadly else ""
