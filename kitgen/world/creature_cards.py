"""All that the bestiary says of one creature, and the card that shows it."""

from dataclasses import field

from kitgen.card import Card, Fact, Paragraph, Track
from kitgen.chance import Chance
from kitgen.immutable import immutable
from kitgen.plain import MERGED
from kitgen.rules.row import Row
from kitgen.systems.creature import Creature
from kitgen.systems.protocol import System
from kitgen.words import capitalised
from kitgen.world.bestiary import Bestiary
from kitgen.world.pictures import picture_of


@immutable(kw_only=True)
class Profile:
    creature: Creature = field(metadata=MERGED)
    number: str
    """The dice for how many are met."""
    habitats: list[str]
    detail: str
    wants: str
    tactics: str
    sign: str
    emblem: str
    picture: str | None


def profile(system: System, bestiary: Bestiary, row: Row) -> Profile:
    def prose(column: str) -> str:
        return system.rules.expand(row, Chance(row.name), column) if column in row else ""

    return Profile(
        creature=system.creature(row),
        number=row.get("number"),
        habitats=row.items("habitats"),
        detail=prose("detail"),
        wants=prose("wants"),
        tactics=prose("tactics"),
        sign=prose("sign"),
        emblem=bestiary.kind(row).get("emblem", "creature"),
        picture=picture_of(system.rules, row),
    )


def creature_card(of: Profile, in_full: bool = False) -> Card:
    """`in_full` is for a book, which has room for its signs and haunts and needs no boxes for wounds."""
    creature, combat = of.creature, of.creature.combat
    haunts = f"{capitalised(', '.join(of.habitats))}." if of.habitats else ""
    paragraphs = [
        Paragraph("", of.detail),
        *creature.special,
        Paragraph("Wants", of.wants),
        Paragraph("Tactics", of.tactics),
        *([Paragraph("Sign", of.sign), Paragraph("Found", haunts)] if in_full else []),
    ]
    return Card(
        title=creature.name,
        subtitle=f"{capitalised(creature.kind)} · {'alone' if of.number == '1' else f'{of.number} met'}",
        stats=combat.stats,
        fields=[Fact("Attack", combat.attacks), Fact("Move", combat.move), *combat.more],
        paragraphs=[each for each in paragraphs if each.text],
        tracks=[] if in_full else [Track("HP", combat.hp)],
        emblem=of.emblem,
        picture=of.picture,
    )
