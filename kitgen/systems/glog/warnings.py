"""What is odd in a character's file but can still be printed."""

from collections.abc import Iterable, Iterator
from math import ceil

from kitgen.problems import Place, Problem
from kitgen.saved import Locate
from kitgen.systems.glog.gear import item_names
from kitgen.systems.glog.makeup import Makeup
from kitgen.systems.glog.training import hindrance
from kitgen.systems.protocol import Data
from kitgen.words import count, signed, suggestion

_COUNTED = "It is counted all the same."


def as_typed(kind: str, name: str, known: Iterable[str], place: Place | None) -> Problem:
    hint = suggestion(name, known)
    cause = f'There is no {kind} called "{name}", so it is printed as typed.'
    return Problem(cause, place, hint if hint.startswith("Did") else "")


def warnings(makeup: Makeup, data: Data, locate: Locate) -> Iterator[Problem]:
    rules, saved = makeup.rules, makeup.saved
    for index, item in enumerate(makeup.items):
        if item.kind == "unknown":
            yield as_typed("item", item.name, item_names(rules), locate("gear", index))
        elif item in makeup.in_use and (reason := hindrance(makeup, item)):
            yield Problem(
                f"{reason} {_COUNTED}", locate("gear", index), 'If it is only carried, add "worn: no".'
            )
    for table, names in (("mutations", saved.mutations), ("scars", saved.scars)):
        known = [text for row in rules[table] for text in (row.name, row.text) if text]
        for index, name in enumerate(names):
            if not rules[table].get(name) and name not in known:
                yield as_typed(table.removesuffix("s"), name, known, locate(table, index))
    cap = makeup.step.integer("cap")
    for name, bonus in makeup.bonuses.items():
        if bonus > cap:
            cause = f"{name} {signed(bonus)} is over the cap of {signed(cap)} for level {makeup.level}."
            yield Problem(f"{cause} {_COUNTED}", locate("abilities", name))
    if data["slots_used"] > data["slots_total"]:
        needed = count(ceil(data["slots_used"]), "slot")
        cause = f"This gear takes {needed}, and {saved.name} has {data['slots_total']}."
        yield Problem(
            cause, locate("gear"), 'Leave something out, or give "slots: 0" to what a mule carries.'
        )
