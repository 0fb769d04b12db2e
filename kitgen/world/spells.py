"""Words a spell for a card or a book."""

import re
from dataclasses import field, replace
from functools import lru_cache

from kitgen.card import Card, Fact, Paragraph, Strip
from kitgen.immutable import immutable
from kitgen.phrases import say
from kitgen.plain import IF_ANY, IF_SET
from kitgen.problems import Problem, gathering
from kitgen.rules import formula
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table
from kitgen.systems.protocol import KnownSpell
from kitgen.words import capitalised
from kitgen.world.pictures import picture_of
from kitgen.world.spell_search import find_spells

_ANY_CASTER = {"level": 1, "healing": 0}
_IN_A_FIGURE = re.compile(r" (?=× )|(?<= ×) |(?<=\b[A-Z]{2}) (?=[+−]?\d)|(?<=\d) (?=(?:[A-Z]{2}|[gsc]p)\b)")
"""The spaces of "AV 4", "3 HD", "10 gp" and "[sum] × 100′", at which a line should not break."""


@immutable(kw_only=True)
class Spell:
    list_: str = ""
    name: str
    range: str = ""
    duration: str = ""
    text: str = ""
    level: int | None = field(default=None, metadata=IF_SET)
    roll: int | None = field(default=None, metadata=IF_SET)
    """Its number on its list."""
    area: str = field(default="", metadata=IF_ANY)
    target: str = field(default="", metadata=IF_ANY)
    save: str = field(default="", metadata=IF_ANY)
    reversed_name: str = field(default="", metadata=IF_ANY)
    reversed: str = field(default="", metadata=IF_ANY)
    details: tuple[Paragraph, ...] = field(default=(), metadata=IF_ANY)
    strip: Strip | None = field(default=None, metadata=IF_SET)
    tags: tuple[str, ...] = field(default=(), metadata=IF_ANY)
    note: str = field(default="", metadata=IF_ANY)
    """How its caster comes by it, when not by class."""
    margin: str = field(default="", metadata=IF_ANY)
    """What a spellbook's owner wrote beside it."""
    picture: str | None = field(default=None, metadata=IF_SET)


def describe_spell(rules: Rulebook, spell: KnownSpell) -> Spell:
    """Figures are worked out for a caster who has them, and else left as rules."""
    row = spell.row
    if row is None:
        return Spell(name=spell.name, note=spell.note)

    def worked(text: str) -> str:
        if "[[" not in text:
            return text
        with row.blaming("text"):
            return formula.figures(text, spell.figures or None)

    details = [Paragraph(label, worked(text)) for label, text in row.labelled("details")]
    with row.blaming("tables"):
        details += [_table_line(rules[name]) for name in row.items("tables")]
    return Spell(
        list_=spell.spell_list,
        name=row.name,
        range=worked(row.get("range")),
        duration=worked(row.get("duration")),
        text=worked(row.get("text")),
        level=row.integer("level") if "level" in row else None,
        roll=int(row["roll"]) if row.get("roll").isdecimal() else None,
        area=worked(row.get("area")),
        target=worked(row.get("target")),
        save=worked(row.get("save")),
        reversed_name=worked(row.get("reversed-name")),
        reversed=worked(row.get("reversed")),
        details=tuple(details),
        strip=_strip(rules, row),
        tags=tuple(row.items("tags")),
        note=spell.note,
        picture=picture_of(rules, row),
    )


def spell_problems(rules: Rulebook) -> list[Problem]:
    """The faults of every spell, as a caster's card would meet them."""
    problems: list[Problem] = []
    for spell in find_spells(rules):
        with gathering(problems):
            describe_spell(rules, replace(spell, figures=_ANY_CASTER))
    return problems


def _table_line(table: Table) -> Paragraph:
    entries = (f"{row.get('roll').replace('-', '–')}\u00a0{row.text}".strip() for row in table)
    return Paragraph(table.title or table.name, ", ".join(entries) + ".")


def _strip(rules: Rulebook, row: Row) -> Strip | None:
    """The spell's `scales` worked out for each row of the game's `spell-strip` table."""
    columns = rules.get("spell-strip")
    if "scales" not in row or columns is None:
        return None
    with row.blaming("scales"):
        rows = [
            [label, *(_span(text, column) for column in columns)] for label, text in row.labelled("scales")
        ]
    return Strip([columns.title, *(column["invested"] for column in columns)], rows)


@lru_cache(maxsize=1024)
def _span(text: str, column: Row) -> str:
    names = {"dice": column.integer("invested")}
    ends = [
        formula.fill(text, {**names, "sum": column.integer(end)}) for end in ("lowest-sum", "highest-sum")
    ]
    if all(end.isdecimal() for end in ends):
        ends.sort(key=int)
    low, high = (re.sub("^-", "−", end) for end in ends)
    # A dash beside a minus sign would be hard to read.
    between = "…" if "−" in low + high else "–"
    return low if low == high else f"{low}{between}{high}"


def spell_card(spell: Spell) -> Card:
    """A spell in the parts that cards and books print."""
    paragraphs = [Paragraph("", line) for line in spell.text.splitlines() if line.strip()]
    paragraphs += spell.details
    if spell.reversed:
        label = say("$name (reversed)", name=spell.reversed_name) if spell.reversed_name else say("Reversed")
        paragraphs.append(Paragraph(label, spell.reversed))
    facts = [
        Fact(say("Range"), spell.range),
        Fact(say("Area"), spell.area),
        Fact(say("Target"), spell.target),
        Fact(say("Duration"), spell.duration),
        Fact(say("Save"), spell.save),
        Fact(say("Use"), spell.note),
    ]
    return Card(
        title=spell.name,
        subtitle=" · ".join(filter(None, [capitalised(spell.list_), _place_in_list(spell)])),
        fields=[fact for fact in facts if fact.value],
        paragraphs=[Paragraph(each.label, _IN_A_FIGURE.sub("\u00a0", each.text)) for each in paragraphs],
        strip=spell.strip,
        picture=spell.picture,
    )


def _place_in_list(spell: Spell) -> str:
    if spell.level is not None:
        return say("Level $level", level=spell.level)
    return "" if spell.roll is None else say("No. $number", number=spell.roll)
