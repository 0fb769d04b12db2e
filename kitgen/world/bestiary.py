"""Finding creatures, and weighing them against a party of four."""

from dataclasses import replace
from functools import cache, cached_property, lru_cache
from operator import itemgetter

from kitgen.chance import Chance
from kitgen.dice import Dice
from kitgen.problems import Place, Problem, error
from kitgen.rules.library import Library
from kitgen.rules.row import Row
from kitgen.rules.table import Table
from kitgen.systems.monster import hit_dice, monster_problems, plural, with_defaults
from kitgen.systems.protocol import System
from kitgen.words import name_key, suggestion

LARGEST_GROUP = 10
_LEAST_HIT_DICE = 0.5
_GAMES_KEPT = 4


class Bestiary:
    """The creatures of a game's tables, each with defaults for the columns that it leaves empty."""

    def __init__(self, system: System) -> None:
        self.rules = system.rules
        ours = self.rules["bestiary/creatures"]
        self.table: Table = replace(ours, rows=list(map(self.completed, ours)))
        # Rolling a dungeon asks for the same few figures thousands of times.
        self._scale = cache(self._read_scale)
        self._suiting = cache(self._find_suiting)
        self._dire_powers = cache(self._read_dire_powers)

    @staticmethod
    @lru_cache(_GAMES_KEPT)
    def of(system: System) -> "Bestiary":
        """The one that all of a kit's parts and play groups share."""
        return Bestiary(system)

    def completed(self, row: Row) -> Row:
        aliases = "; ".join([*row.items("aliases"), plural(row)])
        return Row(with_defaults(self.rules, row).cells | {"aliases": aliases}, row.place)

    def find(self, name: str, place: Place | None = None) -> Row:
        """The creature with this name or plural."""
        return self.table.find(name, "creature", place)

    def terrain(self, name: str, place: Place | None = None) -> Row:
        """A terrain, with whatever it leaves unsaid taken from those that it is like."""
        terrains = self.rules["terrains"]
        own = terrains.find(name, "terrain", place)
        models = [row for each in own.items("like") if (row := terrains.get(each))]
        inherited = {column: cell for row in reversed(models) for column, cell in row.cells.items()}
        likes = [*own.items("like"), *(each for row in models for each in (row.name, *row.items("like")))]
        return Row(inherited | own.cells | {"like": "; ".join(likes)}, own.place)

    def suiting(self, terrain: str, level: int) -> list[Row]:
        """The creatures of a terrain that are neither trifling nor hopeless at a level."""
        return [*self._suiting(terrain, level)]

    def _find_suiting(self, terrain: str, level: int) -> list[Row]:
        land = self.terrain(terrain)
        suited = [
            row
            for row in self.table
            if row.number("odds", 1)
            and self.lives_in(row, land)
            and self.suits_level(row, level)
            and self.fewest(row) * self.threat(row, level) <= self._scale(level, "strongest")
        ]
        if not suited:
            hint = f'Add "{land.name}" to the habitats of some creatures, or choose another terrain or level.'
            raise error(f'No creature suits the terrain "{land.name}" at level {level}.', hint=hint)
        return suited

    def lives_in(self, row: Row, land: Row) -> bool:
        """One with no habitats lives anywhere, but for a terrain that is `apart`, as the sea is."""
        if "habitats" not in row:
            return not land.flag("apart")
        return any(
            row.lists("habitats", each) for each in (land.name, *land.items("aliases"), *land.items("like"))
        )

    def suits_level(self, row: Row, level: int) -> bool:
        threat = self.threat(row, level)
        can_matter = 2 * threat * self.most(row) >= self.fair_threat(level)
        return can_matter and self._scale(level, "weakest") <= threat <= self._scale(level, "strongest")

    def threat(self, row: Row, level: int) -> float:
        """What one creature counts for: its hit dice, raised for each point of peril."""
        dice = hit_dice(row)
        peril = max(0.0, float(row.number("peril", dice.stars)))
        return max(dice.number, _LEAST_HIT_DICE) * (1 + peril * self._scale(level, "peril") / 100)

    def fair_threat(self, level: int) -> int:
        """The total threat that four characters should beat at some cost."""
        return self._scale(level, "fair")

    def fewest(self, row: Row) -> int:
        """The smallest group that the creature comes in."""
        return max(1, min(row.dice("number").lowest, LARGEST_GROUP))

    def most(self, row: Row) -> int:
        """The largest group that the creature comes in."""
        return max(1, min(row.dice("number").highest, LARGEST_GROUP))

    def fair_number(self, row: Row, level: int, share: float = 1) -> int:
        """How many make a fair fight, or that `share` of one, within the numbers that it comes in."""
        wanted = round(share * self.fair_threat(level) / self.threat(row, level))
        # Against a strong party, those that go in groups go in larger ones.
        crowd = self.rules["fair-fights"].at(level, "level").integer("crowd", 1, {"level": level})
        most = self.most(row)
        return max(1, min(wanted, most * crowd if most > 1 else 1, LARGEST_GROUP))

    def roll_share(self, chance: Chance) -> float:
        """A share of a fair fight: most often about one, and now and then slight or deadly."""
        return self.rules["danger-marks"].draw(chance).integer("aim", 100) / 100 * chance.uniform(0.85, 1.15)

    def roll_group(self, choices: list[Row], level: int, chance: Chance) -> tuple[Row, int]:
        """Rolls a danger mark, and takes the first creature whose own numbers come nearest to it."""
        share = self.roll_share(chance)
        missed = []
        for row in choices:
            number = max(self.fair_number(row, level, share), self.fewest(row))
            miss = abs(self.danger(row, number, level) - self._mark(share))
            if not miss:
                return row, number
            missed.append((miss, row, number))
        return min(missed, key=itemgetter(0))[1:]

    def danger(self, row: Row, number: int, level: int) -> int:
        """The danger mark, from 0 (slight) to 3 (deadly)."""
        return self.danger_of_all([(row, number)], level)

    def danger_of_all(self, groups: list[tuple[Row, int]], level: int) -> int:
        threat = sum(number * self.threat(row, level) for row, number in groups)
        return self._mark(threat / self.fair_threat(level))

    def danger_of_harm(self, harm: Dice, level: int) -> int:
        """The mark of a trap or hazard, where a fair one takes half of a character's hit points."""
        middling = (harm.lowest + harm.highest) / 2
        return self._mark(2 * middling / self._scale(level, "hp"))

    def danger_name(self, mark: int) -> str:
        return self.rules["danger-marks"].at(mark, "mark").name

    def mark_named(self, name: str, place: Place | None = None) -> int:
        return self.rules["danger-marks"].find(name, "danger mark", place).integer("mark") if name else 0

    def is_dire(self, row: Row, level: int) -> bool:
        """Whether it has a power that no count of hit dice does justice to, such as draining."""
        special = row.get("special").casefold()
        return any(
            int(hit_dice(row).number) in each.ranges("hd")
            if "hd" in each
            else each.text.casefold() in special
            for each in self._dire_powers(level)
        )

    def _read_dire_powers(self, level: int) -> list[Row]:
        return [each for each in self.rules["bestiary/dire-powers"] if level in each.ranges("level")]

    def is_deadly(self, row: Row, number: int, level: int) -> bool:
        return self.is_dire(row, level) or self.danger(row, number, level) == self._worst_mark.integer("mark")

    def least_danger(self, rows: list[Row], level: int) -> str:
        """The name of the worst mark if any of them is dire, and otherwise nothing."""
        return self._worst_mark.name if any(self.is_dire(row, level) for row in rows) else ""

    @property
    def _worst_mark(self) -> Row:
        return max(self.rules["danger-marks"], key=lambda mark: mark.integer("mark"))

    def kind(self, row: Row) -> Row:
        """The creature's row of `creature-kinds`. A kind of the user's own behaves as the default one."""
        kinds = self.rules["creature-kinds"]
        return kinds.get(row["kind"]) or kinds.find(self.rules["monster-defaults"].rows[-1]["kind"], "kind")

    def mind(self, row: Row) -> str:
        """Whether the creature is speaking, animal or mindless."""
        return "speaking" if row.flag("speaks") else self.kind(row)["mind"]

    def check(self) -> list[Problem]:
        """The faults of every creature, whether or not a roll would come upon it."""
        return [*self._problems]

    @cached_property
    def _problems(self) -> list[Problem]:
        terrains = self.rules["terrains"]
        # Our creatures also live where no terrain is, such as in towns, and may all have been edited.
        as_bundled = Library(self.rules.system).get(self.table.name) or ()
        known = [
            *(each for row in terrains for each in (row.name, *row.items("aliases"), *row.items("like"))),
            *(each for row in as_bundled for each in row.items("habitats")),
        ]
        keys = set(map(name_key, known))
        problems: list[Problem] = []
        for row in self.table:
            problems += monster_problems(self.rules, row)
            habitats = row.items("habitats")
            if habitats and row.number("odds", 1) and keys.isdisjoint(map(name_key, habitats)):
                cause = f'"{row.name}" would never be met, as there is no terrain called "{habitats[0]}".'
                hint = suggestion(habitats[0], [each.name for each in terrains])
                problems.append(Problem(cause, row.place, hint))
        return problems

    def _mark(self, part_of_fair: float) -> int:
        reached = [mark for mark in self.rules["danger-marks"] if 100 * part_of_fair >= mark.integer("share")]
        return max((mark.integer("mark") for mark in reached), default=0)

    def _read_scale(self, level: int, column: str) -> int:
        return self.rules["fair-fights"].at(level, "level").integer(column, names={"level": level})


def group_name(row: Row, number: int) -> str:
    """A group as a heading: "Ogre", "3 giant rats"."""
    return row.name if number == 1 else f"{number} {in_prose(plural(row))}"


def in_prose(name: str) -> str:
    """A name as it stands within a sentence. One with more capitals than its first is left alone."""
    return name.lower() if name[1:].islower() else name
