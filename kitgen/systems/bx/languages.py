"""The tongues that a character speaks."""

from kitgen.chance import Chance
from kitgen.systems.bx.lookups import distinct, in_era, keys
from kitgen.systems.bx.makeup import Makeup
from kitgen.words import capitalised, name_key

_ALIGNMENT = "alignment"


def alignment(makeup: Makeup) -> str:
    row = makeup.rules["alignments"].get(makeup.saved.alignment)
    return row.name if row else makeup.saved.alignment


def _own_tongues(makeup: Makeup) -> list[str]:
    common = makeup.rules["heritages"].rows[0].items("languages")
    native = [name for row in makeup.heritages for name in row.items("languages") or common]
    learnt = [
        capitalised(name.strip())
        for row in makeup.innate
        if "languages" in row and row not in makeup.heritages
        for name in makeup.worded(row, "languages").split(";")
    ]
    own_tongue = alignment(makeup) or "Alignment tongue"
    return [own_tongue if name_key(name) == _ALIGNMENT else name for name in [*native, *learnt]]


def spoken(makeup: Makeup) -> list[str]:
    return distinct([*_own_tongues(makeup), *makeup.saved.languages])


def left_to_choose(makeup: Makeup) -> int:
    """A hybrid speaks both parents' own tongues, so has the fewer of their extra ones."""
    allowed = min(row.integer("extra-languages", 0, makeup.ledger.names) for row in makeup.heritages)
    return max(0, allowed - len(keys(makeup.saved.languages) - keys(_own_tongues(makeup))))


def roll_languages(makeup: Makeup, chance: Chance) -> list[str]:
    known = keys(spoken(makeup))
    rows = makeup.rules["languages"].sample(
        chance,
        left_to_choose(makeup),
        lambda row: in_era(row, makeup.era) and name_key(row.name) not in known,
    )
    return [row.name for row in rows]
