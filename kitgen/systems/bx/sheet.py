"""A B/X character's sheet, and the headings of an empty one."""

from collections.abc import Mapping, Sequence
from dataclasses import field

from kitgen.immutable import immutable
from kitgen.plain import MERGED
from kitgen.systems.sheet import BlankSheet, CharacterSheet, ItemLine, SaveLine


@immutable
class BxSave(SaveLine):
    label: str
    ability: str


@immutable
class BxItemLine(ItemLine):
    weight: float
    uses: int
    magic: bool


@immutable
class Armour:
    ac: int
    aac: int
    armour: str


@immutable
class LoadBand:
    name: str
    up_to: int
    penalty: int
    move: int = 0


@immutable
class Movement:
    move: int
    paces: Mapping[str, int]
    speeds: Mapping[str, int]
    load: int
    encumbrance: str
    load_bands: Sequence[LoadBand]


@immutable
class Skill:
    name: str
    target: int
    text: str


@immutable
class Undead:
    """A roll of None cannot be reached."""

    name: str
    hd: str
    turn: int | None
    destroy: int | None


@immutable
class Affected:
    least: int
    hd: str


@immutable
class Turning:
    bonus: int
    undead: Sequence[Undead]
    affected: Sequence[Affected]


@immutable
class SpellLevel:
    level: int
    slots: int
    spells: Sequence[str]


@immutable
class ClassSpells:
    class_: str
    list_: str
    rest: str
    levels: Sequence[SpellLevel]


@immutable
class BxMagic:
    spell_slots: Sequence[int]
    casting: Sequence[ClassSpells]
    other_spells: Sequence[str]
    healing: int


@immutable(kw_only=True)
class BxSheet(CharacterSheet):
    heritage: Sequence[str]
    calling: str
    specialty: str
    alignment: str
    era: str
    modifiers: Mapping[str, int]
    languages: Sequence[str]
    languages_to_choose: int
    armour: Armour = field(metadata=MERGED)
    save_bonus: int
    attack_bonus: int
    melee: int
    ranged: int
    movement: Movement = field(metadata=MERGED)
    infravision: int
    initiative: int
    skills: Sequence[Skill]
    checks: Sequence[Skill]
    """The tasks that anyone may try, and in which this character has no training."""
    turning: Turning | None
    gear: Sequence[BxItemLine]
    money: Mapping[str, int]
    magic: BxMagic = field(metadata=MERGED)


@immutable
class BlankCheck:
    name: str


@immutable
class BlankSave:
    name: str
    label: str
    ability: str


@immutable
class BlankLoadBand:
    times_str: int
    penalty: int


@immutable(kw_only=True)
class BxBlank(BlankSheet):
    abilities: Mapping[str, None]
    saves: Sequence[BlankSave]
    checks: Sequence[BlankCheck]
    load_bands: Sequence[BlankLoadBand]
    spell_levels: int
    money: Mapping[str, None]
