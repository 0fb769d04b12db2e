"""Blank pictures that keep the room of real ones, which PlutoPrint would unpack and pack at every layout."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterable
from io import BytesIO

from PIL import Image

from kitgen.render.pluto.document import Element

_PICTURE = re.compile(r'(?<= src=")data:image/(?:png|jpeg);base64,([^"]*)')
_BLANK = '<svg xmlns="http://www.w3.org/2000/svg" id="n{0}" width="{1}" height="{2}" viewBox="0 0 {1} {2}"/>'


class StandIns:
    def __init__(self) -> None:
        self._real: dict[str, str] = {}
        """Each picture's address, by that of its stand-in."""

    def put_in(self, html: str) -> str:
        return _PICTURE.sub(self._blank_for, html)

    def take_out(self, articles: Iterable[Element]) -> bool:
        """Puts the real pictures back. True if there were any."""
        if not self._real:
            return False
        for picture in (each for article in articles for each in article.iter("img")):
            if real := self._real.get(picture.get("src")):
                picture.set("src", real)
        self._real.clear()
        return True

    def _blank_for(self, address: re.Match[str]) -> str:
        with Image.open(BytesIO(b64decode(address[1]))) as picture:
            svg = _BLANK.format(len(self._real), *picture.size)
        blank = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
        self._real[blank] = address[0]
        return blank
