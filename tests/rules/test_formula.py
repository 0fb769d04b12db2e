import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.problems import KitgenError
from kitgen.rules.formula import evaluate, evaluate_integer, figures, fill

NAMES = {"level": 5, "CON": 16}


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("-30", -30),
        ("+07", 7),
        ("1,500", 1500),
        ("Level", 5),
        ("2 + (CON >= 15)", 3),
        ("−level × 2 – (con ≤ 8)", -10),
        ("level // 2", 2),
        ("level / 2", 2.5),
        ("level % 3", 2),
        ("min(level, 3) + max(1, 2)", 5),
        ("1 < level < 5", 0),
        ("level > 4 and not CON == 3", 1),
        ("level or 1 / 0", 5),
        ("2 if level >= 5\nelse 1", 2),
        ("[1, 2, 4][level // 2]", 4),
        ("'×2' if level != 1 else ''", "×2"),
        ("count(level, 'die', 'dice')", "5 dice"),
        ("minutes(level * 20)", "1 hour 40 minutes"),
        ("-" * 298 + "1", 1),
    ],
)
def test_a_formula_gives_its_value(formula, value):
    assert repr(evaluate(formula, NAMES)) == repr(value)


@pytest.mark.parametrize(
    "formula",
    [
        "9**9**9",
        "1 << 10000000000",
        "level.real",
        "().__class__",
        "'a'.join('b')",
        "__import__('os')",
        "open('a', 'w')",
        "(lambda: 1)()",
        "[x for x in [1]]",
        "f'{level:>999999999}'",
        "'abc'[0]",
        "(level := 2)",
        "min(1, 2, key=max)",
        "min(*[1, 2])",
        r"'\x1b'",
        "1d6",
        "2 +",
        "",
        "1\0",
    ],
)
def test_nothing_but_arithmetic_is_a_formula(formula, refusal):
    assert refusal(evaluate, formula, NAMES) == (
        f'"{formula}" is not a number or a formula. Write one such as 2 + (CON >= 15).'
    )


@pytest.mark.parametrize(
    ("formula", "fault"),
    [
        ('"a"*999999999', "cannot be worked out. Do sums on numbers, not on text or lists."),
        ("[0] * 999999999", "cannot be worked out. Do sums on numbers, not on text or lists."),
        ("'%999999999d' % 1", "cannot be worked out. Do sums on numbers, not on text or lists."),
        ("min()", "cannot be worked out. Do sums on numbers, not on text or lists."),
        ("99999 * 99999", "reaches too large a number. The limit is 1,000,000,000."),
        ("1e999", "reaches too large a number. The limit is 1,000,000,000."),
        ("1 // (level - 5)", "divides by zero."),
        ("[1, 2][level]", "picks from beyond its list. The first in a list is number 0."),
        ("[1, 2][-1]", "picks from beyond its list. The first in a list is number 0."),
        ("levle", 'uses the unknown name "levle". Did you mean "level"?'),
        ("max", 'uses the unknown name "max". Choose from level or CON.'),
    ],
)
def test_a_formula_that_cannot_be_worked_out_says_why(formula, fault, refusal):
    assert refusal(evaluate, formula, NAMES) == f'The formula "{formula}" {fault}'


@pytest.mark.parametrize(
    ("formula", "names", "message"),
    [
        ("level / 2", NAMES, '"level / 2" does not give a whole number. Divide with //, which rounds down.'),
        ("'two'", NAMES, "\"'two'\" does not give a whole number."),
        ("(30)", NAMES, 'The sign of "(30)" is unclear. Write 30 or -30.'),
        ("two", {}, '"two" is not a number. Write a whole number, such as 3.'),
        ('"a"*10**9', {}, '""a"*10**9" is not a number or a formula. Write one such as 2 + (CON >= 15).'),
        ("1+" * 150 + "1", {}, "A formula can be at most 300 characters long."),
    ],
)
def test_a_whole_number_is_insisted_on(formula, names, message, refusal):
    assert refusal(evaluate_integer, formula, names) == message


def test_formulas_in_braces_are_filled_in():
    assert fill("{level}d6 over {level * 300}′, {{level}}", NAMES) == "5d6 over 1,500′, {{level}}"


def test_a_users_other_braces_are_text_but_a_slip_is_not(refusal):
    assert fill("{level} {sic} {a b} {1d6}", NAMES, lenient=True) == "5 {sic} {a b} {1d6}"
    assert refusal(fill, "{levell}", NAMES, True) == (
        'The formula "levell" uses the unknown name "levell". Did you mean "level"?'
    )


def test_a_figure_is_worked_out_for_a_caster_and_else_left_as_its_rule():
    text = "Deals [[1d6 a level => {level}d6]] to [sum] [[others]]."

    assert figures(text, NAMES) == "Deals 5d6 to [sum] [[others]]."
    assert figures(text, None) == "Deals 1d6 a level to [sum] [[others]]."


ATOMS = st.sampled_from(["0", "2", "0.5", "999999999", "level", "'a'", "[]", "True", "min"])
SHAPES = ["({} + {})", "({} * {})", "({} / {})", "({} % {})", "({} < {})", "({} or {})", "[{}][{}]"]
CALLS = ["min({}, {})", "count({}, {})", "minutes({}) == -{}"]
FORMULAS = st.recursive(
    ATOMS, lambda inner: st.builds(str.format, st.sampled_from(SHAPES + CALLS), inner, inner), max_leaves=6
)


@given(FORMULAS | st.text())
def test_any_formula_gives_a_small_value_or_is_refused(formula):
    try:
        value = evaluate(formula, NAMES)
    except KitgenError as failure:
        assert len(failure.problems) == 1
    else:
        assert len(value) < 1000 if isinstance(value, str) else abs(value) <= 10**9
