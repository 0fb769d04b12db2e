"""Puts drawings into a PDF, for its pages to call on."""

from typing import Final

from pikepdf import Name, Object, Pdf

PACKING: Final = 4
"""Of zlib's nine levels. The usual one takes nearly half as long again, and saves only a fiftieth."""
_XOBJECT, _FORM = Name.XObject, Name.Form


def form_stream(pdf: Pdf, operators: bytes, box: object, resources: object) -> Object:
    return as_form(pdf.make_stream(operators), box, resources)


def as_form(stream: Object, box: object, resources: object) -> Object:
    """Makes a stream of drawing commands into a form, which pages can call on."""
    entries = stream.stream_dict
    entries["/Type"], entries["/Subtype"] = _XOBJECT, _FORM
    entries["/BBox"], entries["/Resources"] = box, resources
    return stream


def share_resources(pdf: Pdf) -> None:
    """Pages that list the same fonts and pictures get one list, which is then copied and searched once."""
    lists: dict[bytes, Object] = {}
    for page in pdf.pages:
        own = page.obj["/Resources"]
        page.obj["/Resources"] = lists.setdefault(own.unparse(resolved=True), indirect(pdf, own))


def indirect(pdf: Pdf, item: Object) -> Object:
    """`make_indirect` would copy one that is so already."""
    return item if item.is_indirect else pdf.make_indirect(item)
