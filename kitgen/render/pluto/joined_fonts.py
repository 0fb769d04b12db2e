"""Makes one font of the two that cairo writes for each face: one for Latin letters, and one for the rest.

With two, a line changes font at every ligature, figure and small capital. Readers put those fragments in
order from left to right, which scrambles text that is upside down, as half of a mini-zine is.
"""

import re
from collections.abc import Mapping
from io import BytesIO

from fontTools.ttLib import TTFont
from pikepdf import Array, Name, Object

from kitgen.render.pluto.page_text import LITERAL, SHOWN, unescaped
from kitgen.render.pluto.pdf_fonts import PdfFont

_COMMAND = re.compile(rf"/(?P<font>\S+) 1 Tf\n|(?P<shown>{SHOWN.pattern})\n", re.DOTALL)
_COMMANDS = re.compile(rf"(?<=\n)(?:{_COMMAND.pattern})+", re.DOTALL)
_END_OF_SHOWN = re.compile(r"T[Jj]\n")
_STRING = re.compile(LITERAL, re.DOTALL)
_ENTRIES_A_BLOCK = 100


class JoinedFonts:
    def __init__(self, objects: Mapping[str, Object], fonts: Mapping[str, PdfFont]) -> None:
        self._objects = objects
        self._partners: dict[str, str] = {}
        self._codes: dict[str, dict[int, str]] = {}
        self._font = ""
        for name, latin in objects.items():
            partner = f"{name.removesuffix('-0')}-1"
            if partner in objects and latin.Subtype == Name.TrueType:
                self._partners[name] = partner
                self._codes[name] = _join(latin, fonts[name], objects[partner], fonts[partner])

    def rewrite(self, stream: str, resources: Object) -> str:
        """Sets a page in the joined fonts, with one command for each stretch of one face."""
        for name, partner in self._partners.items():
            if f"/{name}" in resources.get(Name.Font, {}):
                del resources.Font[f"/{name}"]
                resources.Font[f"/{partner}"] = self._objects[partner]
        if _END_OF_SHOWN.search(_COMMANDS.sub("", stream)):
            raise ValueError("PlutoPrint wrote text in a form that kitgen does not know.")
        return _COMMANDS.sub(self._merged, stream)

    def _merged(self, commands: re.Match[str]) -> str:
        written, face = [], ""
        for command in _COMMAND.finditer(commands[0]):
            if command["font"]:
                self._font = command["font"]
                if face != (face := self._partners.get(self._font, self._font)):
                    written.append(f"/{face} 1 Tf\n")
                continue
            face = self._partners.get(self._font, self._font)
            strings = command["shown"][:-2].strip().removeprefix("[").removesuffix("]")
            if self._font in self._codes:
                strings = _STRING.sub(self._recoded, strings)
            if written and written[-1].endswith("]TJ\n"):
                written[-1] = f"{written[-1][:-4]} {strings}]TJ\n"
            else:
                written.append(f"[{strings}]TJ\n")
        return "".join(written)

    def _recoded(self, string: re.Match[str]) -> str:
        return f"<{unescaped(string[1]).translate(self._codes[self._font])}>"


def _join(latin: Object, latin_font: PdfFont, wide: Object, wide_font: PdfFont) -> dict[int, str]:
    """Adds the Latin font's glyphs to the wide font, and gives the new hex code of each old code."""
    program = wide.DescendantFonts[0].FontDescriptor.FontFile2
    target, source = _opened(program, "wide"), _opened(latin.FontDescriptor.FontFile2, "latin")
    order = target.getGlyphOrder() + source.getGlyphOrder()
    glyphs, metrics = target["glyf"], target["hmtx"]
    for name in source.getGlyphOrder():
        glyph = source["glyf"].glyphs[name]
        if glyph.getComponentNames(source["glyf"]):
            # Its components are then held by name, and are numbered again as it is saved.
            glyph.expand(source["glyf"])
        glyphs.glyphs[name], metrics[name] = glyph, source["hmtx"][name]
    target.setGlyphOrder(order)
    target.save(saved := BytesIO())
    program.write(saved.getvalue())
    program.Length1 = len(saved.getvalue())

    names, codes = source.getBestCmap(), {}
    for code, letters in latin_font.letters.items():
        number = order.index(names[ord(bytes([code]).decode("cp1252"))])
        wide_font.letters[number], codes[code] = letters, f"{number:04x}"
        wide.DescendantFonts[0].W.extend([number, Array([latin_font.widths[chr(code)]])])
    _write_letters(wide.ToUnicode, wide_font.letters)
    return codes


def _opened(program: Object, prefix: str) -> TTFont:
    font = TTFont(BytesIO(program.read_bytes()), recalcBBoxes=False, recalcTimestamp=False)
    font.setGlyphOrder([f"{prefix}{number}" for number in range(font["maxp"].numGlyphs)])
    return font


def _write_letters(to_unicode: Object, letters: Mapping[int, str]) -> None:
    head, end, rest = to_unicode.read_bytes().decode("ascii").partition("endcodespacerange\n")
    entries = [f"<{code:04x}> <{text.encode('utf-16-be').hex()}>\n" for code, text in letters.items()]
    blocks = (entries[at : at + _ENTRIES_A_BLOCK] for at in range(0, len(entries), _ENTRIES_A_BLOCK))
    listed = "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
    to_unicode.write((head + end + listed + rest[rest.index("endcmap") :]).encode("ascii"))
