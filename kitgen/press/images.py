"""Pixels: previews and pictures of pages, and users' pictures made ready to print."""

import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import cast

from PIL import Image, ImageCms, ImageDraw, ImageFile, ImageOps
from pypdfium2 import PdfDocument, PdfPage

from kitgen.immutable import immutable
from kitgen.press.refs import PageRef
from kitgen.press.sizes import INCH
from kitgen.problems import KitgenError, Place, Problem, error

PRINT_DPI = 300
COARSE_DPI = 150
_SVG_DPI = 600
_SVG_OVERSIZE = 1.1
"""One that is to cover a page is seldom quite its shape, and is slow to draw twice."""
_MOST_SVG_GROWTH = 2
MOST_MEGAPIXELS = 80
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_PHOTO_FORMATS = ("JPEG", "MPO")
_PREVIEW_COLOURS = 64
_GREYS = 256


@immutable
class PreparedPicture:
    data: bytes
    mime: str
    width_px: int
    height_px: int
    warnings: list[Problem]


def render(page: PdfPage, dpi: float, is_grey: bool = False) -> Image.Image:
    """A page as pixels on white. One that is known to be all greys is drawn in half the time."""
    scale = dpi / INCH
    # PDFium rounds up, so that 825.0001 pixels would become 826.
    excess = [ceil(side * scale) > max(1, round(side * scale)) for side in page.get_size()]
    right, bottom = (0.5 / scale if each else 0 for each in excess)
    bitmap = page.render(scale=scale, crop=(0, bottom, right, 0), grayscale=is_grey, rev_byteorder=True)
    image: Image.Image = bitmap.to_pil()
    return image


def _in_one_channel(image: Image.Image) -> Image.Image | None:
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
        image = _in_one_channel(image) or image.quantize(_PREVIEW_COLOURS, Image.Quantize.MAXCOVERAGE)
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
    image = image if is_grey else _in_one_channel(image) or image
    if is_round:
        # Drawn large and reduced, for a smooth edge.
        disc = Image.new("L", (4 * image.width, 4 * image.height))
        ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
        image.putalpha(disc.reduce(4))
    image.save(target, "PNG", dpi=(dpi, dpi), compress_type=_packing(image))


def _packing(image: Image.Image) -> int:
    """Line art is mostly runs of one grey, which pack as small this way and three times as fast."""
    return zlib.Z_RLE if image.mode == "L" else zlib.Z_DEFAULT_STRATEGY


def prepare_picture(path: Path, width_pt: float, height_pt: float, covers: bool = False) -> PreparedPicture:
    """A picture upright, on white, and no finer than 300 dpi when it is fitted whole inside the box.

    One that `covers` the box is sized to fill it instead.
    Any other SVG is drawn at 600 dpi, for the sake of its fine lines.
    """
    is_svg = path.suffix.lower() == ".svg" and path.is_file()
    fineness = PRINT_DPI * _SVG_OVERSIZE if covers else _SVG_DPI
    found: list[Problem] = []
    image, is_photo = (_drawn(path, width_pt, height_pt, fineness), False) if is_svg else _read(path, found)
    dpi = INCH * (min if covers else max)(image.width / width_pt, image.height / height_pt)
    if is_svg and covers and dpi < PRINT_DPI:
        # Its shape was not known until it was drawn.
        grown = min(PRINT_DPI / dpi, _MOST_SVG_GROWTH)
        image, dpi = _drawn(path, width_pt * grown, height_pt * grown, fineness), dpi * grown
    if dpi > PRINT_DPI and (covers or not is_svg):
        width, height = (max(1, round(side * PRINT_DPI / dpi)) for side in image.size)
        image = image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=3)
    if round(dpi) < COARSE_DPI:
        warning = Problem(
            f"The picture is {image.width} × {image.height} pixels, "
            f"so it prints at {dpi:.0f} dpi and will look coarse.",
            Place(str(path)),
            f"Use one at least {image.width * COARSE_DPI / dpi:.0f} pixels wide.",
        )
        found.append(warning)
    data = BytesIO()
    # Line art would blur as a JPEG, and a photograph would swell as a PNG.
    image.save(data, "JPEG" if is_photo else "PNG", quality=90)
    return PreparedPicture(data.getvalue(), "image/jpeg" if is_photo else "image/png", *image.size, found)


def _drawn(path: Path, width_pt: float, height_pt: float, dpi: float) -> Image.Image:
    from kitgen.press.svg_files import svg_as_png

    width, height = (max(1, round(side * dpi / INCH)) for side in (width_pt, height_pt))
    with Image.open(BytesIO(svg_as_png(path, width, height))) as image:
        flat = _on_white(image)
    return _in_one_channel(flat) or flat


def _read(path: Path, found: list[Problem]) -> tuple[Image.Image, bool]:
    """The picture upright and on white, and whether it is a photograph."""
    place = Place(str(path))
    if not path.is_file():
        raise error("There is no such picture.", place, "Check the file's name and folder.")
    try:
        # Given a name, Pillow maps the file into memory, and then shreds a TIFF that lies on its side.
        with _strict_and_quiet(), path.open("rb") as file, Image.open(file, formats=_FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise _too_large(place)
            upright, is_photo = ImageOps.exif_transpose(image), image.format in _PHOTO_FORMATS
            try:
                return _on_white(upright, image.info.get("icc_profile")), is_photo
            except ImageCms.PyCMSError:
                cause = (
                    "The picture's colour profile is damaged or does not fit it, so its colours may be off."
                )
                found.append(Problem(cause, place, "Save it again as sRGB."))
                return _on_white(upright), is_photo
    except Image.DecompressionBombError:
        raise _too_large(place) from None
    except PermissionError:
        raise error("The picture cannot be opened.", place, "Check the file's permissions.") from None
    except (OSError, SyntaxError, ValueError):
        hint = "Save it again as a PNG, JPEG, GIF, WebP, BMP, TIFF or SVG."
        raise error("This file is not a picture that kitgen reads, or it is damaged.", place, hint) from None


@contextmanager
def _strict_and_quiet() -> Iterator[None]:
    # Importing WeasyPrint tells Pillow to accept a picture that is cut short.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        # Pillow warns of huge pictures and damaged camera notes; the first is our error, the second harmless.
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient


def _too_large(place: Place) -> KitgenError:
    hint = "Scale it down: 9 million are enough for a whole page."
    return error(f"The picture has more than {MOST_MEGAPIXELS} million pixels.", place, hint)


def _on_white(image: Image.Image, profile: bytes | None = None) -> Image.Image:
    image = _in_eight_bits(image)
    opacity = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    colours = image if image.mode == "CMYK" else image.convert(mode)
    flat = Image.new(mode, image.size, "white")
    flat.paste(_in_srgb(colours, profile) if profile else colours, mask=opacity)
    return flat


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Converting a deep picture directly would clip nearly all of it to white, or round it to black."""
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda value: value / 257).convert("L")
    if image.mode == "F":
        # White is 1 by custom, but some programs keep the range of the picture that they converted.
        brightest = cast(float, image.getextrema()[1])
        white = 1 if brightest < 2 else 255 if brightest < 256 else 65535
        return image.point(lambda value: value * (255 / white) + 0.5).convert("L")
    return image


def _in_srgb(image: Image.Image, embedded: bytes) -> Image.Image:
    """The colours that its profile says it has."""
    srgb = ImageCms.createProfile("sRGB")
    return ImageCms.profileToProfile(image, BytesIO(embedded), srgb, outputMode="RGB") or image
