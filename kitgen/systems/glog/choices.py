"""The choices that a level and an ancestry call for: which are unmade, and rolling them."""

from collections import Counter
from typing import Any

from kitgen.chance import Chance
from kitgen.rules.row import Row
from kitgen.saved import nowhere
from kitgen.systems.glog.careers import career, letters
from kitgen.systems.glog.levels import earned, level_row
from kitgen.systems.glog.magic import SIGNATURE_SPELLS, class_list, find_spell
from kitgen.systems.glog.makeup import Makeup, read_makeup
from kitgen.systems.glog.saved import NO_RAISE
from kitgen.systems.glog.traits import features_of
from kitgen.systems.lookups import constant, named_rows
from kitgen.systems.spell_draw import draw_spells, is_rolled
from kitgen.words import count, listing

_FAVOURED_WEIGHTS = (5, 3)
"""How much likelier than the others a first and a second choice are."""


def revised(makeup: Makeup, **changes: Any) -> Makeup:
    return read_makeup(makeup.rules, makeup.saved.model_copy(update=changes), nowhere)


def open_picks(makeup: Makeup) -> list[Row]:
    """What the ancestry offers, if none of it has been taken."""
    picks = features_of(makeup.rules, makeup.ancestry, "picks") if makeup.ancestry else []
    return [] if any(row in makeup.innate for row in picks) else picks


def _templates_owed(makeup: Makeup) -> list[int]:
    return earned(makeup.rules, "templates", makeup.level)[sum(each.count for each in makeup.careers) :]


def _raises_owed(makeup: Makeup) -> list[int]:
    return earned(makeup.rules, "raises", makeup.level)[len(makeup.saved.raises) :]


def _mutations_owed(makeup: Makeup) -> int:
    return max(0, makeup.counted("mutations") - len(makeup.saved.mutations))


def _spells_owed(makeup: Makeup) -> int:
    templates = sum(each.count for each in makeup.casters)
    known = {find_spell(makeup, name).name for name in makeup.saved.spells}
    return max(0, templates * constant(makeup.rules, "Spells a template") - len(known))


def _spells_lacking(makeup: Makeup, mature: bool) -> dict[str, tuple[int, list[Row]]]:
    """For each of the classes' lists: how many more it should give, and the spells that it has left."""
    known = {
        each.name: each.spell_list for each in (find_spell(makeup, name) for name in makeup.saved.spells)
    }
    shares: Counter[str] = Counter()
    for caster in makeup.casters:
        name, _ = class_list(makeup.rules, caster)
        shares[name] += caster.count * constant(makeup.rules, "Spells a template")
    lacking = {}
    for name, number in (shares - Counter(known.values())).items():
        rows = makeup.rules.folder("spells")[name].drawable
        lacking[name] = number, [row for row in rows if is_rolled(row, mature) and row.name not in known]
    return lacking


def _spells_to_roll(makeup: Makeup) -> int:
    """A short list may run out before the templates do."""
    lacking = _spells_lacking(makeup, mature=False).values()
    return min(_spells_owed(makeup), sum(min(number, len(left)) for number, left in lacking))


def _for_levels(choice: str, levels: list[int]) -> list[str]:
    if levels[1:]:
        return [f"{choice} for each of levels {listing(map(str, levels))}"]
    return [f"{choice} for level {level}" for level in levels]


def unmade_choices(makeup: Makeup) -> list[str]:
    picks = [row.name for row in open_picks(makeup)]
    numbers = {"mutation": _mutations_owed(makeup), "spell": _spells_to_roll(makeup)}
    return [
        *([f"a feature ({listing(picks, 'or')})"] if picks else []),
        *_for_levels("a template", _templates_owed(makeup)),
        *_for_levels("an ability raise", _raises_owed(makeup)),
        *(count(number, thing) for thing, number in numbers.items() if number),
    ]


