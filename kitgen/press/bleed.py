"""Pictures that fill a page to its bleed.

A page keeps its trimmed size, and its picture hangs over the edges, where only a shop's file shows it. The
page's ArtBox holds the part that a home printer can reach.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from hashlib import sha256

from pikepdf import Name, Object, Page, Pdf, Rectangle

from kitgen.press.picture_streams import as_picture, file_at
from kitgen.press.sizes import BLEED, MARGIN, Size
from kitgen.problems import error

KIND = "bleed"
"""The `data-art` that asks for one. Its `data-seed` is a side, a space, and the picture's `data:` address."""
_SIDES = ("whole", "left", "right")
_ADDRESS = re.compile(rf'(data-art="{KIND}" data-seed="\w+ )([^"]*)')

Embed = Callable[[str], Object | None]
"""Puts a picture into a PDF, given its address or its digest. Gives None if it is no picture."""


def set_aside(html: str, addresses: dict[str, str]) -> str:
    """Leaves a digest in the place of each picture's address, whose megabytes would slow every layout."""

    def shortened(found: re.Match[str]) -> str:
        digest = sha256(found[2].encode()).hexdigest()
        addresses[digest] = found[2]
        return found[1] + digest

    return _ADDRESS.sub(shortened, html)


def pictures_in(pdf: Pdf, addresses: Mapping[str, str]) -> Embed:
    """Embeds each only once, though both pages of a spread ask for it."""
    return cache(lambda source: _embedded(pdf, addresses.get(source, source)))


def lay_under(embed: Embed, page: Page, size: Size, seed: str) -> None:
    """The picture is cropped to cover the page, or both pages of a spread, and the bleed."""
    side, _, source = seed.partition(" ")
    picture = embed(source) if side in _SIDES else None
    if picture is None:
        hint = "Call shared.bleed with one of the zine's pictures."
        raise error("A template asks for a picture to fill the page, but gives none.", hint=hint)
    span = size.width if side == "whole" else 2 * size.width
    scale = max((span + 2 * BLEED) / int(picture.Width), (size.height + 2 * BLEED) / int(picture.Height))
    width, height = scale * int(picture.Width), scale * int(picture.Height)
    left = (span - width) / 2 - (size.width if side == "right" else 0)
    name = page.add_resource(picture, Name.XObject, Name(f"/Bleed{page.index}"))
    placed = f"q {width:.3f} 0 0 {height:.3f} {left:.3f} {(size.height - height) / 2:.3f} cm {name} Do Q\n"
    page.Contents.write(placed.encode("ascii") + page.Contents.read_bytes())
    right = size.width - (0 if side == "left" else MARGIN)
    page.obj.ArtBox = Rectangle(
        0 if side == "right" else MARGIN, MARGIN, right, size.height - MARGIN
    ).as_array()


def _embedded(pdf: Pdf, source: str) -> Object | None:
    try:
        return as_picture(pdf.make_stream(b""), file_at(source))
    except (OSError, SyntaxError, ValueError):
        return None
