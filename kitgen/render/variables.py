"""Turns the data of items into their templates' variables.

These are quick to digest and to send, and a worker can read them without importing any part of a kit.
"""

import json
from collections.abc import Sequence
from dataclasses import replace

from kitgen.plain import Json, as_object
from kitgen.render.pieces import Item, Piece, SketchFile


class _Variables(dict[str, Json]):
    """Data that is known to be plain."""


def variables_of(item: Item) -> dict[str, Json]:
    return item.data if isinstance(item.data, _Variables) else _Variables(as_object(item.data))


def words_of(item: Item) -> str:
    """All the text that its template is given, in which to look for letters."""
    return json.dumps(variables_of(item), ensure_ascii=False)


def in_plain_data(pieces: Sequence[Piece | SketchFile]) -> list[Piece | SketchFile]:
    # A whole deck may share one back.
    made: dict[int, Item] = {}

    def plain(item: Item) -> Item:
        if id(item) not in made:
            made[id(item)] = replace(item, data=variables_of(item), back=item.back and plain(item.back))
        return made[id(item)]

    return [
        replace(
            piece,
            items=tuple(map(plain, piece.items)),
            filler=piece.filler and plain(piece.filler),
            box_face=piece.box_face and plain(piece.box_face),
        )
        if isinstance(piece, Piece)
        else piece
        for piece in pieces
    ]
