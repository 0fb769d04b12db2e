"""A room's ways out, read from the same paths that the map is drawn from."""

from kitgen.art.maps.model import SIDES, Cell
from kitgen.generate.dungeon.notation import read_path, side_left_by
from kitgen.generate.dungeon.saved import Link, SavedDungeon
from kitgen.systems.protocol import Data

_WAYS = {
    "open": "passage",
    "door": "door",
    "stuck": "stuck door",
    "locked": "locked door",
    "secret": "secret door",
}


def exits_of(saved: SavedDungeon, number: int) -> list[Data]:
    """Clockwise from the north. `to` is None for the way out of the dungeon."""
    exits = [_exit(read_path(saved.way_in), "stairs", None, "stairs out")] if number == saved.entrance else []
    for link in saved.links:
        if link.from_ == number:
            way = _WAYS.get(link.kind, "stairs down")
            exits.append(_exit(read_path(link.path), link.kind, link.to, f"{way} to {link.to}{_aside(link)}"))
        elif link.to == number:
            path = read_path(link.landing) if link.kind == "stairs" else read_path(link.path)[::-1]
            way = _WAYS.get(link.kind, "stairs up")
            exits.append(_exit(path, link.kind, link.from_, f"{way} to {link.from_}{_aside(link)}"))
    return sorted(exits, key=lambda each: list(SIDES).index(each["side"]))


def _exit(path: list[Cell], kind: str, to: int | None, text: str) -> Data:
    side = side_left_by(path)
    return {"side": side, "kind": kind, "to": to, "text": f"{side[0].upper()} {text}"}


def _aside(link: Link) -> str:
    if link.kind == "locked" and link.key:
        return f" (key in {link.key.room})"
    return f" ({link.tell})" if link.kind == "secret" and link.tell else ""
