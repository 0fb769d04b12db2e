"""Takes each change that a page sends to whatever makes it."""

from dataclasses import field

from kitgen.immutable import immutable
from kitgen.problems import error
from kitgen.studio_app import changes, conventions, print_page, row_changes
from kitgen.studio_app.entries import Entry
from kitgen.studio_app.html import worded
from kitgen.studio_app.messages import Change
from kitgen.studio_app.open_kit import OpenKit


@immutable
class Answer:
    notes: list[str] = field(default_factory=list)
    row: int | None = None
    """The row that the page is to turn to. With 0, it lists them all."""


@immutable
class Target:
    """What a page had open."""

    kit: OpenKit
    prefix: str
    id: str

    @property
    def entry(self) -> Entry:
        for entry in self.kit.entries(self.prefix):
            if entry.id == self.id:
                return entry
        raise error("This is no longer in the kit.", hint="It was removed in another tab or in an editor.")

    def require_version(self, seen: str | None) -> None:
        if seen is not None and seen != self.kit.version:
            raise changes.ChangedElsewhere

    def take(self, change: Change) -> Answer:
        self.require_version(change.seen)
        match change.action:
            case "cell":
                row_changes.set_cell(self.kit, self.entry, change)
                return Answer()
            case "add-row":
                return Answer(row=row_changes.add_row(self.kit, self.entry))
            case "remove-row":
                row_changes.remove_row(self.kit, self.entry, change)
                return Answer(row=0)
        return Answer(self._notes_of(change) or [])

    def _notes_of(self, change: Change) -> list[str] | None:
        kit, prefix = self.kit, self.prefix
        match change.action, change.keys, change.value:
            case "edit", keys, str() | None as typed:
                changes.edit(kit, self.entry, keys, typed, change.shown)
            case "option", ("games", int(at), "name"), str(name):
                conventions.rename_table(kit, at, name, change.shown)
            case "option", (str(), *_), typed:
                return changes.set_option(kit, change.keys, typed, change.shown)
            case "add-table", _, _:
                return conventions.add_table(kit)
            case "remove-table", (int(at),), _:
                return conventions.remove_table(kit, at)
            case "advance", _, _ if self.entry.part.folder:
                earned = changes.advance(kit, prefix, self.entry)
                return [f"Added {'; '.join(earned)}."] if earned else []
            case "reroll", _, str() | None as as_class if (entry := self.entry).can_be_rerolled:
                return changes.reroll(kit, prefix, [entry], f"rerolling {entry.label}", as_class or "")
            case "reroll-rest", _, _ if self.entry.can_be_rerolled:
                rest = changes.unlocked_like(kit, prefix, self.entry)
                return changes.reroll(kit, prefix, rest, "rerolling the rest")
            case "lock" | "unlock", _, _:
                changes.set_lock(kit, prefix, self.entry, change.action == "lock")
            case "undo", _, _:
                return [
                    f"The file had been changed elsewhere, and is kept as {x}." for x in kit.history.undo()
                ]
            case "print" | "calibrate", _, _:
                return [
                    worded(x, kit.folder) for x in print_page.make_pdfs(kit, change.action == "calibrate")
                ]
            case _:
                raise error("That cannot be done to this part of the kit.")
        return None
