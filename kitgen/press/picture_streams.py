"""Puts pictures into a PDF. A JPEG or a plain PNG goes in as it is, since packing it again takes long."""

import struct
import zlib
from base64 import b64decode
from collections.abc import Iterator
from io import BytesIO

from pikepdf import Dictionary, Name, Object, Pdf
from PIL import Image

from kitgen.press.streams import PACKING

_COLOUR_SPACES = {"L": Name.DeviceGray, "RGB": Name.DeviceRGB, "CMYK": Name.DeviceCMYK}
_PNG_SIGNATURE = 8
_PNG_CHUNK_HEAD = struct.Struct(">I4s")
_PNG_CHECKSUM = 4
_PNG_PREDICTOR = 15


def image_stream(pdf: Pdf, image: Image.Image) -> Object:
    return _of_pixels(pdf.make_stream(b""), image)


def file_at(address: str) -> bytes:
    """The file that a `data:` address holds."""
    return b64decode(address.partition(",")[2])


def as_picture(stream: Object, file: bytes) -> Object:
    """Makes a stream hold a PNG or a JPEG. Raises Pillow's error for any other file."""
    with Image.open(BytesIO(file), formats=("PNG", "JPEG")) as image:
        if image.mode not in ("L", "RGB"):
            return _of_pixels(stream, image.convert("RGB"))
        if image.format != "PNG":
            stream.write(file, filter=Name.DCTDecode)
        elif image.tile[0].args == image.mode and not image.info.get("interlace"):
            image.verify()
            rows = Dictionary(Predictor=_PNG_PREDICTOR, Colors=len(image.getbands()), Columns=image.width)
            stream.write(b"".join(_packed_rows(file)), filter=Name.FlateDecode, decode_parms=rows)
        else:
            return _of_pixels(stream, image)
        return _described(stream, image)


def _of_pixels(stream: Object, image: Image.Image) -> Object:
    stream.write(zlib.compress(image.tobytes(), PACKING), filter=Name.FlateDecode)
    return _described(stream, image)


def _described(stream: Object, image: Image.Image) -> Object:
    stream.Type, stream.Subtype = Name.XObject, Name.Image
    stream.Width, stream.Height = image.size
    stream.BitsPerComponent, stream.ColorSpace = 8, _COLOUR_SPACES[image.mode]
    return stream


def _packed_rows(png: bytes) -> Iterator[bytes]:
    at = _PNG_SIGNATURE
    while at + _PNG_CHUNK_HEAD.size < len(png):
        length, kind = _PNG_CHUNK_HEAD.unpack_from(png, at)
        at += _PNG_CHUNK_HEAD.size + length
        if kind == b"IDAT":
            yield png[at - length : at]
        at += _PNG_CHECKSUM
