"""What a game must do for the rest of kitgen, and the plain values that pass between them."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import field, fields
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from pydantic import Field, SerializerFunctionWrapHandler, field_serializer

from kitgen.card import Card
from kitgen.chance import Chance
from kitgen.immutable import immutable
from kitgen.problems import Problem
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.saved import DEFAULT_SYSTEM, FORMAT, Locate, Names, Saved

if TYPE_CHECKING:
    # Every command loads this module, and many make no character and no creature.
    from kitgen.systems.creature import Creature
    from kitgen.systems.pocket import Pocket
    from kitgen.systems.sheet import BlankSheet, CharacterSheet, Persona


class SavedCharacter(Saved):
    """The keys that every game's character file has. It holds choices, never derived numbers."""

    format: int = FORMAT
    system: str = DEFAULT_SYSTEM
    name: str = Field(min_length=1)
    background: str = ""
    look: str = ""
    portrait: str = Field(
        default="", description="A picture beside this file, or the name of one of ours. Default: drawn."
    )
    motive: str = Field(default="", description="The reason to adventure.")
    keepsake: str = ""
    bond: str = Field(
        default="", description="A tie to the adventure. Default: dealt from the kit's dungeon."
    )
    rumours: Names = []
    notes: str = ""

    def lacks(self, key: str) -> bool:
        """Whether a new character's background, look, motive or keepsake is left for the party to roll."""
        return not getattr(self, key)

    def persona(self) -> "Persona":
        from kitgen.systems.sheet import Persona

        return Persona(**self.model_dump(include={each.name for each in fields(Persona)}))


class SavedInShortForms(SavedCharacter):
    """For a game whose `class_` maps names to numbers, and whose lines of `gear` each have a `name`."""

    @field_serializer("class_", check_fields=False)
    def _one_class_as_text(self, classes: dict[str, int | None]) -> Any:
        return next(iter(classes)) if list(classes.values()) == [None] else classes

    @field_serializer("gear", mode="wrap", check_fields=False)
    def _plain_gear_as_text(self, gear: object, dump: SerializerFunctionWrapHandler) -> Any:
        return [line["name"] if list(line) == ["name"] else line for line in dump(gear)]


@immutable
class Wish:
    """What the party asks of one seat. Names are those of rows of the `classes` and heritage tables."""

    level: int
    classes: tuple[str, ...]
    """One class, or two for a multiclassed character."""
    heritages: tuple[str, ...]
    """One heritage or ancestry, or two for a hybrid."""
    name: str
    era: str = ""
    mature: bool = False


@immutable
class KnownSpell:
    name: str
    row: Row | None
    """None for a name that is in no list, which is printed as typed."""
    spell_list: str = ""
    figures: Mapping[str, int] = field(default_factory=dict)
    """The values, such as `level`, that work out the spell's figures for this caster."""
    note: str = ""
    """How this caster comes by it, when not by class: "Once a day"."""


@immutable
class Character:
    """A saved character with all its numbers derived."""

    saved: SavedCharacter
    sheet: "CharacterSheet"
    pocket: "Pocket"
    """The same character, as a pocket zine tells it."""
    spells: list[KnownSpell] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    unmade_choices: list[str] = field(default_factory=list)
    """What the character's level has earned but the file does not hold yet: "a trait for level 4"."""


@immutable
class StepInWords:
    """One step in making a character, for a player to follow by hand."""

    label: str
    text: str
    tables: Sequence[str]
    """The names of the tables that it reads."""
    is_rolled: bool
    """Whether they are rolled on, and not just chosen from or looked up in."""


@runtime_checkable
class HasSteps(Protocol):
    """A game whose way of making a character is data, and so can be put into words."""

    def steps_in_words(self) -> list[StepInWords]: ...


class System(Hashable, Protocol):
    """A game. Its package's `system.py` has a class such as `BxSystem`, made from a `Rulebook`.

    Parties are planned from two tables. `classes` has `roles` (front line; healer; caster; skill user),
    `classic` and `odds`. The heritage table has `classic`, `odds` and `names` (a table of names).
    A game may have no classes, and its `heritage_table` may be empty.
    """

    name: str
    rules: Rulebook
    heritage_table: str
    heritage_word: str
    """What one row of that table is called."""
    saved_model: type[SavedCharacter]
    has_creatures: bool
    """Whether it has numbers for the bestiary, which decks and dungeons need."""

    @property
    def highest_level(self) -> int: ...

    def conflict(self, wish: Wish) -> str:
        """Why no such character can be made, as a sentence; empty if one can."""

    def roll(self, wish: Wish, party: Sequence[SavedCharacter], chance: Chance) -> SavedCharacter:
        """Every choice of a new character but the persona. `party` holds those rolled before."""

    def advance(self, saved: SavedCharacter, chance: Chance) -> SavedCharacter:
        """The character with its unmade choices rolled, and nothing else changed."""

    def derive(self, saved: SavedCharacter, locate: Locate) -> Character:
        """The character's numbers. Raises every problem of the file at once."""

    def blank(self) -> "BlankSheet":
        """What the sheet's template needs to print an empty sheet."""

    def spell_aids(self) -> list[Card]:
        """Cards that explain casting, to go with a deck of plain spells."""

    def creature(self, row: Row) -> "Creature":
        """A bestiary row in this game's numbers."""

    def check(self) -> list[Problem]:
        """Faults in the tables that only this game can see: unknown `bonus.` columns, bad formulas."""