def with_choices_made(makeup: Makeup, chance: Chance, mature: bool = False) -> Makeup:
    if picks := open_picks(makeup):
        makeup = revised(makeup, features=[*makeup.saved.features, chance.split("pick").pick(picks).name])
    makeup = _with_templates(makeup, chance.split("templates"))
    makeup = _with_raises(makeup, chance.split("raises"))
    makeup = _with_mutations(makeup, chance.split("mutations"))
    return _with_spells(makeup, chance.split("spells"), mature)


def favoured_abilities(makeup: Makeup) -> list[str]:
    """Each class's first need, then each one's second."""
    table = makeup.rules["abilities"]
    needs = [named_rows(table, each.row, "abilities", "ability") for each in makeup.careers]
    ranked = sorted((pair for rows in needs for pair in enumerate(rows)), key=lambda pair: pair[0])
    return list(dict.fromkeys(row.name for _, row in ranked))


def _favouring(options: list[str], favourites: list[str], chance: Chance) -> str:
    weights = dict(zip(favourites, _FAVOURED_WEIGHTS, strict=False))
    return chance.weighted(options, (weights.get(each, 1) for each in options))


def _with_templates(makeup: Makeup, chance: Chance) -> Makeup:
    """A new class comes only when the others are full, and is never a caster: that is the player's choice."""
    rules, owed = makeup.rules, _templates_owed(makeup)
    held = {each.name.lower(): each.count for each in makeup.careers}

    def is_open(row: Row) -> bool:
        return row.name.lower() not in held and row.flag("classic", True) and not career(rules, row, 1).casts

    for level in owed:
        if unfinished := [name for name, number in held.items() if number < len(letters(rules))]:
            held[_favouring(unfinished, list(held), chance.split(level))] += 1
        else:
            held |= {row.name.lower(): 1 for row in rules["classes"].sample(chance.split(level), 1, is_open)}
    return revised(makeup, class_=held) if owed else makeup


def _with_raises(makeup: Makeup, chance: Chance) -> Makeup:
    """Each raise keeps under the cap of the level that gave it."""
    bonuses, raises, favourites = dict(makeup.bonuses), [], favoured_abilities(makeup)
    for level in _raises_owed(makeup):
        cap = level_row(makeup.rules, level).integer("cap")
        if below_cap := [name for name, bonus in bonuses.items() if bonus < cap]:
            raises.append(_favouring(below_cap, favourites, chance.split(level)))
            bonuses[raises[-1]] += 1
        else:
            raises.append(NO_RAISE)
    return revised(makeup, abilities=bonuses, raises=[*makeup.saved.raises, *raises]) if raises else makeup


def _with_mutations(makeup: Makeup, chance: Chance) -> Makeup:
    table = makeup.rules["mutations"]
    rows = table.sample(chance, _mutations_owed(makeup), lambda row: row not in makeup.innate)
    names = [row.name or row.text for row in rows]
    return revised(makeup, mutations=[*makeup.saved.mutations, *names]) if rows else makeup


def with_signatures_first(makeup: Makeup) -> Makeup:
    """So that each class's Signature Spells come from its own list."""
    spells, chosen = [find_spell(makeup, name) for name in makeup.saved.spells], []
    for caster in makeup.casters:
        rows = [row for rows in caster.templates.values() for row in rows]
        number = sum(row.integer(SIGNATURE_SPELLS, 0, makeup.ledger.names) for row in rows)
        own, _ = class_list(makeup.rules, caster)
        free = [each.name for each in spells if each.spell_list == own and each.name not in chosen]
        chosen += free[:number]
    return revised(makeup, spells=sorted(makeup.saved.spells, key=lambda name: name not in chosen))


def _with_spells(makeup: Makeup, chance: Chance, mature: bool) -> Makeup:
    for name in _spells_lacking(makeup, mature):
        # Asked afresh, since an earlier list may have given a spell that this one shares.
        number, left = _spells_lacking(makeup, mature).get(name, (0, []))
        table, wanted = makeup.rules.folder("spells")[name], min(number, _spells_owed(makeup))
        if rows := draw_spells(table, wanted, chance.split(name), mature, left.__contains__):
            makeup = revised(makeup, spells=[*makeup.saved.spells, *(row.name for row in rows)])
    return makeup
