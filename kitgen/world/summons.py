"""Cards for the creatures that a caster's spells call up."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from kitgen.card import Card, Paragraph
from kitgen.rules.row import Row
from kitgen.systems.protocol import System
from kitgen.words import listing
from kitgen.world.bestiary import Bestiary
from kitgen.world.creature_cards import creature_card, profile


def summoned_cards(system: System, spells: Iterable[str]) -> list[Card]:
    """One for each creature, however many of the spells can bring it."""
    table = system.rules.get("summons/summoned")
    rows = list(dict.fromkeys(filter(None, map(table.get, spells)))) if table and system.has_creatures else []
    if not rows:
        return []
    bestiary = Bestiary.of(system)
    callers: dict[tuple[Row, str], list[str]] = defaultdict(list)
    for spell in rows:
        own_hp = dict(spell.labelled("hp"))
        # A house rule may have taken a creature out of the bestiary, and the spell is no worse for that.
        for creature in filter(None, map(bestiary.table.get, spell.items("creatures"))):
            callers[creature, own_hp.get(creature.name, "")].append(spell.name)
    return [_card(system, bestiary, row, hp, names) for (row, hp), names in callers.items()]


def _card(system: System, bestiary: Bestiary, row: Row, hp: str, spells: list[str]) -> Card:
    """It has its caster's wants and tactics, not its own."""
    called = Row(row.cells | ({"hp": hp} if hp else {}), row.place)
    card = creature_card(replace(profile(system, bestiary, called), wants="", tactics=""))
    paragraphs = [*card.paragraphs, Paragraph("Called by", f"{listing(spells, 'or')}.")]
    return replace(card, subtitle="Summoned", paragraphs=paragraphs)
