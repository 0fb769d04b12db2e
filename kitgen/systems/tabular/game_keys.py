"""What a game.yaml may say. Every formula and text is still as its author typed it."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from kitgen.immutable import immutable
from kitgen.saved import FORMAT, Locate, Names, Saved, spelled
from kitgen.systems.sheet_blocks import Kind
from kitgen.words import listing

Verb = Literal[
    "value", "roll", "draw", "choose", "write", "look_up", "all", "give", "buy", "carried", "require", "swap"
]
PERSONA = ("background", "look", "motive", "keepsake")
PLANNED = ("class", "heritage")
"""The steps whose rows the party's planner picks."""
MOST_ENTRIES = 300

_OPTIONS: dict[Verb, tuple[str, ...]] = {
    "roll": ("times", "each"),
    "draw": ("where", "count", "per"),
    "choose": ("where", "count", "best"),
    "look_up": ("by", "where"),
    "all": ("by", "where"),
    "buy": ("with_", "where", "count", "best"),
    "carried": ("where", "best"),
    "require": ("else_",),
    "swap": ("best",),
}
_ENTRY_KEYS: dict[Kind, tuple[str, ...]] = {
    "numbers": ("value", "note", "pencil"),
    "scores": ("value", "note", "pencil", "ticks"),
    "saves": ("value", "note", "pencil"),
    "attacks": ("to_hit", "damage", "range", "note"),
    "list": ("value", "note", "ticks"),
    "ticks": ("value", "note"),
    "slots": ("value", "note", "ticks"),
    "text": ("value", "ticks"),
}


def _as_value(typed: Any) -> Any:
    return {"value": typed} if isinstance(typed, str) else typed


def _as_line(typed: Any) -> Any:
    return "; ".join(typed) if isinstance(typed, list) and all(isinstance(x, str) for x in typed) else typed


class Step(Saved):
    """One thing that is rolled, chosen or worked out."""

    value: str = Field(default="", description="A formula, or text with formulas in braces.")
    roll: str = Field(default="", description="Dice, such as 3d6.")
    draw: str = Field(default="", description="A table to draw from at its odds.")
    choose: str | list[str] = Field(default="", description="A table, or a list of words.")
    write: str = Field(default="", description="Text with rolls in braces.")
    look_up: str = Field(default="", description="A table, whose first matching row is taken.")
    all: str = Field(default="", description="A table, whose every matching row is taken.")
    give: Annotated[str, BeforeValidator(_as_line, json_schema_input_type=str | list[str])] = ""
    buy: str = Field(default="", description="A table of things with a cost.")
    carried: str = Field(default="", description="One of the tables of gear.")
    require: str = Field(default="", description="A test. If it fails, rolling starts again.")
    swap: Names = Field(default=[], description="Rolls, of which a new character may exchange two.")
    when: str = ""
    label: str = Field(default="", description="What the workings call it.")
    times: str = ""
    each: str = ""
    where: str = ""
    count: str = ""
    per: str = ""
    best: str = ""
    by: dict[str, str] = {}
    with_: str = ""
    else_: str = ""

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        verbs = [verb for verb in get_args(Verb) if getattr(self, verb)]
        if len(verbs) != 1:
            choices = listing(map(spelled, verbs or get_args(Verb)), "or")
            raise ValueError(f"A step does one thing: {choices}.")
        allowed = {verbs[0], "when", "label", *_OPTIONS.get(verbs[0], ())}
        if strays := sorted(spelled(key) for key in self.model_fields_set - allowed):
            raise ValueError(f'A step that says "{spelled(verbs[0])}" takes no {listing(strays, "or")}.')
        return self

    @property
    def verb(self) -> Verb:
        return next(verb for verb in get_args(Verb) if getattr(self, verb))  # type: ignore[no-any-return]

    @property
    def table(self) -> str:
        """The name of the table that it reads, if it reads one."""
        named = self.choose if isinstance(self.choose, str) else ""
        return self.draw or named or self.look_up or self.all or self.buy or self.carried


class Entry(Saved):
    """One thing on the sheet, or with `from`, one for each row of a step."""

    value: str = ""
    note: str = ""
    label: str = ""
    when: str = ""
    from_: str = ""
    where: str = ""
    ticks: str = ""
    pencil: bool = Field(default=False, description="Leave room for the current figure.")
    to_hit: str = ""
    damage: str = ""
    range: str = ""


AnyStep = Annotated[Step, BeforeValidator(_as_value, json_schema_input_type=str | Step)]
Entries = dict[str, Annotated[Entry, BeforeValidator(_as_value, json_schema_input_type=str | Entry)]]


class SheetBlock(Saved):
    """A titled part of the sheet, which holds entries of one kind."""

    numbers: Entries | None = None
    scores: Entries | None = None
    saves: Entries | None = None
    attacks: Entries | None = None
    list_: Entries | None = None
    ticks: Entries | None = None
    slots: Entries | None = None
    text: Entries | None = None
    when: str = ""
    note: str = ""
    size: str = Field(default="", description="How many slots there are.")
    lines: int = Field(default=0, ge=0, le=30, description="Empty lines to write on.")

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        kinds = self._kinds()
        if len(kinds) > 1 or not (kinds or self.lines):
            raise ValueError(f"A block is of one kind: {listing(kinds or get_args(Kind), 'or')}.")
        if bool(self.size) != (self.kind == "slots"):
            raise ValueError('A block of slots needs a "size", and no other takes one.')
        return self

    def _kinds(self) -> list[Kind]:
        return [kind for kind in get_args(Kind) if self._of(kind) is not None]

    def _of(self, kind: Kind) -> Entries | None:
        return self.list_ if kind == "list" else getattr(self, kind)

    @property
    def kind(self) -> Kind:
        return next(iter(self._kinds()), "text")

    @property
    def entries(self) -> Entries:
        return self._of(self.kind) or {}

    def strays(self, entry: Entry) -> list[str]:
        """The keys of an entry that mean nothing in a block of this kind."""
        allowed = {"label", "when", "from_", *(["where"] if entry.from_ else []), *_ENTRY_KEYS[self.kind]}
        return sorted(map(spelled, entry.model_fields_set - allowed))


class Creatures(Saved):
    """How the bestiary's numbers become this game's."""

    steps: dict[str, AnyStep] = Field(default={}, max_length=MOST_ENTRIES)
    show: dict[str, str] = Field(min_length=1, max_length=8)
    more: dict[str, str] = Field(default={}, max_length=8, description="Figures too long for a box.")
    attack: str = "{name} ({damage})"
    move: str = "{feet}′"
    json_: Names = []


class GameFile(Saved):
    """A game: how a character is made, and what the sheet shows."""

    format: int = FORMAT
    name: str = Field(default="", max_length=60, description="What saved files call the game.")
    title: str = Field(default="", max_length=120)
    credit: str = ""
    highest_level: int = Field(default=1, ge=1, le=100)
    abilities: Names = []
    gear: Names = Field(default=[], description="The tables in which carried things are looked up.")
    line: str = Field(default="", description="What stands under a character's name.")
    json_: Names = []
    character: dict[str, AnyStep] = Field(default={}, max_length=MOST_ENTRIES)
    sheet: dict[str, SheetBlock] = Field(default={}, max_length=60)
    roster: dict[str, str] = Field(default={}, max_length=12)
    creatures: Creatures | None = None

    def step(self, name: str) -> Step | None:
        return next((step for key, step in self.character.items() if key.lower() == name.lower()), None)


@immutable
class Script:
    """A game's file, with the means to find its lines."""

    file: GameFile
    locate: Locate
