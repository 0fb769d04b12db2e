"""Rolls parties, spellbooks, encounter decks and dungeons, and prints them. See `kitgen.api`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from kitgen.problems import KitgenError, Place, Problem

if TYPE_CHECKING:
    from kitgen.api import (
        Kit,
        Options,
        Output,
        Report,
        advance,
        build,
        calibrate,
        cards,
        check,
        dungeon,
        encounters,
        init,
        open_kit,
        party,
        reference,
        reroll,
        roll,
        schema,
        spellbook,
        spells,
        tables,
        zine,
    )

__all__ = [
    "Kit",
    "KitgenError",
    "Options",
    "Output",
    "Place",
    "Problem",
    "Report",
    "advance",
    "build",
    "calibrate",
    "cards",
    "check",
    "dungeon",
    "encounters",
    "init",
    "open_kit",
    "party",
    "reference",
    "reroll",
    "roll",
    "schema",
    "spellbook",
    "spells",
    "tables",
    "zine",
]


def __getattr__(name: str) -> Any:
    """Loads the API when it is first used, so that `--help` does not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module 'kitgen' has no attribute {name!r}")
    return getattr(import_module("kitgen.api"), name)
