"""What a card can show. Games, treasure, encounters and users' files all make cards of these few parts."""

from collections.abc import Sequence
from dataclasses import field

from kitgen.immutable import immutable
from kitgen.plain import IF_SET
from kitgen.rich import Form


@immutable
class Fact:
    """A short value under its label, such as "Range" and "60′"."""

    label: str
    value: str


@immutable
class Paragraph:
    label: str
    """The bold words that lead it, if any."""
    text: str
    """Always plain words."""
    form: Form | None = field(default=None, metadata=IF_SET)
    """How the same words are set, if they are more than plain prose."""

    @property
    def line(self) -> str:
        """The label and the text as one string."""
        return f"{self.label}: {self.text}" if self.label else self.text


@immutable
class Track:
    """A row of boxes to tick."""

    label: str
    boxes: int


@immutable
class Strip:
    """A small table of figures, whose first column names its rows."""

    head: Sequence[str]
    rows: Sequence[Sequence[str]]


@immutable(kw_only=True)
class Card:
    title: str
    subtitle: str = ""
    danger: int | None = field(default=None, metadata=IF_SET)
    stats: Sequence[Fact] = ()
    """Set side by side, in large figures."""
    fields: Sequence[Fact] = ()
    paragraphs: Sequence[Paragraph] = ()
    tracks: Sequence[Track] = ()
    strip: Strip | None = None
    emblem: str | None = field(default=None, metadata=IF_SET)
    """The drawing for its kind of thing. A card with none has a sigil, and not a medallion."""
    picture: str | None = field(default=None, metadata=IF_SET)
    """The drawing of this very thing, which goes in its medallion or its sigil."""
