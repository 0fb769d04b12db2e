"""One document, laid out and read back until its lines, breaks and page references have settled."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import lxml.etree

from kitgen.press.sizes import Size
from kitgen.render.engine import Content
from kitgen.render.page_geometry import PageGeometry, Rect
from kitgen.render.pluto import margins
from kitgen.render.pluto.books import Books
from kitgen.render.pluto.canvas import Canvas, Draw, Layer, Source, Stack
from kitgen.render.pluto.document import Document, Element, Section
from kitgen.render.pluto.excerpt import LEAD_IN, Excerpt, can_start_excerpt
from kitgen.render.pluto.galley import LENGTH, Galley, needs_galley
from kitgen.render.pluto.geometry import PageReader
from kitgen.render.pluto.hyphens import Hyphens
from kitgen.render.pluto.page_breaks import mend_breaks
from kitgen.render.pluto.page_rules import PageStyle
from kitgen.render.pluto.stand_ins import StandIns
from kitgen.render.pluto.stylesheet import Stylesheet

_PAGES_READ_AHEAD = 2
_MOST_PASSES = 6
"""Filling in a page reference can itself move a heading to another page."""


class Draft:
    def __init__(self, content: Content, size: Size, sheet: Stylesheet, books: Books, draw: Draw) -> None:
        self._size, self._sheet, self._books, self._draw = size, sheet, books, draw
        stand_ins = StandIns(content.body)
        self._css = f"{sheet.css}\nhtml {{ font-size: {content.type_size}pt }}{stand_ins.css}"
        body = self._cut_into_pages(stand_ins.html) if needs_galley(stand_ins.html) else stand_ins.html
        self.document = Document(body, sheet.rules)
        self._hyphens = Hyphens(self.document, self.document.articles)
        self._blank = Stack((), size, frozenset(body), stand_ins.pictures)
        self._links = self.document.links() if sheet.has_page_references else []
        self.stacks = self._paginated()
        """Every page of the latest layout, with its name."""
        self.pages: list[tuple[PageGeometry, list[Source]]] = []
        """Once it has settled."""

    def settle(self, canvas: Canvas) -> dict[int, Stack]:
        """`canvas` has its `stacks` drawn. Gives the margins of each page that has any, still to be drawn."""
        document = self.document
        # This ends: a box is changed only once, and only the passes that change none are counted.
        unsettled, is_first = 0, self._hyphens.are_waiting
        while True:
            reader, styles = self._read(canvas)
            has_new_references = _fill_in_references(self._links, reader)
            if document.break_words(reader.too_narrow):
                pass
            elif has_new_references and is_first:
                # Lines are not fixed until the references have their width.
                is_first = False
            elif self._hyphens.settle(reader.printed):
                pass
            elif mended := mend_breaks(document, reader.texts):
                if len(self.pages) - mended[0][0] > 2 * _PAGES_READ_AHEAD:
                    self._mend_breaks_from(mended[0][0])
            elif not has_new_references:
                break
            elif (unsettled := unsettled + 1) == _MOST_PASSES:
                self._books.resources.messages.append("its page references do not settle")
                break
            self.stacks = self._paginated()
            canvas = self._draw(list(self.stacks))
        return self._margins(_margin_html(document, reader, styles, [page for page, _ in self.pages]))

    def hidden(self) -> Collection[Element]:
        wrappers, cascade = self.document.wrapper.iter_subtree(), self.document.cascade
        return {each.etree_element for each in wrappers if cascade.own(each, "display") == "none"}

    def _read(self, canvas: Canvas) -> tuple[PageReader, list[PageStyle]]:
        reader, styles = PageReader(self.document, self._size), []
        self.pages = []
        for stack, name in self.stacks.items():
            marks, flow = canvas.read(stack), stack.layers[0].flow
            if not self.pages or not reader.is_blank(marks, flow):
                styles.append(self._sheet.pages.style(name, len(self.pages)))
                self.pages.append((reader.read(marks, flow), [Source(canvas, stack)]))
        return reader, styles

    def _cut_into_pages(self, body: str) -> str:
        galley, strip = Galley(), Size(self._size.width, LENGTH)
        document = Document(body, self._sheet.rules, galley.prepare)
        sections = [
            Section(name, texts)
            for name, elements in document.sections()
            if (texts := [each for each in elements if each in galley.texts])
        ]
        measured = []
        for section in sections:
            style = self._sheet.pages.style(section.page_name, 1)
            hyphens, is_settled = Hyphens(document, section.elements), False
            while not is_settled:
                layers = self._books.layers(document.html(section), self._css, strip, style.flow(strip))
                reader = self._read_layers(document, layers, Stack((), strip, frozenset(body), {}))
                is_settled = not (document.break_words(reader.too_narrow) or hyphens.settle(reader.printed))
            measured.append((reader, section.elements, style.flow(self._size).height))
        for each in measured:
            galley.cut(document, *each)
        return document.body()

    def _read_layers(self, document: Document, layers: Sequence[Layer], blank: Stack) -> PageReader:
        stacks = [replace(blank, layers=(layer,)) for layer in layers]
        canvas, reader = self._draw(stacks), PageReader(document, blank.size)
        for stack in stacks:
            reader.read(canvas.read(stack), stack.layers[0].flow)
        return reader

    def _mend_breaks_from(self, start: int) -> None:
        """A long text is read only up to each fault, and laid out again only from the last break forced."""
        document = self.document
        excerpt: Excerpt | None = None

        def laid_out() -> list[Layer]:
            if excerpt is None:
                return [stack.layers[0] for stack in self._paginated()]
            html = document.html(document.section_of(excerpt.first), excerpt.before() + excerpt.after())
            return self._books.layers(html, f"{self._css}\n{LEAD_IN}", self._size, excerpt.flow)[1:]

        layers = laid_out()
        while True:
            # An excerpt's last pages would break differently with more text after them.
            while excerpt and len(layers) - start < 2 * _PAGES_READ_AHEAD + 1 and excerpt.after():
                excerpt = replace(excerpt, length=2 * excerpt.length)
                layers = laid_out()
            ahead = layers[start : start + _PAGES_READ_AHEAD + 1]
            if not ahead[1:]:
                return
            if not (mended := mend_breaks(document, self._read_layers(document, ahead, self._blank).texts)):
                start += _PAGES_READ_AHEAD
                continue
            index, moved = mended[0]
            start += index
            if not moved.depth and can_start_excerpt(moved.element):
                excerpt, start = Excerpt(moved.element, ahead[index].flow), 0
            layers = laid_out()

    def _paginated(self) -> dict[Stack, str]:
        """A book has one set of margins, so each section is a book."""
        stacks: dict[Stack, str] = {}
        for section in self.document.sections():
            for layer in self._section(section, len(stacks)):
                stacks[replace(self._blank, layers=(layer,))] = section.page_name
        return stacks

    def _section(self, section: Section, start: int) -> list[Layer]:
        html, size = self.document.html(section), self._size
        first, rest = (self._sheet.pages.style(section.page_name, at).flow(size) for at in (start, start + 1))
        if self.document.is_deck and rest == first:
            return self._books.open_sided(html, self._css, size, first)
        layers = self._books.layers(html, self._css, size, first)
        if rest != first and layers[1:]:
            # Raising the text by as much as the first page is taller makes it break at the same line.
            raised = f"{self._css}\nhtml {{ margin-top: {rest.height - first.height}pt }}"
            layers[1:] = self._books.layers(html, raised, size, rest)[1:]
        return layers

    def _margins(self, overlays: dict[int, str]) -> dict[int, Stack]:
        if not overlays:
            return {}
        size = self._size
        style = f"display:block;position:relative;height:{size.height - 1}pt;break-inside:avoid"
        body = "".join(f'<page-margins style="{style}">{html}</page-margins>' for html in overlays.values())
        css = f"{self._css}\npage-margins + page-margins {{ break-before: page }}"
        layers = self._books.layers(body, css, size, Rect(0, 0, size.width, size.height))[: len(overlays)]
        return {at: replace(self._blank, layers=(layer,)) for at, layer in zip(overlays, layers, strict=True)}


def _fill_in_references(links: Sequence[Element], reader: PageReader) -> bool:
    """Gives each link the number of its target's page. True if that changed any."""
    if not links:
        return False
    numbers = {f"#{box.wrapper.id}": str(at) for at, boxes in enumerate(reader.starts, 1) for box in boxes}
    stale = [link for link in links if link.get("data-page") != numbers.get(link.get("href"), "")]
    for link in stale:
        link.set("data-page", numbers.get(link.get("href"), ""))
    return bool(stale)


def _margin_html(
    document: Document, reader: PageReader, styles: Sequence[PageStyle], pages: Sequence[PageGeometry]
) -> dict[int, str]:
    """The HTML of the margins of each page that has any, by the page's index."""
    overlays = {}
    footers = [(list(footer.element.iterancestors())[-3], footer) for footer in document.footers]
    strings = margins.named_strings(reader.starts)
    for index, (style, page, named) in enumerate(zip(styles, pages, strings, strict=True)):
        article = document.articles[page.item or 0]
        texts = margins.margin_texts(style, named, index, len(pages))
        html = margins.margin_boxes(style, texts, Size(page.width, page.height)) if texts else ""
        html += "".join(
            margins.footer_html(footer, page.flow) for owner, footer in footers if owner is article
        )
        if html:
            overlays[index] = html
            # As part of the item, these words too are checked for lost letters and missing glyphs.
            lxml.etree.SubElement(article, "page-box").text = " ".join(texts.values())
    return overlays
