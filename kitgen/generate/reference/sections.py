"""One section of a reference page: its opening text, the table that it shows, and its rules."""

from kitgen.generate.reference.choosing import chosen_rows, named_table
from kitgen.generate.reference.wording import Wording
from kitgen.problems import error
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table
from kitgen.systems.protocol import Data
from kitgen.words import name_key

OUR_MARK = "†"
_OUR_SOURCE = "kitgen"
_EMPTY = "–"
_MOST_ACROSS = 4


def marked(text: str, row: Row) -> str:
    return text + OUR_MARK if row.get("source") == _OUR_SOURCE else text


def rule_entry(wording: Wording, rule: Row) -> Data:
    """A rule is led by its `label`, which unlike its name need not be the only one of its kind."""
    return {"label": marked(rule.get("label", rule.name), rule), "text": wording.cell(rule, "text")}


def describe_section(rules: Rulebook, wording: Wording, section: Row, entries: list[Row]) -> Data:
    """Its parts each have a `head` and `rows`. With no head, each row is a paragraph."""
    table = named_table(rules, section) if "table" in section else None
    ours = section.get("source", table.source if table else "") == _OUR_SOURCE
    parts = [_paragraphs([{"label": "", "text": wording.cell(section, "text")}] if "text" in section else [])]
    if table:
        parts.append(_shown_table(wording, section, table, ours))
    parts.append(_paragraphs([rule_entry(wording, rule) for rule in entries]))
    title = section.get("title", section.name) + OUR_MARK * ours
    return {"title": title, "parts": [part for part in parts if part["rows"]]}


def _paragraphs(entries: list[Data]) -> Data:
    return {"head": [], "rows": [{"label": each["label"], "cells": [each["text"]]} for each in entries]}


def _shown_table(wording: Wording, section: Row, table: Table, all_ours: bool) -> Data:
    columns = section.labelled("columns")
    patterns = [pattern for _, pattern in columns] or [section.get("entry", "{text}")]
    lead = section.get("lead", "" if columns else "{name}")
    rows: list[Data] = []
    for number, row in enumerate(chosen_rows(table, section), 1):
        with section.blaming("columns"):
            label = wording.of_row(lead, table, row, number)
            cells = [wording.of_row(pattern, table, row, number) for pattern in patterns]
        if label and not all_ours:
            label = marked(label, row)
        elif not all_ours:
            cells[0] = marked(cells[0], row)
        rows.append({"label": label, "cells": [cell or _EMPTY for cell in cells] if columns else cells})
    with section.blaming("columns"):
        # A house rule may roll the table with another die.
        head = [wording.text(heading.replace("{die}", _die(table))) for heading, _ in columns]
    return _arranged(section, head, rows) if head and rows else {"head": head, "rows": rows}


def _die(table: Table) -> str:
    return str(table.die).removeprefix("1") if str(table.die).startswith("1d") else str(table.die or "Roll")


def _arranged(section: Row, head: list[str], rows: list[Data]) -> Data:
    """A narrow table is set several times `across`, or `turned` so that its rows run across the page."""
    if name_key(section.get("across")) == "turned":
        first, *others = zip(head, *(row["cells"] for row in rows), strict=True)
        return {"head": list(first), "rows": [{"label": "", "cells": list(cells)} for cells in others]}
    across = section.integer("across", 1)
    if not 1 <= across <= _MOST_ACROSS:
        with section.blaming("across"):
            raise error(f"A table cannot be set {across} across.", hint=f"Write 1 to {_MOST_ACROSS}, or turned.")
    if across == 1:
        return {"head": head, "rows": rows}
    depth = -(-len(rows) // across)
    cells = [row["cells"] for row in rows] + [[""] * len(head)] * (depth * across - len(rows))
    folded = [[cell for each in cells[start::depth] for cell in each] for start in range(depth)]
    return {"head": head * across, "rows": [{"label": "", "cells": each} for each in folded]}
