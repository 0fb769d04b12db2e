from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.chance import Chance
from kitgen.dice import looks_like_dice, parse_dice, plain_die, with_bonus
from kitgen.problems import KitgenError

HINT = "Write dice such as 2d6+2, d%, d66, 4d6kh3 or 1d6 x 100."


def every_throw(sides, total):
    """The odds, by throwing the dice in every way that they can fall."""
    ways = Counter(total(*faces) for faces in product(*(range(1, each + 1) for each in sides)))
    return {each: Fraction(ways[each], ways.total()) for each in sorted(ways)}


def refusal(text):
    with pytest.raises(KitgenError) as caught:
        parse_dice(text).odds()
    return str(caught.value)


@pytest.mark.parametrize(
    ("text", "sides", "total"),
    [
        ("2d6+2", [6, 6], lambda a, b: a + b + 2),
        ("1D20", [20], lambda a: a),
        ("d%", [100], lambda a: a),
        ("d00", [100], lambda a: a),
        ("d66", [6, 6], lambda a, b: 10 * a + b),
        ("d666", [6, 6, 6], lambda a, b, c: 100 * a + 10 * b + c),
        ("4d6kh3", [6] * 4, lambda *faces: sum(faces) - min(faces)),
        ("2d20kl1", [20, 20], min),
        ("2d20k1", [20, 20], max),
        ("1d6 x 100", [6], lambda a: a * 100),
        ("2d4 × 1,000", [4, 4], lambda a, b: (a + b) * 1000),
        ("10*d6", [6], lambda a: a * 10),
        ("1d6+1 x 10", [6], lambda a: a + 10),
        ("(1d6+1) x 10", [6], lambda a: (a + 1) * 10),
        ("1d6+1d4", [6, 4], lambda a, b: a + b),
        (" 1d6 − 1d4 – 1 ", [6, 4], lambda a, b: a - b - 1),
        ("-1d4", [4], lambda a: -a),
        ("7", [], lambda: 7),
    ],
)
def test_dice_mean_what_rulebooks_mean(text, sides, total):
    dice, odds = parse_dice(text), every_throw(sides, total)

    assert list(dice.odds().items()) == list(odds.items())
    assert (dice.lowest, dice.highest, str(dice)) == (min(odds), max(odds), text.strip())


@pytest.mark.parametrize("text", ["2d6+2", "d66", "4d6kh3", "2d20kl1", "1d6 x 100", "1d6-1d4"])
def test_rolls_fall_at_their_odds(text):
    dice, chance = parse_dice(text), Chance("fair")

    seen = Counter(dice.roll(chance) for _ in range(5000))

    assert set(seen) <= set(dice.odds())
    assert max(abs(seen[total] / 5000 - share) for total, share in dice.odds().items()) < 0.02


@pytest.mark.parametrize(
    "text", ["", "d", "2d", "1d6+", "1d6++1", "1d6x1d4", "1d6 2", "1d6!", "1d6/2", "1d6,1000", "٣d٦", "(1d6"]
)
def test_other_text_is_not_dice(text):
    assert refusal(text) == f'"{text}" is not a roll of dice. {HINT}'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0d6", '"0d6" needs at least one die, of 1 to 10,000 sides.'),
        ("d0", '"d0" needs at least one die, of 1 to 10,000 sides.'),
        ("d10001", '"d10001" needs at least one die, of 1 to 10,000 sides.'),
        ("2d6kh3", '"2d6kh3" keeps 3 of 2 dice. Keep from 1 to 2.'),
        ("2d6kh0", '"2d6kh0" keeps 0 of 2 dice. Keep from 1 to 2.'),
        ("1001d6", '"1001d6" is too many dice. The limit is 1,000 in one roll.'),
        ("600d6+600d4", '"600d6+600d4" is too many dice. The limit is 1,000 in one roll.'),
        ("d6x999999999999", '"d6x999999999999" can total too much. The limit is 1,000,000,000,000.'),
        ("d6+" * 67, "Dice can be at most 200 characters long."),
    ],
)
def test_dice_past_a_limit_are_refused(text, message):
    assert refusal(text) == message


@pytest.mark.parametrize("text", ["1000d10000", "20d6kh3", "d10000+d10000", "+".join(["6d6kh1"] * 20)])
def test_odds_that_would_take_long_are_refused(text):
    assert refusal(text) == "These dice have too many outcomes to work out their odds. Use fewer dice."


def test_the_largest_dice_roll_and_the_largest_die_has_odds():
    assert 4_500_000 < parse_dice("1000d10000").roll(Chance("big")) < 5_500_000
    assert parse_dice("d10000").odds()[10_000] == Fraction(1, 10_000)
    assert parse_dice("100d6").odds()[101] == Fraction(100, 6**100)


def test_a_plain_die_of_66_sides_is_not_a_d66():
    assert list(plain_die(66).odds()) == list(range(1, 67))


@pytest.mark.parametrize(
    ("dice", "bonus", "written"),
    [
        ("1d6", 2, "1d6+2"),
        ("1d6+1", 2, "1d6+3"),
        ("1d6 − 1", 1, "1d6"),
        ("1d6+1d4", -1, "1d6+1d4-1"),
        ("2", 3, "5"),
    ],
)
def test_a_bonus_is_folded_in(dice, bonus, written):
    assert with_bonus(dice, bonus) == written


def test_dice_are_told_from_names():
    words = ["2d6", "D%", "(1d6+1) x 10", "0d0", "dwarf-names", "dungeons", "12", "old 6"]

    assert [each for each in words if looks_like_dice(each)] == words[:4]


@given(
    st.text() | st.lists(st.sampled_from([*"d%+-x(), 0126", "kh", "kl", "2d6", "d66", "999"])).map("".join)
)
def test_any_text_rolls_within_its_bounds_or_is_refused(text):
    try:
        dice = parse_dice(text)
    except KitgenError as failure:
        assert len(failure.problems) == 1
    else:
        assert dice.lowest <= dice.roll(Chance(text)) <= dice.highest


@given(
    st.integers(1, 4),
    st.integers(1, 6),
    st.integers(1, 4),
    st.booleans(),
    st.integers(0, 9),
    st.integers(-9, 9),
)
def test_any_pool_has_the_odds_of_brute_force(count, sides, keep, highest, factor, bonus):
    keep = min(keep, count)

    dice = parse_dice(f"{count}d{sides}k{'h' if highest else 'l'}{keep} x {factor} {bonus:+d}")

    assert dice.odds() == every_throw(
        [sides] * count, lambda *faces: sum(sorted(faces, reverse=highest)[:keep]) * factor + bonus
    )
