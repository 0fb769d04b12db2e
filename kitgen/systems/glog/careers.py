"""The ladder of levels, and a character's templates in each class."""

import re
from string import ascii_uppercase

from kitgen.immutable import immutable
from kitgen.problems import Place, Problem, error, gathering, raise_any
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.saved import Locate
from kitgen.systems.glog.saved import SavedGlog
from kitgen.systems.lookups import constant, in_formulas, lineage, remembered, with_borrowed
from kitgen.words import count


@remembered
def top_level(rules: Rulebook) -> int:
    return max((row.integer("level") for row in rules["levels"]), default=0)


def level_row(rules: Rulebook, level: int, place: Place | None = None) -> Row:
    if not 1 <= level <= top_level(rules):
        raise error(f"There is no level {level}.", place, f"Use 1 to {top_level(rules)}.")
    return rules["levels"].at(level, "level")


@remembered
def earned(rules: Rulebook, column: str, level: int) -> list[int]:
    """The level at which each template or raise comes, up to a level."""
    levels = range(1, level + 1)
    return [each for each in levels for _ in range(rules["levels"].at(each, "level").integer(column, 0))]


@immutable
class Career:
    row: Row
    """The class's row, with its borrowed columns filled in."""
    templates: dict[str, list[Row]]
    """What each template that the character holds gives, by its letter."""

    @property
    def name(self) -> str:
        return self.row.name

    @property
    def count(self) -> int:
        return len(self.templates)

    @property
    def casts(self) -> bool:
        return "spells" in self.row


def letters(rules: Rulebook) -> list[str]:
    return list(ascii_uppercase[: max(1, constant(rules, "Templates a class"))])


@remembered
def career(rules: Rulebook, row: Row, templates: int) -> Career:
    """A class's own rows for a template replace those that it would borrow."""
    classes = lineage(rules, row)
    by_class = [[each for each in rules["templates"] if each.lists("class", kin.name)] for kin in classes]

    def given(letter: str) -> list[Row]:
        lettered = ([each for each in rows if each.lists("template", letter)] for rows in by_class)
        return next(filter(None, lettered), [])

    return Career(with_borrowed(classes), {letter: given(letter) for letter in letters(rules)[:templates]})


def _named_classes(rules: Rulebook, saved: SavedGlog) -> list[tuple[str, str, int | None]]:
    """Each class's key, name and templates. One key may be "fighter/thief" or "Chef 2, Thief 1"."""
    named = []
    for key, given in saved.class_.items():
        if rules["classes"].get(key):
            named.append((key, key, given))
            continue
        parts = re.split(r"[/,]", key)
        for part in parts:
            name, _, number = part.strip().rpartition(" ")
            if name and re.fullmatch("[0-9]{1,2}", number):
                named.append((key, name, int(number)))
            else:
                named.append((key, part.strip(), 1 if parts[1:] else given))
    return named


def read_careers(rules: Rulebook, saved: SavedGlog, locate: Locate) -> tuple[int, list[Career]]:
    """The character's level and classes. A class with no count takes all the templates that it can."""
    problems: list[Problem] = []
    most, counts = len(letters(rules)), dict[Row, int | None]()
    for key, name, given in _named_classes(rules, saved):
        with gathering(problems):
            row = rules["classes"].find(name, "class", locate("class", key))
            if row in counts:
                raise error(f"{row.name} is given twice.", locate("class", key), "Give it once.")
            if given is not None and not 1 <= given <= most:
                hint = f"The number counts templates, from 1 to {most}. The level has its own key."
                raise error(f"{row.name} cannot have {given} templates.", locate("class", key), hint)
            counts[row] = given
    if saved.level is not None:
        with gathering(problems):
            level_row(rules, saved.level, locate("level"))
    raise_any(problems)

    held = sum(given or 1 for given in counts.values())
    ladder = earned(rules, "templates", saved.level or top_level(rules))
    if held > len(ladder):
        cause = f"Level {saved.level or top_level(rules)} has {count(len(ladder), 'template')}, not {held}."
        raise error(cause, locate("class"), "Change the level, or the numbers under class.")
    level = saved.level or ladder[held - 1]
    spare, careers = len(earned(rules, "templates", level)) - held, []
    for row, given in counts.items():
        extra = 0 if given else min(spare, most - 1)
        spare -= extra
        careers.append(career(rules, row, (given or 1) + extra))
    return level, careers


def template_counts(rules: Rulebook, careers: list[Career]) -> dict[str, int]:
    """How many templates are held in each class, under the class's name in formulas."""
    held = {each.name: each.count for each in careers}
    return {in_formulas(row.name): held.get(row.name, 0) for row in rules["classes"]}
