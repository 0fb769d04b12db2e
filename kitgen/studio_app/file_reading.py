"""Shows how a user's file of entries was read, with the means to say which column is which."""

from contextlib import suppress
from dataclasses import field
from pathlib import Path

from kitgen.art.named.names import PICTURES
from kitgen.documents import validated
from kitgen.immutable import immutable
from kitgen.parts.entry_options import EntryChoice
from kitgen.problems import KitgenError
from kitgen.readers.cells import RawTable
from kitgen.readers.rich_text import plain_text
from kitgen.readers.tree import Keys
from kitgen.studio_app.changes import recipe_with
from kitgen.studio_app.entries import Entry
from kitgen.studio_app.file_text import text_of
from kitgen.studio_app.forms import Control
from kitgen.studio_app.open_kit import OpenKit
from kitgen.studio_app.rows import Rows, rows_of
from kitgen.studio_app.values import as_list, value_at
from kitgen.words import capitalised, name_key

OWN_OPTIONS = ("file", "columns", "name", "pictures")
"""These have controls of their own here, in place of the usual ones."""

_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")


@immutable
class FileReading:
    keys: Keys
    """Where the recipe names the file."""
    tables: list[RawTable]
    roles: list[Control]
    names: dict[int, str]
    """Each entry's name by its number, which is its row if the file has `rows`."""
    ticked: list[str]
    pictures: dict[str, str] | None
    """Those given to entries by name. None for a part that takes none."""
    rows: Rows | None
    name_column: int | None

    @property
    def strays(self) -> list[str]:
        """Names that are ticked, but are no longer in the file."""
        known = set(map(name_key, self.names.values()))
        return [each for each in self.ticked if name_key(each) not in known]


@immutable
class RowForm:
    """One entry of the file."""

    number: int
    name: str
    cells: list[Control] = field(default_factory=list)
    picture: Control | None = None


def keys_of_file(recipe: object, entry: Entry) -> Keys:
    """Where the recipe names a file of the user's: at its top, or in one of its games."""
    games = range(len(as_list(value_at(recipe, ("games",)))))
    for keys in [(entry.part.key,), *(("games", at, entry.part.key) for at in games)]:
        for at, each in enumerate(as_list(value_at(recipe, keys))):
            if value_at(each, ("file",)) == entry.file:
                return (*keys, at)
    return ()


def file_reading(kit: OpenKit, entry: Entry) -> FileReading | None:
    """None for a part whose file is not one of entries. The build itself reports any fault."""
    recipe, path, model = recipe_with(kit, entry.part.key), kit.folder / entry.file, entry.part.model
    keys = keys_of_file(recipe, entry)
    if not keys or not issubclass(model, EntryChoice):
        return None
    options = validated(model, value_at(recipe, keys))
    encoding = kit.encoding
    tables: list[RawTable] = []
    for columns in (options.columns, {}):
        with suppress(KitgenError):
            tables = tables or options.model_copy(update={"columns": columns}).entries(path, encoding, [])
    headings = list(dict.fromkeys(label for table in tables for label in table.labels.values() if label))
    roles = []
    for role in options.roles():
        found = next((table.labels[role] for table in tables if role in table.labels), "")
        chosen = options.columns.get(role, "")
        at = (*keys, "columns", role)
        roles.append(Control("choice", at, capitalised(role), chosen, "Default: automatic.", found, headings))
    rows = rows_of(path, lambda: text_of(kit, entry.file), tables)
    column = rows.column(tables[0].labels.get("name", "")) if rows else None
    typed = dict(enumerate((name for table in tables for name in table.column("name")), 1))
    if rows:
        typed = {at: rows.cells(at)[column or 0] for at in rows.filled}
    names = {at: as_name(each) for at, each in typed.items()}
    pictures = getattr(options, "pictures", None)
    return FileReading(keys, tables, roles, names, options.name, pictures, rows, column)


def as_name(cell: str) -> str:
    return " ".join(plain_text(cell).split())


def row_form(reading: FileReading, number: int, folder: Path) -> RowForm | None:
    """`folder` is the file's own, which holds its pictures."""
    rows, name = reading.rows, reading.names.get(number, "")
    if not (0 < number < len(rows.records) if rows else name):
        return None
    pairs = enumerate(zip(rows.headings, rows.cells(number), strict=False)) if rows else ()
    cells = [Control("text", (number, at), heading or f"Column {at + 1}", x) for at, (heading, x) in pairs]
    if reading.name_column is not None and (name in reading.ticked or name in (reading.pictures or ())):
        # Its tick and its picture go by its name, and would be lost if that were empty for a moment.
        cells[reading.name_column].waits = True
    if reading.pictures is None or not name:
        return RowForm(number, name, cells)
    files = sorted(each.name for each in folder.iterdir() if each.suffix.lower() in _PICTURE_SUFFIXES)
    picture = Control(
        "picture",
        (*reading.keys, "pictures", name),
        "Picture",
        reading.pictures.get(name, ""),
        "Type a word, such as wolf, for one of ours; or choose a file of your own.",
        choices=[*files, *sorted(PICTURES)],
    )
    return RowForm(number, name, cells, picture)
