"""The commands that write a kit's folder."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

import kitgen
from kitgen.cli.options import Handler
from kitgen.cli.terminal import deliver
from kitgen.parts.part import Command


def _make(function: str, /, *arguments: Any, json: bool = False, force: bool = False, **options: Any) -> None:
    from kitgen.output.head_start import head_start

    with nullcontext() if json else head_start(options.get("jobs"), function):
        deliver(getattr(kitgen, function)(*arguments, **options), json, force)


def of_part(command: Command) -> Handler:
    def make(**options: Any) -> None:
        _make(command.name, **options)

    make.__name__, make.__doc__ = command.name, command.help
    return make


def build(
    recipe: Annotated[
        Path | None, typer.Argument(help="A recipe, or a folder with a kit.yaml.", show_default=False)
    ] = None,
    **options: Any,
) -> None:
    """Make a whole kit from a recipe; with none, the starter kit."""
    _make("build", recipe, **options)


def print_(
    paths: Annotated[list[Path], typer.Argument(help="Kits' folders, or saved files.", show_default=False)],
    **options: Any,
) -> None:
    """Print a saved kit or saved characters again, as edited."""
    from kitgen.kit.builds import kit_around

    in_place = not options.keys() & {"output", "json"} and all(kit_around(path) == path for path in paths)
    for together in [[path] for path in paths] if in_place else [paths]:
        _make("open_kit", *together, **options)


def reroll(
    folder: Annotated[Path, typer.Argument(help="A kit's folder.", show_default=False)],
    what: Annotated[
        str,
        typer.Argument(
            help="A character's number or name; one entry, such as room:4, encounter:7, hex:0304 or "
            "hireling:2; or the whole dungeon, region, encounters, hirelings or spellbook.",
            show_default=False,
        ),
    ],
    **options: Any,
) -> None:
    """Reroll one character, room, hex or card of a kit, or a whole part of it."""
    _make("reroll", folder, what, **options)


def calibrate(**options: Any) -> None:
    """Make a duplex test sheet that reads off your printer's offset."""
    _make("calibrate", **options)
