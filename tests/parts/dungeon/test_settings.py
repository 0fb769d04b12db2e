"""Our own settings: their tables have no faults, keep to their lengths, and every plot of theirs rolls."""

import re

import pytest

from kitgen.parts.dungeon.setting_faults import setting_problems
from tests.parts.dungeon.dungeons import described, game, rolled

RULES = game("bx").rules
SETTINGS = [row.name for row in RULES["dungeons/themes"]]
# In characters, for a cell or for each of its lines. They keep a key of ten rooms on one side of a leaf.
LONGEST = {"sign": 50, "fall": 170, "hook": 190, "rule": 200, "after": 170, "clock": 95, "bond": 130}
LONGEST |= {"payoff": 120, "habit": 80, "crime": 100, "more": 210, "goal-more": 260, "text": 130}
SLACK = 1.15


def rows_of(setting):
    tables = RULES.folder("dungeons")
    return [row for stem, table in tables.items() if stem.startswith(f"{setting}-") for row in table]


@pytest.mark.parametrize("setting", [*SETTINGS, "any"])
def test_a_settings_tables_have_no_faults(setting):
    assert [str(each) for each in setting_problems(RULES) if f"{setting}.yaml" in str(each)] == []


@pytest.mark.parametrize("setting", [*SETTINGS, "any"])
def test_text_keeps_to_its_length(setting):
    too_long = [
        f"{row.place}: {column} has {len(line)} characters, not {most}"
        for row in rows_of(setting)
        for column, cell in row.cells.items()
        if (most := LONGEST.get(column) or LONGEST.get(column.rpartition("-")[2]))
        for line in cell.splitlines()
        if len(line) > most * SLACK
    ]

    assert not too_long, "\n".join(too_long)


@pytest.mark.parametrize("setting", [*SETTINGS, "any"])
def test_text_promises_only_what_its_row_supplies(setting):
    for row in rows_of(setting):
        text = " ".join(row.cells.values())
        assert "password" not in text or "{password}" in text, row.place
        assert not re.search(r"half (of )?their h(it )?p", text) or row.flag("wounded"), row.place
        assert "{character}" not in text.replace(row.get("payoff", "\0"), ""), row.place


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_plot_rolls_and_leaves_no_braces(setting):
    for plot in RULES[f"dungeons/{setting}-plots"]:
        saved = rolled(
            plot.name, 40 if plot is RULES[f"dungeons/{setting}-plots"].rows[0] else 10, plot=plot.name
        )
        data = described(saved)
        text = str([data[key] for key in ("rooms", "hook", "rule", "clock", "factions")])

        assert (saved.theme, saved.shape) == (setting, plot.get("shape", "quest"))
        assert 3 <= len(saved.clock) <= 4
        assert not re.search(r"\{[a-z-]+\}", text)


@pytest.mark.parametrize("setting", SETTINGS)
def test_each_faction_has_a_second_lair_and_no_two_rooms_share_a_name(setting):
    factions, lairs = (RULES[f"dungeons/{setting}-{kind}"] for kind in ("factions", "lairs"))
    names = [row["lair"] for row in factions] + [row.name for row in (*lairs, *RULES["dungeons/any-lairs"])]

    assert sorted(row["faction"] for row in lairs) == sorted(row.name for row in factions)
    for plot in RULES[f"dungeons/{setting}-plots"]:
        together = names + [plot[part] for part in ("goal", "means", "second", "third") if part in plot]
        assert len(set(together)) == len(together), plot.name


@pytest.mark.parametrize("setting", [*SETTINGS, "any"])
def test_a_rumour_names_its_subject_since_it_is_dealt_alone(setting):
    rumours = [
        each for row in rows_of(setting) for key in ("truths", "lies", "rumour") for each in row.items(key)
    ]

    assert rumours
    assert [each for each in rumours if re.match(r"(He|She|His|Her|They|Their|Its?)\b", each)] == []
