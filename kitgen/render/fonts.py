"""The fonts that a page may use, which are ours and the user's, and the characters that they have."""

import os
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTCollection, TTFont, TTLibError
from markupsafe import escape

from kitgen import bundled
from kitgen.paths import is_inside
from kitgen.render.pieces import Style

_RULES = """<fontconfig>{folders}<cachedir>{cache}</cachedir>
<match><edit name="hinting" mode="assign"><bool>false</bool></edit></match>
<match><edit name="family" mode="append"><string>Alegreya Sans</string></edit></match></fontconfig>"""
"""Hinting only fits letters to a screen's pixels, and slows PlutoPrint."""
_COLLECTIONS = (".ttc", ".otc")
_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2", *_COLLECTIONS)
_INKLESS = ("Cc", "Cf", "Zs", "Zl", "Zp")


def font_folders(style: Style) -> list[Path]:
    return [bundled.FONTS, *style.fonts, *(folder / "fonts" for folder in style.templates)]


def write_font_rules(style: Style, scratch: Path) -> Path:
    """A fontconfig file that hides the machine's fonts, which would stand in for missing glyphs unasked."""
    folder = scratch.resolve() / f"fonts-{os.getpid()}"
    folder.mkdir(exist_ok=True)
    listed = "".join(f"<dir>{escape(each.resolve())}</dir>" for each in font_folders(style))
    rules = folder / "fonts.conf"
    rules.write_text(_RULES.format(folders=listed, cache=escape(folder)), "utf-8")
    return rules


class Fonts:
    """Reads a font only when it is asked about."""

    def __init__(self, style: Style) -> None:
        # A user's CSS may name a font anywhere among their templates.
        paths = [path for folder in font_folders(style) for path in _font_files(folder)]
        paths += [path for each in style.templates for path in _font_files(each) if is_inside(each, path)]
        self._paths = [path for path in paths if path.is_file()]

    def named(self, postscript_name: str) -> TTFont | None:
        # Our text fonts' files bear their names, and fontTools is slow to load its reader of those.
        if ours := bundled_fonts().get(postscript_name):
            return _opened(ours)[0]
        return next((font for font in self._all() if _postscript_name(font) == postscript_name), None)

    def lacking(self, text: str) -> list[str]:
        """The characters of the text that no font's character map has, in their order."""
        if text.isascii():
            return []
        return [letter for letter in dict.fromkeys(text) if not letter.isascii() and not self._has(letter)]

    def _has(self, letter: str) -> bool:
        if unicodedata.category(letter) in _INKLESS or "VARIATION SELECTOR" in unicodedata.name(letter, ""):
            return True
        # A letter can also be built from its base and its accents, and a no-break hyphen is a hyphen.
        parts = unicodedata.normalize("NFD", letter).replace("\u2011", "\u2010")
        return any(
            ord(letter) in character_map(font) or all(ord(part) in character_map(font) for part in parts)
            for font in self._all()
        )

    def _all(self) -> Iterable[TTFont]:
        return (font for path in self._paths for font in _opened(path))


def _font_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in _SUFFIXES)


@cache
def character_map(font: TTFont) -> dict[int, str]:
    """The name of each character's glyph."""
    return font.getBestCmap() or {}


@cache
def bundled_fonts() -> dict[str, Path]:
    """By their files' names."""
    return {path.stem: path for path in bundled.FONTS.glob("*/*.ttf")}


@cache
def _postscript_name(font: TTFont) -> str:
    return font["name"].getDebugName(6) or ""


@cache
def _opened(path: Path) -> Sequence[TTFont]:
    try:
        return list(TTCollection(path)) if path.suffix.lower() in _COLLECTIONS else [TTFont(path)]
    except TTLibError:
        # Neither engine can use it either, so what it should have supplied is reported as missing.
        return []
