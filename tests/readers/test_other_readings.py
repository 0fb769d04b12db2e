"""What may be a table, and is not read as one, is named with the options that read it."""

import json
import re
import shlex

import pytest

from tests.kits import done, run

WEATHER = {"Clear": 1, "Rain": 0}
WEIGHTS = {
    "one": {"weather": WEATHER},
    "several": {"weather": WEATHER, "loot": {"Coins": 4, "Gem": 1}},
    "alike": {"summer": WEATHER, "winter": {"Clear": 1, "Rain": 4}},
    "nested": {"title": "Roads", "version": 2, "hills": {"weather": WEATHER, "finds": {"Boot": 1, "Key": 2}}},
}
TABLE = "## Weather\n\n| d2 | Sky |\n|---|---|\n| 1 | Clear |\n| 2 | Rain |\n\n"


def advised(result):
    return shlex.split(re.search(r'--table "[^"]+"(?: --column "[^"]+")?', " ".join(result.err.split()))[0])


def rolled(*arguments):
    result = done("roll", *arguments, "--count", 40, "--seed", "a", "--json")
    assert "warning" not in result.err
    return {each["text"] for each in result.json["rolls"]}


@pytest.mark.parametrize("name", WEIGHTS)
@pytest.mark.parametrize("file", ["a.json", "weather.yaml"])
def test_numbers_that_may_be_odds_are_named_and_the_advice_rolls_by_them(here, name, file):
    (here / file).write_text(json.dumps(WEIGHTS[name]))

    result = done("roll", file)

    assert "are not used as odds" in " ".join(result.err.split())
    assert rolled(file, *advised(result)) == {"Clear"}


@pytest.mark.parametrize(
    "content",
    [
        {"Goblin": {"hp": 3, "ac": 7}, "Orc": {"hp": 5, "ac": 6}},
        {"Goblin": {"text": "Small.", "saves": {"death": 14, "wands": 15}}, "Orc": {"text": "Big."}},
        {"fare": {"1": 5, "2": 10}, "toll": {"1": 1, "2": 3}},
    ],
)
def test_figures_and_results_are_not_taken_for_odds(here, content):
    (here / "a.json").write_text(json.dumps(content))

    assert "warning" not in done("tables", "a.json").err


@pytest.mark.parametrize("entries", ["1. Calm\n2. Angry\n3. Sad\n", "- Calm\n- Angry\n- Sad\n"])
@pytest.mark.parametrize("command", [["tables"], ["cards", "--json"]])
def test_a_short_list_beside_tables_is_named_and_the_advice_reads_it(here, entries, command):
    (here / "a.md").write_text(f"{TABLE}## Moods\n\n{entries}")

    result = done(*command, "a.md")

    assert 'line 10: The list under "Moods" is taken for prose' in result.err
    assert rolled("a.md", *advised(result)) == {"Calm", "Angry", "Sad"}
    assert "warning" not in done(*command, "a.md", "--table", "tables").err


@pytest.mark.parametrize(
    "prose",
    [
        "Do this:\n\n1. Roll.\n2. Read.\n",
        "- Roll it at the start of each day.\n- Roll again if they camp out.\n",
    ],
)
def test_steps_and_advice_are_left_out_without_this_warning(here, prose):
    (here / "a.md").write_text(f"{TABLE}## Use\n\n{prose}")

    assert "taken for prose" not in done("tables", "a.md").err


def test_check_passes_them_since_it_cannot_be_told_which_reading_is_meant(here):
    (here / "a.md").write_text(f"{TABLE}## Use\n\n1. Roll.\n2. Read.\n")
    (here / "a.json").write_text(json.dumps(WEIGHTS["several"]))

    assert "no problems" in done("check", "a.md", "a.json").out


def test_a_slip_among_the_odds_is_named(here):
    (here / "a.yaml").write_text("sky: {Clear: 5, Rain: 3}\nloot:\n  Coins: 4\n  Gem: rare\n")

    result = run("roll", "a.yaml", "--table", "loot", "--column", "odds=text")

    assert result.status == 1
    assert re.search(r"line 4\b.*rare", result.err)
