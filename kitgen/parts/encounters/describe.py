"""Turns a saved deck into cards, with every number worked out."""

from dataclasses import replace
from functools import partial

from kitgen.card import Fact, Paragraph
from kitgen.dice import parse_dice
from kitgen.parts.encounters.model import Encounter, Meeting
from kitgen.parts.encounters.saved import Card, SavedDeck
from kitgen.parts.encounters.wound_boxes import with_wound_boxes
from kitgen.press.sizes import CARDS
from kitgen.problems import Problem, error, gathering, placed, raise_any
from kitgen.rules.row import Row
from kitgen.saved import Locate
from kitgen.systems.creature import Creature
from kitgen.systems.monster import plural
from kitgen.systems.protocol import System
from kitgen.words import capitalised
from kitgen.world.bestiary import Bestiary, group_name, in_prose
from kitgen.world.own_numbers import creature_row
from kitgen.world.pictures import picture_of
from kitgen.world.treasure import SavedTreasure, treasure_cards

_JSON_CARD = CARDS["poker"]
"""JSON has no card size. Pages work out the wound boxes again for the size that is printed."""
_LONGEST_LABEL = 30
_HEADINGS = {"npc": "NPC party", "quiet": "Quiet turn"}
_SURPRISE = {
    "party": "party surprised",
    "foe": "foe surprised",
    "both": "both surprised",
    "neither": "no surprise",
}


def describe_deck(system: System, deck: SavedDeck, locate: Locate) -> list[Encounter]:
    """Raises every problem at once."""
    bestiary = Bestiary.of(system)
    problems: list[Problem] = []
    cards = []
    for index, card in enumerate(deck.cards):
        with gathering(problems):
            cards.append(_described(system, bestiary, card, deck.level, partial(locate, "cards", index)))
    raise_any(problems)
    return cards


def _described(system: System, bestiary: Bestiary, card: Card, level: int, locate: Locate) -> Encounter:
    row = creature_row(bestiary, card.creature, card, locate("creature")) if card.creature else None
    leader = bestiary.find(card.leader.creature, locate("leader", "creature")) if card.leader else None
    rules = [
        system.rules[table].find(name, key, locate(key))
        for table, key, name in [("hazards", "hazard", card.hazard), ("weather", "weather", card.weather)]
        if name
    ]
    rule_name = rules[0].name if rules else ""
    title = card.title or (group_name(row, card.count) if row else rule_name)
    if not title:
        raise error(
            "This card has no title.", locate(), "Give it a title, a creature, a hazard or a weather."
        )
    groups = [(each, number) for each, number in [(row, card.count), (leader, 1)] if each]
    danger = _danger(bestiary, card, groups, level, locate)
    creature = system.creature(row) if row else None
    chief = system.creature(leader) if leader else None
    paragraphs = _paragraphs(card, row, rules, creature, chief)
    kind = _kind(card)
    subject = _subject(card, row)
    described = Encounter(
        kind=kind,
        title=title,
        text=" ".join(each.line for each in paragraphs),
        subtitle=subject if danger is None else f"{subject} · {bestiary.danger_name(danger)}",
        danger=danger,
        emblem=_emblem(bestiary, kind, row, rules),
        picture=_picture(system, card, row, rules),
        stats=creature.combat.stats if creature else [],
        fields=_fields(card, creature),
        paragraphs=paragraphs,
        treasure=treasure_cards(system, card.loot) if card.loot else [],
        meeting=Meeting(creature, card.count, card.distance, card.surprised) if creature else None,
        leader=replace(chief, name=card.leader.name) if chief and card.leader else None,
    )
    return with_wound_boxes(described, _JSON_CARD)


def _paragraphs(
    card: Card, row: Row | None, rules: list[Row], creature: Creature | None, chief: Creature | None
) -> list[Paragraph]:
    notes = [*(Paragraph(rule.name, rule.text) for rule in rules), *map(_note, card.notes)]
    if card.faction:
        paragraphs = [Paragraph("Doing", card.text), *notes]
    elif row and (card.kind == "creature" or not card.title):
        habits = [Paragraph("Wants", row.get("wants")), Paragraph("Tactics", row.get("tactics"))]
        paragraphs = [Paragraph("", row.get("detail")), Paragraph("Doing", card.text), *notes, *habits]
    else:
        paragraphs = [Paragraph("", card.text), *notes]
    paragraphs += creature.special if creature else []
    if chief and card.leader:
        who = f"{card.leader.name}, {in_prose(chief.name)}"
        paragraphs += [Paragraph("Leader", f"{who}: {chief.combat.line}."), *chief.special]
    if card.loot or creature:
        paragraphs.append(Paragraph("Loot", _loot(card.loot or SavedTreasure())))
    return [each for each in dict.fromkeys(paragraphs) if each.text]


def _danger(
    bestiary: Bestiary, card: Card, groups: list[tuple[Row, int]], level: int, locate: Locate
) -> int | None:
    marks = [bestiary.danger_of_all(groups, level)] if groups else []
    marks += [bestiary.mark_named(card.danger, locate("danger"))] if card.danger else []
    if card.harm:
        with placed(locate("harm")):
            marks.append(bestiary.danger_of_harm(parse_dice(card.harm), level))
    return max(marks, default=None)


def _emblem(bestiary: Bestiary, kind: str, creature: Row | None, rules: list[Row]) -> str:
    if drawn := [rule["emblem"] for rule in rules if "emblem" in rule]:
        return drawn[0]
    if kind == "npc":
        return "folk"
    return bestiary.kind(creature).get("emblem", kind) if creature else kind


def _picture(system: System, card: Card, creature: Row | None, rules: list[Row]) -> str | None:
    """A scene's own picture comes before that of its creature or its rule."""
    scenes = system.rules.get(f"encounters/{card.kind}-cards")
    scene = scenes.get(card.title) if scenes and card.title else None
    pictures = (picture_of(system.rules, row) for row in (scene, creature, *rules) if row)
    return next(filter(None, pictures), None)


def _subject(card: Card, row: Row | None) -> str:
    """A card with a title of its own must still say whose numbers it shows."""
    if row and card.title:
        name = in_prose(row.name if card.count == 1 else plural(row))
        return f"{card.count}, as {name}" if card.faction else f"{card.count} {name}"
    return _HEADINGS.get(_kind(card), capitalised(_kind(card)))


def _kind(card: Card) -> str:
    """A card typed with no kind is what its other keys make it."""
    if "kind" in card.model_fields_set or card.creature:
        return card.kind
    shown = {"npc": card.leader, "hazard": card.hazard or card.harm, "weather": card.weather}
    return next((kind for kind, given in shown.items() if given), "discovery")


def _loot(loot: SavedTreasure) -> str:
    marked = loot.model_copy(update={"magic": [f"{name} (magic)" for name in loot.magic]})
    return f"{capitalised(marked.text).rstrip('.') or 'None'}."


def _note(note: str) -> Paragraph:
    label, colon, text = note.partition(": ")
    is_label = colon and text and len(label) <= _LONGEST_LABEL and "." not in label
    return Paragraph(label, text) if is_label else Paragraph("", note)


def _fields(card: Card, creature: Creature | None) -> list[Fact]:
    fields = (
        [Fact("Attack", creature.combat.attacks), Fact("Move", creature.combat.move), *creature.combat.more]
        if creature
        else []
    )
    surprise = _SURPRISE.get(card.surprised, "")
    if card.distance is not None:
        fields.append(Fact("Distance", ", ".join(filter(None, [f"{card.distance:,}′", surprise]))))
    elif surprise:
        fields.append(Fact("Opening", capitalised(surprise)))
    return fields
