"""The commands that make a kit's folder."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

import kitgen
from kitgen.cli import options as shared
from kitgen.cli.options import KIT, sharing
from kitgen.cli.terminal import deliver


def _make(
    roll: Callable[..., "kitgen.Kit"],
    /,
    *arguments: Any,
    json: bool = False,
    force: bool = False,
    **options: Any,
) -> None:
    deliver(roll(*arguments, **options), json, force)


@sharing(*KIT)
def build(
    recipe: Annotated[
        Path | None, typer.Argument(help="A recipe, or a folder with a kit.yaml.", show_default=False)
    ] = None,
    level: shared.AnyLevel = None,
    **options: Any,
) -> None:
    """Make a whole kit from a recipe; with none, the starter kit."""
    _make(kitgen.build, recipe, level=level, **options)


@sharing(*KIT)
def party(
    size: Annotated[int | None, typer.Option(help="How many characters. Default: 4.", metavar="N")] = None,
    level: shared.Level = "1",
    classes: shared.Classes = None,
    heritages: shared.Heritages = None,
    all: Annotated[
        bool, shared.flag("--all", help="Roll every class and heritage, not just the classic.")
    ] = False,
    era: Annotated[
        str, typer.Option(help="Gear for fantasy, modern or science-fiction.", metavar="NAME")
    ] = "",
    spares: Annotated[int, typer.Option(help="Extra pregens beyond the party.", metavar="N")] = 0,
    spells: shared.SpellForm = "cards",
    pocket_zines: shared.PocketZines = False,
    workings: shared.Workings = False,
    **options: Any,
) -> None:
    """Roll a party: sheets, a roster, name tents and spell cards."""
    choices: dict[str, Any] = {
        "classes": classes or [],
        "heritages": heritages or [],
        "all": all,
        "era": era,
        "spares": spares,
    }
    _make(
        kitgen.party,
        size,
        level,
        **choices,
        spells=spells,
        pocket_zines=pocket_zines,
        workings=workings,
        **options,
    )


@sharing(*shared.READING, *shared.WRITING)
def print_(
    paths: Annotated[list[Path], typer.Argument(help="Kits' folders, or saved files.", show_default=False)],
    spells: shared.SpellForm = None,
    pocket_zines: shared.PocketZines = None,
    workings: shared.Workings = None,
    **options: Any,
) -> None:
    """Print a saved kit or saved characters again, as edited."""
    from kitgen.kit.opening import kit_around

    options |= {"spells": spells, "pocket_zines": pocket_zines, "workings": workings}
    in_place = not options.keys() & {"output", "json"} and all(kit_around(path) == path for path in paths)
    for together in [[path] for path in paths] if in_place else [paths]:
        _make(kitgen.open_kit, *together, **options)


@sharing(*KIT)
def reroll(
    folder: Annotated[Path, typer.Argument(help="A kit's folder.", show_default=False)],
    who: Annotated[str, typer.Argument(help="A character's number or name.", show_default=False)],
    level: shared.AnyLevel = None,
    classes: shared.Classes = None,
    heritages: shared.Heritages = None,
    **options: Any,
) -> None:
    """Reroll one character of a kit."""
    _make(
        kitgen.reroll, folder, who, level=level, classes=classes or [], heritages=heritages or [], **options
    )


@sharing(*KIT)
def spells(
    lists: shared.Lists = None,
    level: shared.AnyLevel = None,
    names: Annotated[
        list[str] | None, typer.Option("--name", help="A spell. Repeats.", metavar="NAME")
    ] = None,
    **options: Any,
) -> None:
    """Make spell cards; with no filter, all of the game's."""
    _make(kitgen.spells, lists or [], level, names or [], **options)


@sharing(*KIT)
def spellbook(
    lists: shared.Lists = None,
    count: Annotated[int, typer.Option(help="How many spells.", metavar="N")] = 8,
    level: shared.AnyLevel = None,
    **options: Any,
) -> None:
    """Roll a spellbook, as treasure or for an NPC."""
    _make(kitgen.spellbook, lists or [], count, level, **options)


@sharing(*KIT)
def encounters(
    level: shared.Level = "1",
    terrain: Annotated[
        str, typer.Option(help='"kitgen tables terrains" lists them.', metavar="NAME")
    ] = "dungeon",
    count: Annotated[int, typer.Option(help="How many cards.", metavar="N")] = 18,
    **options: Any,
) -> None:
    """Roll an encounter deck."""
    _make(kitgen.encounters, level, terrain, count, **options)


@sharing(*KIT)
def dungeon(
    level: shared.Level = "1",
    rooms: Annotated[int, typer.Option(help="From 5 to 60.", metavar="N")] = 10,
    floors: Annotated[int | None, typer.Option(help="Default: by its size.", metavar="N")] = None,
    setting: Annotated[str, typer.Option(help="What it was built as. Default: rolled.", metavar="NAME")] = "",
    style: Annotated[
        str, typer.Option(help="built or natural. Default: by its setting.", metavar="NAME")
    ] = "",
    handouts: Annotated[bool, shared.flag("--handouts", help="Add a letter, a poster and rumours.")] = False,
    booklet: Annotated[
        bool, shared.flag("--booklet", help="A booklet, even if it would fit a leaf.")
    ] = False,
    **options: Any,
) -> None:
    """Roll a mapped, stocked dungeon."""
    options |= {"floors": floors, "setting": setting, "style": style}
    _make(kitgen.dungeon, level, rooms, handouts=handouts, booklet=booklet, **options)


@sharing(*KIT)
def reference(**options: Any) -> None:
    """Make the player aid, the referee's screen and a blank sheet."""
    _make(kitgen.reference, **options)


@sharing(*KIT)
def cards(
    file: Annotated[Path, typer.Argument(help="A spreadsheet, table or list.", show_default=False)],
    table: shared.TableName = "",
    columns: shared.Columns = None,
    **options: Any,
) -> None:
    """Make cards from your own file, for any game."""
    _make(kitgen.cards, file, table=table, columns=shared.column_choices(columns), **options)


@sharing(*KIT)
def zine(
    file: Annotated[Path, typer.Argument(help="A Markdown file.", show_default=False)],
    fold: Annotated[str, typer.Option(help="mini, booklet or none (default).", metavar="HOW")] = "",
    **options: Any,
) -> None:
    """Make a zine or a handout from Markdown."""
    _make(kitgen.zine, file, fold, **options)


@sharing(*KIT)
def calibrate(**options: Any) -> None:
    """Make a duplex test sheet that reads off your printer's offset."""
    _make(kitgen.calibrate, **options)
