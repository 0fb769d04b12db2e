"""A group's encounter deck: read from its file, or rolled so that it agrees with the dungeon."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import get_args

from kitgen.chance import Chance
from kitgen.documents import from_tree
from kitgen.parts.dungeon.part import PART as DUNGEON
from kitgen.parts.encounters.describe import describe_deck
from kitgen.parts.encounters.locals import Locals, locals_of
from kitgen.parts.encounters.meetings import Meetings
from kitgen.parts.encounters.model import Encounter
from kitgen.parts.encounters.options import FILE, EncounterOptions
from kitgen.parts.encounters.saved import MOST_CARDS, Card, Kind, SavedDeck
from kitgen.parts.encounters.scenes import omen_cards, plain_cards, weather_cards
from kitgen.parts.encounters.setting import Setting
from kitgen.parts.encounters.shares import deal_kinds
from kitgen.parts.group import PlayGroup, Reroll
from kitgen.problems import Problem, gathering, raise_any
from kitgen.readers.tree import Tree
from kitgen.saved import nowhere
from kitgen.systems.protocol import System
from kitgen.words import name_key
from kitgen.world.bestiary import Bestiary

HIGHEST_LEVEL = 14


def gather(group: PlayGroup, options: EncounterOptions) -> list[Encounter] | None:
    name, level = group.prefix + FILE, group.middle_level(options.level)
    is_underground = name_key(options.terrain) == name_key(EncounterOptions().terrain)
    adventure = DUNGEON.content_in(group) if is_underground else None
    dungeon = adventure.request if adventure and adventure.saved.inhabitants else None
    tree = group.saved_file(name, level, options.terrain, options.count, dungeon)
    reroll = group.reroll_of(name) or (_reroll_of_the_dungeon(group) if adventure and tree else None)
    if tree and not reroll:
        return load(group, [tree])
    if not (reroll or group.saved.may_roll):
        return None
    locals_ = locals_of(adventure.saved) if adventure else Locals()
    chance = group.chance("encounters", *([reroll.salt, reroll.entry] if reroll else []))
    if tree and reroll and reroll.entry:
        system = group.system_of(tree)
        saved = _with_new_card(system, tree, reroll, chance, locals_)
    else:
        system = group.system
        saved = roll_deck(system, level, options.terrain, options.count, chance, locals_)
    group.saved.put(name, saved)
    if reroll:
        what = f"card {reroll.entry}" if reroll.entry else "every card"
        group.saved.rerolls.append(f"{name}: rerolled {what}")
    return describe_deck(system, saved, nowhere)


def _reroll_of_the_dungeon(group: PlayGroup) -> Reroll | None:
    """A new dungeon has other factions, so the deck that named the old ones goes with it."""
    reroll = group.reroll_of(group.prefix + DUNGEON.file)
    return reroll if reroll and not reroll.entry else None


def _with_new_card(system: System, tree: Tree, reroll: Reroll, chance: Chance, locals_: Locals) -> SavedDeck:
    """The new card is of the old one's kind, and unlike any in the deck if the tables allow it."""
    deck = from_tree(SavedDeck, tree)
    describe_deck(system, deck, tree.place)
    index = reroll.index_among(len(deck.cards), "card", tree.place())
    old, texts = deck.cards[index], {card.text for card in deck.cards}
    loot = {name for card in deck.cards for name in _loot_names(card)}
    fresh = roll_deck(system, deck.level, deck.terrain, MOST_CARDS, chance, locals_).cards
    deck.cards[index] = min(
        fresh,
        key=lambda card: (card.text in texts, card.kind != old.kind, not loot.isdisjoint(_loot_names(card))),
    )
    return deck


def _loot_names(card: Card) -> list[str]:
    return [*card.loot.magic, *(each.name for each in card.loot.valuables)] if card.loot else []


def load(group: PlayGroup, files: Sequence[Tree]) -> list[Encounter]:
    problems: list[Problem] = []
    cards = []
    for tree in files:
        with gathering(problems):
            system, saved = group.system_of(tree), from_tree(SavedDeck, tree)
            group.check_level(system, saved.level, tree.place("level"))
            cards += describe_deck(system, saved, tree.place)
    raise_any(problems)
    return cards


def roll_deck(
    system: System, level: int, terrain: str, count: int, chance: Chance, locals_: Locals
) -> SavedDeck:
    """A dungeon's `locals_` are met before any others."""
    bestiary = Bestiary.of(system)
    problems = [*_request_problems(system, level, count), *bestiary.check()]
    with gathering(problems):
        bestiary.terrain(terrain)
    raise_any(problems)
    setting = Setting(system, bestiary, bestiary.terrain(terrain), level)
    # Decks for two terrains or levels should not share their cards for sharing a seed.
    chance = chance.split(setting.terrain.name, level)
    mix = setting.terrain.get("setting", "wilderness")
    wanted = Counter(deal_kinds(system.rules, mix, count, chance.split("mix")))
    meetings = Meetings(setting)
    met = list(islice(meetings.creatures(locals_, chance.split("creature")), wanted["creature"]))
    sources = {
        "creature": iter(met),
        "npc": meetings.bands(chance.split("npc")),
        "omen": omen_cards(setting, met, chance.split("omen")),
        "weather": weather_cards(setting, wanted["weather"], chance.split("weather")),
    }
    cards: list[Card] = []
    for kind in get_args(Kind):
        cards += islice(sources.get(kind) or plain_cards(setting, kind, chance.split(kind)), wanted[kind])
    shuffled = chance.split("order").shuffled(cards)
    return SavedDeck(system=system.name, level=level, terrain=setting.terrain.name, cards=shuffled)


def _request_problems(system: System, level: int, count: int) -> list[Problem]:
    problems = []
    if not 1 <= count <= MOST_CARDS:
        hint = "For more, roll another deck with another seed." if count > MOST_CARDS else ""
        problems.append(Problem(f"A deck has from 1 to {MOST_CARDS} cards, not {count:,}.", hint=hint))
    highest = max(HIGHEST_LEVEL, system.highest_level)
    if not 1 <= level <= highest:
        hint = f"Choose a level from 1 to {highest}."
        problems.append(Problem(f"No encounters suit a party of level {level}.", hint=hint))
    return problems
