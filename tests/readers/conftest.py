from pathlib import Path

import pytest

from kitgen.problems import KitgenError
from kitgen.readers.files import read_own_tables


class Reader:
    """Writes a file in the working folder and reads it as a user's. With no content, the file is there."""

    def tables(self, file, content=None, encoding=None, wanted="", **columns):
        if content is not None:
            Path(file).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_own_tables(Path(file), encoding, columns, wanted)

    def rows(self, *arguments, **options):
        (table,) = self.tables(*arguments, **options)
        return [row.cells for row in table.rows]

    def values(self, *arguments, **options):
        """Each table's rows by its name, each row as its cells joined by slashes."""
        return {
            table.name: [" / ".join(row.cells.values()) for row in table.rows]
            for table in self.tables(*arguments, **options)
        }

    def refusal(self, *arguments, **options):
        with pytest.raises(KitgenError) as failure:
            self.tables(*arguments, **options)
        return str(failure.value)


@pytest.fixture
def read(here):
    return Reader()
