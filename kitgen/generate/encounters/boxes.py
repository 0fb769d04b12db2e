"""Where a card's creatures have their wounds marked."""

from kitgen.systems.protocol import Data

_MOST_BOXES = 80
_LONGEST_TRACK = 30
_MOST_COLUMNS = 11
_BLANKS_ACROSS = 30


def hit_point_boxes(members: list[int], leader: int | None) -> Data:
    """A box for each hit point while they fit; past that, a blank to write in for each creature."""
    tracks = [(str(number) if len(members) > 1 else "HP", hp) for number, hp in enumerate(members, 1)]
    tracks += [("Leader", leader)] if leader else []
    health = [hp for _, hp in tracks]
    if len(health) < 2 or (sum(health) <= _MOST_BOXES and max(health) <= _LONGEST_TRACK):
        return {"tracks": [{"label": label, "boxes": hp} for label, hp in tracks], "strip": None}
    columns = min(len(health), _MOST_COLUMNS)
    blanks = ["_" * min(_BLANKS_ACROSS // columns, 8)] * len(health)
    rows = [["Now", *blanks[start : start + columns]] for start in range(0, len(health), columns)]
    return {"tracks": [], "strip": {"head": ["HP", *map(str, health[:columns])], "rows": rows}}
