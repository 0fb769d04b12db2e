"""A card that is made from the user's own file."""

from dataclasses import field

from kitgen.card import Card, Fact, Paragraph, Track
from kitgen.immutable import immutable
from kitgen.plain import HIDDEN, IF_SET
from kitgen.problems import Place
from kitgen.readers.cells import Look
from kitgen.words import capitalised


@immutable
class OwnCard:
    """A card from a row of the user's file."""

    title: str
    subtitle: str
    text: str
    """Its body as it was written, which `paragraphs` also holds."""
    stats: list[Fact]
    fields: dict[str, str]
    """Each value under its column's heading."""
    paragraphs: list[Paragraph]
    tracks: list[Track]
    count: int
    back: str
    look: Look = field(metadata=HIDDEN)
    place: Place = field(metadata=HIDDEN, compare=False)
    picture: str | None = field(default=None, metadata=IF_SET)
    """The name of its picture or file, once that has been found."""

    @property
    def card(self) -> Card:
        return Card(
            title=self.title,
            subtitle=self.subtitle,
            stats=self.stats,
            fields=[Fact(capitalised(label), value) for label, value in self.fields.items()],
            paragraphs=self.paragraphs,
            tracks=self.tracks,
        )
