"""How a card's table of figures can be cut into narrower ones, for a card that it would overflow."""

from collections.abc import Sequence
from math import ceil

from kitgen.systems.protocol import Data

# In ems of the card's type, measured from its face.
_LETTER = 0.47
_ODD_LETTERS = {" ": 0.17, "′": 0.2, "%": 0.85, "M": 0.8, "W": 0.9, **dict.fromkeys("[]()/.,iIl", 0.3)}
_PADDING = 0.3
_LABEL_SCALE = 0.95
_STAT_SCALE = 1.25


def stat_cuts(stats: Sequence[Data]) -> list[Data]:
    return _cuts(
        [max(_ems(each["label"]) * _LABEL_SCALE, _ems(each["value"]) * _STAT_SCALE) for each in stats]
    )


def strip_cuts(strip: Data | None) -> list[Data]:
    """Every part repeats the first column, whose words may wrap."""
    if not strip:
        return []
    rows = [strip["head"], *strip["rows"]]
    lead = max((_ems(word) for row in rows for word in str(row[0]).split()), default=0)
    widths = [max(_ems(row[at]) for row in rows if at < len(row)) for at in range(1, len(strip["head"]))]
    return _cuts(widths, lead)


def _cuts(widths: Sequence[float], lead: float = 0) -> list[Data]:
    """From the whole table down: so many `columns` to a part need so many `ems`. One column always serves."""
    cuts = []
    for columns in dict.fromkeys(ceil(len(widths) / parts) for parts in range(1, len(widths))):
        widest = max(sum(widths[at : at + columns]) for at in range(0, len(widths), columns))
        cuts.append({"columns": columns, "ems": lead + widest + columns * _PADDING})
    return [*cuts, {"columns": 1, "ems": 0}]


def _ems(text: object) -> float:
    return sum(_ODD_LETTERS.get(letter, _LETTER) for letter in str(text))
