"""Turns a game's reference into files to print."""

from collections.abc import Iterator

from kitgen.immutable import immutable
from kitgen.layouts.cards import card, card_back, deck
from kitgen.parts.reference.columns import SIZES, PageColumn, deal
from kitgen.parts.reference.model import Aid, Masthead, Reference, RulesPage, Tracker
from kitgen.phrases import say
from kitgen.render.pieces import PAGE_FLOOR, Item, Piece, steps
from kitgen.words import slug
from kitgen.world.rule_texts import OUR_MARK, mark_key

_SIZES_TRIED = 3
_TRACKER_FITS = (*steps(9.5, PAGE_FLOOR), *steps(PAGE_FLOOR, pages=None))


@immutable
class _PrintedPage(Masthead):
    key: str
    columns: list[PageColumn]
    planned_size: float


def reference_pieces(reference: Reference) -> list[Piece]:
    pages = [list(_items(page, reference.key)) for page in reference.pages]
    items = tuple(item for page in pages for item in page)
    pieces = [Piece("reference.pdf", say("Rules reference"), "sheets", items, advice=_advice(pages))]
    for each in reference.decks:
        cards = (card(rule.card, card_back(each.kind)) for rule in each.cards)
        pieces.append(deck(f"{slug(each.title)}.pdf", each.title, cards, say(each.advice)))
    trackers = tuple(map(_tracker, reference.trackers))
    pieces.append(
        Piece(
            "trackers.pdf", say("Trackers"), "sheets", trackers, advice=say("Print afresh for each session.")
        )
    )
    pieces += [aid_piece(reference.characters)] if reference.characters else []
    return [piece for piece in pieces if piece.items]


def aid_piece(aid: Aid) -> Piece:
    file = f"{slug(aid.name)}.pdf"
    if aid.decks:
        cards = (card(rule.card, card_back(each.kind)) for each in aid.decks for rule in each.cards)
        return deck(file, aid.title, cards, say(aid.advice))
    pages = (item for page in aid.pages for item in _items(page, mark_key() if _has_mark(page) else ""))
    return Piece(file, aid.title, "sheets", (*pages, *map(_tracker, aid.trackers)), advice=say(aid.advice))


def _has_mark(page: RulesPage) -> bool:
    return OUR_MARK in repr(page.sections)


def _tracker(tracker: Tracker) -> Item:
    return Item("reference/tracker.html", tracker, tracker.title, _TRACKER_FITS)


def _advice(pages: list[list[Item]]) -> str:
    aid = len(pages[0]) if pages else 1
    copy = say("Copy page $n for each player. | Copy pages 1 to $n for each player.", n=aid)
    return f"{copy} {say('Tape the rest side by side, on card, as the referee’s screen.')}"


def _items(page: RulesPage, key: str) -> Iterator[Item]:
    """Each printed page is an item, so that workers share them."""
    size, dealt = deal(page.sections)
    # If the estimate was wrong at every size, the template lets the columns run on to another page.
    fits = (*steps(*SIZES[SIZES.index(size) :][:_SIZES_TRIED]), *steps(PAGE_FLOOR, pages=None))
    for number, columns in enumerate(dealt, 1):
        part = say("$page of $pages", page=number, pages=len(dealt))
        title = f"{page.title}, {part}" if dealt[1:] else page.title
        printed = _PrintedPage(title, page.line, page.emblem, key, columns, size)
        yield Item("reference/page.html", printed, title, fits)
