from math import dist

import pytest

from kitgen.press.calibration import write_calibration
from kitgen.press.cards import write_cards
from kitgen.press.sizes import CARDS, parse_offset
from tests.press.paper import A4, BACK, LETTER, centre, marked_pages, near, preflight, read_sides

MM = 72 / 25.4


def nearest_word(side, point, words):
    return min((dist(at, point), text) for text, at in side.words if text in words)[1]


def read_against_the_light(front, back, flip, drift):
    """What a person reads from a sheet whose back was printed `drift` points right of and below its place."""

    def showing(point):
        x, y = front.behind(point, flip)
        return x - drift[0], y + drift[1]

    def span(points, axis):
        return max(point[axis] for point in points) - min(point[axis] for point in points)

    dot = showing(centre(max(front.curves, key=lambda points: span(points, 0))))
    ring = min(back.curves, key=lambda points: dist(centre(points), dot))
    assert dist(centre(ring), dot) < span(ring, 0) / 2 - 13
    labels = {f"{half / 2:g}" for half in range(-10, 11)}
    numbers = []
    for axis, bar_length in [(0, 9), (1, 20)]:
        middle = (front.width / 2, front.height / 2)
        (line,) = [ends for ends in front.lines if near(centre(ends), middle) and span(ends, axis) < 0.01]
        seen = [showing(end) for end in line]
        bars = [ends for ends in back.lines if near([span(ends, axis), dist(*ends)], [0, bar_length], 0.01)]
        assert len(bars) == 21
        bar = centre(min(bars, key=lambda ends: abs(ends[0][axis] - seen[0][axis])))
        assert min(end[1 - axis] for end in seen) < bar[1 - axis] < max(end[1 - axis] for end in seen)
        # Words are placed by the start of their baseline, a little below and left of their middle.
        beside = [
            (abs(at[1 - axis] + 3 - bar[1 - axis]), text)
            for text, at in back.words
            if text in labels and abs(at[axis] - bar[axis]) < 55
        ]
        numbers.append(min(beside)[1])
    return nearest_word(back, centre(ring), ["long-edge", "short-edge"]), "{}mm,{}mm".format(*numbers)


@pytest.mark.parametrize("paper", [LETTER, A4], ids=["letter", "a4"])
@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
@pytest.mark.parametrize("size", ["poker", "mini"])
@pytest.mark.parametrize("drift_mm", [(2, -1), (-3.5, 4), (1.3, 2.9), (5, -5)])
def test_the_values_read_cancel_the_drift(tmp_path, paper, flip, size, drift_mm):
    drift = [side * MM for side in drift_mm]
    write_calibration(tmp_path / "calibrate.pdf", paper)
    mode, offset = read_against_the_light(*read_sides(tmp_path / "calibrate.pdf"), flip, drift)
    assert mode == flip

    card, target = CARDS[size], tmp_path / "cards.pdf"
    fronts = marked_pages(tmp_path / "f.pdf", card, 4)
    backs = marked_pages(tmp_path / "b.pdf", card, 4, BACK)
    write_cards(fronts, backs, target, "Deck", paper=paper, card=card, mode=mode, offset=parse_offset(offset))
    front, back = read_sides(target)
    assert len(front.patches) == 4
    for face, reverse in zip(front.patches, back.patches, strict=True):
        x, y = reverse.centre
        assert near(back.behind((x + drift[0], y - drift[1]), flip), face.centre, within=0.25 * MM)


@pytest.mark.parametrize("paper", [LETTER, A4], ids=["letter", "a4"])
def test_a_true_printer_reads_zero(tmp_path, paper):
    target = tmp_path / "calibrate.pdf"
    printed = write_calibration(target, paper)
    assert read_against_the_light(*read_sides(target), "long-edge", (0, 0)) == ("long-edge", "0mm,0mm")
    assert (printed.pages, printed.sheets, printed.sides) == (2, 1, 2)
    assert preflight(target, "calibrate.pdf", paper) == []
