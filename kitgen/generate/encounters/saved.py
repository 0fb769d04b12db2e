"""An encounter deck's file: what is on each card, with creatures and rules by name."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from kitgen.generate.treasure import SavedTreasure
from kitgen.saved import FORMAT, Names, Saved

MOST_CARDS = 108
_MOST_EDITED_CARDS = 500

Kind = Literal["creature", "npc", "hazard", "trap", "omen", "discovery", "weather", "quiet"]
Surprised = Literal["", "party", "foe", "both", "neither"]
_ANY_CASE = BeforeValidator(lambda value: value.strip().casefold() if isinstance(value, str) else value)


class Leader(Saved):
    name: str = Field(min_length=1)
    creature: str = Field(min_length=1, description="The creature of the bestiary whose numbers they use.")


class Card(Saved):
    kind: Annotated[Kind, _ANY_CASE] = "creature"
    title: str = Field(default="", description="A card that names a creature, hazard or weather needs none.")
    creature: str = Field(default="", description="A creature of the bestiary.")
    count: int = Field(default=1, ge=1, le=100, description="How many of the creature, besides any leader.")
    leader: Leader | None = None
    hazard: str = Field(default="", description="A row of the hazards table, whose rule is printed.")
    weather: str = Field(default="", description="A row of the weather table, whose rule is printed.")
    text: str = Field(default="", description="What the party comes upon.")
    distance: int | None = Field(default=None, ge=0, le=99_999, description="In feet.")
    surprised: Annotated[Surprised, _ANY_CASE] = ""
    notes: Names = Field(default=[], description='Paragraphs for the referee, each as "Label: text".')
    harm: str = Field(default="", description="Dice for what it costs one victim. They set the danger mark.")
    loot: SavedTreasure | None = None


class SavedDeck(Saved):
    format: int = FORMAT
    system: str = "bx"
    kind: Literal["encounters"] = "encounters"
    level: int = Field(default=1, ge=1, le=99, description="The party level that danger marks are for.")
    terrain: str = "dungeon"
    cards: list[Card] = Field(min_length=1, max_length=_MOST_EDITED_CARDS)
