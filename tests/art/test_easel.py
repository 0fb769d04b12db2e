import pytest

from kitgen.art.easel import Easel, hatching, trace, whole


def test_a_quadratic_curve_becomes_its_cubic():
    assert trace("M0 0 Q3 6 6 0 Z").operators() == "0 0 m 2 4 4 4 6 0 c h"


def test_half_an_outline_is_completed_by_its_mirror_image():
    outline = whole(trace("M0 0 4 0 C4 3 2 5 0 6"))
    points = [point for _, step in outline.steps for point in step]
    assert points == [(0, 0), (4, 0), (4, 3), (2, 5), (0, 6), (-2, 5), (-4, 3), (-4, 0), (0, 0)]


def test_hatching_skips_a_notch():
    notched = [(0, 0), (2, 0), (2, 2), (4, 2), (4, 0), (6, 0), (6, 4), (0, 4)]
    assert sorted(hatching(notched, 0, 2)) == [(0, (0, 1), (2, 1)), (0, (4, 1), (6, 1)), (1, (0, 3), (6, 3))]


def test_a_design_is_centred_and_its_thinnest_line_still_prints():
    easel = Easel(100, 50)
    easel.add(trace("M-100 -100 100 100"), 0.1)
    (shape,) = easel.drawing.shapes
    assert shape.path.operators() == "25 0 m 75 50 l"
    assert shape.stroke == pytest.approx(0.25)
