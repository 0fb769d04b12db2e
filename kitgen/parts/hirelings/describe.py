"""Works out saved hirelings' numbers, and fills in from their trades whatever the file leaves out."""

from functools import partial

from kitgen.chance import Chance
from kitgen.parts.hirelings.model import Hireling
from kitgen.parts.hirelings.saved import SavedHireling, SavedHirelings
from kitgen.problems import Place, Problem, error, gathering, raise_any
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.saved import Locate
from kitgen.systems.protocol import System
from kitgen.words import near_miss
from kitgen.world.bestiary import Bestiary
from kitgen.world.own_numbers import creature_row
from kitgen.world.pictures import picture_of

TRADES = "hirelings/hireling-trades"


def describe_hirelings(system: System, saved: SavedHirelings, locate: Locate) -> list[Hireling]:
    """Raises every problem at once."""
    bestiary = Bestiary.of(system)
    problems: list[Problem] = []
    described = []
    for index, person in enumerate(saved.hirelings):
        with gathering(problems):
            described.append(_described(system, bestiary, person, partial(locate, "hirelings", index)))
    raise_any(problems)
    return described


def wage_of(rules: Rulebook, trade: Row, chance: Chance) -> str:
    rank = rules["hirelings/hireling-wages"].find(trade["pay"], "rate of pay", trade.place)
    return rules.expand(rank, chance, "text")


def _described(system: System, bestiary: Bestiary, person: SavedHireling, locate: Locate) -> Hireling:
    rules = system.rules
    trade = rules[TRADES].get(person.trade) or Row({}, Place(""))
    creature = person.creature or trade.get("creature") or (person.name if person.hd else "")
    if not creature:
        guess = near_miss(person.trade, [row.name for row in rules[TRADES]])
        hint = (
            guess or 'Give a trade that kitgen knows, a "creature" such as Commoner, or hd, ac and attacks.'
        )
        raise error(f"{person.name} has no numbers.", locate(), hint)
    # The trade's arms go with the trade's creature, and give way to any that the file names.
    own = (
        {}
        if person.creature
        else {key: trade.get(key) for key in ("ac", "attacks") if not getattr(person, key)}
    )
    row = creature_row(bestiary, creature, person.model_copy(update=own), locate("creature") or locate())
    usual = Chance(person.name)
    return Hireling(
        name=person.name,
        trade=trade.name or person.trade,
        wage=person.wage or (wage_of(rules, trade, usual) if "pay" in trade else ""),
        does=person.does or (rules.expand(trade, usual, "text") if "text" in trade else ""),
        look=person.look,
        want=person.want,
        limit=person.limit,
        gear=person.gear,
        notes=person.notes,
        picture=picture_of(rules, trade if trade.name else row),
        creature=system.creature(row),
    )
