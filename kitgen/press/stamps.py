"""Keeps one copy of a picture in a PDF, however many of its cards show it."""

import zlib
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256

from pikepdf import Dictionary, Name, Object, Page, Pdf

from kitgen.press.streams import PACKING, form_stream

_PREFIX = "/Stamp"
_REACH = 1000
"""No picture goes further from its origin."""
_BOX = [-_REACH, -_REACH, _REACH, _REACH]


def stamp_name(operators: str) -> str:
    """The same in every PDF for the same picture."""
    return _PREFIX + sha256(operators.encode("ascii")).hexdigest()[:16]


@lru_cache(maxsize=256)
def _packed(operators: str) -> bytes:
    """Each of a deck's chunks needs its own copy."""
    return zlib.compress(operators.encode("ascii"), PACKING)


class Stamps:
    """The pictures that one PDF holds, by their names."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._forms: dict[str, Object] = {}

    def supply(self, page: Page, stamps: Mapping[str, str]) -> None:
        """Gives a page the pictures that it calls for: their operators, by their names."""
        resources = page.Resources
        for name, operators in stamps.items():
            if name not in self._forms:
                self._forms[name] = form_stream(self._pdf, _packed(operators), _BOX, Dictionary())
                self._forms[name].Filter = Name.FlateDecode
            # pikepdf's `add_resource` would search all that a deck's pages share, for every card.
            if Name.XObject not in resources:
                resources.XObject = Dictionary()
            resources.XObject[name] = self._forms[name]

    def share(self, resources: Object) -> None:
        """Has a page that was copied from another PDF use the pictures that are here already."""
        forms = resources.get(Name.XObject)
        for name in forms.keys() if forms else ():
            if name.startswith(_PREFIX):
                resources.XObject[name] = self._forms.setdefault(name, resources.XObject[name])
