"""Finds the largest type at which each item fits, laying out again only those that did not."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from markupsafe import Markup, escape

from kitgen.phrases import say
from kitgen.plain import Json, as_object
from kitgen.press import bleed
from kitgen.problems import Problem
from kitgen.render.engine import Content, Engine, Layout, Page
from kitgen.render.field_marks import with_field_marks
from kitgen.render.fonts import Fonts
from kitgen.render.glyph_faults import missing_glyphs
from kitgen.render.guessing import may_fit
from kitgen.render.page_faults import lost_text, page_faults
from kitgen.render.page_geometry import PageGeometry
from kitgen.render.pieces import Fit, Item, Stock, Style
from kitgen.render.templates import Templates
from kitgen.render.variables import variables_of
from kitgen.words import count

_FOLIO = Markup(' data-before-page="{}" data-after-page="{}" data-after-pages="{}"')
"""The words of "2 of 3", for the CSS to set round its counters."""


@dataclass
class Fitting:
    """An item on its way down its list of fits, with its latest layout."""

    item: Item
    fits: list[Fit]
    pages: list[Page] = field(default_factory=list)
    faults: list[tuple[int, str]] = field(default_factory=list)
    """Each with the index of its page."""
    missing_glyphs: list[tuple[int, Problem]] = field(default_factory=list)
    html: dict[Fit, str] = field(default_factory=dict)
    page_pictures: dict[str, str] = field(default_factory=dict)
    """The address of each, by the digest that stands for it in the HTML."""
    late_spreads: set[int] = field(default_factory=set)
    """The spreads, counted from 0, that need a page put before them in order to start on the left."""

    @cached_property
    def variables(self) -> dict[str, Json]:
        return {**variables_of(self.item), "drawings": list(self.item.drawings)}

    @property
    def geometries(self) -> list[PageGeometry]:
        return [page.geometry for page in self.pages]


class Fitter:
    def __init__(self, engine: Engine, style: Style) -> None:
        self.engine = engine
        self._templates = Templates(style)
        self._fonts = Fonts(style)

    def fit(self, items: Sequence[Item], stock: Stock) -> list[Fitting]:
        fittings = [Fitting(item, list(item.fits)) for item in items]
        for fitting in fittings:
            self._skip_unlikely_fits(fitting, stock)
        waiting = fittings
        while waiting:
            batches = _batches(waiting, stock)
            self._lay_out(batches, stock)
            if moved := [batch for batch in batches if _move_spreads(batch[0])]:
                self._lay_out(moved, stock)
            waiting = [fitting for fitting in waiting if fitting.faults and _step_down(fitting)]
        return fittings

    def _skip_unlikely_fits(self, fitting: Fitting, stock: Stock) -> None:
        """A card skips the sizes that are plainly too large: a guess costs far less than a layout."""
        fits = fitting.fits
        while stock.is_card and fits[0].size > stock.floor and fits[1:]:
            size = fits[0].size
            # A size that is too large even for an empty card is skipped without filling the template.
            if may_fit("", size, stock.page) and may_fit(self._filled(fitting, stock), size, stock.page):
                break
            del fits[0]

    def _filled(self, fitting: Fitting, stock: Stock) -> str:
        item, fit = fitting.item, fitting.fits[0]
        if fit not in fitting.html:
            page = {"width": stock.page.width, "height": stock.page.height, "shape": stock.shape}
            page |= {"imprint": stock.imprint, "type_size": fit.size, "most": fit.pages}
            page |= {"logo": stock.logo and as_object(stock.logo), "fillable": stock.is_fillable}
            page |= {"late_spreads": sorted(fitting.late_spreads)}
            html = self._templates.fill(item.template, {**fitting.variables, "page": page})
            html = bleed.set_aside(html, fitting.page_pictures)
            fitting.html = {fit: with_field_marks(html) if stock.is_fillable else html}
        return fitting.html[fit]

    def _article(self, number: int, fitting: Fitting, stock: Stock) -> str:
        item, (size, most) = fitting.item, fitting.fits[0]
        classes = f"{'single' if most == 1 else 'continued'} {stock.shape} {'card' if stock.is_card else ''}"
        accent = item.accent and f";--accent:{escape(item.accent)}"
        folio = "" if most == 1 else _FOLIO.format(*say("$page of $pages", page="\n", pages="\n").split("\n"))
        return (
            f'<article data-item="{number}" class="{classes}" style="font-size:{size}pt{accent}"'
            f' data-label="{escape(item.label)}" data-imprint="{escape(stock.imprint)}"{folio}>'
            f"{self._filled(fitting, stock)}</article>"
        )

    def _content(self, batch: list[Fitting], stock: Stock) -> Content:
        body = "".join(self._article(number, fitting, stock) for number, fitting in enumerate(batch))
        return Content(body, batch[0].item.template, batch[0].fits[0].size)

    def _lay_out(self, batches: list[list[Fitting]], stock: Stock) -> None:
        layouts = self.engine.lay_out([self._content(batch, stock) for batch in batches], stock.page)
        for batch, layout in zip(batches, layouts, strict=True):
            self._judge(batch, layout, stock)

    def _judge(self, batch: list[Fitting], layout: Layout, stock: Stock) -> None:
        for fitting in batch:
            fitting.pages = []
        owner = batch[0]
        for page in layout.pages:
            owner = owner if page.geometry.item is None else batch[page.geometry.item]
            owner.pages.append(page)
        hidden = cache(layout.hidden)
        for fitting, source in zip(batch, layout.articles, strict=False):
            pages = fitting.geometries
            fitting.faults = _faults(fitting, stock)
            fitting.missing_glyphs = list(missing_glyphs(source, pages, self._fonts))
            if not fitting.faults and not fitting.missing_glyphs and lost_text(source, pages):
                lost = lost_text(source, pages, hidden())
                fitting.faults = [(0, lost)] if lost else []


def _batches(fittings: list[Fitting], stock: Stock) -> list[list[Fitting]]:
    batches: dict[str | int, list[Fitting]] = {}
    for number, fitting in enumerate(fittings):
        # An item that may run on counts its own pages, so it needs a document to itself.
        shares = stock.is_card and fitting.fits[0].pages == 1
        batches.setdefault(fitting.item.template if shares else number, []).append(fitting)
    return list(batches.values())


def _move_spreads(fitting: Fitting) -> bool:
    """True if any spread started on a right-hand page, so that the item must be laid out again."""
    starts = [
        index
        for index, page in enumerate(fitting.geometries)
        if any(spot.kind == bleed.KIND and spot.seed.startswith("left ") for spot in page.spots)
    ]
    moved: set[int] = set()
    for number, index in enumerate(starts):
        if (index + len(moved)) % 2 == 0:
            moved.add(number)
    if moved:
        fitting.late_spreads, fitting.html = fitting.late_spreads ^ moved, {}
    return bool(moved)


def _faults(fitting: Fitting, stock: Stock) -> list[tuple[int, str]]:
    size, most = fitting.fits[0]
    if not fitting.pages:
        return [(0, "Its template prints nothing.")]
    if most is not None and len(fitting.pages) > most:
        words = sum(len(run.text.split()) for page in fitting.geometries[most:] for run in page.runs)
        over = f"{count(len(fitting.pages) - most, 'page')} (about {count(words, 'word')})"
        return [(most, f"It must fit {count(most, 'page')}, but is {over} over even at {size:g} pt.")]
    return [
        (index, fault)
        for index, page in enumerate(fitting.geometries)
        for fault in page_faults(page, stock.floor, stock.margin)
    ]


def _step_down(fitting: Fitting) -> bool:
    """Moves on to the next fit that stands a chance; False if none is left."""
    tried, *left = fitting.fits
    if not left:
        return False
    # A table row that did not fit may have moved whole, and left the page before it half empty.
    length = sum(page.geometry.filled for page in fitting.pages)
    # Text shrinks at best with the square of its size. Forced breaks spoil that, but only over many pages.
    while len(left) > 1 and left[0].pages == 1 and length * (left[0].size / tried.size) ** 2 > 1.1:
        del left[0]
    fitting.fits = left
    return True
