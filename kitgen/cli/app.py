"""The `kitgen` command."""

import gc
import io
import shlex
import sys
from typing import Annotated

import typer

from kitgen.cli import asking, making
from kitgen.cli.terminal import say, show_problems
from kitgen.problems import KitgenError, Place, Problem

_PANELS = {
    "Roll and print": (
        making.build,
        making.party,
        making.spells,
        making.spellbook,
        making.encounters,
        making.dungeon,
        making.reference,
    ),
    "Your own material": (
        asking.init,
        making.cards,
        making.zine,
        asking.roll,
        asking.tables,
        asking.check,
        asking.schema,
    ),
    "Saved kits": (making.print_, making.reroll, asking.advance),
    "This machine": (making.calibrate, asking.doctor),
}

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": str.lower},
)
for panel, commands in _PANELS.items():
    for command in commands:
        app.command(command.__name__.rstrip("_"), rich_help_panel=panel)(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"kitgen {version('kitgen')}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.", metavar="")
    ] = False,
) -> None:
    """Rolls parties, spellbooks, encounter decks and dungeons, and prints them as sheets, cards and zines.

    Start with "kitgen build", which makes a whole one-shot. "kitgen COMMAND --help" lists the options.
    """


def _misplaced_options(words: list[str]) -> Problem | None:
    """The parser would say only that there is no such option."""
    names = [each.name for each in app.registered_commands]
    if not words or not words[0].startswith("-") or words[0] in ("-h", "--help", "--version"):
        return None
    for at, word in enumerate(words):
        if word in names:
            mended = shlex.join(["kitgen", word, *words[:at], *words[at + 1 :]])
            return Problem("Options go after the command.", hint=f"Try: {mended}")
    return None


def main() -> None:
    # Imports and tables make many objects that all live on, so collecting often only slows the start.
    gc.set_threshold(100_000)
    # JSON and CSV must be UTF-8 even where a pipe defaults to something else.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if slip := _misplaced_options(sys.argv[1:]):
        show_problems([slip])
        sys.exit(2)
    try:
        app(prog_name="kitgen")
    except KitgenError as failure:
        show_problems(failure.problems)
        sys.exit(1)
    except OSError as fault:
        show_problems([Problem(f"{fault.strerror}.", Place(str(fault.filename)) if fault.filename else None)])
        sys.exit(1)
