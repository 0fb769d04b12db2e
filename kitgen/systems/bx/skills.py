"""Skills and turning, as the d20 rolls that succeed."""

from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.systems.bonuses import Share
from kitgen.systems.bx.careers import Career
from kitgen.systems.bx.hero import Hero
from kitgen.systems.bx.lookups import distinct, keys, listed
from kitgen.systems.bx.sheet import Affected, Skill, Turning, Undead
from kitgen.systems.lookups import constant, remembered
from kitgen.words import name_key, slug

NO_ROLL = 1
"""A target that is reached without rolling."""


def chosen_skills(hero: Hero) -> list[str]:
    from_calling = [name for name, _ in hero.calling.labelled("skills")] if hero.calling else []
    return distinct([*from_calling, *hero.saved.skills])


def skills_allowed(hero: Hero) -> int:
    return max(each.row.integer("chosen-skills", 0) for each in hero.careers)


def is_possible(hero: Hero, skill: str) -> bool:
    """False for what the character's body rules out, as a horse's does climbing."""
    return name_key(skill) not in keys(listed(hero.innate, "cannot"))


def _trained_in(hero: Hero, career: Career) -> list[str]:
    return [*career.row.items("skills"), *(chosen_skills(hero) if "chosen-skills" in career.row else [])]


@remembered
def _descriptions(rules: Rulebook, calling: Row | None) -> dict[str, str]:
    """A character's own calling has the last word, and other callings the first."""
    texts = [
        *(skill for row in rules["callings"] for skill in row.labelled("skills")),
        *((row.name, row.get("text")) for row in rules["skills"]),
        *(calling.labelled("skills") if calling else []),
    ]
    return {name_key(name): text for name, text in texts}


def _target(hero: Hero, name: str, trained_by: list[Career]) -> int:
    """The best of the untrained roll and each class's training."""
    common = hero.rules["skills"].get(name)
    die = constant(hero.rules, "Skill die")
    untrained = common.integer("target") if common else die
    ways: list[tuple[int, list[Share]]] = [(untrained, [])]
    for career in trained_by:
        training = [(career.name, career.step.integer("skill", 0))]
        base = min(untrained, career.row.integer("skill-target", die))
        ways.append((base, training + hero.class_ledger(career).shares("skills")))
    base, helps = min(ways, key=lambda way: way[0] - sum(amount for _, amount in way[1]))
    if common and "ability" in common:
        helps = [*helps, (common["ability"], hero.ability(common["ability"]))]
    return hero.ledger.target(slug(name), name, ("Base", base), *helps, lowest=NO_ROLL)


def skills(hero: Hero) -> tuple[list[Skill], list[Skill]]:
    """Those that the character is trained in, and the rest of those that anyone may try."""
    of_classes = [name for each in hero.careers for name in _trained_in(hero, each)]
    trained = distinct([*of_classes, *chosen_skills(hero)])
    untrained = [row.name for row in hero.rules["skills"] if name_key(row.name) not in keys(trained)]
    texts = _descriptions(hero.rules, hero.calling)
    taught = [(each, keys(_trained_in(hero, each))) for each in hero.careers]

    def line(name: str) -> Skill:
        trained_by = [career for career, known in taught if name_key(name) in known]
        return Skill(name, _target(hero, name, trained_by), texts.get(name_key(name), ""))

    def lines(names: list[str]) -> list[Skill]:
        return [line(name) for name in names if is_possible(hero, name)]

    return lines(trained), lines(untrained)


def turning(hero: Hero) -> Turning | None:
    if not any("turning" in each.step for each in hero.careers):
        return None
    bonus = hero.ledger.total("turning", "Turning bonus", hero.best_of_classes("turning"))
    die = constant(hero.rules, "Skill die")

    def needed(total: int) -> int | None:
        return max(NO_ROLL, total - bonus) if total - bonus <= die else None

    undead = [
        Undead(row.name, row.get("hd"), needed(row.integer("turn")), needed(row.integer("destroy")))
        for row in hero.rules["turning"]
    ]
    affected = [
        Affected(int(min(row.ranges("roll").spans)[0]), row.get("hd"))
        for row in hero.rules["turning-dice"]
        if "roll" in row
    ]
    return Turning(bonus, undead, affected)
