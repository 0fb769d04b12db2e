"""A game's reference: pages of rules, decks of cards and sheets on which to keep track."""

from collections.abc import Sequence
from dataclasses import field

from kitgen.card import Card, Paragraph, Track
from kitgen.immutable import immutable
from kitgen.plain import IF_ANY, IF_SET


@immutable
class SectionLine:
    """A table's row, or a paragraph with one cell. The label leads its last cell."""

    label: str
    cells: list[str]


@immutable
class SectionPart:
    """A table, or with no head a run of paragraphs."""

    head: list[str]
    rows: list[SectionLine]


@immutable
class Section:
    title: str
    parts: list[SectionPart]


@immutable
class Masthead:
    title: str
    line: str
    emblem: str


@immutable
class RulesPage(Masthead):
    sections: list[Section]


@immutable
class Tracker(Masthead):
    unit: str
    """What each of its `count` rows stands for, such as a turn."""
    count: int
    columns: list[Paragraph]
    reminders: list[Paragraph]
    panels: list[Paragraph]
    tracks: list[Track]
    wide: Sequence[str] = field(default=(), metadata=IF_ANY)
    """The headings of the columns that take words, and not just a figure."""


@immutable
class RuleCard:
    title: str
    subtitle: str
    paragraphs: list[Paragraph]
    tracks: list[Track]
    emblem: str
    picture: str | None = field(default=None, metadata=IF_SET)

    @property
    def card(self) -> Card:
        return Card(**vars(self))


@immutable
class RuleDeck:
    title: str
    kind: str
    advice: str
    cards: list[RuleCard]


@immutable
class Aid:
    """One file that is printed on request: either cards, or pages and trackers."""

    name: str
    title: str
    advice: str
    pages: list[RulesPage]
    decks: list[RuleDeck]
    trackers: list[Tracker]


@immutable
class Reference:
    system: str
    key: str
    """The note that explains the mark on our own rules."""
    pages: list[RulesPage]
    decks: list[RuleDeck]
    trackers: list[Tracker]
    characters: Aid | None = field(default=None, metadata=IF_SET)
