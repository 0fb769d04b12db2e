"""Pages that round out a folded piece, where it would otherwise have blank ones."""

from kitgen.immutable import immutable
from kitgen.phrases import say
from kitgen.render.pieces import Item, steps


@immutable
class _Ruled:
    title: str
    ruling: str = "lines"


@immutable
class _Cover:
    seed: str


def notes_page() -> Item:
    return Item("zines/notes.html", _Ruled(say("Notes")), say("Notes"), steps(10))


def map_page() -> Item:
    return Item("zines/notes.html", _Ruled(say("Map"), "grid"), say("Map"), steps(10))


def blank_spells() -> Item:
    title = say("Spells copied in")
    return Item("zines/blank-spells.html", _Ruled(title), title, steps(10))


def back_cover(title: str) -> Item:
    return Item("zines/back.html", _Cover(title), say("Back cover"), steps(10))
