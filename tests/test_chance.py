from collections import Counter
from itertools import permutations
from random import Random

import pytest

from kitgen.chance import Chance


def shares(draw):
    chance = Chance("fair")
    return {item: times / 6000 for item, times in Counter(draw(chance) for _ in range(6000)).items()}


def test_a_seed_always_gives_the_same_numbers():
    """Kits that were shared by their seed depend on these."""
    chance = Chance("moss")

    assert [chance.between(1, 100) for _ in range(5)] == [86, 20, 2, 17, 84]


def test_a_split_does_not_depend_on_what_was_drawn():
    used = Chance("moss")
    used.shuffled(range(9))

    assert used.split("characters", 3).uniform() == Random(b"moss/characters/3").random()


def test_any_text_is_a_seed():
    assert len({Chance(seed).uniform() for seed in ("", "a", "A", "Ярослава", "\udc80")}) == 5


@pytest.mark.parametrize(
    ("draw", "odds"),
    [
        (lambda chance: chance.between(-1, 1), dict.fromkeys([-1, 0, 1], 1 / 3)),
        (lambda chance: chance.pick("ab"), {"a": 0.5, "b": 0.5}),
        (lambda chance: chance.happens(0.2), {True: 0.2, False: 0.8}),
        (lambda chance: int(chance.uniform(4, 6)), {4: 0.5, 5: 0.5}),
        (lambda chance: chance.weighted("abcde", [0, 3, 0, 1, 0]), {"b": 0.75, "d": 0.25}),
        (lambda chance: tuple(chance.shuffled("abc")), dict.fromkeys(permutations("abc"), 1 / 6)),
    ],
)
def test_draws_fall_at_their_odds(draw, odds):
    assert shares(draw) == pytest.approx(odds, abs=0.02)
