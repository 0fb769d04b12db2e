"""Makes a user's picture ready to print."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import cast

from PIL import Image, ImageCms, ImageFile, ImageOps

from kitgen.immutable import immutable
from kitgen.press.images import PRINT_DPI, in_one_channel
from kitgen.press.sizes import INCH, Size
from kitgen.problems import KitgenError, Place, Problem, error

COARSE_DPI = 150
_SVG_DPI = 600
_SHAPE_DPI = 40
"""An SVG's shape is not known until it is drawn, so it is first drawn small."""
_MOST_SVG_GROWTH = 2
MOST_MEGAPIXELS = 80
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_PHOTO_FORMATS = ("JPEG", "MPO")
_PNG_PACKING = 4
"""Of nine levels. The usual one takes over twice as long on a photograph, and saves little."""


@immutable
class WantedPicture:
    path: Path
    box: Size
    covers: bool = False
    """Whether it is to fill the box, and not to fit whole inside it."""

    @property
    def is_svg(self) -> bool:
        return self.path.suffix.lower() == ".svg" and self.path.is_file()


@immutable
class PreparedPicture:
    data: bytes
    mime: str
    width_px: int
    height_px: int
    warnings: Sequence[Problem]


def prepare_picture(wanted: WantedPicture) -> PreparedPicture:
    """A picture upright, on white, and no finer than 300 dpi in its box.

    An SVG that need not cover its box is drawn at 600 dpi, for the sake of its fine lines.
    """
    path, box = wanted.path, wanted.box
    found: list[Problem] = []
    if wanted.is_svg:
        image = (
            _drawn(path, _to_cover(path, box), PRINT_DPI) if wanted.covers else _drawn(path, box, _SVG_DPI)
        )
        is_photo = False
    else:
        image, is_photo = _read(path, ceil(max(box.width, box.height) * PRINT_DPI / INCH), found)
    dpi = INCH * (min if wanted.covers else max)(image.width / box.width, image.height / box.height)
    if dpi > PRINT_DPI and not wanted.is_svg:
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
    image.save(data, "JPEG" if is_photo else "PNG", quality=90, compress_level=_PNG_PACKING)
    return PreparedPicture(data.getvalue(), "image/jpeg" if is_photo else "image/png", *image.size, found)


def _to_cover(path: Path, box: Size) -> Size:
    """A space in which an SVG, when it is fitted whole, grows large enough to cover the box."""
    small = _drawn(path, box, _SHAPE_DPI)
    if small.width / small.height > box.width / box.height:
        return Size(_MOST_SVG_GROWTH * box.width, box.height)
    return Size(box.width, _MOST_SVG_GROWTH * box.height)


def _drawn(path: Path, box: Size, dpi: float) -> Image.Image:
    from kitgen.press.svg_files import svg_as_png

    width, height = (max(1, round(side * dpi / INCH)) for side in (box.width, box.height))
    with Image.open(BytesIO(svg_as_png(path, width, height))) as image:
        flat = image.convert("RGB")
    return in_one_channel(flat) or flat


def _read(path: Path, wanted_px: int, found: list[Problem]) -> tuple[Image.Image, bool]:
    """The picture upright and on white, and whether it is a photograph.

    A JPEG is read at a half, a quarter or an eighth of its size, if both its sides keep `wanted_px`.
    """
    place = Place(str(path))
    if not path.is_file():
        raise error("There is no such picture.", place, "Check the file's name and folder.")
    try:
        # Given a name, Pillow maps the file into memory, and then shreds a TIFF that lies on its side.
        with strict_and_quiet(), path.open("rb") as file, Image.open(file, formats=_FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise _too_large(place)
            image.draft(None, (wanted_px, wanted_px))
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
def strict_and_quiet() -> Iterator[None]:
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
