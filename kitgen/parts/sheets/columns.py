"""Settles where each column goes, by its heading and by all its cells, so that a table's sheets are alike."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from kitgen.immutable import immutable
from kitgen.parts.sheets.cells import is_figure, is_list, is_prose, items
from kitgen.parts.sheets.headings import is_english, is_in
from kitgen.parts.sheets.options import ROLES
from kitgen.problems import Place, Problem, error, raise_any
from kitgen.readers.cells import RawTable
from kitgen.readers.entry import readable
from kitgen.words import capitalised, name_key, plural, singular, suggestion

ON_TOP = ("health", "armour", "pools", "vitals", "boxes")
"""The roles that stand in boxes across the top, in their order."""

_FIGURES = ("health", "armour", "pools", "vitals", "scores", "purse", "skills")
_LONGEST_UNDER_NAME = 40
_LONGEST_DETAIL = 160
_MOST_BOXES = 7
_FEWEST_IN_A_GROUP = 3
_SAVE_INITIALS = 5
_NUMBERED = re.compile(r"(.*[^\W\d]) ?#?\d{1,2}")
_SHORT_WORDS = ("player", "people", "calling", "level", "background", "subtitle")


@immutable
class Column:
    key: str
    heading: str
    role: str
    """One of `ROLES`, a group of sheet-headings.yaml, `figures` or `detail`."""
    label: str
    """Its heading, less any word that the title of its block already says."""
    title: str = ""
    """Its block, where the role does not settle that."""
    owner: str = ""
    """The key of the score that it modifies, or of the weapon that it describes."""
    is_empty: bool = False


def chosen_roles(tables: Sequence[RawTable], chosen: Mapping[str, str], place: Place) -> list[dict[str, str]]:
    """For each table, the roles that `--column` gives, by column key."""
    spellings = {spelling: role for role in ROLES for spelling in (role, singular(role), plural(role))}
    spellings["box"] = "boxes"
    known = [label for table in tables for label in table.labels.values() if label]
    roles: dict[str, str] = {}
    problems = []
    for wanted, typed in chosen.items():
        if not (role := spellings.get(name_key(wanted))):
            raise error(f'A column cannot be chosen as "{wanted}".', hint=suggestion(wanted, ROLES))
        is_one = name_key(typed) in map(name_key, known)
        for heading in [] if role == "name" else [typed] if is_one else map(str.strip, typed.split(",")):
            if name_key(heading) not in map(name_key, known):
                problems.append(
                    Problem(f'There is no column called "{heading}".', place, suggestion(heading, known))
                )
            elif (other := roles.setdefault(name_key(heading), role)) != role:
                problems.append(Problem(f'The column "{heading}" cannot be both {other} and {role}.', place))
    raise_any(problems)
    return [
        {key: roles[name_key(label)] for key, label in table.labels.items() if name_key(label) in roles}
        for table in tables
    ]


def placed_columns(table: RawTable, chosen: Mapping[str, str]) -> list[Column]:
    columns = []
    for key, typed in table.labels.items():
        if key != "name":
            heading = readable(typed) if re.fullmatch(r"[a-z]\S*", typed) else capitalised(typed.rstrip(":"))
            cells = table.column(key)
            role = chosen.get(key) or _role(heading, cells)
            columns.append(Column(key, heading, role, heading, is_empty=not cells))
    for step in (_with_modifiers, _with_weapons, _with_saves, _with_groups, _with_boxes):
        changed = step(table, columns)
        columns = [old if old.key in chosen else new for old, new in zip(columns, changed, strict=True)]
    return columns


def _role(heading: str, cells: Sequence[str]) -> str:
    longest = max(map(len, cells), default=0)
    if longest <= _LONGEST_UNDER_NAME and (role := _group_of(heading, _SHORT_WORDS)):
        return role if role != "level" or all(map(is_figure, cells)) else "detail"
    if longest <= _LONGEST_UNDER_NAME and is_in(heading, "particulars"):
        return "detail"
    stem = found[1] if (found := _NUMBERED.fullmatch(heading)) else heading
    figures = sum(map(is_figure, cells))
    # One "n/a" must not take everyone's hit points out of their box.
    is_figures = figures * 3 >= len(cells) * 2 or (figures and is_in(heading, *_FIGURES))
    if cells and longest <= _LONGEST_UNDER_NAME and is_figures:
        return _group_of(heading, _FIGURES) or "figures"
    if not cells and not is_in(stem, "lists", "prose", "attacks"):
        return _group_of(heading, _FIGURES) or "detail"
    prose = sum(map(is_prose, cells)) * 2 > len(cells)
    if is_in(stem, "attacks") and not prose:
        return "attacks"
    if is_in(stem, "lists"):
        return "text" if prose else "list"
    is_worded = any(is_in(word, "prose", "look", "motive") for word in heading.split())
    if not is_worded and sum(map(is_list, cells)) * 2 >= len(cells) > 0:
        return "list"
    is_long = longest > _LONGEST_DETAIL or any("\n" in cell for cell in cells)
    return "text" if is_long or not cells or is_in(heading, "notes") else "detail"


def _group_of(heading: str, groups: Sequence[str]) -> str:
    return next((group for group in groups if is_in(heading, group)), "")


def _with_modifiers(table: RawTable, columns: Sequence[Column]) -> list[Column]:
    """A "STR mod" goes under STR, or under Strength."""
    scores = {name_key(each.heading)[:3]: each.key for each in columns if each.role == "scores"}
    result = []
    for column in columns:
        score, _, word = column.heading.rpartition(" ")
        is_modifier = column.role == "figures" and is_in(word, "modifier") and is_in(score, "scores")
        owner = scores.pop(name_key(score)[:3], "") if is_modifier else ""
        result.append(replace(column, role="modifier", owner=owner) if owner else column)
    return result


def _with_weapons(table: RawTable, columns: Sequence[Column]) -> list[Column]:
    """Columns such as Damage describe the weapon just before them, if that column holds one weapon."""
    result, weapon = [], ""
    for column in columns:
        role = _group_of(re.sub(r"(?i)^weapon ?\d+|\d+$", "", column.heading), ("hit", "damage", "range"))
        if (
            weapon
            and role
            and all(row.cells.keys() >= {weapon} for row in table.rows if column.key in row.cells)
        ):
            column = replace(column, role=role, owner=weapon)
        else:
            cells = table.column(column.key) if column.role == "attacks" else []
            is_one = cells and all(len(items(x)) == 1 and not re.search(r"[dwW]\d|to hit", x) for x in cells)
            weapon = column.key if is_one else ""
        result.append(column)
    return result


def _with_saves(table: RawTable, columns: Sequence[Column]) -> list[Column]:
    """A heading such as Will or Spells is a save only among others."""
    bare = [each for each in columns if each.role in ("figures", "scores") and is_in(each.heading, "saves")]
    initials = [each for each in columns if each.role == "figures" and is_in(each.heading, "save-initials")]
    bare += initials if len(initials) >= _SAVE_INITIALS else []
    result = []
    for column in columns:
        words = re.split(r"[\s:]+", column.heading)
        rest = [word for word in words if not is_in(word, "save") and name_key(word) not in ("vs", "v")]
        if column.role == "figures" and 0 < len(rest) < len(words):
            column = replace(column, role="saves", label=capitalised(" ".join(rest)))
        elif column in bare and len(bare) >= _FEWEST_IN_A_GROUP:
            column = replace(column, role="saves")
        result.append(column)
    return result


def _with_groups(table: RawTable, columns: Sequence[Column]) -> list[Column]:
    """Headings such as "Item 1" and "Item 2", or "Skill: Ride" and "Skill: Swim", make one block."""
    stems = {x.key: found[1] for x in columns if (found := _NUMBERED.fullmatch(x.heading))}
    uses = Counter(stems.values())
    result = []
    for column in columns:
        title, colon, label = column.heading.partition(": ")
        stem = stems.get(column.key, "")
        if column.role in ("list", "detail") and uses[stem] > 1:
            column = replace(
                column,
                role="list",
                title=plural(stem) if singular(stem) == stem and is_english(stem) else stem,
            )
        elif column.role == "figures" and colon:
            column = replace(column, title=title, label=label)
        elif column.role == "figures" and uses[stem] > 1:
            column = replace(column, title=stem, label=column.heading.removeprefix(stem).strip())
        result.append(column)
    return result


def _with_boxes(table: RawTable, columns: Sequence[Column]) -> list[Column]:
    """Figures that we do not know join the skills that they stand among, or the boxes if there is room."""
    skills = [at for at, each in enumerate(columns) if each.role == "skills"]
    among = range(skills[0], skills[-1]) if len(skills) >= _FEWEST_IN_A_GROUP else range(0)
    loose = [x for at, x in enumerate(columns) if x.role == "figures" and not x.title and at not in among]
    boxes = sum(each.role in ON_TOP for each in columns)
    has_scores = any(each.role == "scores" for each in columns)
    if not has_scores and len(loose) >= _FEWEST_IN_A_GROUP and boxes:
        role = "figures"
    else:
        role = "boxes" if boxes + len(loose) <= _MOST_BOXES else "figures"
    return [
        replace(each, role=role if each in loose else "skills")
        if each.role == "figures" and not each.title
        else each
        for each in columns
    ]
