"""What a zine's call picks out of a part."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeVar

from kitgen.immutable import immutable
from kitgen.problems import error
from kitgen.words import match, name_key, suggestion

Picked = TypeVar("Picked")

_PLAYERS = ("players", "player")


@immutable
class Picks:
    view: Literal["whole", "entry", "map"]
    names: Sequence[str] = ()
    """Of sections, entries or maps, as they were typed."""

    @property
    def apart_from_players(self) -> list[str]:
        return [name for name in self.names if name_key(name) not in _PLAYERS]

    @property
    def are_for_players(self) -> bool:
        return len(self.apart_from_players) < len(self.names)

    def sections(self, known: Mapping[str, Picked]) -> list[Picked]:
        """Those that are named, in that order, or else all."""
        return [known[match(name, known, "section")] for name in self.names] or list(known.values())

    def entries(self, noun: str, known: Sequence[tuple[str, str, Picked]]) -> list[Picked]:
        """Each is known by its number and its name. `2-4` picks a run of them, and nothing picks all."""

        def index(typed: str) -> int | None:
            key = name_key(typed).lstrip("0")
            found = (at for at, each in enumerate(known) if key in (each[0].lstrip("0"), name_key(each[1])))
            return next(found, None) if key else None

        picked: list[tuple[str, str, Picked]] = []
        for typed in self.names:
            first, dash, last = typed.replace("–", "-").partition("-")
            is_run = dash and first.strip().isdecimal() and last.strip().isdecimal()
            start, end = (index(first), index(last)) if is_run else (index(typed),) * 2
            if start is None or end is None or end < start:
                hint = suggestion(typed, [f"{number} {name}" for number, name, _ in known])
                raise error(f'There is no {noun} "{typed}" to print.', hint=hint)
            picked += known[start : end + 1]
        return [each[2] for each in picked or known]
