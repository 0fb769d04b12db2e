"""PlutoPrint as an engine. It shows no boxes, so each layout is drawn and read back."""

import os
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

import plutoprint
from pikepdf import Pdf

from kitgen.press.sizes import Size
from kitgen.render.engine import Content, Layout, Page
from kitgen.render.folders import stylesheet_paths
from kitgen.render.fonts import Fonts, write_font_rules
from kitgen.render.page_geometry import TextRun
from kitgen.render.pieces import Style
from kitgen.render.pluto.books import Books
from kitgen.render.pluto.canvas import Canvas, Source, write_pages
from kitgen.render.pluto.draft import Draft
from kitgen.render.pluto.stylesheet import Stylesheet
from kitgen.render.resources import Resources


class PlutoEngine:
    """PlutoPrint looks for fonts once, so a process keeps those of its first engine."""

    def __init__(self, style: Style, scratch: Path) -> None:
        self._resources = Resources(style)
        self._books = Books(self._resources)
        self._stylesheet = cache(lambda template: Stylesheet(stylesheet_paths(style, template)))
        rules = write_font_rules(style, scratch)
        self._draw = partial(Canvas, fonts=Fonts(style), file=rules.with_name("canvas.pdf"))
        # Each wheel has its own fontconfig. On Windows, only this call is sure to reach it.
        plutoprint.plutobook_set_fontconfig_path(rules.parent)
        os.environ["FONTCONFIG_FILE"] = str(rules)
        # Cairo then leaves its pages unpacked, which are read and rewritten at once in any case.
        os.environ["CAIRO_DEBUG_PDF"] = "1"

    def lay_out(self, contents: Sequence[Content], page: Size) -> list[Layout]:
        # A canvas subsets every font that it uses, which costs as much as a page, so the drafts share one.
        drafts = [
            Draft(each, page, self._stylesheet(each.template), self._books, self._draw) for each in contents
        ]
        canvas = self._draw([stack for draft in drafts for stack in draft.stacks])
        margins = {stack: draft.pages[at] for draft in drafts for at, stack in draft.settle(canvas).items()}
        if margins:
            canvas = self._draw(list(margins))
        for stack, (geometry, sources) in margins.items():
            sources.append(Source(canvas, stack))
            geometry.runs += [TextRun(*text, stack.layers[0].flow, True) for text in canvas.read(stack).texts]
        return [
            Layout([Page(*each) for each in draft.pages], draft.document.articles, draft.hidden)
            for draft in drafts
        ]

    def write(self, pages: Sequence[Page]) -> Pdf:
        return write_pages([page.handle for page in pages], self._draw)

    def take_messages(self) -> list[str]:
        return self._resources.take_messages()
