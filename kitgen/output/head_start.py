"""Starts the workers before a kit is gathered.

They then load their libraries while it is rolled, and hold no copy of its tables.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import NamedTuple

from kitgen.output.workers import reserved


class _Needs(NamedTuple):
    modules: tuple[str, ...] = ()
    templates: tuple[str, ...] = ("cards/card.html",)


_NEEDS = {
    "build": _Needs(
        ("kitgen.art.maps.draw", "kitgen.press.images"),
        (
            "cards/card.html",
            "sheets/roster.html",
            "reference/page.html",
            "dungeons/leaf.html",
            "handouts/letter.html",
        ),
    ),
    "region": _Needs(("kitgen.art.hexmaps.draw", "kitgen.parts.region.chart_sketch"), ()),
}
"""Of the commands that are long enough in the rolling for the workers to load more."""
_SHARED_MODULES = (
    "kitgen.output.tasks",
    "kitgen.card",
    "kitgen.chance",
    "kitgen.art.named.names",
    "kitgen.readers.rich_text",
    "kitgen.render.measure",
    "PIL.ImageFont",
)
"""This process needs them too, so a forked worker gets them for nothing."""
_MODULES = ("kitgen.render.chunks", "kitgen.output.impose", "kitgen.output.checks")
_NICENESS = 5
"""The workers give way to this process, since they have no work until it is done."""


@contextmanager
def head_start(jobs: int | None, command: str) -> Iterator[None]:
    for module in _SHARED_MODULES:
        import_module(module)
    with reserved(jobs) as pool:
        pool.begin(partial(_load, _NEEDS.get(command, _Needs())))
        yield


def _load(needs: _Needs) -> None:
    if sys.platform != "win32":
        os.nice(max(0, _NICENESS - os.nice(0)))
    for module in needs.modules + _MODULES:
        import_module(module)
    # These come last, as PlutoPrint may not be installed.
    import_module("kitgen.render.pluto.engine")
    from kitgen.render.pluto.read_ahead import read_ahead

    read_ahead(needs.templates)
