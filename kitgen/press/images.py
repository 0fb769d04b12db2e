"""Pages as pixels, for previews and for pictures of them."""

import zlib
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import cast

from PIL import Image, ImageDraw
from pypdfium2 import PdfDocument, PdfPage

from kitgen.press.refs import PageRef
from kitgen.press.sizes import INCH

PRINT_DPI = 300
_PREVIEW_COLOURS = 64
_GREYS = 256


def render(page: PdfPage, dpi: float, is_grey: bool = False) -> Image.Image:
    """A page as pixels on white. One that is known to be all greys is drawn in half the time."""
    scale = dpi / INCH
    # PDFium rounds up, so that 825.0001 pixels would become 826.
    excess = [ceil(side * scale) > max(1, round(side * scale)) for side in page.get_size()]
    right, bottom = (0.5 / scale if each else 0 for each in excess)
    bitmap = page.render(scale=scale, crop=(0, bottom, right, 0), grayscale=is_grey, rev_byteorder=True)
    image: Image.Image = bitmap.to_pil()
    return image


def in_one_channel(image: Image.Image) -> Image.Image | None:
    """A picture that is all greys, which is then packed in a third of the time. None if it has colour."""
    colours = cast(list[tuple[int, tuple[int, ...]]] | None, image.getcolors(_GREYS))
    return image.getchannel(0) if colours and all(len(set(each)) == 1 for _, each in colours) else None


def write_preview(pdf: Path, target: Path, width_px: int) -> None:
    """A small picture of the first page: a PNG or a JPEG, by the target's suffix."""
    with PdfDocument(pdf) as document:
        page = document[0]
        # Fine lines keep their weight when drawn at twice the size and reduced.
        image = render(page, 2 * width_px * INCH / page.get_width()).reduce(2)
    if target.suffix.lower() == ".png":
        image = in_one_channel(image) or image.quantize(_PREVIEW_COLOURS, Image.Quantize.MAXCOVERAGE)
    target.parent.mkdir(parents=True, exist_ok=True)
    image.save(target, compress_type=_packing(image))


def quick_jpeg(page: PageRef, dpi: int) -> bytes:
    """For a screen on this machine, where time matters and size does not. A PNG takes four times as long."""
    with PdfDocument(page.path) as document:
        image = render(document[page.index], dpi)
    written = BytesIO()
    image.save(written, "JPEG", quality=95)
    return written.getvalue()


def write_png(page: PageRef, target: Path, dpi: int, is_round: bool = False, is_grey: bool = False) -> None:
    with PdfDocument(page.path) as document:
        image = render(document[page.index], dpi, is_grey)
    target.parent.mkdir(parents=True, exist_ok=True)
    image = image if is_grey else in_one_channel(image) or image
    if is_round:
        # Drawn large and reduced, for a smooth edge.
        disc = Image.new("L", (4 * image.width, 4 * image.height))
        ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
        image.putalpha(disc.reduce(4))
    image.save(target, "PNG", dpi=(dpi, dpi), compress_type=_packing(image))


def _packing(image: Image.Image) -> int:
    """Line art is mostly runs of one grey, which pack as small this way and three times as fast."""
    return zlib.Z_RLE if image.mode == "L" else zlib.Z_DEFAULT_STRATEGY
