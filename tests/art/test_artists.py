import zlib
from io import BytesIO
from itertools import pairwise

import pikepdf
import pypdfium2
import pytest
from PIL import ImageStat

from kitgen.art.catalogue import ARTISTS
from kitgen.art.emblems.subjects import SUBJECTS
from kitgen.art.geometry import bounds
from kitgen.art.sigils.marks import lettering
from kitgen.chance import Chance

BLACK = (0, 0, 0)
KINDS = ["sigil", "arms", "emblem", "rosette", "flourish"]
BOXES = [(24, 24), (44, 61), (150, 150), (260, 60), (30, 110), (500, 6), (60, 16), (1, 1)]


def seeds(count):
    subjects = list(SUBJECTS)
    return [f"{subjects[index % len(subjects)]}/Þorn {index}" for index in range(count)]


def stream(kind, seed, width=90, height=90):
    return ARTISTS[kind](seed, width, height).operators(BLACK)


def visited(path):
    """Every corner of a path, and points along each of its curves."""
    yield path.steps[0][1][0]
    for (_, before), (operator, points) in pairwise(path.steps):
        yield from points[-1:]
        if operator == "c":
            for t in (0.25, 0.5, 0.75):
                weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
                yield sum(
                    weight * point for weight, point in zip(weights, [before[-1], *points], strict=True)
                )


def extent(drawing):
    low, high = bounds(
        [
            drawing.origin + drawing.scale * (point + shape.stroke * nudge)
            for shape in drawing.shapes
            for point in visited(shape.path)
            for nudge in (-0.5 - 0.5j, 0.5 + 0.5j)
        ]
    )
    return low.real, low.imag, high.real, high.imag


def ink_share(kind, seed, side):
    pdf, file = pikepdf.new(), BytesIO()
    page = pdf.add_blank_page(page_size=(side, side))
    page.Contents = pdf.make_stream(stream(kind, seed, side, side).encode())
    pdf.save(file)
    picture = pypdfium2.PdfDocument(file)[0].render(scale=6, grayscale=True).to_pil()
    return 1 - ImageStat.Stat(picture).mean[0] / 255


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_always_gives_the_same_drawing(kind):
    first = [stream(kind, seed) for seed in seeds(14)]
    assert [stream(kind, seed) for seed in seeds(14)] == first


@pytest.mark.parametrize(
    ("kind", "side", "count"),
    [("sigil", 24, 200), ("sigil", 90, 200), ("arms", 90, 60), ("emblem", 90, 14), ("rosette", 90, 20)],
)
def test_different_seeds_give_different_drawings(kind, side, count):
    assert len({stream(kind, seed, side, side) for seed in seeds(count)}) == count


def test_flourishes_vary():
    assert len({stream("flourish", seed, 200, 12) for seed in seeds(10)}) >= 8


@pytest.mark.parametrize(("width", "height"), BOXES)
@pytest.mark.parametrize("kind", KINDS)
def test_every_stroke_stays_inside_the_box(kind, width, height):
    for seed in seeds({"sigil": 40, "rosette": 6}.get(kind, 14)):
        left, top, right, bottom = extent(ARTISTS[kind](f"{seed} {width}", width, height))
        assert 0 <= left < right <= width, seed
        assert 0 <= top < bottom <= height, seed


@pytest.mark.parametrize("kind", ["arms", "emblem", "rosette", "flourish"])
def test_a_drawing_is_centred_in_a_wide_box(kind):
    left, top, right, bottom = extent(ARTISTS[kind]("dice", 300, 80))
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((150, 40), abs=1)


def test_a_flourish_runs_the_width_of_its_box():
    left, _, right, _ = extent(ARTISTS["flourish"]("Any", 500, 9))
    assert right - left > 495


def test_sigils_compress_well():
    sizes = [len(zlib.compress(stream("sigil", seed).encode())) for seed in seeds(200)]
    assert sum(sizes) / len(sizes) < 700


def test_small_sigils_have_less_detail():
    def steps(side):
        drawings = [ARTISTS["sigil"](seed, side, side) for seed in seeds(40)]
        return sum(len(shape.path.steps) for drawing in drawings for shape in drawing.shapes)

    assert steps(24) < 0.8 * steps(100)


def test_a_seal_never_repeats_a_letter():
    for seed in seeds(20):
        written = [lettering(Chance(seed), [0] * count, 1).operators() for count in range(6)]
        assert len({after.removeprefix(before).strip() for before, after in pairwise(written)}) == 5


def test_an_unknown_emblem_is_a_sigil():
    assert stream("emblem", "Fireball") == stream("sigil", "Fireball")
    assert stream("emblem", "trap/Fireball") != stream("sigil", "trap/Fireball")


@pytest.mark.parametrize("side", [60, 120, 260])
def test_rosettes_are_light_on_ink(side):
    for seed in seeds(6):
        assert 0.04 < ink_share("rosette", seed, side) < 0.15


def test_a_character_bears_the_same_arms_at_every_size():
    def outlines(seed, side):
        drawing = ARTISTS["arms"](seed, side, side)
        return [len(shape.path.steps) for shape in drawing.shapes if shape.clip and shape.fill == "paper"]

    small, large = ([outlines(seed, side) for seed in seeds(20)] for side in (30, 110))
    assert small == large
    assert sum(map(bool, small)) > 10
