"""The choices that a class, heritage or level asks for: naming those not made yet, and rolling them."""

from collections.abc import Sequence
from typing import Any

from kitgen.chance import Chance
from kitgen.rules.row import Row
from kitgen.saved import nowhere
from kitgen.systems.bx.attacks import weapons
from kitgen.systems.bx.heritage import Grant, clashes, grants, hybrid_mix, unmet
from kitgen.systems.bx.lookups import in_era, keys
from kitgen.systems.bx.makeup import Makeup, read_makeup
from kitgen.systems.bx.skills import chosen_skills, skills_allowed
from kitgen.words import count, name_key


def revised(makeup: Makeup, **changes: Any) -> Makeup:
    return read_makeup(makeup.rules, makeup.saved.model_copy(update=changes), nowhere) if changes else makeup


def _needs_mix(makeup: Makeup) -> bool:
    is_open = len(makeup.heritages) > 1 and not makeup.saved.features
    return is_open and bool(hybrid_mix(makeup.parents(), None))


def _traits_owed(makeup: Makeup) -> list[Grant]:
    return unmet(grants(makeup.rules, makeup.heritages, makeup.level), makeup.traits)


def _open_options(makeup: Makeup) -> list[Row]:
    return [row for row in makeup.innate if "options" in row and not makeup.choice(row)]


def _skills_owed(makeup: Makeup) -> int:
    return max(0, skills_allowed(makeup) - len(chosen_skills(makeup)))


def _needs_specialty(makeup: Makeup) -> bool:
    return not makeup.saved.specialty and any(row.flag("specialty") for row in makeup.innate)


def unmade_choices(makeup: Makeup) -> list[str]:
    return [
        *(["the hybrid’s mix of features"] if _needs_mix(makeup) else []),
        *(grant.label for grant in _traits_owed(makeup)),
        *(f"a choice for {row.name}" for row in _open_options(makeup)),
        *([count(_skills_owed(makeup), "skill")] if _skills_owed(makeup) else []),
        *(["a weapon specialty"] if _needs_specialty(makeup) else []),
    ]


def with_nature(makeup: Makeup, chance: Chance, callings_taken: Sequence[str] = ()) -> Makeup:
    """Rolls every open choice that does not depend on gear."""
    if _needs_mix(makeup):
        mix = hybrid_mix(makeup.parents(), chance.split("mix"))
        makeup = revised(makeup, features=[row.name for row in mix])
    # Options come both first and last: an animal's kind decides its traits, and traits have options too.
    makeup = _with_options(makeup, chance)
    makeup = _with_options(_with_traits(makeup, chance), chance)
    return _with_skills(makeup, chance.split("skills"), callings_taken)


def with_specialty(makeup: Makeup) -> Makeup:
    """The specialty is the weapon that comes first."""
    return revised(makeup, specialty=weapons(makeup)[0].row.name) if _needs_specialty(makeup) else makeup


def _with_options(makeup: Makeup, chance: Chance) -> Makeup:
    choices = dict(makeup.saved.choices)
    for row in _open_options(makeup):
        unused = [option for option in row.items("options") if option not in choices.values()]
        choices[row.name] = chance.split("option", row.name).pick(unused or row.items("options"))
    return makeup if choices == makeup.saved.choices else revised(makeup, choices=choices)


def _with_traits(makeup: Makeup, chance: Chance) -> Makeup:
    taken = [*makeup.features, *makeup.traits]
    added = []
    earlier = len(makeup.traits)
    for number, grant in enumerate(_traits_owed(makeup), earlier):
        if trait := _roll_trait(makeup, grant, taken, chance.split("trait", number)):
            taken.append(trait)
            added.append(trait.name)
    return revised(makeup, traits=[*makeup.saved.traits, *added]) if added else makeup


def _roll_trait(makeup: Makeup, grant: Grant, taken: list[Row], chance: Chance) -> Row | None:
    tables = [each.table for each in grants(makeup.rules, makeup.heritages, makeup.level)]
    shadowing = tables[: tables.index(grant.table)]
    names_taken = keys([row.name for row in taken])
    # A name that the other parent's table also has would be read back as that table's trait.
    free = [
        row
        for row in grant.table
        if grant.accepts(row)
        and not clashes(row, taken)
        and name_key(row.name) not in names_taken
        and not any(table.get(row.name) for table in shadowing)
    ]
    kinds = keys(list(makeup.saved.choices.values()))
    suited = [row for row in free if "suits" not in row or kinds & keys(row.items("suits"))]
    pool = [row for row in suited if row.flag("always")] or suited or free
    return next(iter(grant.table.sample(chance, 1, pool.__contains__)), None)


def _with_skills(makeup: Makeup, chance: Chance, callings_taken: Sequence[str]) -> Makeup:
    if not _skills_owed(makeup):
        return makeup
    table = makeup.rules["callings"]
    callings = table.sample(chance, len(table), lambda row: in_era(row, makeup.era))
    callings.sort(key=lambda row: row.name in callings_taken)
    if callings and not chosen_skills(makeup):
        makeup = revised(makeup, calling=callings[0].name)
    known = keys(chosen_skills(makeup))
    offered = dict.fromkeys(name for row in callings for name, _ in row.labelled("skills"))
    added = [name for name in offered if name_key(name) not in known][: _skills_owed(makeup)]
    return revised(makeup, skills=[*makeup.saved.skills, *added]) if added else makeup
