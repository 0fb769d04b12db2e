"""Turns a user's SVG into pixels. It is shown no file and no address, and no layout engine sees it."""

import re
from pathlib import Path

import resvg_py
from lxml import etree

from kitgen import bundled
from kitgen.problems import KitgenError, Place, error

MOST_MEGABYTES = 20
_LOADERS = ("{*}image", "{*}feImage", "{*}use")
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|gif|webp);base64,[\sA-Za-z0-9+/=]*")


def own_svg_as_png(svg: str, width_px: int, height_px: int) -> bytes:
    """A drawing of kitgen's that holds no text."""
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=svg, width=width_px, height=height_px, dpi=72, skip_system_fonts=True
        )
    )


def svg_as_png(path: Path, width_px: int, height_px: int) -> bytes:
    """On white, and fitted whole inside that many pixels."""
    try:
        return bytes(
            resvg_py.svg_to_bytes(
                svg_string=_self_contained(path),
                width=width_px,
                height=height_px,
                background="white",
                dpi=96,
                skip_system_fonts=True,
                font_dirs=[str(bundled.FONTS)],
                font_family="Alegreya Sans",
                sans_serif_family="Alegreya Sans",
                serif_family="Alegreya",
                cursive_family="Alegreya",
                fantasy_family="Grenze Gotisch",
                monospace_family="Special Elite",
            )
        )
    except PermissionError:
        raise _refusal(path, "The picture cannot be opened.", "Check the file's permissions.") from None
    except (etree.XMLSyntaxError, ValueError, RuntimeError):
        cause = "This file is not an SVG that kitgen reads, or it is damaged."
        raise _refusal(path, cause, "Save it again as a plain SVG, or as a PNG.") from None


def _self_contained(path: Path) -> str:
    if path.stat().st_size > MOST_MEGABYTES * 1_000_000:
        raise _refusal(path, f"This SVG is larger than {MOST_MEGABYTES} MB.", "Save it as a PNG.")
    parser = etree.XMLParser(resolve_entities="internal", no_network=True)
    root = etree.fromstring(path.read_bytes(), parser)
    for element in root.iter(*_LOADERS):
        for attribute, address in element.attrib.items():
            if attribute.endswith("href") and not _is_within(address, element.tag):
                cause = f'This SVG would load "{address[:60]}", and an SVG may load nothing.'
                raise _refusal(path, cause, "Embed its pictures as PNG or JPEG, or save it all as a PNG.")
    return str(etree.tostring(root, encoding="unicode"))


def _is_within(address: str, tag: str) -> bool:
    """Only `use` is sure to take "#name" for a part of the same file."""
    return address.startswith("#") if tag.endswith("use") else bool(_EMBEDDED.fullmatch(address))


def _refusal(path: Path, cause: str, hint: str) -> KitgenError:
    return error(cause, Place(str(path)), hint)
