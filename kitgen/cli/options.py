"""The options that commands share, each declared once."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

_RULES = "Rules"
_FILES = "Output"
_PAGES = "Printing"


def flag(*names: str, help: str) -> Any:
    """An option that takes no value. Without the empty metavar, its help would show one."""
    return typer.Option(*names, help=help, metavar="")


def _option(name: str, kind: Any, panel: str, help: str, *flags: str, metavar: str = "") -> inspect.Parameter:
    """An option that is None when it is not given, so that a recipe or a saved kit can supply it."""
    declared = typer.Option(
        *flags,
        f"--{name.replace('_', '-')}",
        help=help,
        metavar=metavar,
        rich_help_panel=panel,
        show_default=False,
    )
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind | None, declared]
    )


READING = (
    _option("system", str, _RULES, "The game: bx (default) or glog.", metavar="GAME"),
    _option("tables", list[Path], _RULES, "Your tables, over ours. Repeats.", metavar="DIR"),
    _option("encoding", str, _RULES, "Of your files, if not UTF-8, UTF-16 or cp1252.", metavar="NAME"),
    _option("json", bool, _FILES, "Print the data as JSON, and write nothing."),
)
SEEDED = (_option("seed", str, _RULES, "Any text. The same seed gives the same result.", metavar="TEXT"),)
ROLLING = (*SEEDED, _option("mature", bool, _RULES, "Also roll rows tagged mature."))
WRITING = (
    _option("output", Path, _FILES, "The folder to write. Default: output/NAME-SEED.", "-o", metavar="DIR"),
    _option("force", bool, _FILES, "Replace files that you edited, keeping backups."),
    _option("jobs", int, _FILES, "Worker processes. Default: the cores.", metavar="N"),
    _option("paper", str, _PAGES, "letter (default) or a4.", metavar="SIZE"),
    _option(
        "card",
        str,
        _PAGES,
        "poker (default), bridge, mini, tarot, index, or such as 63x88mm.",
        metavar="SIZE",
    ),
    _option("backs", str, _PAGES, "none (default), long-edge, short-edge, fold or manual.", metavar="HOW"),
    _option("back_offset", str, _PAGES, "Moves card backs right and down, such as 2mm,-1mm.", metavar="X,Y"),
    _option("box", bool, _PAGES, "Add a tuck box for each deck."),
    _option(
        "shop",
        str,
        _PAGES,
        "Add files for a print shop: pdf, game-crafter or makeplayingcards.",
        metavar="KIND",
    ),
    _option("theme", str, _PAGES, "ink (default), rubric or photocopy.", metavar="NAME"),
    _option("large_print", bool, _PAGES, "Character sheets at 12 pt or more."),
    _option("event", str, _PAGES, "A name for the foot of every sheet.", metavar="TEXT"),
    _option("templates", list[Path], _PAGES, "Your templates and CSS, over ours.", metavar="DIR"),
    _option(
        "fonts", list[Path], _PAGES, "More fonts, for templates or for letters that ours lack.", metavar="DIR"
    ),
)
KIT = (*READING, *ROLLING, *WRITING)

Command = Callable[..., None]


def sharing(*shared: inspect.Parameter) -> Callable[[Command], Command]:
    """Adds options to a command, which receives those that were given as its `**options`."""

    def add(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            command(**{name: value for name, value in given.items() if value is not None})

        own = [
            each for each in inspect.signature(command).parameters.values() if each.kind != each.VAR_KEYWORD
        ]
        signature = inspect.Signature([*own, *shared])
        run.__dict__["__signature__"] = signature
        run.__annotations__ = {name: each.annotation for name, each in signature.parameters.items()}
        return run

    return add


Level = Annotated[str, typer.Option("--level", help="Such as 3, or a range such as 1-3.", metavar="N")]
AnyLevel = Annotated[
    str | None, typer.Option("--level", help="Such as 3, or a range such as 1-3.", metavar="N")
]
Classes = Annotated[
    list[str] | None, typer.Option("--class", help="Repeats. fighter/thief is a multiclass.", metavar="NAME")
]
Heritages = Annotated[
    list[str] | None,
    typer.Option("--heritage", "--ancestry", help="Repeats. elf/human is a hybrid.", metavar="NAME"),
]
Lists = Annotated[
    list[str] | None,
    typer.Option("--list", "--class", help="A spell list, such as cleric. Repeats.", metavar="NAME"),
]
SpellForm = Annotated[
    str | None,
    typer.Option("--spells", help="cards, booklet, auto (a booklet past 27 cards) or none.", metavar="FORM"),
]
PocketZines = Annotated[bool | None, flag("--pocket-zines", help="Add a mini-zine for each player.")]
Workings = Annotated[bool | None, flag("--workings", "--explain", help="Show how each number was reached.")]
TableName = Annotated[
    str, typer.Option("--table", help="Which table, if the file holds several.", metavar="NAME")
]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column", help="Which heading is which, such as name=Zauber. Repeats.", metavar="KEY=HEADING"
    ),
]


def column_choices(typed: list[str] | None) -> dict[str, str]:
    pairs = [each.partition("=") for each in typed or ()]
    if not all(key and heading for key, _, heading in pairs):
        raise typer.BadParameter("Give a key and a heading, such as name=Zauber.", param_hint="--column")
    return {key: heading for key, _, heading in pairs}
