"""The user's decks as cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from kitgen.layouts.cards import back_room, card, card_back, deck, front_room
from kitgen.layouts.pictures import Art, placeable
from kitgen.parts.cards.model import Deck, Illustrated
from kitgen.parts.group import PlayGroup
from kitgen.parts.pictures_ahead import prepare_files
from kitgen.phrases import in_language
from kitgen.press.sizes import Size
from kitgen.problems import Problem, Remark, gathering, raise_any
from kitgen.readers.own_card import OwnCard
from kitgen.readers.readings import is_reading
from kitgen.render.pieces import Item, Piece
from kitgen.words import capitalised, count, slug


def pages(group: PlayGroup, decks: Sequence[Deck]) -> Iterator[Piece]:
    """A lone deck has the plain name that scripts expect; several are named after their files."""
    maker = _CardMaker(group)
    for each in decks:
        stem = Path(each.options.file).absolute().stem
        table = "" if is_reading(each.options.table) else each.options.table
        title = capitalised(table or stem.replace("-", " ").replace("_", " "))
        file = f"cards-{slug(stem)}.pdf" if decks[1:] else "cards.pdf"
        printed = [own for own in each.cards if own.entry.count]
        group.warnings += [] if group.setup.needs_backs else _unprinted_backs(printed)
        maker.prepare(printed)
        with in_language(each.language):
            piece = deck(file, title, [maker.item(own, title) for own in printed])
        raise_any(maker.problems)
        yield piece


def _unprinted_backs(cards: Sequence[Illustrated]) -> list[Problem]:
    backed = [own.entry for own in cards if own.entry.back or own.back]
    cause = f"This file gives a back to {count(len(backed), 'card')}, but no backs are printed."
    return [Remark(cause, each.place, "To print them, add --backs long-edge.") for each in backed[:1]]


class _CardMaker:
    """Reads a file once, however many cards show it."""

    def __init__(self, group: PlayGroup) -> None:
        self.problems: list[Problem] = []
        self._group = group
        self._loaded: dict[tuple[Path, Size], Art | None] = {}

    def prepare(self, cards: Sequence[Illustrated]) -> None:
        setup = self._group.setup
        wanted = [(own.front, front_room(setup.card)) for own in cards]
        wanted += [(own.back, back_room(setup.card)) for own in cards if setup.needs_backs]
        prepare_files(wanted, self._group.kit.jobs)

    def item(self, own: Illustrated, deck_title: str) -> Item:
        entry, setup = own.entry, self._group.setup
        # The same picture must look the same on every back, or the cards would be marked.
        art = self._art(own.back if setup.needs_backs else None, back_room(setup.card), entry, deck_title)
        back = card_back(entry.title if entry.back else deck_title, text=entry.back, art=art)
        art = self._art(own.front, front_room(setup.card), entry, entry.title)
        return replace(card(entry.card, back, count=entry.count, art=art), accent=own.ink)

    def _art(self, picture: str | Path | None, room: Size, entry: OwnCard, seed: str) -> Art | None:
        if not isinstance(picture, Path):
            return placeable(picture, room, [], seed=seed) if picture else None
        if (picture, room) not in self._loaded:
            self._loaded[picture, room] = None
            with gathering(self.problems):
                self._loaded[picture, room] = placeable(picture, room, self._group.warnings, entry.place)
        return self._loaded[picture, room]
