"""The options that commands share. Each is declared once, here or in a part's own `options.py`.

An option is a field of a model. Its key in a recipe, its entry in the JSON Schema, its flag and its keyword
in Python all follow from that field, and its description is its help.
"""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field
from pydantic.fields import FieldInfo

from kitgen.immutable import immutable
from kitgen.problems import Place, Problem
from kitgen.saved import DEFAULT_SYSTEM, Names, Saved

Stage = Literal["", "read", "seed", "roll", "write", "print", "reroll"]


@immutable
class Flag:
    """How an option differs on the command line and in Python."""

    metavar: str = ""
    """What stands for its value in the help. A DIR or a FILE is a path."""
    stage: Stage = ""
    """A shared option is taken by the commands that have this stage. A part's option that names `print` or
    `reroll` is taken by that command as well as by the part's own."""
    spellings: tuple[str, ...] = ()
    """Its flags, if not just the one that matches its key."""
    keyword: str = ""
    """Its name in Python, if not its key."""
    joins: bool = False
    """Whether a key that is given twice has both values, parted by a comma, and not just the last."""


@immutable
class Option:
    name: str
    field: FieldInfo
    flag: Flag

    @property
    def keyword(self) -> str:
        return self.flag.keyword or self.name


def options_of(model: type[BaseModel], *stages: Stage) -> list[Option]:
    """All of a model's options, or those of some stages."""
    found = [
        Option(name, field, next((each for each in field.metadata if isinstance(each, Flag)), Flag()))
        for name, field in model.model_fields.items()
    ]
    return [option for option in found if not stages or option.flag.stage in stages]


def unused_option(spelled: str, applies_to: str, place: Place | None = None) -> Problem:
    return Problem(f"Nothing here uses {spelled}.", place, f"It applies to {applies_to}.")


def level_range(text: str) -> range:
    """The levels that "3" or "1-3" means."""
    found = re.fullmatch(r"(\d{1,3})(?:\s*[-–]\s*(\d{1,3}))?", text.strip(), re.ASCII)
    if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]):
        raise ValueError("must be a level from 1 up, or a range of them such as 1-3")
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def _checked_levels(text: str) -> str:
    if text:
        level_range(text)
    return text


def _lower(value: Any) -> Any:
    return value.casefold() if isinstance(value, str) else value


AnyCase = BeforeValidator(_lower)
Levels = Annotated[
    str, AfterValidator(_checked_levels), Field(description="A level such as 3, or a range such as 1-3.")
]
Level = Annotated[Levels, Flag("N")]
Standees = Annotated[bool, Flag(stage="print"), Field(description="Add fold-over paper figures.")]
BattleMap = Annotated[
    bool,
    Flag(stage="print"),
    Field(description="Add each dungeon's floors at 1 in to 5 ft, tiled over sheets."),
]
Vtt = Annotated[
    bool,
    Flag(stage="print"),
    Field(description="Add each dungeon's floors, and tokens, for a virtual tabletop."),
]
SpellLists = Annotated[
    Names,
    Flag("NAME", spellings=("--list", "--class"), keyword="lists"),
    Field(description="A spell list, such as cleric."),
]


class FileOptions(Saved):
    """The options of a part that prints a file of the user's. A recipe may list several."""

    file: Annotated[str, Flag("FILE")]


class TableChoice(Saved):
    """Says how to read a table from a file."""

    table: Annotated[str, Flag("NAME")] = Field(
        default="", description="Which table, if the file holds several."
    )
    columns: Annotated[dict[str, str], Flag("KEY=HEADING", spellings=("--column",))] = Field(
        default={}, description="Which heading is which, such as name=Zauber."
    )


class GroupOptions(Saved):
    """What may differ between the games of a convention."""

    name: str = Field(default="", max_length=120)
    system: Annotated[str, Flag("GAME", "read")] = Field(
        default=DEFAULT_SYSTEM, description="The game: bx, glog, classic, or the folder of your own."
    )
    seed: Annotated[str, Flag("TEXT", "seed")] = Field(
        default="", max_length=120, description="Any text. The same seed gives the same result."
    )
    level: Level = "1"
    mature: Annotated[bool, Flag(stage="roll")] = Field(
        default=False, description="Also roll rows tagged mature."
    )
    tables: Annotated[Names, Flag("DIR", "read")] = Field(
        default=[], description="A folder of your tables, which go over ours."
    )


class KitOptions(Saved):
    """What is the same for a whole kit."""

    encoding: Annotated[str, Flag("NAME", "read")] = Field(
        default="", description="The encoding of your files, if not UTF-8, UTF-16 or cp1252."
    )
    output: Annotated[str, Flag("DIR", "write", ("-o", "--output"))] = Field(
        default="", description="The folder to write. Default: output/NAME-SEED."
    )
    jobs: Annotated[int | None, Flag("N", "write")] = Field(
        default=None, ge=1, le=64, description="How many of the processor's cores to use. Default: all."
    )
    paper: Annotated[str, Flag("SIZE", "print")] = Field(
        default="letter", description="letter or a4; for cards and booklets, also half-letter or a5."
    )
    card: Annotated[str, Flag("SIZE", "print")] = Field(
        default="poker",
        description="The size of cards: poker, bridge, mini, tarot, index, or a size such as 63x88mm.",
    )
    backs: Annotated[str, Flag("HOW", "print")] = Field(
        default="none", description="Add card backs: none, long-edge, short-edge, fold or manual."
    )
    backs_order: Annotated[str, Flag("HOW", "print")] = Field(
        default="same", description="With manual backs: same as the fronts, or reversed."
    )
    back_offset: Annotated[str, Flag("X,Y", "print")] = Field(
        default="", description="Move card backs right and down, such as 2mm,-1mm."
    )
    box: Annotated[bool, Flag(stage="print")] = Field(
        default=False, description="Add a tuck box for each deck."
    )
    shop: Annotated[str, Flag("KIND", "print")] = Field(
        default="",
        description="Add files for a print shop: pdf, drivethrucards, game-crafter or makeplayingcards.",
    )
    theme: Annotated[str, Flag("NAME", "print")] = Field(
        default="ink", description="The look: ink, rubric or photocopy."
    )
    engine: Annotated[str, Flag("NAME", "print")] = Field(
        default="auto", description="What sets the pages: auto, plutoprint or weasyprint."
    )
    large_print: Annotated[bool, Flag(stage="print")] = Field(
        default=False, description="Set character sheets at 12 pt or more."
    )
    fillable: Annotated[bool, Flag(stage="print")] = Field(
        default=False, description="Add character sheets to fill in on a tablet."
    )
    event: Annotated[str, Flag("TEXT", "print")] = Field(
        default="", max_length=80, description="A name for the foot of every sheet."
    )
    logo: Annotated[str, Flag("FILE", "print")] = Field(
        default="", description="The event's mark, for sheets, the roster, tents and card backs."
    )
    lang: Annotated[str, Flag("CODE", "print")] = Field(
        default="en",
        max_length=40,
        description="The language of the words that kitgen adds: en, de, es, fr, it or pt.",
    )
    templates: Annotated[Names, Flag("DIR", "print")] = Field(
        default=[], description="A folder of your templates and CSS, which go over ours."
    )
    fonts: Annotated[Names, Flag("DIR", "print")] = Field(
        default=[], description="A folder of fonts, for templates or for letters that ours lack."
    )
