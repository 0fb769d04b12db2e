"""Finds the fonts of a PDF, and names their subsets."""

import re
from collections.abc import Iterator
from hashlib import sha256

from pikepdf import Dictionary, Name, Object, Pdf

_FILES = (Name.FontFile, Name.FontFile2, Name.FontFile3)
_RESOURCES = Name.Resources
_KINDS = (Name.Font, Name.XObject, Name.Pattern)
_SUBSET = re.compile(rb"/[A-Z]{6}(\+.*)")


def fonts_of(owner: Object, seen: set[tuple[int, int]]) -> Iterator[Object]:
    """The fonts of a page and of all that it draws, leaving out those already seen."""
    resources = owner.get(_RESOURCES)
    if resources is None or not _is_new(resources, seen):
        return
    for kind in _KINDS:
        group = resources.get(kind)
        if group is None or not _is_new(group, seen):
            continue
        is_font = kind == Name.Font
        for _, item in group.items():
            if not _is_new(item, seen):
                continue
            if is_font:
                yield item
            yield from fonts_of(item, seen)


def embedded_file(font: Object) -> Object | None:
    descriptor = _with_glyphs(font).get(Name.FontDescriptor, Dictionary())
    return next((descriptor[key] for key in _FILES if key in descriptor), None)


def tag_subsets(pdf: Pdf) -> None:
    """Gives each subset a tag made from its bytes.

    WeasyPrint and ReportLab give all subsets of a font one tag. A print shop's software may take two fonts
    of one name for the same, and drop the letters that the first lacks.
    """
    seen: set[tuple[int, int]] = set()
    for font in [font for page in pdf.pages for font in fonts_of(page.obj, seen)]:
        file = embedded_file(font)
        if file is None or not (subset := _SUBSET.fullmatch(font.BaseFont.unparse())):
            continue
        tag = bytes(ord("A") + byte % 26 for byte in sha256(file.read_bytes()).digest()[:6])
        name, inner = Object.parse(b"/" + tag + subset[1]), _with_glyphs(font)
        font.BaseFont = inner.BaseFont = inner.FontDescriptor.FontName = name


def _with_glyphs(font: Object) -> Object:
    return font.DescendantFonts[0] if Name.DescendantFonts in font else font


def _is_new(item: Object, seen: set[tuple[int, int]]) -> bool:
    if not item.is_indirect:
        return True
    new = item.objgen not in seen
    seen.add(item.objgen)
    return new
