"""A character's level in one class, with what the class borrows from those it is `like`."""

from itertools import count

from kitgen.immutable import immutable
from kitgen.problems import Place, Problem, error, gathering, raise_any
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.saved import Locate
from kitgen.systems.bx.lookups import named_together
from kitgen.systems.bx.saved import SavedBx
from kitgen.systems.lookups import in_formulas, lineage, remembered, with_borrowed

_TWO_CLASSES = "Write them with their levels, such as {fighter: 4, magic-user: 3}."


@immutable
class Career:
    row: Row
    """The class's row, with its borrowed columns filled in."""
    lineage: list[str]
    """The class's name, then those that it is like."""
    level: int
    step: Row
    """The row of the levels table."""

    @property
    def name(self) -> str:
        return self.row.name


def _step(rules: Rulebook, classes: list[Row], level: int) -> Row | None:
    steps = (rules["levels"].get(f"{row.name} {level}") for row in classes)
    return next(filter(None, steps), None)


@remembered
def top_level(rules: Rulebook, row: Row) -> int:
    classes = lineage(rules, row)
    top = next(level for level in count() if not _step(rules, classes, level + 1))
    if not top:
        hint = f'Name a class in its like column, or add "{row.name} 1" to the levels table.'
        raise error(f'The class "{row.name}" has no levels.', row.place, hint)
    return top


@remembered
def career(rules: Rulebook, row: Row, level: int) -> Career:
    """The level must be one that the class has."""
    classes = lineage(rules, row)
    step = _step(rules, classes, level)
    assert step
    return Career(with_borrowed(classes), [each.name for each in classes], level, step)


def _class_named(rules: Rulebook, name: str, place: Place | None) -> Row:
    table = rules["classes"]
    if len(named_together(table, name)) > 1:
        raise error(f'"{name}" names more than one class.', place, _TWO_CLASSES)
    if not table.get(name) and rules["heritages"].get(name):
        hint = "Put it under heritage, and name a class here."
        raise error(f'"{name}" is a heritage in these rules, not a class.', place, hint)
    return table.find(name, "class", place)


def read_careers(rules: Rulebook, saved: SavedBx, locate: Locate) -> list[Career]:
    if len(saved.class_) > 1 and None in saved.class_.values():
        raise error("Each of two classes needs its own level.", locate("class"), _TWO_CLASSES)
    problems: list[Problem] = []
    careers: list[Career] = []
    for name, own_level in saved.class_.items():
        with gathering(problems):
            row = _class_named(rules, name, locate("class"))
            level = next(each for each in (own_level, saved.level, 1) if each is not None)
            top = top_level(rules, row)
            if not 1 <= level <= top:
                place = locate("level") if own_level is None else locate("class", name)
                raise error(f"There is no {row.name.lower()} of level {level}.", place, f"Use 1 to {top}.")
            careers.append(career(rules, row, level))
    raise_any(problems)
    _check_total(rules, saved, careers, locate)
    return careers


def _check_total(rules: Rulebook, saved: SavedBx, careers: list[Career], locate: Locate) -> None:
    total = sum(each.level for each in careers)
    top = max(top_level(rules, each.row) for each in careers)
    if len({each.name for each in careers}) < len(careers):
        raise error("The same class is given twice.", locate("class"), "Give it once, with its whole level.")
    if total > top:
        raise error(f"These levels add up to {total}.", locate("class"), f"The highest level is {top}.")
    if saved.level not in (None, total):
        hint = "Change the levels under class, and leave level out."
        raise error(f"The level is {saved.level}, but the classes add up to {total}.", locate("level"), hint)


def class_levels(rules: Rulebook, careers: list[Career]) -> dict[str, int]:
    """Each class's level under its name in formulas. A druid's levels count as `cleric` too."""
    levels = dict.fromkeys((in_formulas(row.name) for row in rules["classes"]), 0)
    for each in sorted(careers, key=lambda each: each.level):
        levels |= dict.fromkeys(map(in_formulas, each.lineage), each.level)
    return levels
