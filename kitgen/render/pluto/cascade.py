"""Works out the few CSS properties that we must know ourselves, since PlutoPrint tells of none."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

import tinycss2
from cssselect2 import ElementWrapper, Matcher, compile_selector_list
from tinycss2.color3 import parse_color

from kitgen.art.drawing import Colour

Declarations = dict[str, str]
Selectors = list[tuple[Any, Declarations]]

_PAGED = ("page", "string-set", "bookmark-level")
_BACKGROUNDS = ("background", "background-color", "background-image")
_OTHERS = (
    "break-after",
    "break-before",
    "break-inside",
    "color",
    "columns",
    "display",
    "float",
    "hyphens",
    "position",
)
_BORDERS = ("border", "border-top", "border-color", "border-top-color")
_VARIABLE = re.compile(r"var\((--[\w-]+)\)")


class Kind(NamedTuple):
    """What an element's tag and classes alone can tell of it."""

    classes: frozenset[str]
    may_be_paged: bool
    may_have_background: bool


class Rules:
    def __init__(self) -> None:
        # Every element is asked for the paged properties and a background, so their few rules are kept apart.
        self._paged = Matcher()
        self._backgrounds = Matcher()
        self.others = Matcher()
        self._kinds: dict[tuple[str, str], Kind] = {}

    def add(self, selectors: Selectors) -> None:
        for selector, declared in selectors:
            sorted_out: dict[Matcher, Declarations] = {}
            for name, value in declared.items():
                matcher = self._paged if name in _PAGED else self.others
                sorted_out.setdefault(self._backgrounds if name in _BACKGROUNDS else matcher, {})[name] = (
                    value
                )
            for matcher, declarations in sorted_out.items():
                matcher.add_selector(selector, declarations)

    def paged_of(self, element: ElementWrapper) -> Declarations:
        return matched(self._paged, element)

    def kind(self, tag: str, classes: str) -> Kind:
        if (tag, classes) not in self._kinds:
            names = frozenset(classes.split())
            may_match = (_may_match(each, tag, names) for each in (self._paged, self._backgrounds))
            self._kinds[tag, classes] = Kind(names, *may_match)
        return self._kinds[tag, classes]


def _may_match(rules: Matcher, tag: str, classes: frozenset[str]) -> bool:
    """Looking at an element's tag and classes is far quicker than matching it."""
    return bool(
        tag in rules.lower_local_name_selectors
        or not rules.class_selectors.keys().isdisjoint(classes)
        or rules.id_selectors
        or rules.namespace_selectors
        or rules.other_selectors
        or rules.lang_attr_selectors
    )


def selectors_of(rule: Any) -> Selectors:
    """None, unless the rule sets a property that we must know."""
    declared = dict(_declarations(rule.content)) if rule.type == "qualified-rule" else {}
    compiled = compile_selector_list(rule.prelude) if declared else ()
    return [(selector, declared) for selector in compiled if selector.pseudo_element is None]


def matched(matcher: Matcher, element: ElementWrapper) -> Declarations:
    declared: Declarations = {}
    for *_, declarations in matcher.match(element):
        declared |= declarations
    return declared


class Cascade:
    """For the elements of one document."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._declared: dict[Any, Declarations] = {}

    def own(self, element: ElementWrapper, name: str) -> str:
        node = element.etree_element
        if node not in self._declared:
            self._declared[node] = matched(self._rules.others, element) | _inline(node.get("style", ""))
        return self._declared[node].get(name, "")

    def inherited(self, element: ElementWrapper, name: str) -> str:
        value = self.own(element, name)
        if value in ("", "inherit"):
            return self.inherited(element.parent, name) if element.parent is not None else ""
        return self._substituted(element, value)

    def ink(self, element: ElementWrapper) -> Colour:
        """The colour of its top border."""
        value = self._substituted(element, self.own(element, "border-top-color"))
        return _colour(value) or _colour(self.inherited(element, "color")) or (0, 0, 0)

    def is_in_flow(self, element: ElementWrapper) -> bool:
        floats = self.own(element, "float") in ("left", "right")
        return not floats and self.own(element, "position") not in ("absolute", "fixed")

    def _substituted(self, element: ElementWrapper, value: str) -> str:
        return (
            _VARIABLE.sub(lambda found: self.inherited(element, found[1]), value)
            if "var(" in value
            else value
        )


@cache
def _colour(value: str) -> Colour | None:
    colour = parse_color(value)
    return (colour[0], colour[1], colour[2]) if isinstance(colour, tuple) else None


@lru_cache(maxsize=1024)
def _inline(style: str) -> Declarations:
    return dict(_declarations(style))


def _declarations(content: Any) -> Iterator[tuple[str, str]]:
    for each in tinycss2.parse_blocks_contents(content):
        if each.type != "declaration":
            continue
        if each.lower_name in _BORDERS:
            colours = (token.serialize() for token in each.value if _is_colour(token))
            yield "border-top-color", next(colours, "currentcolor")
        elif each.lower_name in _PAGED + _BACKGROUNDS + _OTHERS or each.name.startswith("--"):
            yield each.lower_name, tinycss2.serialize(each.value).strip()


def _is_colour(token: Any) -> bool:
    return token.type == "function" or (token.type in ("hash", "ident") and parse_color(token) is not None)
