"""A deck of the user's own."""

from pathlib import Path

from kitgen.immutable import immutable
from kitgen.parts.cards.options import CardOptions
from kitgen.phrases import ENGLISH, Language
from kitgen.readers.own_card import OwnCard


@immutable
class Illustrated:
    """A card with its pictures, each of which is the name of one of ours or else a file."""

    entry: OwnCard
    front: str | Path | None
    back: str | Path | None
    ink: str


@immutable
class Deck:
    options: CardOptions
    cards: list[Illustrated]
    language: Language = ENGLISH

    @property
    def picture_files(self) -> list[Path]:
        pictures = (picture for card in self.cards for picture in (card.front, card.back))
        return list(dict.fromkeys(each for each in pictures if isinstance(each, Path)))
