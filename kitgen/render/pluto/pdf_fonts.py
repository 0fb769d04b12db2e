"""Gives every glyph in PlutoPrint's PDF its letters, so that all text can be searched, copied and checked.

PlutoPrint names a glyph by the first character that its font maps to it. Small capitals, lining figures and
most ligatures have none, so we find their outlines in the whole font and ask what they are substitutes for.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping
from functools import cache, cached_property
from io import BytesIO
from typing import Any

from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._g_l_y_f import Glyph
from pikepdf import Name, Object

from kitgen.immutable import immutable
from kitgen.render.fonts import Fonts, character_map
from kitgen.render.page_geometry import NO_LETTER

_ENTRY = re.compile(r"<([0-9a-f]+)> <([0-9a-f]+)>")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_COMPOSITE = b"\xff"
"""Starts a TrueType glyph that is made of others, as its count of outlines is then negative."""
_HEADER = 10
"""The bytes of a TrueType glyph that give its bounds."""


@immutable(eq=False)
class PdfFont:
    """A code is held as the character of that number."""

    letters: dict[int, str]
    widths: Mapping[str, float]
    is_wide: bool
    """Whether a code takes two bytes."""

    def codes(self, digits: str) -> str:
        return bytes.fromhex("".join(digits.split())).decode("utf-16-be" if self.is_wide else "latin-1")


def mend_font(font: Object, fonts: Fonts, used: Collection[str]) -> PdfFont:
    """Rewrites the font's map to Unicode. Where a glyph has two meanings, the `used` letters decide."""
    head, begin, entries = font.ToUnicode.read_bytes().decode("ascii").partition("endcodespacerange")
    letters = {
        int(code, 16): bytes.fromhex(text).decode("utf-16-be") for code, text in _ENTRY.findall(entries)
    }
    is_wide = Name.DescendantFonts in font
    whole = fonts.named(str(font.get(Name.BaseFont, "")).rpartition("+")[2])
    if whole is not None:
        glyphs = whole_font(whole)
        subset = _Subset(font.DescendantFonts[0]) if is_wide else None
        for code, text in letters.items():
            if text == NO_LETTER and subset:
                meanings = glyphs.meanings_of(subset.shape(code), subset.widths[code])
            else:
                meanings = glyphs.sharing(text)
            meanings = [each.translate(_LIGATURES) for each in meanings or [text]]
            letters[code] = next((each for each in meanings if each in used), meanings[0])

    def entry(found: re.Match[str]) -> str:
        return f"<{found[1]}> <{letters[int(found[1], 16)].encode('utf-16-be').hex()}>"

    font.ToUnicode.write((head + begin + _ENTRY.sub(entry, entries)).encode("ascii"))
    first, widths = font.DescendantFonts[0].W if is_wide else (font.FirstChar, font.Widths)
    by_code = {chr(code): float(width) for code, width in enumerate(widths, int(first))}
    return PdfFont(letters, defaultdict(float, by_code), is_wide)


class _Subset:
    """The glyphs that the PDF holds, by their codes."""

    def __init__(self, font: Object) -> None:
        self._descriptor = font.FontDescriptor
        self.widths = [float(width) for width in font.W[1]]

    def shape(self, code: int) -> Hashable:
        if Name.FontFile2 in self._descriptor:
            return self._truetype.shape(code)
        return _drawn_shape(self._compact.CharStrings[self._compact.charset[code]])

    @cached_property
    def _truetype(self) -> "_Outlines":
        return _Outlines(TTFont(BytesIO(self._descriptor.FontFile2.read_bytes())))

    @cached_property
    def _compact(self) -> Any:
        # Slow to import, and only a user's font may need it.
        from fontTools.cffLib import CFFFontSet

        fonts = CFFFontSet()
        fonts.decompile(BytesIO(self._descriptor.FontFile3.read_bytes()), None)
        return fonts[0]


