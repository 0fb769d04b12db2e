"""Spell slots and known spells. Spell tables are read only for those who cast."""

import re
from dataclasses import replace
from itertools import zip_longest

from kitgen.immutable import immutable
from kitgen.problems import Problem, error
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.saved import Locate
from kitgen.systems.bx.careers import Career
from kitgen.systems.bx.heritage import whole_numbers
from kitgen.systems.bx.hero import Hero
from kitgen.systems.bx.lookups import keys
from kitgen.systems.bx.number_names import spell_levels
from kitgen.systems.bx.sheet import BxMagic, ClassSpells, SpellLevel
from kitgen.systems.lookups import spell_table
from kitgen.systems.protocol import KnownSpell
from kitgen.words import name_key, suggestion


@immutable
class Casting:
    career: Career
    spell_list: str
    slots: list[int]


def answers_to(spell: Row, name: str) -> bool:
    """Cure/Cause Light Wounds answers to both Cure Light Wounds and Cause Light Wounds."""
    forms = [re.sub(r"(\w+)/(\w+)", rf"\{side}", spell.name) for side in (1, 2)]
    others = [spell.name.partition("/")[0], spell.get("reversed-name"), *spell.items("aliases")]
    return name_key(name) in keys([spell.name, *forms, *others])


def castings(hero: Hero) -> list[Casting]:
    swaps = {name_key(old): new for row in hero.innate for old, new in row.labelled("swaps-spells")}
    found = []
    for career in hero.careers:
        if own := career.row.get("spells"):
            extra = hero.class_ledger(career).bonus("slots")
            slots = [max(0, each + extra) if each else 0 for each in whole_numbers(career.step, "slots")]
            found.append(Casting(career, swaps.get(name_key(own), own), slots))
    return found


def _settled(hero: Hero, classes: list[Casting]) -> list[Casting]:
    """Bonuses and overrides for one spell level go to the first class that casts."""
    if not classes:
        return []
    first, *others = classes
    slots = []
    for level, own in zip_longest(range(1, spell_levels(hero.rules) + 1), first.slots, fillvalue=0):
        name = f"slots-{level}"
        if own or hero.ledger.shares(name) or name_key(name) in keys(list(hero.saved.overrides)):
            own = hero.ledger.total(name, f"Level {level} slots", (first.career.name, own), lowest=0)
        slots.append(max(0, own))
    while slots and not slots[-1]:
        slots.pop()
    return [replace(first, slots=slots), *others]


def class_spells(hero: Hero, casting: Casting, healing: int = 0) -> list[KnownSpell]:
    """The whole list, up to the highest level with a slot."""
    if not casting.slots:
        return []
    name, table = spell_table(hero.rules, casting.spell_list, casting.career.row)
    figures = {"level": casting.career.level, "healing": healing}
    castable = [row for row in table if row.integer("level", 1) <= len(casting.slots)]
    return [KnownSpell(row.name, row, name, figures) for row in castable]


def innate_spell(rules: Rulebook, owner: Row, spell_list: str, name: str) -> tuple[str, Row]:
    known, table = spell_table(rules, spell_list, owner)
    for row in table:
        if answers_to(row, name):
            return known, row
    hint = suggestion(name, [row.name for row in table])
    raise error(f'The {known} list has no spell called "{name}".', owner.place, hint)


def _with_daily_spells(hero: Hero, spells: list[KnownSpell], figures: dict[str, int]) -> list[KnownSpell]:
    spells = list(spells)
    for owner in hero.ledger.rows:
        for spell_list, name in owner.labelled("casts"):
            known, row = innate_spell(hero.rules, owner, spell_list, name)
            note = "Once a day" if name == row.name else f"{name}, once a day"
            same = next((index for index, spell in enumerate(spells) if spell.row is row), None)
            if same is None:
                spells.append(KnownSpell(name, row, known, figures, note))
            elif not spells[same].note:
                spells[same] = replace(spells[same], note=f"{note} without a slot")
    return spells


def _narrowed(spells: list[KnownSpell], names: list[str]) -> list[KnownSpell]:
    """Naming any spell of a list keeps only the named spells of that list."""
    named = [each for each in spells if each.row and any(answers_to(each.row, name) for name in names)]
    narrowed = {spell.spell_list for spell in named}
    return [spell for spell in spells if spell in named or spell.spell_list not in narrowed]


def _added(hero: Hero, name: str, classes: list[Casting], figures: dict[str, int]) -> KnownSpell:
    """Looks in the character's own lists first, since some names are in several."""
    own = [spell_table(hero.rules, each.spell_list, each.career.row) for each in classes]
    for spell_list, table in [*own, *hero.rules.folder("spells").items()]:
        for row in table:
            if answers_to(row, name):
                return KnownSpell(row.name, row, spell_list, figures)
    return KnownSpell(name, None)


def magic(hero: Hero, locate: Locate) -> tuple[BxMagic, list[KnownSpell], list[Problem]]:
    classes = _settled(hero, castings(hero))
    healing = hero.ledger.total("healing", "Healing bonus") if classes else 0
    figures = {"level": hero.level, "healing": healing}
    caster = figures | {"level": max((each.career.level for each in classes), default=hero.level)}
    spells = _narrowed(
        [spell for each in classes for spell in class_spells(hero, each, healing)], hero.saved.spells
    )
    warnings = []
    for index, name in enumerate(hero.saved.spells):
        if not any(spell.row and answers_to(spell.row, name) for spell in spells):
            spells.append(_added(hero, name, classes, caster))
            if spells[-1].row is None:
                known = [row.name for table in hero.rules.folder("spells").values() for row in table]
                cause = f'No list has a spell called "{name}", so it is printed as typed.'
                warnings.append(Problem(cause, locate("spells", index), suggestion(name, known)))
    spells = _with_daily_spells(hero, spells, figures)
    on_sheet = BxMagic(
        spell_slots=[sum(slots) for slots in zip_longest(*(each.slots for each in classes), fillvalue=0)],
        casting=[_by_level(each, spells) for each in classes],
        other_spells=[spell.name for spell in spells if not spell.note and not _is_cast(spell, classes)],
        healing=healing,
    )
    return on_sheet, spells, warnings


def _is_cast(spell: KnownSpell, classes: list[Casting]) -> bool:
    level = spell.row.integer("level", 1) if spell.row else 0
    return any(
        name_key(each.spell_list) == name_key(spell.spell_list) and level <= len(each.slots)
        for each in classes
    )


def _by_level(casting: Casting, spells: list[KnownSpell]) -> ClassSpells:
    own = [spell.row for spell in spells if spell.row and _is_cast(spell, [casting])]
    levels = [
        SpellLevel(
            level, slots, list(dict.fromkeys(row.name for row in own if row.integer("level", 1) == level))
        )
        for level, slots in enumerate(casting.slots, 1)
    ]
    return ClassSpells(casting.career.name, casting.spell_list, casting.career.row.get("rest"), levels)
