"""What every game's character sheet has. A game subclasses these to add its own keys.

Their fields are the keys of `kitgen party --json`, and of the `character` that a sheet's template gets.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field

from kitgen.card import Card, Fact
from kitgen.immutable import immutable
from kitgen.plain import IF_ANY, MERGED
from kitgen.systems.sheet_blocks import Block
from kitgen.words import capitalised, signed


@immutable
class Persona:
    """What the sheet prints just as the character's file has it."""

    system: str
    name: str
    background: str
    look: str
    motive: str
    keepsake: str
    rumours: Sequence[str]
    notes: str
    bond: str = field(default="", metadata=IF_ANY)


@immutable
class SaveLine:
    name: str
    title: str
    target: int
    modifier: int


@immutable
class AttackLine:
    name: str
    weapon: str
    kind: str
    """melee or ranged."""
    to_hit: int
    damage: str
    range: str
    notes: Sequence[str]


@immutable
class TraitLine:
    name: str
    text: str
    detriment: bool = False
    rolled: bool = False


@immutable
class ItemLine:
    name: str
    quantity: int
    kind: str
    text: str


@immutable
class Working:
    """How one number was reached."""

    label: str
    value: str
    how: str


@immutable
class Summary:
    """A character in a few words, for rosters and name tents."""

    line: str = ""
    """Such as "Dwarf fighter 3"."""
    stats: Sequence[Fact] = ()
    saves: Sequence[Fact] = ()
    attacks: Sequence[str] = ()
    """Such as "Sword +4, 1d8+1"."""
    notes: Sequence[str] = ()
    """Short things that a referee should know."""


@immutable(kw_only=True)
class CharacterSheet:
    persona: Persona = field(metadata=MERGED)
    level: int
    classes: Mapping[str, int]
    abilities: Mapping[str, int]
    hp: int
    saves: Sequence[SaveLine]
    attacks: Sequence[AttackLine]
    traits: Sequence[TraitLine]
    gear: Sequence[ItemLine]
    spells: Sequence[str]
    cards: Sequence[Card] = field(default=(), metadata=IF_ANY)
    """Aids that go with this character's spell cards."""
    summary: Summary = Summary()
    """Filled in last, from the rest of the sheet."""
    workings: Sequence[Working]


@immutable(kw_only=True)
class BlankSheet:
    """The headings of a sheet that is to be filled in by hand."""

    blank: bool = True
    system: str


@immutable(kw_only=True)
class SheetOfBlocks(CharacterSheet):
    """The sheet of a game that has no template of its own."""

    game: str
    """Its title."""
    blocks: Sequence[Block]


@immutable(kw_only=True)
class BlankOfBlocks(BlankSheet):
    game: str
    line: str
    """What is to be written under the name: "Class and level"."""
    blocks: Sequence[Block]


def summary_of(
    line: str,
    stats: Mapping[str, str],
    saves: Sequence[SaveLine],
    attacks: Sequence[AttackLine],
    notes: Iterable[str],
) -> Summary:
    return Summary(
        capitalised(line.strip()),
        [Fact(label, value) for label, value in stats.items()],
        [Fact(save.name, f"{save.target}+") for save in saves],
        list(map(_worded, attacks)),
        list(filter(None, notes)),
    )


def first_uses(attacks: Sequence[AttackLine]) -> list[AttackLine]:
    """One line for each weapon, though it may be both swung and thrown."""
    first: dict[str, AttackLine] = {}
    for line in attacks:
        first.setdefault(line.weapon, line)
    return list(first.values())


def _worded(attack: AttackLine) -> str:
    """A colon keeps a magic weapon's plus apart from the bonus to hit."""
    colon = ":" if attack.name[-1].isdigit() else ""
    return f"{attack.name}{colon} {signed(attack.to_hit)}, {attack.damage.replace('-', '−')}"
