"""The benchmark's inputs keep up with the templates and tables."""

from benchmarks import workloads
from tests.kits import run


def test_kitgen_and_the_baselines_get_the_same_cards(here):
    tables = workloads.spell_tables(here / "tables", 20)

    spells = run("spells", "--tables", tables, "--list", workloads.LIST, "--json").json["spells"]
    grid = workloads.grid_document(tables, here / "grid.html").read_text("utf-8")

    assert (len(spells), grid.count('<div class="card">')) == (20, 20)
    assert [spell["name"] for spell in spells if spell["name"] not in grid] == []


def test_the_event_has_its_tables(here):
    games = run("build", workloads.event_recipe(here, 2), "--json").json["games"]

    assert [(len(game["characters"]), len(game["dungeon"]["rooms"])) for game in games] == [(7, 10)] * 2
