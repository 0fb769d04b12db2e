"""Starts the workers before a kit is gathered.

They then load their libraries while it is rolled, and hold no copy of its tables.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module

from kitgen.output.workers import reserved

_SHARED_MODULES = ("kitgen.output.tasks", "kitgen.card")
"""This process needs them too, so a forked worker gets them for nothing."""
_MODULES = (
    "kitgen.render.chunks",
    "kitgen.output.impose",
    "kitgen.output.checks",
    "kitgen.render.pluto.engine",
)
"""The engine comes last, as it may not be installed."""
_MODULES_OF_A_WHOLE_KIT = ("kitgen.art.maps.draw", "kitgen.output.index")
_TEMPLATES = ("cards/card.html",)
_TEMPLATES_OF_A_WHOLE_KIT = (
    "sheets/bx.html",
    "reference/page.html",
    "dungeons/leaf.html",
    "handouts/letter.html",
)
_GIVING_WAY = 5
"""How much lower the workers' priority is. With more processes than cores, all would wait for the first."""


@contextmanager
def head_start(jobs: int | None, is_whole_kit: bool = False) -> Iterator[None]:
    """A whole kit is long enough in the rolling for the workers to load its usual parts too."""
    for module in _SHARED_MODULES:
        import_module(module)
    with reserved(jobs) as pool:
        pool.begin(partial(_load, is_whole_kit))
        yield


def _load(is_whole_kit: bool) -> None:
    if sys.platform != "win32":
        os.nice(_GIVING_WAY)
    for module in _MODULES_OF_A_WHOLE_KIT * is_whole_kit + _MODULES:
        import_module(module)
    from kitgen.render.pluto.read_ahead import read_ahead

    read_ahead(_TEMPLATES + _TEMPLATES_OF_A_WHOLE_KIT * is_whole_kit)
