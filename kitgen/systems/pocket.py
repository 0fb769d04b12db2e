"""What a game says in a character's pocket zine, and the sections that games word alike."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field

from kitgen.card import Fact
from kitgen.immutable import immutable
from kitgen.phrases import say
from kitgen.plain import HIDDEN, IF_SET
from kitgen.systems.sheet import AttackLine, CharacterSheet, ItemLine
from kitgen.words import capitalised, signed


@immutable
class Score(Fact):
    note: str | None = field(default=None, metadata=IF_SET)
    """Set under the value, as a modifier is."""


@immutable
class PocketEntry:
    label: str
    text: str = ""
    figure: str = ""
    """Set at the right, for a number that is wanted in a hurry."""
    ticks: int = 0
    style: str = ""
    """Its classes in the template. One that starts with "scored" has its figure and ticks at the right."""


@immutable
class PocketSection:
    """One with no entries is left out."""

    title: str
    entries: Sequence[PocketEntry]
    pencil_lines: int = 0
    takes_spells: bool = field(default=False, metadata=HIDDEN)
    """The character's spells follow its entries, at whatever length there is room for."""
    starts_page: bool = False


@immutable
class Pocket:
    abilities: Sequence[Score]
    sections: Sequence[PocketSection]


def sentence(parts: Iterable[str], joiner: str = ", ") -> str:
    text = joiner.join(part.rstrip(".") for part in parts if part)
    return f"{capitalised(text)}." if text else ""


def attack_entry(attack: AttackLine, notes: Iterable[str]) -> PocketEntry:
    text = ", ".join(filter(None, [attack.range and f"{attack.range}′", *notes]))
    return PocketEntry(attack.name, text, f"{signed(attack.to_hit)}, {attack.damage}", style="scored weapon")


def gear_section(gear: Sequence[tuple[ItemLine, int]], coins: Mapping[str, int]) -> PocketSection:
    """Each item comes with its number of boxes to tick. Those with none are run together."""
    kept = sentence(_worded(item, ticks) for item, ticks in gear if not ticks)
    money = sentence(f"{amount:,}\u00a0{coin}" for coin, amount in coins.items() if amount)
    entries = [
        *([PocketEntry("", kept)] if kept else []),
        *(PocketEntry(_worded(item, ticks), ticks=ticks, style="scored") for item, ticks in gear if ticks),
        PocketEntry(say("Money"), money or say("None.")),
    ]
    return PocketSection(say("Gear"), entries, pencil_lines=4)


def _worded(item: ItemLine, ticks: int) -> str:
    quantity = f"\u00a0×{item.quantity}" if item.quantity > 1 and item.quantity != ticks else ""
    return item.name + quantity + (f" ({item.text.rstrip('.')})" if item.text else "")


def story_section(
    sheet: CharacterSheet, opening: Sequence[PocketEntry] = (), closing: Sequence[PocketEntry] = ()
) -> PocketSection:
    """The game's own entries go before and after the character's background, look, motive and keepsake."""
    persona, traits = sheet.persona, {trait.name for trait in sheet.traits}
    entries = [
        PocketEntry("", sentence((note for note in sheet.summary.notes if note not in traits), ". ")),
        *opening,
        PocketEntry(say("Background"), sentence([persona.background])),
        PocketEntry(say("Look"), sentence([persona.look])),
        PocketEntry(say("Motive"), sentence([persona.motive])),
        PocketEntry(say("Keepsake"), sentence([persona.keepsake])),
        *closing,
        PocketEntry(say("Bond"), persona.bond),
        *(PocketEntry(say("Rumour"), rumour) for rumour in persona.rumours),
        PocketEntry(say("Notes"), persona.notes),
    ]
    return PocketSection(say("Who you are"), [entry for entry in entries if entry.text])
