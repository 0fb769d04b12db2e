"""Small labels by which a convention's cards and booklets are sorted once they are printed."""

from io import BytesIO

from pikepdf import Name, Object, Page, Pdf

from kitgen.phrases import say
from kitgen.press.pdf import size_of
from kitgen.press.pen import BOLD, Pen, has_glyphs, text_width
from kitgen.press.refs import TableMark
from kitgen.press.sizes import Size

_SIZE = 6
_BASELINE = 9
"""On the line of a card's frame, which is as near the cut as a shop allows."""
_CORNERS = 48
_STAPLES = 50


def table_label(pdf: Pdf, card: Size, mark: TableMark) -> Object:
    """A form for `add_label`. A name that cannot be lettered gives way to the table's number."""
    fits = has_glyphs(mark.name, BOLD) and text_width(mark.name, _SIZE, BOLD) <= card.width - _CORNERS
    text = mark.name if fits else say("Table $n", n=mark.number)
    width = text_width(text, _SIZE, BOLD) + _SIZE
    pen = Pen(card)
    pen.setFillGray(1)
    pen.rect((card.width - width) / 2, _BASELINE - 2, width, _SIZE + 0.5, stroke=0, fill=1)
    pen.setFillGray(0)
    pen.write((card.width / 2, _BASELINE), text, _SIZE, BOLD, anchor=0.5)
    return _form(pdf, pen)


def mark_spine(pdf: Pdf, page: Page, text: str, owner: str) -> None:
    """Letters the outside of a booklet, on the back cover between the staples."""
    sheet = size_of(page)
    whole = f"{text} · {owner}"
    fits = has_glyphs(whole) and text_width(whole, _SIZE) <= sheet.height / 2 - _STAPLES
    pen = Pen(sheet)
    pen.write((sheet.width / 2 - 4, sheet.height / 2), whole if fits else text, _SIZE, anchor=0.5, angle=90)
    add_label(page, _form(pdf, pen))


def add_label(page: Page, form: Object) -> None:
    # Cards may share their list of resources, so each form has a name of its own.
    name = page.add_resource(form, Name.XObject, Name(f"/SortingMark{form.objgen[0]}"))
    page.contents_add(f"\nq {name} Do Q".encode("ascii"))
    page.contents_coalesce()


def _form(pdf: Pdf, pen: Pen) -> Object:
    # Not closed, because qpdf reads its font only as it saves.
    source = Pdf.open(BytesIO(pen.finish()))
    return pdf.copy_foreign(source.pages[0].as_form_xobject())
