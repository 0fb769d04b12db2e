from dataclasses import replace
from pathlib import Path

from kitgen.output.jobs import Job
from kitgen.output.setup import Setup
from kitgen.render.engine_choice import CARDS_A_CHUNK
from kitgen.render.pieces import Item, Piece, Proof, steps


def card(text):
    return Item("cards/card.html", {"text": text}, "Card", steps(9))


def job_of(*items):
    return Job(Piece("deck.pdf", "Deck", "cards", items), Setup(), Path("deck"))


def test_cards_that_would_print_the_same_are_set_once_but_not_if_their_colours_differ():
    [chunk] = job_of(card("Bell"), card("Bell"), replace(card("Bell"), accent="#900")).chunks

    assert [item.accent for item in chunk.items] == ["", "#900"]


def test_the_longest_chunk_is_set_first_and_the_cards_keep_their_order():
    size = CARDS_A_CHUNK["plutoprint"]
    job = job_of(*(card(str(number)) for number in range(size)), card("Long. " * 1000))

    job.take([([Proof([()], [], [()])] * len(chunk.items), []) for chunk in job.chunks])

    assert [len(chunk.items) for chunk in job.chunks] == [1, size]
    assert [page.index for [page] in job.rendered(Path()).fronts] == [*range(size), 0]
