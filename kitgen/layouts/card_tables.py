"""How a card's table of figures can be cut into narrower ones, for a card that it would overflow."""

from collections.abc import Sequence
from math import ceil

from kitgen.card import Fact, Strip
from kitgen.immutable import immutable
from kitgen.render.measure import SANS_BOLD, ems

# These follow cards.css, in ems of the card's type.
_PADDING = 0.3
_LABEL_SCALE = 0.95
_STAT_SCALE = 1.25


@immutable
class TableCut:
    """So many `columns` to a part need so many `ems`."""

    columns: int
    ems: float


@immutable
class Cuts:
    stats: list[TableCut]
    strip: list[TableCut]


def stat_cuts(stats: Sequence[Fact]) -> list[TableCut]:
    labels = (ems(each.label, SANS_BOLD) * _LABEL_SCALE for each in stats)
    values = (ems(each.value, SANS_BOLD) * _STAT_SCALE for each in stats)
    return _cuts(list(map(max, labels, values)))


def strip_cuts(strip: Strip | None) -> list[TableCut]:
    """Every part repeats the first column, whose words may wrap."""
    if not strip:
        return []
    rows = [strip.head, *strip.rows]
    lead = max((ems(word, SANS_BOLD) for row in rows for word in row[0].split()), default=0)
    widths = [max(ems(row[at]) for row in rows if at < len(row)) for at in range(1, len(strip.head))]
    return _cuts(widths, lead)


def _cuts(widths: Sequence[float], lead: float = 0) -> list[TableCut]:
    """From the whole table down to one column, which always serves."""
    cuts = []
    for columns in dict.fromkeys(ceil(len(widths) / parts) for parts in range(1, len(widths))):
        widest = max(sum(widths[at : at + columns]) for at in range(0, len(widths), columns))
        cuts.append(TableCut(columns, lead + widest + columns * _PADDING))
    return [*cuts, TableCut(1, 0)]
