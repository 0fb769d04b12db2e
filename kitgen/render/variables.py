"""Turns the data of items into their templates' variables.

These are quick to digest and to send, and a worker can read them without importing any part of a kit.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kitgen.plain import Json, as_object
from kitgen.render.pieces import Item, Piece, SketchFile


class _Plain(NamedTuple):
    variables: dict[str, Json]
    words: str


def _plain(item: Item) -> _Plain:
    if isinstance(item.data, _Plain):
        return item.data
    variables = as_object(item.data)
    return _Plain(variables, json.dumps(variables, ensure_ascii=False))


def variables_of(item: Item) -> dict[str, Json]:
    return _plain(item).variables


def words_of(item: Item) -> str:
    """All that its template is given, as JSON."""
    return _plain(item).words


def in_plain_data(pieces: Sequence[Piece | SketchFile]) -> list[Piece | SketchFile]:
    # A whole deck may share one back.
    made: dict[int, Item] = {}

    def once(item: Item) -> Item:
        if id(item) not in made:
            made[id(item)] = replace(item, data=_plain(item), back=item.back and once(item.back))
        return made[id(item)]

    return [
        replace(
            piece,
            items=tuple(map(once, piece.items)),
            filler=piece.filler and once(piece.filler),
            box_face=piece.box_face and once(piece.box_face),
        )
        if isinstance(piece, Piece)
        else piece
        for piece in pieces
    ]
