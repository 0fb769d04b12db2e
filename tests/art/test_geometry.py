import subprocess
import sys

import pytest

from kitgen.art.canvas import Canvas
from kitgen.art.geometry import bounds, hatching, widened
from kitgen.art.paths import placed, trace, whole


def test_a_quadratic_curve_becomes_its_cubic():
    assert trace("M0 0 Q3 6 6 0 Z").operators() == "0 0 m 2 4 4 4 6 0 c h"


def test_half_an_outline_is_completed_by_its_mirror_image():
    outline = whole(trace("M0 0 4 0 C4 3 2 5 0 6"))
    points = [point for _, step in outline.steps for point in step]
    assert points == [0, 4, 4 + 3j, 2 + 5j, 6j, -2 + 5j, -4 + 3j, -4, 0]


def test_hatching_skips_a_notch():
    notched = [0, 2, 2 + 2j, 4 + 2j, 4, 6, 6 + 4j, 4j]
    assert hatching(notched, 0, 2) == [(0, 1j, 2 + 1j), (0, 4 + 1j, 6 + 1j), (1, 3j, 6 + 3j)]


def test_a_band_has_square_ends_and_corners():
    outline = widened([0, 1, 2, 2 + 2j], 1)
    assert set(outline) == {-0.5j, 2.5 - 0.5j, 2.5 + 2j, 1.5 + 2j, 1.5 + 0.5j, 0.5j}


def test_a_band_that_doubles_back_ends_squarely_at_the_turn():
    assert bounds(widened([0, 3, 3, 1], 1)) == (-0.5j, 3 + 0.5j)


def test_only_maps_for_tabletops_and_regions_load_shapely():
    script = (
        "import sys, kitgen.art.maps.draw; from kitgen.art.catalogue import ARTISTS\n"
        "for artist in ARTISTS.values(): artist('3', 90, 90)\n"
        "kitgen.art.geometry.widened([0, 1, 1 + 1j], 1)\n"
        "print({'shapely', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_a_design_is_centred_and_its_thinnest_line_still_prints():
    canvas = Canvas(100, 50)
    canvas.add(trace("M-100 -100 100 100"), 0.1)
    (shape,) = canvas.drawing.shapes
    assert placed(shape.path, canvas.drawing.origin, canvas.drawing.scale).operators() == "25 0 m 75 50 l"
    assert shape.stroke * canvas.drawing.scale == pytest.approx(0.25)
    assert "q 0.2500 0 0 0.2500 50.00 25.00 cm\n 1 w -100 -100 m 100 100 l S\nQ" in canvas.drawing.operators(
        (0, 0, 0)
    )
