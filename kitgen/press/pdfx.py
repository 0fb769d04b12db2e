"""Rewrites a PDF of ours to PDF/X-1a:2003: CMYK alone, no transparency, and a named printing condition."""

from collections import defaultdict
from io import BytesIO
from pathlib import Path
from typing import cast

from fontTools.ttLib import TTFont
from pikepdf import (
    Array,
    ContentStreamInstruction,
    Dictionary,
    Name,
    Object,
    ObjectStreamMode,
    Operator,
    Page,
    Pdf,
    PdfImage,
    Stream,
    parse_content_stream,
    unparse_content_stream,
)
from PIL import Image
from pypdfium2 import PdfDocument

from kitgen.press.images import render
from kitgen.press.inks import in_inks, inks_of
from kitgen.press.pdf import size_of
from kitgen.press.pdf_fonts import embedded_file
from kitgen.press.picture_streams import image_stream
from kitgen.press.streams import form_stream

FLAT_DPI = 600
_DATE = "D:20000101000000Z"
"""The standard wants dates, and the same input must give the same bytes."""
_COLOURS = {"g": "k", "rg": "k", "k": "k", "G": "K", "RG": "K", "K": "K"}
_NOT_CONVERTED = ("cs", "CS", "sh", "INLINE IMAGE")
"""Patterns, gradients and colours in other spaces, which only a user's template can ask for."""
_TAGS = ("BMC", "BDC", "EMC")
_OPAQUE = {"/ca": 1, "/CA": 1, "/Type": Name.ExtGState}


class _NeedsFlattening(Exception):
    """The page draws something that cannot be kept as it is."""


def convert(path: Path) -> int:
    """Gives the number of pages that had to become pictures."""
    original = path.read_bytes()
    with Pdf.open(BytesIO(original)) as pdf, PdfDocument(original) as document:
        converter, flat = _Converter(pdf), dict[tuple[int, int], Object]()
        flattened = 0
        for index, page in enumerate(pdf.pages):
            try:
                contents, page.obj.Resources = converter.drawing(page)
            except _NeedsFlattening:
                flattened += 1
                # Every back, and each copy of a card, is the same artwork.
                key, size = page.Resources.XObject.Art0.objgen, size_of(page)
                if key not in flat:
                    flat[key] = _picture(pdf, render(document[index], FLAT_DPI))
                contents = f"q {size.width:.3f} 0 0 {size.height:.3f} 0 0 cm /Flat Do Q".encode("ascii")
                page.obj.Resources = Dictionary(XObject=Dictionary(Flat=flat[key]))
            page.obj.Contents = pdf.make_stream(b"0 0 0 1 k 0 0 0 1 K\n" + contents)
        _declare(pdf)
        written = BytesIO()
        pdf.save(
            written, force_version="1.3", object_stream_mode=ObjectStreamMode.disable, deterministic_id=True
        )
    path.write_bytes(written.getbuffer())
    return flattened


def _declare(pdf: Pdf) -> None:
    # These are newer than PDF 1.3.
    del pdf.Root[Name.Lang], pdf.Root[Name.ViewerPreferences]
    pdf.docinfo[Name.GTS_PDFXVersion] = "PDF/X-1a:2003"
    pdf.docinfo[Name.Trapped] = Name("/False")
    pdf.docinfo[Name.CreationDate] = pdf.docinfo[Name.ModDate] = _DATE
    # A condition that is in the ICC's registry needs no profile in the file.
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier="CGATS TR 001",
        RegistryName="http://www.color.org",
        Info="U.S. Web Coated (SWOP) v2",
    )
    pdf.Root.OutputIntents = Array([intent])


class _Converter:
    """Makes each form and picture anew, with only the resources that it uses, so no RGB is left behind."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._made: dict[tuple[int, int], Object] = {}

    def drawing(self, owner: Page | Object) -> tuple[bytes, Dictionary]:
        """The commands of a page or a form, and their resources."""
        resources = owner.get(Name.Resources, Dictionary())
        used: dict[str, dict[str, Object]] = defaultdict(dict)
        commands = []
        for command in parse_content_stream(owner):
            operator = str(command.operator)
            if operator in _NOT_CONVERTED:
                raise _NeedsFlattening
            if operator in _COLOURS:
                inks = [round(each, 4) for each in inks_of([float(part) for part in command.operands])]
                command = ContentStreamInstruction(inks, Operator(_COLOURS[operator]))
            elif operator == "gs":
                state = resources.ExtGState[str(command.operands[0])]
                if any(_OPAQUE.get(key) != value for key, value in state.items()):
                    raise _NeedsFlattening
            elif operator == "Tf":
                name = str(command.operands[0])
                used["/Font"][name] = _in_an_old_format(resources.Font[name])
            elif operator == "Do":
                name = str(command.operands[0])
                used["/XObject"][name] = self._object(resources.XObject[name])
            if operator != "gs" and operator not in _TAGS:
                commands.append(command)
        return unparse_content_stream(commands), Dictionary(dict(used))

    def _object(self, old: Object) -> Object:
        if old.objgen not in self._made:
            if any(key in old for key in (Name.Group, Name.SMask, Name.Mask, Name.Decode, Name.ImageMask)):
                raise _NeedsFlattening
            if old.Subtype == Name.Image:
                new = _picture(self._pdf, PdfImage(cast(Stream, old)).as_pil_image())
            else:
                contents, resources = self.drawing(old)
                new = form_stream(self._pdf, contents, old.BBox, resources)
                if Name.Matrix in old:
                    new.Matrix = old.Matrix
            self._made[old.objgen] = new
        return self._made[old.objgen]


def _in_an_old_format(font: Object) -> Object:
    """PDF 1.3 takes the outlines of an OpenType font, but not the file round them."""
    file = embedded_file(font)
    if file is None:
        raise _NeedsFlattening
    if file.get(Name.Subtype) == Name.OpenType:
        file.write(TTFont(BytesIO(file.read_bytes())).reader["CFF "])
        file.Subtype = Name.CIDFontType0C
    return font


def _picture(pdf: Pdf, picture: Image.Image) -> Object:
    """Never a JPEG, whose errors could put colour into black or pass the limit of ink."""
    return image_stream(pdf, in_inks(picture))
