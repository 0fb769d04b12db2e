import csv
from io import StringIO
from pathlib import Path

import pytest

from kitgen.problems import Place
from kitgen.rules.export import as_csv
from kitgen.rules.loose import load_tables
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table

LIVE = ["=1+1", "+2", "-1+1", "@SUM(A1)", "4-5", "1/2", "007", "'=1"]


def table_of(rows):
    place = Place("a")
    return Table("a", [Row(cells, place) for cells in rows], place, {key: key for key in rows[0]})


def read_back(table, write):
    write({"a.csv": as_csv(table)})
    problems = []
    (found,) = load_tables(Path("mine/a.csv"), None, {}, "", problems)
    assert problems == []
    return [row.cells for row in found]


@pytest.mark.parametrize("system", ["bx", "glog"])
def test_every_table_of_ours_comes_back_unchanged(system, house):
    ours = Rulebook(system).tables()

    rules = house({f"{table.name}.csv": as_csv(table) for table in ours}, system)

    assert sorted(rules.changes) == sorted(f"{table.name}.csv: no change" for table in ours)
    assert rules.warnings == []


def test_what_a_spreadsheet_would_work_out_stays_text(write):
    rows = [{"name": f"Row {number}", "text": cell} for number, cell in enumerate([*LIVE, "-30"])]

    written = [cells[1] for cells in csv.reader(StringIO(as_csv(table_of(rows)))) if cells[1:]]

    assert written == ["text", *(f"'{cell}" for cell in LIVE), "-30"]
    assert read_back(table_of(rows), write) == rows


@pytest.mark.parametrize("cell", ["a; b; c", 'He said, "No."', "Two\nlines", "# not a note", "Épée ½"])
@pytest.mark.parametrize("more", [{}, {"size": "Large"}])
def test_awkward_cells_come_back(cell, more, write):
    rows = [{"text": cell, **more}, {"text": f"{cell}!", **more}]

    assert read_back(table_of(rows), write) == rows


def test_a_heading_is_shielded_and_only_text_beyond_ascii_gets_a_byte_order_mark():
    assert as_csv(table_of([{"name": "Gong", "=a": "1"}])) == "# title: a\nname,'=a\nGong,1\n"
    assert as_csv(table_of([{"name": "Épée"}])) == '\ufeff# title: a\n"name"\n"Épée"\n'
