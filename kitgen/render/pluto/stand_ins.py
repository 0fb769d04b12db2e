"""Keeps users' pictures from PlutoPrint, which would unpack and pack each of them at every layout.

A blank SVG takes a picture's room. Its background is a swatch of four pixels, which PlutoPrint stretches
just as it would the picture. In the finished PDF, the picture takes the place of its swatch.
"""

import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO

from pikepdf import Name, Pdf, Stream
from PIL import Image

from kitgen.press.picture_streams import as_picture, file_at

_PICTURE = re.compile(r' src="(data:image/(?:png|jpeg);base64,[^"]*)"')
_BLANK = '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}"/>'
_SWATCH_SIDE = 2
_RED = b"\xff\0\0"
"""Every swatch starts with it, as cairo would write one of greys in another form."""

Pictures = Mapping[bytes, bytes]
"""Each picture's file, by the pixels of its swatch."""


class StandIns:
    def __init__(self, html: str) -> None:
        self.pictures: dict[bytes, bytes] = {}
        self.html = _PICTURE.sub(self._stand_in, html)
        self.css = "".join(map(_rule, self.pictures))

    def _stand_in(self, found: re.Match[str]) -> str:
        file = file_at(found[1])
        swatch = _RED + sha256(file).digest()[: 3 * len(_RED)]
        self.pictures[swatch] = file
        with Image.open(BytesIO(file)) as picture:
            blank = b64encode(_BLANK.format(*picture.size).encode()).decode()
        return f' src="data:image/svg+xml;base64,{blank}" data-swatch="{swatch.hex()}"'


def _rule(swatch: bytes) -> str:
    png = BytesIO()
    Image.frombytes("RGB", (_SWATCH_SIDE, _SWATCH_SIDE), swatch).save(png, "PNG")
    picture = f"url(data:image/png;base64,{b64encode(png.getvalue()).decode()})"
    return (
        f'\nimg[data-swatch="{swatch.hex()}"] {{ background: {picture} 0 0/100% 100% no-repeat content-box }}'
    )


def put_back(pdf: Pdf, pictures: Pictures) -> None:
    for each in pdf.objects if pictures else ():
        is_small = isinstance(each, Stream) and each.get(Name.Width) == each.get(Name.Height) == _SWATCH_SIDE
        if is_small and (file := pictures.get(each.read_bytes())):
            as_picture(each, file)
