"""Supplies `hyphens: auto` for paragraphs. PlutoPrint ends a line at a soft hyphen, but prints no hyphen.

So a document is laid out with soft hyphens, and again with real ones where its lines then ended.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise

import lxml.etree
from pyphen import Pyphen, language_fallback

from kitgen.render.page_faults import comparable
from kitgen.render.pluto.document import Document, Element
from kitgen.render.pluto.page_text import Printed

_IN_A_LANGUAGE = lxml.etree.XPath("descendant-or-self::*[@lang]//p")
_SOFT = "\u00ad"
_LONG_WORD = re.compile(r"(?<![\w/.@-])[^\W\d_]{7,40}(?![\w/@-]|\.\w)")
"""Not part of an address, or of a word that has a hyphen already."""
_FEWEST_LETTERS = 3
"""On either side of a hyphen."""
_SURE_MATCH = 8
"""The letters in a run that is unlikely to be found in the wrong place."""
_HANGING = "display:inline-block;width:0;text-indent:0"
"""The hyphen takes no room, so its line still fits. It hangs in the paragraph's padding."""
_LEEWAY = "hyphens:manual;padding-right:0.27em"
"""A little less than the CSS gives, since a syllable that is cut from its word loses its kerning."""


class Hyphens:
    def __init__(self, document: Document, within: Sequence[Element]) -> None:
        wanted = {each for holder in within for each in _IN_A_LANGUAGE(holder)}
        self._paragraphs = [
            box
            for box in document.boxes
            if box.element in wanted and document.cascade.own(box.wrapper, "hyphens") == "auto"
        ]
        for box in self._paragraphs:
            language = box.element.xpath("ancestor-or-self::*/@lang")[-1]
            for node, part in text_places(box.element):
                if not (node.tag == "code" and part == "text"):
                    setattr(node, part, _softened(getattr(node, part), language))

    @property
    def are_waiting(self) -> bool:
        return bool(self._paragraphs)

    def settle(self, runs: Mapping[Element, Sequence[Printed]]) -> bool:
        """Makes real the soft hyphens at which lines ended, and removes the rest. True if there were any."""
        paragraphs, self._paragraphs = self._paragraphs, []
        for box in paragraphs:
            box.element.set("style", f"{box.element.get('style', '')};{_LEEWAY}")
            _harden(box.element, set(_line_ends(box.text, runs.get(box.element, ()))))
        return bool(paragraphs)


@cache
def _dictionary(language: str) -> Pyphen:
    return Pyphen(lang=language_fallback(language), left=_FEWEST_LETTERS, right=_FEWEST_LETTERS)


def _softened(text: str, language: str) -> str:
    def word(found: re.Match[str]) -> str:
        # A break that changes the spelling cannot be marked with a soft hyphen.
        breaks = {at for at in _dictionary(language).positions(found[0]) if not at.data}
        return "".join(_SOFT * (at in breaks) + letter for at, letter in enumerate(found[0]))

    return _LONG_WORD.sub(word, text)


def text_places(element: Element) -> Iterator[tuple[Element, str]]:
    """Each place that holds some of its words, in their order."""
    if element.text:
        yield element, "text"
    for child in element:
        yield from text_places(child)
        if child.tail:
            yield child, "tail"


def _line_ends(text: str, runs: Sequence[Printed]) -> Iterator[int]:
    """How far into a paragraph's comparable text each of its lines ends."""
    end = 0
    for run, following in pairwise(runs):
        words = comparable(run.text)
        start = text.find(words, end)
        if start == end or (start > end and len(words) >= _SURE_MATCH):
            end = start + len(words)
            if abs(following.rect.bottom - run.rect.bottom) > run.size / 2:
                yield end


def _harden(paragraph: Element, line_ends: set[int]) -> None:
    at = 0
    for node, part in list(text_places(paragraph)):
        lines = [""]
        *syllables, last = getattr(node, part).split(_SOFT)
        for syllable in syllables:
            lines[-1] += syllable
            at += len(comparable(syllable))
            lines += [""] if at in line_ends else []
        lines[-1] += last
        at += len(comparable(last))
        setattr(node, part, lines[0])
        parent = node if part == "text" else node.getparent()
        place = 0 if part == "text" else parent.index(node) + 1
        parent[place:place] = [each for line in lines[1:] for each in _break_before(line)]


def _break_before(words: str) -> tuple[Element, Element]:
    hyphen, line_break = lxml.etree.Element("span", style=_HANGING), lxml.etree.Element("br")
    hyphen.text, line_break.tail = "-", words
    return hyphen, line_break
