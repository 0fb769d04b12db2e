"""What the page of an open kit shows: a piece's items, and the form of whatever was chosen."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.immutable import immutable
from kitgen.output.manifest import Manifest, read_manifest
from kitgen.parts.party.roll import ADVANCE_HINT
from kitgen.problems import Problem, gathering
from kitgen.readers.tree import parse_data
from kitgen.render.pieces import Piece
from kitgen.studio_app.changes import command_with
from kitgen.studio_app.entries import Entry
from kitgen.studio_app.file_reading import (
    OWN_OPTIONS,
    FileReading,
    RowForm,
    file_reading,
    keys_of_file,
    row_form,
)
from kitgen.studio_app.file_text import text_of
from kitgen.studio_app.forms import Control, controls, offer, place_problems
from kitgen.studio_app.kits import title_of
from kitgen.studio_app.messages import View
from kitgen.studio_app.open_kit import OpenKit, Shown
from kitgen.studio_app.settings import Settings, quick_options, settings
from kitgen.studio_app.values import value_at

_TEXT_SUFFIXES = (".md", ".markdown", ".txt", ".csv", ".tsv", ".yaml", ".yml", ".json")


@immutable
class Figure:
    """An item, whose pages the browser asks for when it comes into view."""

    key: str
    label: str
    entry: Entry | None
    row: int = 0
    """Its number in a file of the user's."""


@dataclass
class KitPage:
    title: str
    shown: Shown
    prefix: str
    quick_options: list[Control]
    piece: Piece | None = None
    ratio: float = 1
    """The width of the piece's pages over their height."""
    figures: list[Figure] = field(default_factory=list)
    entry: Entry | None = None
    settings: Settings | None = None
    """If no entry is chosen."""
    form: list[Control] = field(default_factory=list)
    """The chosen entry's values."""
    text: str | None = None
    """Its whole file, if that is edited as text."""
    options: list[Control] = field(default_factory=list)
    """What the recipe says of the chosen file."""
    reading: FileReading | None = None
    row: RowForm | None = None
    classes: list[str] = field(default_factory=list)
    """What the chosen character may be rerolled as."""
    unmade: Problem | None = None
    """The choices that its level has earned."""
    problems: list[Problem] = field(default_factory=list)
    """Those that belong to no field of the form."""
    warnings: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    """The warnings that concern other files than the chosen one."""


def kit_page(kit: OpenKit, view: View) -> KitPage:
    shown, record = kit.shown(view.group), read_manifest(kit.folder) or Manifest()
    prefix = view.group if view.group in shown.groups else next(iter(shown.groups), "")
    page = KitPage(title_of(kit.folder, record), shown, prefix, quick_options(record, shown))
    page.entry, page.problems = _chosen(shown, view), [*shown.problems]
    if page.entry:
        with gathering(page.problems):
            _add_entry(page, page.entry, kit, record, view)
        page.problems = list(dict.fromkeys(page.problems))
    else:
        page.settings = settings(record, shown)
    file = page.entry and str(kit.folder / page.entry.file)
    for each in dict.fromkeys(shown.warnings):
        is_own = not page.entry or page.entry.part.reads_files or (each.place and each.place.file == file)
        if each != page.unmade:
            (page.warnings if is_own else page.notes).append(each)
    _add_figures(page, kit, view.show)
    return page


def _chosen(shown: Shown, view: View) -> Entry | None:
    """If none is named, the first that belongs to the pages in view."""
    if view.edit:
        return next((each for each in shown.entries if each.id == view.edit), None)
    piece = next((piece for piece, _ in shown.pieces if piece.file == view.show or not view.show), None)
    return next(iter(_entries_on(piece, shown) if piece else shown.entries), None)


def _entries_on(piece: Piece, shown: Shown) -> list[Entry]:
    own = [each for each in shown.entries if each.is_on(piece)]
    return [each for each in own if each.holder] or own


def _add_figures(page: KitPage, kit: OpenKit, show: str) -> None:
    pieces = page.shown.pieces
    chosen = [each for each in pieces if each[0].file == show]
    chosen += [each for each in pieces if page.entry and page.entry.is_on(each[0])]
    rows = defaultdict(list)
    for number, name in page.reading.names.items() if page.reading else ():
        rows[name].append(number)
    for piece, setup in [*chosen, *pieces][:1]:
        size = setup.stock(piece).page
        own = [each for each in _entries_on(piece, page.shown) if each.name or each.keys]
        keyed = kit.keys_of(piece, setup)
        page.piece, page.ratio = piece, size.width / size.height
        for at, (key, subject) in enumerate(keyed):
            # Cards may share a title, so they go by their order where there is one for each entry.
            label = subject.item.label
            is_in_step = len(own) == len(piece.items) and at < len(own) and piece.form == "cards"
            entry = own[at] if is_in_step else next((each for each in own if each.name == label), None)
            row = rows[label].pop(0) if rows[label] else 0
            page.figures.append(Figure(key, label, page.entry if row else entry, row))


def _add_entry(page: KitPage, entry: Entry, kit: OpenKit, record: Manifest, view: View) -> None:
    if entry.part.reads_files:
        recipe = record.recipes[command_with(record, entry.part.key)]
        keys = keys_of_file(recipe, entry)
        page.reading = file_reading(kit, entry)
        if page.reading:
            page.row = row_form(page.reading, view.row, (kit.folder / entry.file).parent)
        own = set(entry.part.model.model_fields) - {*(OWN_OPTIONS if page.reading else ["file"])}
        page.options = controls(entry.part.model, value_at(recipe, keys), keys, own) if keys else []
    if entry.model and not view.text:
        _add_form(page, entry, kit)
    elif Path(entry.file).suffix.lower() in _TEXT_SUFFIXES and not page.row:
        page.text = text_of(kit, entry.file)


def _add_form(page: KitPage, entry: Entry, kit: OpenKit) -> None:
    tree = parse_data(text_of(kit, entry.file), kit.folder / entry.file)
    form = controls(entry.model, value_at(tree.value, entry.keys), entry.keys)
    page.form = [each for each in form if each.keys not in [("system",), (entry.part.entry_list,)]]
    page.problems = place_problems(page.form, tree, page.problems)
    unmade = (each for each in page.shown.warnings if each.hint == ADVANCE_HINT and each.place)
    page.unmade = next((each for each in unmade if each.place and each.place.file == tree.file), None)
    place_problems(page.form, tree, [each for each in page.shown.warnings if each != page.unmade])
    for group in page.shown.groups_read[:1] if entry.keys or entry.part.folder else ():
        choices = entry.part.choices(group.system_of(tree))
        offer(page.form, choices)
        page.classes = list(choices.get("class", ()))
