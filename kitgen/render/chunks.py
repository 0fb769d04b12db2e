"""Turns a few items into one PDF of finished pages."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pikepdf import Pdf

from kitgen.art.catalogue import ARTISTS
from kitgen.art.drawing import Colour
from kitgen.press import bleed
from kitgen.press.pdf import write_pdf
from kitgen.press.refs import TableMark
from kitgen.press.sizes import Size
from kitgen.press.stamps import Stamps, stamp_name
from kitgen.press.streams import share_resources
from kitgen.problems import Problem
from kitgen.render.field_places import field_faults, form_fields
from kitgen.render.fitting import Fitter, Fitting
from kitgen.render.page_geometry import NO_DRAWING, PageGeometry
from kitgen.render.pieces import Chunk, Proof, Stock
from kitgen.words import match

_MOST_FAULTS_AN_ITEM = 3
_SEEDLESS = ("frame", "plaque", "shield")


def set_chunk(fitter: Fitter, chunk: Chunk) -> tuple[list[Proof], list[str]]:
    """Writes the pages, and gives each item's proof and whatever else the engine complained of."""
    fittings = fitter.fit(chunk.items, chunk.stock)
    if pages := [page for fitting in fittings for page in fitting.pages]:
        with fitter.engine.write(pages) as pdf:
            if chunk.stock.is_card:
                share_resources(pdf)
            _add_drawings(pdf, fittings)
            _add_table_marks(
                pdf, [each.item.table_mark for each in fittings for _ in each.pages], chunk.stock.page
            )
            write_pdf(pdf, chunk.target)
    complaints = fitter.engine.take_messages()
    if any(fitting.missing_glyphs for fitting in fittings):
        complaints = [complaint for complaint in complaints if ".notdef" not in complaint]
    return [_proof(fitting, chunk.stock) for fitting in fittings], complaints


def _proof(fitting: Fitting, stock: Stock) -> Proof:
    most = fitting.fits[0].pages
    hint = fitting.item.if_too_long if most and len(fitting.pages) > most else ""
    faults = [(page, Problem(fault, hint=hint)) for page, fault in fitting.faults[:_MOST_FAULTS_AN_ITEM]]
    pages, size = fitting.geometries, fitting.fits[0].size
    if stock.is_fillable:
        faults += [(at, Problem(each)) for at, page in enumerate(pages) for each in field_faults(page)]
    fields = [form_fields(page, size) if stock.is_fillable else () for page in pages]
    return Proof([tuple(page.bookmarks) for page in pages], faults + fitting.missing_glyphs, fields)


def _add_drawings(pdf: Pdf, fittings: Sequence[Fitting]) -> None:
    """Draws the art straight into the PDF: as SVG it would cost more than all of a card's text."""
    addresses = {digest: address for each in fittings for digest, address in each.page_pictures.items()}
    geometries = [page for each in fittings for page in each.geometries]
    stamps, pictures = Stamps(pdf), bleed.pictures_in(pdf, addresses)
    for page, geometry in zip(pdf.pages, geometries, strict=False):
        contents, drawn = page.Contents, _drawings(geometry)
        contents.write(b"q\n" + contents.read_bytes() + b"\nQ\n" + drawn.operators.encode("ascii"))
        stamps.supply(page, drawn.stamps)
        for spot in geometry.spots:
            if spot.kind == bleed.KIND:
                bleed.lay_under(pictures, page, Size(geometry.width, geometry.height), spot.seed)


def _add_table_marks(pdf: Pdf, marks: Sequence[TableMark | None], card: Size) -> None:
    """Added afterwards, so that a card has its mark whatever its template."""
    for mark in dict.fromkeys(filter(None, marks)):
        # ReportLab is slow to load, and only a convention needs it here.
        from kitgen.press.sorting_labels import add_label, table_label

        label = table_label(pdf, card, mark)
        for page, wanted in zip(pdf.pages, marks, strict=False):
            if wanted == mark:
                add_label(page, label)


class _Drawn(NamedTuple):
    operators: str
    stamps: dict[str, str]
    """The operators of each picture that they call for by name."""


def _drawings(page: PageGeometry) -> _Drawn:
    placed = []
    stamps: dict[str, str] = {}
    for kind, seed, (left, top, right, bottom), ink in page.spots:
        if kind not in (NO_DRAWING, bleed.KIND) and right - left >= 1 and bottom - top >= 1:
            drawn = _drawing(kind, "" if kind in _SEEDLESS else seed, right - left, bottom - top, ink)
            placed.append(f"q 1 0 0 -1 {left:.2f} {page.height - top:.2f} cm\n{drawn.operators}\nQ")
            stamps |= drawn.stamps
    return _Drawn("\n".join(placed), stamps)


@lru_cache(maxsize=48)
def _drawing(kind: str, seed: str, width: float, height: float, ink: Colour) -> _Drawn:
    """Frames, plaques and tick boxes come again on every page."""
    artist = ARTISTS.get(kind) or ARTISTS[match(kind, ARTISTS, "drawing")]
    stamps: dict[str, str] = {}

    def call(operators: str) -> str:
        name = stamp_name(operators)
        stamps[name] = operators
        return f"{name} Do"

    return _Drawn(artist(seed, width, height).operators(ink, call), stamps)
