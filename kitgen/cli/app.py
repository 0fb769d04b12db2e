"""The `kitgen` command."""

import io
import shlex
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from inspect import Parameter
from typing import Annotated, NamedTuple

import typer

from kitgen.cli import kit_commands, other_commands
from kitgen.cli.help_text import PlainCommand, PlainGroup
from kitgen.cli.options import Handler, of_command, of_kit, of_model, of_parts, shared, with_flags
from kitgen.cli.terminal import say, show_problems
from kitgen.options import GroupOptions, TableChoice
from kitgen.parts.registry import all_parts
from kitgen.problems import KitgenError, Place, Problem


class _Entry(NamedTuple):
    handler: Handler
    make_flags: Callable[[], list[Parameter]] = list


def _panels() -> dict[str, list[_Entry]]:
    """The commands, as the help groups them."""
    return {
        "Start here": [_Entry(other_commands.studio)],
        "Roll and print": [
            _Entry(kit_commands.build, lambda: of_model(GroupOptions, "level") + of_kit()),
            *_of_parts(False),
        ],
        "Your own material": [
            _Entry(other_commands.init),
            *_of_parts(True),
            _Entry(other_commands.roll, lambda: of_model(TableChoice) + shared("read", "seed")),
            _Entry(other_commands.tables, lambda: of_model(TableChoice) + shared("read")),
            _Entry(other_commands.check, lambda: shared("read")),
            _Entry(other_commands.schema),
        ],
        "Saved kits": [
            _Entry(kit_commands.print_, lambda: of_parts("print") + shared("read", "write", "print")),
            _Entry(kit_commands.reroll, lambda: of_parts("reroll") + of_kit()),
            _Entry(other_commands.advance, lambda: shared("read", "seed", has_json=False)),
        ],
        "This machine": [_Entry(kit_commands.calibrate, of_kit), _Entry(other_commands.doctor)],
    }


def _of_parts(reads_files: bool) -> Iterator[_Entry]:
    for part in all_parts():
        if part.command and part.reads_files == reads_files:
            yield _Entry(kit_commands.of_part(part.command), partial(of_command, part, part.command))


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
    for panel, entries in _panels().items():
        for handler, make_flags in entries:
            name = handler.__name__.rstrip("_")
            is_wanted = words is None or name in map(str.lower, words)
            command = with_flags(handler, make_flags() if is_wanted else [])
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
