"""Plans a playable, varied party, and has the game roll each member."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitgen.chance import Chance
from kitgen.immutable import immutable
from kitgen.parts.party.pasts import Pasts
from kitgen.problems import Place, Problem, error, gathering, raise_any
from kitgen.rules.row import Row
from kitgen.rules.table import Table
from kitgen.saved import Locate
from kitgen.systems.lookups import lineage, with_borrowed
from kitgen.systems.protocol import SavedCharacter, System, Wish
from kitgen.words import listing, name_key

Choice = tuple[str, ...]
"""A class or a heritage; or two, for a multiclass or a hybrid."""

_REPEAT_WEIGHT = 0.2
"""What each like member among the latest few does to the odds of a class."""
_LATEST = 6
_MIXED_ODDS = 0.1
_TRIES = 200
_NO_TABLE = Table("", [], Place(""), {})
"""The classes or the heritages of a game that has none."""


@immutable
class PartyRequest:
    size: int
    levels: range
    classes: Sequence[str] = ()
    heritages: Sequence[str] = ()
    everything: bool = False
    era: str = ""
    mature: bool = False


def name_table(system: System, heritage: Row) -> str:
    return system.rules.named_in(heritage, "names").name if "names" in heritage else "names"


class Recruiter:
    """Fills a party's seats one at a time, around the members that it already has."""

    def __init__(
        self,
        system: System,
        request: PartyRequest,
        names_taken: set[str],
        pasts: Pasts | None = None,
        has_story: bool = False,
    ) -> None:
        """`names_taken` holds name keys. It and `pasts` are added to, so that several parties can share them.

        Only a party that `has_story` has backgrounds matched to callings, since others must keep their seeds.
        """
        self._pasts, self._has_story = pasts or Pasts(), has_story
        self._system = system
        self._request = request
        self._names_taken = names_taken
        self._class_table = system.rules.get("classes") or _NO_TABLE
        self._heritage_table = system.rules[system.heritage_table] if system.heritage_table else _NO_TABLE
        self._members: list[SavedCharacter] = []
        self._their_classes: list[Choice] = []
        problems: list[Problem] = []
        self._classes = _choices(request.classes, self._class_table, "class", problems)
        self._heritages = _choices(request.heritages, self._heritage_table, system.heritage_word, problems)
        raise_any([*problems, *self._conflicts()])

    def _conflicts(self) -> Iterator[Problem]:
        request, highest = self._request, self._system.highest_level
        if request.levels[-1] > highest:
            yield Problem(
                f"Level {request.levels[-1]} is too high: {self._system.name} goes up to level {highest}."
            )
        for option, named in (("class", self._classes), ("heritage", self._heritages)):
            if len(named) > request.size:
                cause = f"A party of {request.size} cannot hold the {len(named)} choices of --{option}."
                yield Problem(cause, hint=f"Raise --size to {len(named)}, or name fewer.")

    def keep(self, member: SavedCharacter, locate: Locate, is_spare: bool) -> None:
        """Takes in a member who was rolled before. A spare fills no role."""
        self._add(member, () if is_spare else tuple(self._system.derive(member, locate).sheet.classes))

    def _add(self, member: SavedCharacter, classes: Choice) -> None:
        self._members.append(member)
        self._their_classes.append(classes)
        self._names_taken.add(name_key(member.name))

    def unfilled_roles(self) -> list[Row]:
        """The rows of `party-roles` that a party of this size should have, and lacks."""
        if "roles" not in self._class_table.labels:
            return []
        wanted = [
            row for row in self._system.rules["party-roles"] if self._request.size >= row.integer("from-size")
        ]
        return [role for role in wanted if not any(self._fills(role, each) for each in self._their_classes)]

    def shortcomings(self) -> list[Problem]:
        if not (roles := self.unfilled_roles()):
            return []
        cause = f"This party of {self._request.size} lacks {listing(role.name for role in roles)}."
        return [Problem(cause, hint="Allow more classes to cover every role.")]

    def recruit(self, seat: int, seats_left: int, chance: Chance) -> SavedCharacter:
        """A new member for a seat, counted from 0. `seats_left` includes this one."""
        wish = self._wish(seat, seats_left, chance.split("wish"))
        wish = replace(wish, name=self._name(wish, chance.split("name")))
        rolled = self._system.roll(wish, self._members, chance)
        if self._has_story:
            rolled = self._pasts.in_keeping(rolled, self._system.rules, chance.split("calling"))
        member = self._pasts.dealt_to(rolled, self._members, self._system.rules, chance)
        self._pasts.add(member)
        self._add(member, wish.classes)
        return member

    def _wish(self, seat: int, seats_left: int, chance: Chance) -> Wish:
        request, conflicts = self._request, []
        for _ in range(_TRIES):
            wish = Wish(
                chance.pick(request.levels),
                self._class_for(seat, seats_left, chance),
                self._heritage_for(seat, chance),
                "",
                request.era,
                request.mature,
            )
            conflicts.append(self._system.conflict(wish))
            if not conflicts[-1]:
                return wish
        raise error(f"These options conflict. {Counter(conflicts).most_common(1)[0][0]}")

    def _class_for(self, seat: int, seats_left: int, chance: Chance) -> Choice:
        """Each named class gets a seat in turn. After that, roles come first when seats run short."""
        if seat < len(self._classes):
            return self._classes[seat]
        if self._class_table is _NO_TABLE:
            return ()
        odds = self._odds(self._classes, self._class_table)
        unfilled = self.unfilled_roles()
        if len(unfilled) >= seats_left > 0:
            useful = {each: odds[each] for each in odds if any(self._fills(role, each) for role in unfilled)}
            odds = useful or odds
        latest = Counter(name_key(name) for each in self._their_classes[-_LATEST:] for name in each)
        weights = [share * _REPEAT_WEIGHT ** latest[name_key(each[0])] for each, share in odds.items()]
        return self._mixed(chance.weighted(list(odds), weights), self._classes, self._class_table, chance)

    def _heritage_for(self, seat: int, chance: Chance) -> Choice:
        if seat < len(self._heritages):
            return self._heritages[seat]
        if self._heritage_table is _NO_TABLE:
            return ()
        odds = self._odds(self._heritages, self._heritage_table)
        return self._mixed(
            chance.weighted(list(odds), odds.values()), self._heritages, self._heritage_table, chance
        )

    def _odds(self, named: list[Choice], table: Table) -> dict[Choice, float]:
        if named:
            return dict.fromkeys(named, 1.0)
        rows = zip(table, table.odds, strict=True)
        odds: dict[Choice, float] = {
            (row.name,): float(share) for row, share in rows if share and self._is_open(row)
        }
        if not odds:
            raise error(f'The table "{table.name}" has no row that can be rolled.', table.place)
        return odds

    def _is_open(self, row: Row) -> bool:
        """A row that a referee adds is in play unless it says that it is not classic."""
        return self._request.everything or row.flag("classic", default=True)

    def _mixed(self, first: Choice, named: list[Choice], table: Table, chance: Chance) -> Choice:
        """Now and then, when everything is open, a multiclass or a hybrid."""
        if named or not self._request.everything or not chance.happens(_MIXED_ODDS):
            return first
        return tuple(dict.fromkeys([*first, table.draw(chance).name]))

    def _fills(self, role: Row, classes: Choice) -> bool:
        own = filter(None, map(self._class_table.get, classes))
        rows = [with_borrowed(lineage(self._system.rules, row)) for row in own]
        return any(row.lists("roles", each) for row in rows for each in role.items("roles"))

    def _name(self, wish: Wish, chance: Chance) -> str:
        """A name that nobody has, and where the tables allow it, a first and last name new to this party."""
        rows = [
            *map(self._heritage_table.find, wish.heritages[:1]),
            *map(self._class_table.find, wish.classes[:1]),
        ]
        own = next((name_table(self._system, row) for row in rows if "names" in row), "names")
        parts = {part for member in self._members for part in member.name.split() if part[:1].isupper()}
        for table, fussy in ((own, True), (own, False), ("names", False)):
            for _ in range(_TRIES // 10 if fussy else _TRIES):
                name = self._system.rules.draw_text(table, chance)
                is_alike = fussy and not parts.isdisjoint(name.split())
                if name_key(name) not in self._names_taken and not is_alike:
                    return name
        raise error(
            "There are not enough names for so many characters.", self._system.rules[own].place, "Add more."
        )


def _choices(typed: Sequence[str], table: Table, kind: str, problems: list[Problem]) -> list[Choice]:
    """Names as the table spells them. "fighter/thief" is one choice of two; a comma separates choices."""
    choices = []
    for text in filter(str.strip, (part for each in typed for part in each.split(","))):
        with gathering(problems):
            if table is _NO_TABLE:
                raise error(
                    f'There is no {kind} called "{text}", as this game has none.', hint=f"Leave out --{kind}."
                )
            names = [text] if table.get(text) else re.split(r"[/+]", text)
            choices.append(tuple(dict.fromkeys(table.find(name.strip(), kind).name for name in names)))
    return choices
