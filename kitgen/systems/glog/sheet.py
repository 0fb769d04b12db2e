"""A GLOG character's sheet, and the headings of an empty one."""

from collections.abc import Mapping, Sequence
from dataclasses import field, fields

from kitgen.card import Card, Paragraph
from kitgen.immutable import immutable
from kitgen.plain import MERGED
from kitgen.rules.rulebook import Rulebook
from kitgen.systems.lookups import constant
from kitgen.systems.sheet import AttackLine, BlankSheet, CharacterSheet, ItemLine, SaveLine, TraitLine


@immutable
class CoreFigures:
    """What filled and empty sheets both state. Each is the row of that name in the table of constants."""

    save_target: int
    attack_target: int
    critical_roll: int
    usage_dots: int
    wear_roll: int
    most_fatigue: int
    most_fatal_wounds: int


def core_figures(rules: Rulebook) -> CoreFigures:
    names = (each.name.replace("_", " ").capitalize() for each in fields(CoreFigures))
    return CoreFigures(*(constant(rules, name) for name in names))


@immutable
class GlogSave(SaveLine):
    """Its `target` is what the die itself must show."""

    text: str


@immutable
class GlogAttack(AttackLine):
    target: int
    two_handed_damage: str
    critical: str
    traits: Sequence[str]
    manoeuvres: Sequence[str]


@immutable
class WeaponRule:
    kind: str
    name: str
    text: str
    origin: str


@immutable(kw_only=True)
class GlogTrait(TraitLine):
    origin: str
    uses: int
    counted: bool
    """Whether it is already part of the sheet's numbers."""


@immutable
class GlogItemLine(ItemLine):
    slots: float
    supply: bool
    usage_dots: bool
    stowed: bool


@immutable
class Slot:
    quick: bool
    things: Sequence[GlogItemLine] = ()
    continues: str = ""
    """The name of a large thing that began in an earlier slot."""


@immutable
class Inventory:
    slots_total: int
    slots_used: float
    quick_draw: int
    slot_grid: Sequence[Slot]
    left_over: Sequence[GlogItemLine]


@immutable
class NextLevel:
    xp: int
    weeks: int
    gold: int


@immutable
class DiceLost:
    name: str
    dice: int


@immutable
class Peril:
    roll: str
    name: str
    text: str


@immutable
class ClassPerils:
    class_: str
    list_: str
    mishap_die: str
    mishaps: Sequence[Peril]
    dooms: Sequence[Peril]


@immutable
class GlogMagic:
    magic_dice: int
    dice_lost: Sequence[DiceLost]
    signature_spells: Sequence[str]
    casting: Sequence[ClassPerils]
    casting_rules: Sequence[Paragraph]


@immutable(kw_only=True)
class GlogSheet(CharacterSheet):
    ancestry: str
    profession: str
    proficiencies: Mapping[str, Sequence[str]]
    av: int
    armour: str
    move: int
    melee: int
    ranged: int
    attacks: Sequence[GlogAttack]
    weapon_rules: Sequence[WeaponRule]
    gear: Sequence[GlogItemLine]
    inventory: Inventory = field(metadata=MERGED)
    gold: int
    debt: int
    creditor: str
    debt_hook: str
    retainers: int
    xp: int
    next_level: NextLevel | None
    traits: Sequence[GlogTrait]
    core: CoreFigures
    magic: GlogMagic = field(metadata=MERGED)
    cards: Sequence[Card] = field()
    """In this game's JSON even when there are none."""


@immutable
class SaveHeading:
    name: str
    title: str
    text: str


@immutable(kw_only=True)
class GlogBlank(BlankSheet):
    core: CoreFigures
    saves: Sequence[SaveHeading]
    slots_rule: str
    slot_grid: Sequence[Slot]
    casting_rules: Sequence[Paragraph]
