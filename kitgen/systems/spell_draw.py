"""Rolls spells from a list, for a caster or a spellbook."""

from kitgen.chance import Chance
from kitgen.rules.row import Row
from kitgen.rules.table import Filter, Table
from kitgen.systems.lookups import remembered


@remembered
def is_rolled(row: Row, mature: bool) -> bool:
    return bool(row.name) and "choose" not in row and (mature or not row.lists("tags", "mature"))


def draw_spells(
    table: Table, count: int, chance: Chance, mature: bool, where: Filter | None = None
) -> list[Row]:
    """Up to `count` different spells at the table's odds; fewer if the list runs out.

    A row tagged `mature` comes only on request. A row with `choose: 2` is no spell: it means rolling twice
    more and keeping one.
    """
    drawn: list[Row] = []
    left = {row for row in filter(where, table) if is_rolled(row, mature)}
    choices = {row for row in table if "choose" in row}
    while len(drawn) < count:
        offered = table.sample(chance, 1, (left | choices).__contains__)
        if offered and "choose" in offered[0]:
            offered = table.sample(chance, offered[0].integer("choose"), left.__contains__)
        if not offered:
            break
        drawn.append(chance.pick(offered))
        left.remove(drawn[-1])
    return drawn
