"""Gives pieces the maps that they show."""

from collections.abc import Mapping
from dataclasses import replace

from kitgen.render.pieces import Item, Piece, Sketch, SketchFile


def sketches_of(piece: Piece | SketchFile) -> list[Sketch]:
    if isinstance(piece, SketchFile):
        return [piece.sketch]
    return [sketch for item in piece.items for sketch in item.sketches]


def with_drawings(piece: Piece, drawn: Mapping[Sketch, str]) -> Piece:
    def finished(item: Item) -> Item:
        drawings = tuple(drawn[sketch] for sketch in item.sketches)
        return replace(item, drawings=drawings, sketches=()) if drawings else item

    return replace(piece, items=tuple(map(finished, piece.items)))
