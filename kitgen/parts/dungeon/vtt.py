"""Each floor as a Universal VTT file: a picture with its walls and doors, for a virtual tabletop."""

import json
from base64 import b64encode
from cmath import phase
from collections.abc import Iterator

from kitgen.art.maps.model import Floor
from kitgen.art.maps.tabletop import FloorView, box_around, unmarked
from kitgen.immutable import immutable
from kitgen.parts.dungeon.atlas import referee_floors
from kitgen.parts.dungeon.model import Dungeon
from kitgen.plain import Json
from kitgen.render.pieces import SketchFile

_SPLIT = 2
"""A square of our maps is 10 ft, and a tabletop's is 5 ft."""
_PIXELS_A_SQUARE = 70
_WIDEST_PICTURE = 8192
"""In pixels. Many graphics cards take no larger."""


def vtt_files(dungeon: Dungeon) -> Iterator[SketchFile]:
    for number, floor in referee_floors(dungeon).items():
        yield SketchFile(
            f"maps/floor-{number}.uvtt", f"Floor {number} for a virtual tabletop", _Scene(unmarked(floor))
        )


@immutable
class _Scene:
    floor: Floor

    def draw(self) -> str:
        from kitgen.art.maps.walls import doors, open_ground, walls
        from kitgen.press.svg_files import own_svg_as_png

        box, ground = box_around(self.floor), open_ground(self.floor)
        across, down = box.width * _SPLIT, box.height * _SPLIT
        pixels = min(_PIXELS_A_SQUARE, _WIDEST_PICTURE // max(across, down))
        view = FloorView(self.floor, box.x, box.y, box.width, box.height, across * pixels, has_grid=False)

        def place(point: complex) -> Json:
            return {
                "x": round((point.real - box.x) * _SPLIT, 3),
                "y": round((point.imag - box.y) * _SPLIT, 3),
            }

        # The format has no secret doors, and a portal would show to the players, so each is a short wall.
        found = doors(self.floor, ground)
        lines = [*walls(ground), *(door.ends for door in found if door.kind == "secret")]
        portals = [
            {
                "position": place(sum(door.ends) / 2),
                "bounds": list(map(place, door.ends)),
                "rotation": round(phase(door.ends[1] - door.ends[0]), 6),
                "closed": door.kind != "portcullis",
                "freestanding": False,
            }
            for door in found
            if door.kind != "secret"
        ]
        scene = {
            "format": 0.3,
            "resolution": {
                "map_origin": {"x": 0, "y": 0},
                "map_size": {"x": across, "y": down},
                "pixels_per_grid": pixels,
            },
            "line_of_sight": [list(map(place, line)) for line in lines],
            "objects_line_of_sight": [],
            "portals": portals,
            "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
            "lights": [],
            "image": b64encode(own_svg_as_png(view.draw(), across * pixels, down * pixels)).decode(),
        }
        return json.dumps(scene)
