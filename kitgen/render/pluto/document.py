"""The HTML that PlutoPrint is given, in which each box that we must find is marked in a colour of its own."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

import lxml.etree
from cssselect2 import ElementWrapper

from kitgen.render.page_faults import comparable
from kitgen.render.pluto.cascade import Cascade, Declarations, Rules
from kitgen.render.pluto.page_stream import marker, unlike_markers

Element = Any
"""lxml has no type annotations."""

_BLOCKS = frozenset(
    "article aside blockquote caption dd div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6 header "  # noqa: SIM905
    "img li ol p pre section svg table td th ul".split()
)
_BREAK_WORDS = ";overflow-wrap:break-word"
_SVG = re.compile(r"(<svg\b[^>]*>)(.*?)(?=</svg>)", re.DOTALL)
_SVG_NUMBER = re.compile(r"(<svg\b[^>]*>)(\d+)")
_PARSER = lxml.etree.HTMLParser(huge_tree=True, remove_comments=True)


@dataclass(eq=False)
class Box:
    """An element that is marked."""

    element: Element
    wrapper: ElementWrapper
    parent: "Box | None"
    paged: Declarations
    classes: frozenset[str]
    is_label: bool
    text: str
    """Its words, without those of the blocks inside it."""
    is_filled: bool
    """Whether its marker is a background, and not an outline."""

    @property
    def block(self) -> "Box":
        """Itself, or the block in whose lines it stands."""
        return self.parent.block if self.parent and self.element.tag not in _BLOCKS else self

    @cached_property
    def has_reference(self) -> bool:
        """Whether CSS adds a page number to its words, and perhaps a leader."""
        return any(link.get("href", "").startswith("#") for link in self.element.iterchildren("a"))


class Section(NamedTuple):
    """Neighbouring children of the articles that go on pages of one name."""

    page_name: str
    elements: list[Element]


class Document:
    def __init__(
        self, body: str, rules: Rules, prepare: Callable[[list[Element]], None] | None = None
    ) -> None:
        """`prepare` may change the articles before their boxes are listed."""
        self.cascade = Cascade(rules)
        self.boxes: list[Box] = []
        self.footers: list[Box] = []
        """Those that stand against the page. PlutoPrint would put them all on the first."""
        self._rules = rules
        self._page_names: list[tuple[str, Element]] = []
        self._drawings: list[str] = []
        self._broken: set[Element] = set()
        html = f'<html lang="en"><body>{_SVG.sub(self._set_aside, body)}'
        self._root = lxml.etree.fromstring(html, _PARSER)
        self.wrapper = ElementWrapper.from_html_root(self._root)
        self.articles: list[Element] = self._root.findall("body/article")
        self.is_deck = all({"single", "card"} <= set(each.get("class").split()) for each in self.articles)
        """Whether it is of cards that must each fit one page."""
        for article in self.articles:
            article.set("style", unlike_markers(article.get("style", "")))
        if prepare:
            prepare(self.articles)
        for article in next(self.wrapper.iter_children()).iter_children():
            self._visit(article, None)
        self._styles = {box.element: marker(at, box.is_filled) for at, box in enumerate(self.boxes)}

    def sections(self) -> list[Section]:
        groups = groupby(self._page_names, key=lambda pair: pair[0])
        return [Section(name, [element for _, element in pairs]) for name, pairs in groups] or [
            Section("", [])
        ]

    def section_of(self, element: Element) -> Section:
        lineage = {element, *element.iterancestors()}
        return next(section for section in self.sections() if not lineage.isdisjoint(section.elements))

    def links(self) -> list[Element]:
        return list(self._root.xpath("//a[starts-with(@href, '#')]"))

    def break_words(self, boxes: Iterable[Box]) -> bool:
        """Lets lines in these boxes end in mid-word. True if that is new for any."""
        new = [box.element for box in boxes if _BREAK_WORDS not in self._styles[box.element]]
        for element in new:
            self._styles[element] += _BREAK_WORDS
        return bool(new)

    def break_page(self, element: Element, depth: float, room: float) -> bool:
        """Starts a page at an element, or `depth` points down its text. True if that is new."""
        if element in self._broken:
            return False
        self._broken.add(element)
        if not depth:
            self._styles[element] = self._styles.get(element, "") + ";break-before:page"
            return True
        # No line can be told to start a page, but one that meets a float of full width goes below it.
        floats = [_float(depth, "0.01pt"), _float(room, "100%")]
        floats[1].tail, element.text = element.text, None
        element[:0] = floats
        return True

    def html(self, section: Section, hidden: Iterable[Element] = ()) -> str:
        """The other sections are hidden and not cut out, so that selectors match as they would have."""
        added = self._styles | {footer.element: "display:none" for footer in self.footers}
        if len(section.elements) < len(self._page_names):
            shown = set(section.elements)
            added |= {element: "display:none" for _, element in self._page_names if element not in shown}
            first = section.elements[0]
            added[first] = f"{added.get(first, '')};break-before:auto"
        added |= dict.fromkeys(hidden, "display:none")
        written = {element: element.get("style", "") for element in added}
        for element, style in added.items():
            element.set("style", f"{written[element]};{style}")
        html = self.body()
        for element, style in written.items():
            element.set("style", style)
        return html

    def body(self) -> str:
        """With any changes that have been made to its elements."""
        html = lxml.etree.tostring(self._root[0], method="html", encoding="unicode")
        return _SVG_NUMBER.sub(lambda found: found[1] + self._drawings[int(found[2])], html)

    def _set_aside(self, svg: re.Match[str]) -> str:
        """lxml would misread SVG as HTML, and take long over a map."""
        self._drawings.append(svg[2])
        return f"{svg[1]}{len(self._drawings) - 1}"

    def _visit(self, wrapper: ElementWrapper, parent: Box | None) -> None:
        element = wrapper.etree_element
        tag = element.tag
        classes, may_be_paged, may_have_background = self._rules.kind(tag, element.get("class", ""))
        paged = self._rules.paged_of(wrapper) if may_be_paged else {}
        if parent and parent.parent is None and wrapper.parent is parent.wrapper:
            self._page_names.append((paged.get("page") or parent.paged.get("page", ""), element))
        is_label = tag == "footer" or "label" in classes
        if tag in _BLOCKS or is_label or paged or "data-art" in element.attrib or element.get("id"):
            is_label = is_label or bool(parent and parent.is_label)
            text = "" if tag == "svg" else comparable(_own_text(element))
            # Where a box may be cut between pages or columns, only an outline gives its whole size.
            is_bare = not (may_have_background or "background" in element.get("style", ""))
            is_filled = self.is_deck and tag in _BLOCKS and bool(text) and is_bare
            parent = Box(element, wrapper, parent, paged, classes, is_label, text, is_filled)
            if tag == "footer" and self._stands_against_page(wrapper):
                self.footers.append(parent)
                return
            self.boxes.append(parent)
        if len(element):
            for child in wrapper.iter_children():
                self._visit(child, parent)

    def _stands_against_page(self, wrapper: ElementWrapper) -> bool:
        position = self.cascade.own(wrapper, "position")
        if position != "absolute":
            return position == "fixed"
        return all(self.cascade.own(each, "position") in ("", "static") for each in wrapper.ancestors)


def _float(height: float, width: str) -> Element:
    return lxml.etree.Element("page-gap", style=f"float:left;clear:left;height:{height}pt;width:{width}")


def _own_text(element: Element) -> str:
    if not len(element):
        return element.text or ""
    inside = (("" if child.tag in _BLOCKS else _own_text(child)) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inside)
