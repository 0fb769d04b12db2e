"""Finds room for a chamber's furniture, number and trap sign, clear of its walls, doors and each other."""

from cmath import rect
from math import tau

from kitgen.art.geometry import Line, circle, inside, subdivided, unit
from kitgen.art.maps.furniture import FURNITURE, Furniture
from kitgen.art.maps.model import SIDES, Chamber, middle
from kitgen.art.maps.outlines import room_outline
from kitgen.art.maps.svg import Mark, Symbol, moved
from kitgen.chance import Chance

_SIGN_RADIUS = 0.52


class Furnisher:
    """Furniture stands where it does whether or not the number and the trap sign are then drawn."""

    def __init__(self, chamber: Chamber, doorways: Line) -> None:
        self._box = box = chamber.box
        self._chance = Chance(f"furniture {box.x} {box.y}")
        self._outline = room_outline(box)
        self._wall = subdivided([*self._outline, self._outline[0]], 0.25)
        self._taken = [(doorway, 0.45) for doorway in doorways]
        self._lengthwise: complex = 1 if box.width >= box.height else 1j
        self.symbol: Symbol = []
        self._signs: Line = []
        names = [*chamber.furnishings, *(["stalagmites"] if box.shape == "cave" else [])]
        pieces = [FURNITURE[name] for name in names]
        for piece in [each for each in pieces if each.stands == "centre"][:1]:
            self._centre(piece)
        self._centrepiece = self._taken[len(doorways) :]
        self.number_spot = self._clear_spot()
        self._taken.append((self.number_spot, _SIGN_RADIUS))
        arrangements = {"rows": self._rows, "wall": self._along_walls, "scattered": self._scatter}
        for stands, arrange in arrangements.items():
            for piece in pieces:
                if piece.stands == stands:
                    arrange(piece)
        self._wear()

    def sign_spot(self) -> complex:
        """Where the next sign goes: in a crowded room, over the lesser furniture."""
        spot = self._clear_spot()
        if self._clearance(spot) < _SIGN_RADIUS:
            self._taken = [(each, _SIGN_RADIUS + 0.2) for each in (self.number_spot, *self._signs)]
            self._taken += self._centrepiece
            spot = self._clear_spot()
        self._signs.append(spot)
        self._taken.append((spot, _SIGN_RADIUS))
        return spot

    def _clear_spot(self) -> complex:
        """The clear spot nearest to the middle, or else the least crowded."""
        spots = [middle(cell) + shift for cell in self._box.cells() for shift in (0, 0.5, 0.5j, 0.5 + 0.5j)]
        spots.sort(key=lambda spot: abs(spot - self._box.centre))
        clear = (spot for spot in spots if self._is_clear(spot, _SIGN_RADIUS))
        return next(clear, None) or max(spots, key=self._clearance)

    def _clearance(self, spot: complex) -> float:
        if not inside(spot, self._outline):
            return -9
        from_things = [abs(spot - other) - radius for other, radius in self._taken]
        return min([*from_things, *map(abs, map(spot.__sub__, self._wall))])

    def _is_clear(self, spot: complex, room: float) -> bool:
        """Most spots that are tried are near something, which is quicker to see than how near."""
        return (
            all(abs(spot - other) - radius >= room for other, radius in self._taken)
            and self._clearance(spot) >= room
        )

    def _put(self, piece: Furniture, spot: complex, turn: complex) -> None:
        self.symbol += moved(piece.draw(self._chance), spot, turn)
        self._taken.append((spot, piece.radius * abs(turn)))

    def _fill(self, piece: Furniture, places: list[tuple[complex, complex]]) -> None:
        left = max(1, round(piece.count * min(1.6, self._box.width * self._box.height / 20)))
        for spot, turn in places:
            if left and self._is_clear(spot, piece.radius):
                self._put(piece, spot, turn)
                left -= 1

    def _centre(self, piece: Furniture) -> None:
        shape, _, side = self._box.shape.partition("-")
        narrowest = min(self._box.width, self._box.height)
        size = min(1.35, 0.25 * narrowest + 0.1, narrowest * 0.22 / piece.radius)
        spot, turn = self._box.centre, self._lengthwise
        if shape == "apse":
            facing = complex(*SIDES[side])
            spot += facing * (max(self._box.width, self._box.height) / 2 - 1.6)
            turn = facing * 1j
        elif shape == "ell":
            spot -= complex(*SIDES[side]) * (0.5 + 0.5j)
        self._put(piece, spot, turn * size)

    def _rows(self, piece: Furniture) -> None:
        length, breadth = sorted([self._box.width, self._box.height], reverse=True)
        aisle = max(0.9, breadth / 2 - 1)
        if self._box.shape in ("round", "octagon", "cave") and length == breadth:
            spots = circle(aisle, sides=8, start=tau / 16)
            places = [(spot, unit(spot) * 1j) for spot in spots]
        else:
            steps = [step - length / 2 for step in range(1, length)]
            places = [(complex(step, side * aisle), 1) for step in steps for side in (1, -1)]
        for spot, turn in places:
            standing = self._box.centre + spot * self._lengthwise
            if self._clearance(standing) >= piece.radius * 0.7:
                self._put(piece, standing, turn * self._lengthwise)

    def _along_walls(self, piece: Furniture) -> None:
        places: list[tuple[complex, complex]] = []
        if self._box.shape in ("cave", "round"):
            for index in range(0, len(self._wall) - 3, 2):
                inward = unit(self._wall[index + 3] - self._wall[index - 3]) * 1j
                places.append((self._wall[index] + inward * (piece.radius + 0.16), inward * -1j))
        else:
            for step in self._chance.shuffled(SIDES.values()):
                outward = complex(*step)
                spots = [middle(cell) for cell in self._box.cells()]
                places += [
                    (at, outward * 1j) for at in spots if not inside(at + outward * 0.6, self._outline)
                ]
        self._fill(piece, places)

    def _anywhere(self) -> complex:
        box, chance = self._box, self._chance
        return complex(box.x + chance.uniform(0, box.width), box.y + chance.uniform(0, box.height))

    def _scatter(self, piece: Furniture) -> None:
        tries = range(piece.count * 8)
        self._fill(piece, [(self._anywhere(), rect(1, self._chance.uniform(0, tau))) for _ in tries])

    def _wear(self) -> None:
        """Cracks that run in from the walls."""
        for _ in range(2):
            index = self._chance.between(1, len(self._wall) - 2)
            inward = unit(self._wall[index + 1] - self._wall[index - 1]) * 1j
            crack = [self._wall[index]]
            for side in (1, -1, 1):
                crack.append(crack[-1] + inward * rect(0.2, side * self._chance.uniform(0.2, 0.9)))
            if self._clearance(crack[2]) > 0.25:
                self.symbol += [
                    Mark(crack, weight=0.6),
                    Mark([crack[1], crack[2] * 2 - crack[3] + inward / 3], weight=0.45),
                ]
