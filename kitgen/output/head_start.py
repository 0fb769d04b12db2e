"""Starts the workers before a kit is gathered.

They then load their libraries while it is rolled, and hold no copy of its tables.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module

from kitgen.output.workers import reserved

_OF_EITHER_ENGINE = (
    "kitgen.render.chunks",
    "kitgen.output.tasks",
    "kitgen.output.impose",
    "kitgen.output.checks",
    "fontTools.agl",
    "cssselect2",
)
_OF_A_WHOLE_KIT = (
    "kitgen.art.maps.draw",
    "kitgen.output.index",
    "kitgen.render.pluto.engine",
)
"""The engine comes last, as it may not be installed."""


@contextmanager
def head_start(jobs: int | None, is_whole_kit: bool = False) -> Iterator[None]:
    """A whole kit is long enough in the rolling for the workers to load its usual parts too."""
    with reserved(jobs) as pool:
        pool.begin(partial(_load, _OF_EITHER_ENGINE + (_OF_A_WHOLE_KIT if is_whole_kit else ())))
        yield


def _load(modules: Iterable[str]) -> None:
    for module in modules:
        import_module(module)