class _WholeFont:
    def __init__(self, font: TTFont) -> None:
        self._font = font
        self._letters: dict[str, str] = defaultdict(str)
        for code, name in sorted(character_map(font).items()):
            self._letters[name] += chr(code)
        self._found: dict[Hashable, list[str]] = {}

    def read_ahead(self) -> None:
        """Reads all that finding a glyph's meaning takes."""
        self._shape(next(iter(self._unmapped.values()))[0])

    def sharing(self, text: str) -> list[str]:
        """The characters that have the same glyph as this one."""
        return list(self._letters.get(character_map(self._font).get(ord(text[0]), ""), ""))

    def meanings_of(self, shape: Hashable, width: float) -> list[str]:
        if shape not in self._found:
            near = [name for near in (-1, 0, 1) for name in self._unmapped[round(width) + near]]
            self._found[shape] = [
                text for name in near if self._shape(name) == shape and (text := self._meaning(name))
            ]
        return self._found[shape]

    @cached_property
    def _unmapped(self) -> dict[int, list[str]]:
        """The glyphs that no character maps to, by their widths in thousandths of an em."""
        names = defaultdict(list)
        scale = 1000 / self._font["head"].unitsPerEm
        # Read apart from the font, which would keep the whole table.
        metrics = newTable("hmtx")
        metrics.decompile(self._font.reader["hmtx"], self._font)
        for name, (width, _) in metrics.metrics.items():
            if name not in self._letters:
                names[round(width * scale)].append(name)
        return names

    @cached_property
    def _truetype(self) -> "_Outlines":
        return _Outlines(self._font)

    def _shape(self, name: str) -> Hashable:
        if "glyf" in self._font:
            return self._truetype.shape(self._font.getGlyphID(name))
        return _drawn_shape(self._font.getGlyphSet()[name])

    def _meaning(self, name: str, seen: frozenset[str] = frozenset()) -> str:
        """A name such as "a.sc" or "f_j" says it, and is far quicker to read than the substitutions."""
        if name in self._letters:
            return self._letters[name][0]
        if name == ".notdef" or name in seen:
            return ""
        parts = name.partition(".")[0].split("_")
        if all(part in self._letters for part in parts):
            return "".join(self._letters[part][0] for part in parts)
        # Slow to import, and our own fonts seldom need it.
        from fontTools import agl

        return str(agl.toUnicode(name)) or "".join(
            self._meaning(part, seen | {name}) for part in self._originals.get(name, ())
        )

    @cached_property
    def _originals(self) -> dict[str, list[str]]:
        lookups = self._font["GSUB"].table.LookupList.Lookup if "GSUB" in self._font else []
        tables = (getattr(table, "ExtSubTable", table) for lookup in lookups for table in lookup.SubTable)
        return dict(reversed([pair for table in tables for pair in _substitutes(table)]))


whole_font = cache(_WholeFont)


def _substitutes(table: Any) -> Iterator[tuple[str, list[str]]]:
    """Each glyph that a table puts in, with those that it takes out."""
    for original, new in (getattr(table, "mapping", None) or getattr(table, "alternates", {})).items():
        yield from ((name, [original]) for name in ([new] if isinstance(new, str) else new))
    for first, ligatures in getattr(table, "ligatures", {}).items():
        yield from ((ligature.LigGlyph, [first, *ligature.Component]) for ligature in ligatures)


class _Outlines:
    """A TrueType font's glyphs as bytes. As fontTools' objects they would take megabytes."""

    def __init__(self, font: TTFont) -> None:
        self._starts, self._data = font["loca"].locations, font.reader["glyf"]
        # An empty table, in which each component's name is its number.
        self._numbers = newTable("glyf")
        self._numbers.glyphOrder = range(len(self._starts))

    def shape(self, number: int) -> Hashable:
        """A subset copies a glyph's bytes, but for its padding and the numbers of its components."""
        data: bytes = self._data[self._starts[number] : self._starts[number + 1]]
        if data.startswith(_COMPOSITE) and (parts := Glyph(data).getComponentNames(self._numbers)):
            return data[:_HEADER], *map(self.shape, parts)
        return data.rstrip(b"\0")


def _drawn_shape(glyph: Any) -> Hashable:
    pen = RecordingPen()
    glyph.draw(pen)
    return tuple(pen.value)
