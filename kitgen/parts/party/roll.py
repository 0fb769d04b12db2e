"""A game's characters: read from their files, with the empty seats rolled."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kitgen.documents import from_tree, top_keys
from kitgen.immutable import immutable
from kitgen.layouts.pictures import Art, find_picture, placeable
from kitgen.layouts.portraits import PORTRAIT_ROOM, drawn_portrait
from kitgen.parts.dungeon.part import PART as DUNGEON
from kitgen.parts.group import PlayGroup
from kitgen.parts.party.model import Party
from kitgen.parts.party.options import PartyOptions
from kitgen.parts.party.pasts import Pasts
from kitgen.parts.party.recruiter import PartyRequest, Recruiter
from kitgen.problems import KitgenError, Place, Problem, error, gathering, placed, raise_any
from kitgen.readers.tree import Tree
from kitgen.saved import Locate, nowhere
from kitgen.systems.protocol import Character, SavedCharacter
from kitgen.systems.registry import load_system, system_names
from kitgen.words import listing, name_key, slug

_SPARES_AT_A_CONVENTION = 2


@immutable
class Member:
    saved: SavedCharacter
    locate: Locate
    seat: int | None = None
    """The number that starts its file's name."""


ADVANCE_HINT = 'Add them to the file, or roll them with "kitgen advance FILE".'


def seat_of(name: str) -> int | None:
    number = re.match(r"\d{1,4}\b", name.rpartition("/")[2])
    return int(number[0]) if number else None


def gather_parties(wanted: Sequence[tuple[PlayGroup, PartyOptions]], folder: str) -> list[Party]:
    """Every group reads its files before any rolls, so that no new character takes a name that is in use."""
    problems: list[Problem] = []
    names_taken: set[str] = set()
    pasts = Pasts()
    read, parties = [], []
    for group, options in wanted:
        with gathering(problems), placed(group.locate("party")):
            seats = _Seats(group, options, folder, pasts)
            seats.read(names_taken)
            read.append((group, seats))
    for group, seats in read:
        with gathering(problems), placed(group.locate("party")):
            parties.append(seats.fill(names_taken))
    raise_any(problems)
    return parties


class _Seats:
    def __init__(self, group: PlayGroup, options: PartyOptions, folder: str, pasts: Pasts) -> None:
        self._pasts = pasts
        self._group = group
        self._options = options
        self._folder = group.prefix + folder
        usual_spares = _SPARES_AT_A_CONVENTION if group.prefix and not group.is_in_zine else 0
        self._seats = range(
            1, options.size + (usual_spares if options.spares is None else options.spares) + 1
        )
        reroll = group.reroll
        self._reroll = reroll if reroll and reroll.file.startswith(self._folder + "/") else None
        self._members: list[Member] = []

    def read(self, names_taken: set[str]) -> None:
        """Reads the files that stay."""
        group, files = self._group, self._group.saved
        stands = files.stands(
            self._folder, group.seed, group.system.name, str(replace(self._request(self._options), size=0))
        )
        problems: list[Problem] = []
        for name in files.listing(self._folder):
            is_unwanted = (
                files.may_roll and files.was_rolled(name) and not (stands and seat_of(name) in self._seats)
            )
            if is_unwanted or (self._reroll and name == self._reroll.file):
                files.remove(name)
                continue
            with gathering(problems):
                tree = files.read(name, group.encoding)
                self._members.append(Member(read_character(group, tree), tree.place, seat_of(name)))
        raise_any(problems)
        names_taken.update(name_key(member.saved.name) for member in self._members)
        for member in self._members:
            self._pasts.add(member.saved)

    def fill(self, names_taken: set[str]) -> Party:
        group, taken = self._group, {member.seat for member in self._members}
        empty = [seat for seat in self._seats if seat not in taken and self._group.saved.may_roll]
        options, salt = self._options, []
        if self._reroll:
            empty = [seat_of(self._reroll.file) or max([*self._seats, *filter(None, taken)]) + 1]
            options, salt = options.updated(self._reroll.changes), [self._reroll.salt]
        if empty:
            self._roll(options, empty, salt, names_taken)
        members = sorted(self._members, key=lambda member: (member.seat is None, member.seat or 0))
        return _derived(group, members, self._options)

    def _roll(self, options: PartyOptions, empty: list[int], salt: list[str], names_taken: set[str]) -> None:
        group = self._group
        has_story = DUNGEON.content_in(group) is not None
        recruiter = Recruiter(group.system, self._request(options), names_taken, self._pasts, has_story)
        for member in self._members:
            if member.saved.system == group.system.name:
                recruiter.keep(member.saved, member.locate, is_spare=(member.seat or 0) > options.size)
        for seat in empty:
            # Spares do not count: the table must be playable without them.
            seats_left = sum(seat <= each <= options.size for each in empty)
            saved = recruiter.recruit(seat - 1, seats_left, group.chance("characters", seat, *salt))
            digits = 3 if len(self._seats) > 99 else 2
            file = f"{self._folder}/{seat:0{digits}}-{slug(saved.name)}.yaml"
            self._group.saved.put(file, saved)
            if self._reroll:
                self._group.saved.rerolls.append(f"{self._reroll.file}: rerolled as {saved.name}, in {file}")
            self._members.append(Member(saved, nowhere, seat))
        group.warnings += recruiter.shortcomings()

    def _request(self, options: PartyOptions) -> PartyRequest:
        levels, mature = self._group.levels(options.level), self._group.mature
        return PartyRequest(
            options.size, levels, options.class_, options.heritage, options.all, options.era, mature
        )


