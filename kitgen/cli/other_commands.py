"""The commands that answer in the terminal."""

import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

import kitgen
from kitgen.cli.options import JSON_HELP, switch
from kitgen.cli.terminal import nearby, remark, say, show_grid, show_json, show_problems
from kitgen.options import unused_option
from kitgen.words import count as counted

AsJson = Annotated[bool, switch("--json", help=JSON_HELP)]


def roll(
    what: Annotated[list[str], typer.Argument(help="Dice, a table's name, or a file.", show_default=False)],
    count: Annotated[
        int, typer.Option(help="How many times. Default: 1.", metavar="N", show_default=False)
    ] = 1,
    **options: Any,
) -> None:
    """Roll dice, one of our tables, or a table in a file."""
    # Not through the API, which loads all that makes a kit.
    from kitgen.commands.tables import roll_on
    from kitgen.kit.recipe import from_options

    as_json, table, columns = options.pop("json", False), options.pop("table", ""), options.pop("columns", {})
    rolled: dict[str, Any] = roll_on(" ".join(what), count, table, columns, from_options(options))
    show_problems(rolled.get("warnings", ()), "warning")
    if as_json:
        show_json(rolled)
        return
    for each in rolled["rolls"]:
        say(each["text"] if each["text"] == str(each["roll"]) else f"{each['roll']}: {each['text']}")
    if "seed" not in options:
        remark(f"Seed: {rolled['seed']}")


def tables(
    what: Annotated[str, typer.Argument(help="A table's name, or a file.", show_default=False)] = "",
    csv: Annotated[bool, switch("--csv", help="Print one table as CSV, to start a house rule from.")] = False,
    **options: Any,
) -> None:
    """List and show tables, ours or those in a file."""
    from kitgen.commands.tables import table_as_csv
    from kitgen.kit.recipe import from_options

    as_json = options.pop("json", False)
    if csv:
        table, columns = options.pop("table", ""), options.pop("columns", {})
        warnings: list[kitgen.Problem] = []
        sys.stdout.write(table_as_csv(what, table, columns, from_options(options), warnings))
        warnings += [unused_option("--json", "tables that are shown without --csv")] if as_json else []
        show_problems(warnings, "warning")
        return
    found = kitgen.tables(what, **options)
    show_problems(found.get("warnings", ()), "warning")
    listed = found["tables"]
    if as_json:
        show_json(found)
    elif len(listed) == 1:
        head = list(dict.fromkeys(column for row in listed[0]["rows"] for column in row))
        say(" ".join(filter(None, [f"{listed[0]['name']}:", listed[0]["die"], listed[0].get("note")])))
        show_grid(head, [[str(row.get(column, "")) for column in head] for row in listed[0]["rows"]])
    else:
        rows = [
            [each["name"], each["die"] or "", str(len(each["rows"])), each.get("source", "")]
            for each in (listed if what else sorted(listed, key=lambda each: each["name"]))
        ]
        show_grid(["Table", "Die", "Rows", "Source"], rows)


def check(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Recipes, tables, saved files or folders.", show_default=False)
    ] = None,
    **options: Any,
) -> None:
    """Report every problem in recipes, tables and saved files."""
    as_json = options.pop("json", False)
    problems = kitgen.check(*paths or [], **options)
    if as_json:
        show_json({"problems": [asdict(each) for each in problems]})
    else:
        show_problems(problems)
        say(f"Found {counted(len(problems), 'problem')}." if problems else "Found no problems.")
    raise typer.Exit(1 if problems else 0)


def advance(
    paths: Annotated[
        list[Path], typer.Argument(help="Saved characters, or a kit's folder.", show_default=False)
    ],
    **options: Any,
) -> None:
    """Roll the choices that a character's new level has earned."""
    if options.pop("json", False):
        raise typer.BadParameter("advance changes files, so it has no JSON.", param_hint="--json")
    advanced = kitgen.advance(*paths, warn=lambda each: show_problems([each], "warning"), **options)
    for each in advanced:
        backup = nearby(Path(each["backup"]))
        say(f"{each['file']}: added {'; '.join(each['choices'])}. The old file is kept as {backup}")
    say('Now run "kitgen print" for new sheets.' if advanced else "There are no choices left to make.")


def studio(
    folder: Annotated[
        Path, typer.Argument(help="Where your kits are kept. Default: output.", show_default=False)
    ] = Path("output"),
    port: Annotated[
        int,
        typer.Option(
            help="The port to listen on. Default: any that is free.", metavar="N", show_default=False
        ),
    ] = 0,
    no_browser: Annotated[bool, switch("--no-browser", help="Only print the address.")] = False,
) -> None:
    """See a kit, change it and print it, in your browser."""

    def announce(address: str) -> None:
        print(address, flush=True)
        remark("The studio is running at that address. Press Ctrl-C here to stop it.")

    with suppress(KeyboardInterrupt):
        kitgen.studio(folder, port=port, browser=not no_browser, announce=announce)


def init(
    folder: Annotated[
        Path, typer.Argument(help="The folder to write. Default: this one.", show_default=False)
    ] = Path(),
    system: Annotated[
        str,
        typer.Option(help="The game: bx, glog or classic. Default: bx.", metavar="GAME", show_default=False),
    ] = "bx",
    force: Annotated[bool, switch("--force", help="Replace files that are there, keeping backups.")] = False,
    game: Annotated[bool, switch("--game", help="Write a small game to make your own, instead.")] = False,
) -> None:
    """Write a commented recipe, a house rule and a handout to start from."""
    from kitgen.systems.registry import as_system

    for path in kitgen.init(folder, system=system, force=force, game=game):
        say(f"  {path}")
    command, named = ("build --system", as_system(folder)) if game else ("build", str(folder / "kit.yaml"))
    say(f"Edit them, then run: kitgen {command} " + (f'"{named}"' if " " in named else named))


def schema(
    kind: Annotated[
        str,
        typer.Argument(
            help="recipe, game, a part such as dungeon, or a game's name for its characters. "
            "Default: recipe.",
            show_default=False,
        ),
    ] = "recipe",
) -> None:
    """Print the JSON Schema of recipes or saved files."""
    show_json(kitgen.schema(kind))


def doctor(json: AsJson = False) -> None:
    """Say what this machine lacks, and the line that installs it."""
    from kitgen.render.doctor import examine, install_line

    findings = examine()
    lacking = [each for each in findings if not each.found]
    if json:
        show_json(
            {"checks": [asdict(each) for each in findings], "install": install_line() if lacking else ""}
        )
    else:
        for each in findings:
            say(f"{'ok     ' if each.found else 'missing'}  {each.name}, which {each.purpose}")
        say(f"Install with: {install_line()}" if lacking else "This machine is ready to print.")
    raise typer.Exit(1 if any(each.required for each in lacking) else 0)
