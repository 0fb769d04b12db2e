"""Cards of any kind, from the few parts that the card template knows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kitgen.card import Card, Fact, Paragraph, Strip, Track
from kitgen.immutable import immutable
from kitgen.layouts.card_tables import Cuts, stat_cuts, strip_cuts
from kitgen.layouts.pictures import Art
from kitgen.phrases import say
from kitgen.press.sizes import Size
from kitgen.render.measure import SERIF_BOLD, ems
from kitgen.render.pieces import SMALL_PAGE_FLOOR, Item, Piece, steps

_FITS = (
    *steps(12, 11, 10, 9.25, 8.5, 8, 7.5, SMALL_PAGE_FLOOR),
    # Text that needs a second card anyway may as well be easier to read.
    *steps(8, pages=2),
    *steps(SMALL_PAGE_FLOOR, pages=None),
)
_FITS_WITH_A_FILE = tuple(fit for fit in _FITS if fit.size <= 10)
"""A user's own picture makes better use of the room than large type does."""
_BACK_FITS = steps(12, 11, 10, 9, 8, SMALL_PAGE_FLOOR)


@immutable
class _Front:
    title: str
    subtitle: str
    danger: int | None
    stats: Sequence[Fact]
    fields: Sequence[Fact]
    paragraphs: Sequence[Paragraph]
    tracks: Sequence[Track]
    strip: Strip | None
    cuts: Cuts
    owner: str
    art: Art
    title_ems: float


@immutable
class _Back:
    title: str
    line: str
    text: str
    seed: str
    art: Art | None


def card(content: Card, back: Item, owner: str = "", count: int = 1, art: Art | None = None) -> Item:
    front = _Front(
        title=content.title,
        subtitle=content.subtitle,
        danger=content.danger,
        stats=content.stats,
        fields=content.fields,
        paragraphs=content.paragraphs,
        tracks=content.tracks,
        strip=content.strip,
        cuts=Cuts(stat_cuts(content.stats), strip_cuts(content.strip)),
        owner=owner,
        art=art or art_for(content),
        title_ems=ems(content.title, SERIF_BOLD),
    )
    fits = _FITS_WITH_A_FILE if front.art.source else _FITS
    return Item("cards/card.html", front, content.title, fits, back, count)


def art_for(content: Card) -> Art:
    if content.emblem is not None:
        return Art("emblem", f"{content.picture or content.emblem}/{content.title}")
    return (
        Art("sign", f"{content.picture}/{content.title}") if content.picture else Art("sigil", content.title)
    )


def front_room(size: Size) -> Size:
    """The largest that the template prints a user's picture on a card of this size."""
    if size.width > size.height and size.width >= 240:
        return Size((size.width - 33) * 0.27, size.height - 50)
    return Size(size.width - 39, size.height * 0.6)


def back_room(size: Size) -> Size:
    return Size(size.width - 48, size.height - 50)


def card_back(title: str, line: str = "", text: str = "", art: Art | None = None) -> Item:
    """A rosette between a title and a line; or, for a card that has its own back, that text or picture."""
    back = _Back(title, line, text, f"{title}/{line}", art)
    return Item("cards/back.html", back, say("$title (back)", title=title), _BACK_FITS)


def deck(file: str, title: str, cards: Iterable[Item], advice: str = "") -> Piece:
    return Piece(file, title, "cards", tuple(cards), advice=advice)


def spell_deck(cards: Iterable[Item]) -> Piece:
    return replace(deck("spell-cards.pdf", say("Spell cards"), cards), box_face=card_back(say("Spells")))


def treasure_deck(treasure: Iterable[Card]) -> Piece:
    back = card_back(say("Treasure"))
    cards = (card(each, back) for each in treasure)
    return deck("treasure.pdf", say("Treasure cards"), cards, say("Hand each over when the party finds it."))
