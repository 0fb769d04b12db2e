"""The `kitgen` command."""

import io
import shlex
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from inspect import Parameter
from typing import Annotated

import typer

from kitgen.cli import kit_commands, other_commands
from kitgen.cli.help_text import PlainCommand, PlainGroup
from kitgen.cli.options import Handler, of_command, of_kit, of_model, of_parts, shared, with_flags
from kitgen.cli.terminal import say, show_problems
from kitgen.options import GroupOptions, TableChoice
from kitgen.parts.registry import all_parts
from kitgen.problems import KitgenError, Place, Problem

_Flags = Callable[[], list[Parameter]]


def _panels() -> dict[str, list[tuple[Handler, _Flags]]]:
    """The commands, as the help groups them, each with the maker of its flags."""
    return {
        "Start here": [(other_commands.studio, list)],
        "Roll and print": [
            (kit_commands.build, lambda: of_model(GroupOptions, "level") + of_kit()),
            *_of_parts(False),
        ],
        "Your own material": [
            (other_commands.init, list),
            *_of_parts(True),
            (other_commands.roll, lambda: of_model(TableChoice) + shared("read", "seed")),
            (other_commands.tables, lambda: of_model(TableChoice) + shared("read")),
            (other_commands.check, lambda: shared("read")),
            (other_commands.schema, list),
        ],
        "Saved kits": [
            (kit_commands.print_, lambda: of_parts("print") + shared("read", "write", "print")),
            (kit_commands.reroll, lambda: of_parts("reroll") + of_kit()),
            (other_commands.advance, lambda: shared("read", "seed", has_json=False)),
        ],
        "This machine": [(kit_commands.calibrate, of_kit), (other_commands.doctor, list)],
    }


def _of_parts(reads_files: bool) -> Iterator[tuple[Handler, _Flags]]:
    for part in all_parts():
        if part.command and part.reads_files == reads_files:
            yield kit_commands.of_part(part.command), partial(of_command, part, part.command)


def make_app(words: Sequence[str] | None = None) -> typer.Typer:
    """Flags are slow to make, so given the words that were typed, only a command among them gets any."""
    app = typer.Typer(
        cls=PlainGroup,
        callback=_about,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": str.lower},
    )
    for panel, handlers in _panels().items():
        for handler, flags in handlers:
            name = handler.__name__.rstrip("_")
            is_wanted = words is None or name in map(str.lower, words)
            command = with_flags(handler, flags() if is_wanted else [])
            app.command(name, cls=PlainCommand, rich_help_panel=panel)(command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"kitgen {version('kitgen')}")
        raise typer.Exit


def _about(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.", metavar="")
    ] = False,
) -> None:
    """Rolls parties, dungeons, hex crawls and decks, and prints them as sheets, cards and zines.

    Start with "kitgen studio", which opens in your browser, or "kitgen build", which makes a whole one-shot.

    "kitgen COMMAND --help" lists the options.
    """


def _misplaced_options(app: typer.Typer, words: list[str]) -> Problem | None:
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
    # JSON and CSV must be UTF-8 even where a pipe defaults to something else.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    app = make_app(sys.argv[1:])
    if slip := _misplaced_options(app, sys.argv[1:]):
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