def load(group: PlayGroup, options: PartyOptions, trees: Sequence[Tree]) -> Party:
    """Characters that belong to no party's folder."""
    problems: list[Problem] = []
    members = []
    for tree in trees:
        with gathering(problems):
            members.append(Member(read_character(group, tree), tree.place))
    with gathering(problems):
        party = _derived(group, members, options)
    raise_any(problems)
    return party


def _derived(group: PlayGroup, members: list[Member], options: PartyOptions) -> Party:
    characters, portraits = [], []
    adventure = DUNGEON.content_in(group)
    problems: list[Problem] = []
    places = [member.seat - 1 if member.seat else number for number, member in enumerate(members)]
    if adventure:
        # A party by itself need not load the dungeon's models.
        from kitgen.parts.dungeon.dealing import bond_for, rumours_for, with_payoffs

        bound = {at: each.saved.name for at, each in zip(places, members, strict=True) if not each.saved.bond}
        group.contents[DUNGEON.key] = with_payoffs(adventure, bound)
    for place, member in zip(places, members, strict=True):
        saved = member.saved
        if adventure:
            rumours = saved.rumours or rumours_for(adventure, place, max(places) + 1)
            saved = saved.model_copy(
                update={"rumours": rumours, "bond": saved.bond or bond_for(adventure, place)}
            )
        with gathering(problems):
            character = group.system_named(saved.system).derive(saved, member.locate)
            characters.append(character)
            group.warnings += character.warnings
            if character.unmade_choices:
                group.warnings.append(_unmade(saved.name, character.unmade_choices, member.locate()))
            portraits.append(_portrait(group, character, member.locate("portrait")))
    raise_any(problems)
    return Party(characters, options, portraits)


def _portrait(group: PlayGroup, character: Character, place: Place | None) -> Art:
    saved = character.saved
    if saved.portrait and place:
        picture = find_picture(saved.portrait, Path(place.file).parent, place)
        return placeable(picture, PORTRAIT_ROOM, group.warnings, place, saved.name)
    rules = group.system_named(saved.system).rules
    return drawn_portrait(rules, saved.name, character.sheet.summary.line, saved.look, saved.background)


def _unmade(name: str, choices: list[str], place: Place | None) -> Problem:
    return Problem(f"{name} has choices to make: {listing(choices)}.", place, ADVANCE_HINT)


def read_character(group: PlayGroup, tree: Tree) -> SavedCharacter:
    system = group.system_of(tree)
    try:
        return from_tree(system.saved_model, tree).model_copy(update={"system": system.name})
    except KitgenError:
        others = () if "system" in top_keys(tree) else system_names()
        for name in (each for each in others if _reads_as(each, tree)):
            cause = f"This is not a {system.name} character, but reads as one for {name}."
            raise error(cause, tree.place(), f'Add the line "system: {name}".') from None
        raise


def _reads_as(system: str, tree: Tree) -> bool:
    try:
        from_tree(load_system(system).saved_model, tree)
    except KitgenError:
        return False
    return True
