"""Finds every problem in whatever the user points at, telling by its contents what each file is."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from kitgen.documents import top_keys
from kitgen.kit.build import Build
from kitgen.kit.builds import RECIPE_FILE, kit_around, read_recipe, saved_builds
from kitgen.kit.contents import try_own_files
from kitgen.kit.groups import play_groups
from kitgen.kit.loose_files import loose_build
from kitgen.kit.recipe import Recipe, from_options, is_saved_file, recipe_model
from kitgen.output.saved_files import SUFFIXES, SavedFiles, saved_files_in
from kitgen.parts.dungeon.setting_faults import setting_problems
from kitgen.parts.group import Systems
from kitgen.parts.party.part import PART as PARTY
from kitgen.parts.party.recruiter import name_table
from kitgen.parts.reference.aids import Aids
from kitgen.parts.reference.roll import describe_reference
from kitgen.paths import inside
from kitgen.pipeline import gather
from kitgen.problems import KitgenError, Place, Problem, Remark, error, gathering
from kitgen.readers import table_objects
from kitgen.readers.files import read_tables
from kitgen.readers.readings import Omission
from kitgen.readers.source import Source
from kitgen.readers.text import read_text
from kitgen.readers.tree import read_tree
from kitgen.rules.checking import check_file, check_rulebook
from kitgen.rules.library import GAME_FILE
from kitgen.saved import Locate, nowhere
from kitgen.systems.protocol import System
from kitgen.systems.registry import as_system, game_folder, is_path, system_names
from kitgen.words import name_key
from kitgen.world.bestiary import Bestiary
from kitgen.world.spells import spell_problems


def check_paths(paths: Sequence[Path], options: Recipe) -> list[Problem]:
    """Warnings count too: a name that would print as typed is most often a slip."""
    problems: list[Problem] = []
    if not paths:
        for name in [options.system] if options.model_fields_set & {"system", "tables"} else system_names():
            with gathering(problems):
                problems += _of_rules(Systems(options.encoding or None).get(name, options.tables))
    for path in paths:
        with gathering(problems):
            problems += _of_path(path, options)
    return [each for each in dict.fromkeys(problems) if not isinstance(each, Remark)]


def _of_path(path: Path, options: Recipe) -> Iterator[Problem]:
    if not path.exists():
        raise error("There is no such file or folder.", Place(str(path)))
    if (game_folder(path) / GAME_FILE).exists():
        yield from _of_rules(Systems(options.encoding or None).get(as_system(path), options.tables))
        if path.is_dir() and (path / RECIPE_FILE).exists():
            yield from _of_recipe(path / RECIPE_FILE, options)
        return
    if path.is_dir():
        yield from _of_folder(path, options)
        return
    kind = _kind_of(path, options)
    if kind == "recipe":
        yield from _of_recipe(path, options)
    elif kind == "saved":
        yield from _of_build(loose_build([path], options))
    elif kind == "markdown":
        yield from _of_markdown(path, options)
    else:
        yield from _of_tables(path, options)


def _of_tables(path: Path, options: Recipe) -> list[Problem]:
    system = Systems(options.encoding or None).get(options.system, options.tables)
    return check_file(path, system.rules, options.encoding or None)


def _of_markdown(path: Path, options: Recipe) -> list[Problem]:
    """It may be a zine, a file of tables or both. A zine's warnings would be noise in a file of tables."""
    has_tables = bool(read_tables(path, options.encoding or None))
    problems = _of_tables(path, options) if has_tables else []
    if "---" in read_text(path, options.encoding or None).split("\n"):
        # It has a zine's front matter or page breaks, and a zine prints its prose.
        problems = [each for each in problems if not isinstance(each, Omission)]
    with gathering(problems):
        warnings = _of_trial_roll(options.under(from_options({"zines": path}), adding=False))
        problems += [] if has_tables else warnings
    return problems


def _of_folder(folder: Path, options: Recipe) -> Iterator[Problem]:
    if (folder / RECIPE_FILE).exists():
        yield from _of_recipe(inside(folder, RECIPE_FILE), options)
    elif kit_around(folder) == folder:
        for build in saved_builds(folder, options):
            yield from _of_build(build)
            yield from _of_house_rules(build.groups[0].systems)
    elif (folder / PARTY.folder).is_dir() or _holds_saved_files(folder, options):
        files = [*saved_files_in(folder / PARTY.folder, folder), *saved_files_in(folder, folder)]
        yield from check_paths(files, options)
    else:
        yield from _of_rules(
            Systems(options.encoding or None).get(options.system, [*options.tables, str(folder)])
        )


def _holds_saved_files(folder: Path, options: Recipe) -> bool:
    def is_saved(path: Path) -> bool:
        try:
            return _kind_of(path, options) != "table"
        except KitgenError:
            return False

    return any(map(is_saved, saved_files_in(folder, folder)))


def _kind_of(path: Path, options: Recipe) -> str:
    if path.suffix.lower() in (".md", ".markdown"):
        return "markdown"
    if path.suffix.lower() not in SUFFIXES:
        return "table"
    tree = read_tree(path, options.encoding or None)
    if not isinstance(tree.value, dict):
        return "table"
    if is_saved_file(tree):
        return "saved"
    keys = top_keys(tree)
    # A recipe's `tables` lists folders, and a table file's holds tables.
    if "rows" in keys or isinstance(keys.get("tables"), dict):
        return "table"
    if table_objects.read(Source(path, options.encoding or None, [])):
        return "table"
    return "recipe" if set(map(name_key, keys)) & set(map(name_key, recipe_model().model_fields)) else "table"


def _of_recipe(path: Path, options: Recipe) -> Iterator[Problem]:
    recipe, locate = read_recipe(path, options)
    problems: list[Problem] = []
    systems = Systems(recipe.encoding or None)
    for plan in recipe.plans:
        # The trial roll says what is wrong with these, and where.
        with suppress(KitgenError):
            systems.get(plan.system, plan.tables)
    with gathering(problems):
        problems += _of_house_rules(systems)
    with gathering(problems):
        problems += _of_trial_roll(recipe, locate)
    yield from problems


def _of_trial_roll(recipe: Recipe, locate: Locate = nowhere) -> list[Problem]:
    """It finds no saved files, and writes none."""
    with TemporaryDirectory() as empty:
        saved = SavedFiles(Path(empty), may_roll=True)
        return _of_build(Build("check", recipe, play_groups(recipe, saved, locate), saved.folder, saved))


def _of_build(build: Build) -> list[Problem]:
    try_own_files(gather(build))
    return [warning for group in build.groups for warning in group.warnings]


def _of_house_rules(systems: Systems) -> Iterator[Problem]:
    for (name, *house_rules), system in systems.loaded.items():
        yield from _of_rules(system) if house_rules or is_path(name) else ()


def _of_rules(system: System) -> list[Problem]:
    problems = check_rulebook(system.rules)
    with gathering(problems):
        problems += system.check()
    with gathering(problems):
        problems += Bestiary.of(system).check()
    with gathering(problems):
        problems += setting_problems(system.rules)
    with gathering(problems):
        describe_reference(system)
    with gathering(problems):
        problems += Aids(system).check()
    for row in system.rules[system.heritage_table] if system.heritage_table else ():
        with gathering(problems):
            name_table(system, row)
    return [*problems, *spell_problems(system.rules), *system.rules.warnings]
