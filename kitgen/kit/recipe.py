"""A recipe says what a kit holds and how it is printed. Every command's options are one too."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, AliasChoices, BeforeValidator, Field

from kitgen.saved import DEFAULT_SYSTEM, FORMAT, SECTION, Names, Saved

MOST_CHARACTERS = 500
MOST_GAMES = 200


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


def _as_files(value: Any) -> Any:
    entries = value if isinstance(value, list) else [value]
    return [{"file": entry} if isinstance(entry, str) else entry for entry in entries]


Levels = Annotated[
    str, AfterValidator(_checked_levels), Field(description="A level, or a range such as 1-3.")
]
AnyCase = BeforeValidator(_lower)
Files = BeforeValidator(_as_files)


class PartyPlan(Saved):
    size: int = Field(default=4, ge=1, le=MOST_CHARACTERS)
    spares: int | None = Field(
        default=None, ge=0, le=50, description="Extra pregens: 2 at a convention, else 0."
    )
    level: Levels = ""
    class_: Names = Field(default=[], description="Only these classes; fighter/thief is a multiclass.")
    heritage: Names = Field(
        default=[],
        validation_alias=AliasChoices("heritage", "ancestry"),
        description="Only these heritages or ancestries; elf/human is a hybrid.",
    )
    all: bool = Field(
        default=False, description="Roll from every class and heritage, not just the classic ones."
    )
    era: str = Field(
        default="", description="The age that gear comes from: fantasy, modern or science-fiction."
    )
    spells: Annotated[Literal["auto", "cards", "booklet", "none"], AnyCase] = Field(
        default="auto", description="How each caster gets their spells. auto is cards, or a booklet past 27."
    )
    tents: bool = True
    pocket_zines: bool = Field(default=False, description="A mini-zine for each player.")
    workings: bool = Field(default=False, description="A page showing how each number was reached.")


class DungeonPlan(Saved):
    level: Levels = ""
    rooms: int = 10
    floors: int | None = None
    setting: str = Field(default="", description="What the place was built as. Rolled if not given.")
    style: str = Field(default="", description="built or natural. Follows the setting if not given.")
    handouts: bool = Field(
        default=False, description="A patron's letter, a wanted poster and a rumour sheet."
    )
    booklet: bool = Field(
        default=False, description="An adventure booklet, even if the key would fit one leaf."
    )


class EncounterPlan(Saved):
    level: Levels = ""
    terrain: str = "dungeon"
    count: int = 18


class SpellPlan(Saved):
    list: Names = []
    level: Levels = ""
    name: Names = []


class SpellbookPlan(Saved):
    list: Names = []
    level: Levels = Field(default="", description="The spell levels that the book may hold.")
    count: int = Field(default=8, ge=1, le=500)


class CardFile(Saved):
    file: str
    table: str = Field(default="", description="Which table, if the file holds several.")
    columns: dict[str, str] = Field(default={}, description="Which heading is the name, text and so on.")


class ZineFile(Saved):
    file: str
    fold: Annotated[Literal["", "mini", "booklet", "none"], AnyCase] = ""


class GamePlan(Saved):
    """What one table of players gets."""

    name: str = Field(default="", max_length=120)
    system: str = DEFAULT_SYSTEM
    seed: str = Field(default="", max_length=120)
    level: Levels = "1"
    mature: bool = Field(default=False, description="Also roll rows tagged mature.")
    tables: Names = Field(default=[], description="Folders of house rules.")
    party: Annotated[PartyPlan | None, SECTION] = None
    dungeon: Annotated[DungeonPlan | None, SECTION] = None
    encounters: Annotated[EncounterPlan | None, SECTION] = None
    spells: Annotated[SpellPlan | None, SECTION] = None
    spellbook: Annotated[SpellbookPlan | None, SECTION] = None
    reference: bool = False
    blank_sheet: bool = False
    cards: Annotated[list[CardFile], Files] = []
    zines: Annotated[list[ZineFile], Files] = []

    def over(self, defaults: "GamePlan") -> Self:
        """This plan, with whatever it does not say taken from the defaults."""
        merged = {key: getattr(defaults, key) for key in GamePlan.model_fields}
        for key in self.model_fields_set:
            own, shared = getattr(self, key), merged[key]
            if isinstance(own, Saved) and isinstance(shared, Saved):
                own = shared.model_copy(update={name: getattr(own, name) for name in own.model_fields_set})
            merged[key] = own
        return self.model_copy(update={**merged, "tables": [*defaults.tables, *self.tables]})


class Recipe(GamePlan):
    """A kit. With `games`, a convention: the keys above are then the defaults of each game."""

    format: int = FORMAT
    event: str = Field(default="", max_length=80, description="Printed at the foot of every sheet.")
    games: list[GamePlan] = Field(default=[], max_length=MOST_GAMES)
    output: str = ""
    jobs: int | None = Field(default=None, ge=1, le=64)
    encoding: str = ""
    paper: str = "letter"
    card: str = "poker"
    backs: str = "none"
    back_offset: str = ""
    box: bool = Field(default=False, description="A tuck box for each deck.")
    shop: str = Field(
        default="", description="Files for a print shop: pdf, game-crafter or makeplayingcards."
    )
    theme: str = "ink"
    large_print: bool = False
    templates: Names = Field(default=[], description="Folders of templates and CSS.")
    fonts: Names = Field(default=[], description="Folders of fonts.")
    calibration: bool = Field(default=False, description="The duplex test sheet.")
