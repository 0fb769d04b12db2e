"""Has PlutoPrint lay HTML out as a book, kept to our fonts and folders."""

import mimetypes
from dataclasses import replace

import plutoprint

from kitgen.press.sizes import Size
from kitgen.render.page_geometry import Rect
from kitgen.render.pluto.canvas import Layer
from kitgen.render.resources import Resources


class _Fetcher(plutoprint.ResourceFetcher):
    def __init__(self, resources: Resources) -> None:
        super().__init__()
        self._resources = resources

    def fetch_url(self, url: str) -> plutoprint.ResourceData | None:  # type: ignore[override]
        if (path := self._resources.path_of(url)) and path.is_file():
            return plutoprint.ResourceData(path.read_bytes(), mimetypes.guess_type(path)[0] or "")
        if path:
            self._resources.messages.append(f"there is no file {path}")
        return None


class Books:
    def __init__(self, resources: Resources) -> None:
        self.resources = resources
        self._fetcher = _Fetcher(resources)

    def open_sided(self, body: str, css: str, page: Size, flow: Rect) -> list[Layer]:
        """With its side margins on the text, as each line that touches the page's gets a clip of its own.

        Nothing may then be positioned against the page's sides.
        """
        css += f"\nhtml {{ margin-left: {flow.left}pt; margin-right: {page.width - flow.right}pt }}"
        layers = self.layers(body, css, page, flow._replace(left=0, right=page.width))
        return [replace(layer, flow=flow) for layer in layers]

    def layers(self, body: str, css: str, page: Size, flow: Rect) -> list[Layer]:
        edges = flow.top, page.width - flow.right, page.height - flow.bottom, flow.left
        book = plutoprint.Book(plutoprint.PageSize(page.width, page.height), plutoprint.PageMargins(*edges))
        book.custom_resource_fetcher = self._fetcher
        # Left to itself, PlutoPrint shrinks every page when one line is too wide.
        head = f'<!doctype html><html lang="en"><style>{css}\n@page {{ -pluto-page-scale: 1 }}</style>'
        book.load_html(head + body, base_url=self.resources.base_url)
        return [Layer(book, index, flow) for index in range(book.get_page_count())]
