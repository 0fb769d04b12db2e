"""The form of a kit's settings: what it holds, and how it is printed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from kitgen.immutable import immutable
from kitgen.kit.print_options import print_choices
from kitgen.kit.recipe import recipe_model
from kitgen.options import GroupOptions, KitOptions, options_of
from kitgen.output.manifest import Manifest
from kitgen.parts.group import PlayGroup
from kitgen.parts.registry import all_parts
from kitgen.problems import KitgenError
from kitgen.rules.languages import languages_in
from kitgen.studio_app.changes import command_with
from kitgen.studio_app.forms import Control, controls, offer
from kitgen.studio_app.open_kit import Shown
from kitgen.studio_app.values import as_list, value_at
from kitgen.systems.registry import system_names

_QUICK = ("theme", "paper", "card")
_RARE = ("backs_order", "back_offset", "engine", "templates", "fonts")


@immutable
class Settings:
    game: list[Control]
    tables: list[Control]
    """Those of a convention."""
    parts: list[Control]
    printing: list[Control]
    rare: list[Control]


def quick_options(record: Manifest, shown: Shown) -> list[Control]:
    """Those that are always at hand. A kit with no cards has no use for their size."""
    has_cards = not shown.pieces or any(piece.form == "cards" for piece, _ in shown.pieces)
    return _print_options(record, shown, [each for each in _QUICK if has_cards or each != "card"])


def settings(record: Manifest, shown: Shown) -> Settings:
    group = next(iter(shown.groups_read), None)
    usual = [each.name for each in options_of(KitOptions, "print") if each.name not in (*_QUICK, *_RARE)]
    printing = _print_options(record, shown, usual)
    with suppress(KitgenError):
        offer(printing, {"lang": languages_in(group.languages.table)} if group else {})
    game = [_of_recipe(record, key) for key in ("name", "system", "level", "mature")]
    return Settings(
        game, _tables(record), _parts(record, group), printing, _print_options(record, shown, _RARE)
    )


def _print_options(record: Manifest, shown: Shown, keys: Sequence[str]) -> list[Control]:
    choices = print_choices(shown.pieces[0][1].style if shown.pieces else None)
    return controls(KitOptions, record.recipes[command_with(record, "name")], only=keys, choices=choices)


def _of_recipe(record: Manifest, key: str) -> Control:
    """From the recipe that holds it."""
    recipe = record.recipes[command_with(record, key.replace("_", "-"))]
    return controls(recipe_model(), recipe, only=[key], choices={"system": system_names()})[0]


def _parts(record: Manifest, group: PlayGroup | None) -> list[Control]:
    made = []
    for part in (each for each in all_parts() if not each.reads_files):
        control = _of_recipe(record, part.key)
        control.help = part.command.help if part.command else part.model.__doc__ or ""
        # A fault in the game's tables is reported by the build.
        with suppress(KitgenError):
            offer(control.inner, part.choices(group.system) if group and control.is_on else {})
        made.append(control)
    return made


def _tables(record: Manifest) -> list[Control]:
    made = []
    for at, game in enumerate(as_list(value_at(record.recipes[command_with(record, "games")], ("games",)))):
        keys = ("games", at)
        inner = controls(GroupOptions, game, keys, ["name", "system", "level"], {"system": system_names()})
        inner = [replace(each, default="", help="Default: as the kit.") for each in inner]
        made.append(Control("group", keys, inner[0].value or f"Table {at + 1}", inner=inner))
    return made
