"""A search knows the bundled tables' names before it reads them, and reads only those that it needs."""

import pytest

from kitgen import bundled
from kitgen.readers.files import read_tables
from kitgen.rules.library import GAME_FILE
from kitgen.rules.our_files import our_table, tables_within
from kitgen.rules.table import Table


def contents(table):
    rows = [([*row.cells.items()], row.place) for row in table]
    return vars(table) | {"rows": rows, "name": "", "alias": ""}


@pytest.mark.parametrize("folder", sorted(path.name for path in bundled.TABLES.iterdir() if path.is_dir()))
def test_a_table_read_by_itself_is_as_its_whole_file_has_it(folder):
    paths = [path for path in (bundled.TABLES / folder).rglob("*.*") if path.name != GAME_FILE]
    assert paths
    for path in paths:
        whole = [(raw.name, contents(Table.from_raw(raw, ""))) for raw in read_tables(path, "utf-8")]

        alone = [(stem, contents(our_table.__wrapped__(path, "", stem))) for stem in tables_within(path)]

        assert alone == whole
