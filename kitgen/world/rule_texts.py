"""The rules of a game's `reference/` tables as paragraphs, for reference pages and pocket zines."""

from collections.abc import Iterable

from kitgen.card import Paragraph
from kitgen.immutable import immutable
from kitgen.phrases import say
from kitgen.rules.house import OTHER_RULES
from kitgen.rules.row import Row
from kitgen.systems.protocol import System
from kitgen.world.placeholders import Placeholders

OUR_MARK = "†"
OUR_SOURCE = "kitgen"


@immutable
class RuleGroup:
    title: str
    entries: list[Paragraph]


def mark_key() -> str:
    return f"{OUR_MARK} {say('kitgen’s own rule or ruling, where the game’s text is silent or unclear.')}"


def marked(text: str, row: Row) -> str:
    return text + OUR_MARK if row.get("source") == OUR_SOURCE else text


def rule_entries(placeholders: Placeholders, rules: Iterable[Row]) -> list[Paragraph]:
    """A rule is led by its `label`, which unlike its name need not be the only one of its kind."""
    entries = (
        Paragraph(marked(rule.get("label", rule.name), rule), placeholders.cell(rule, "text"))
        for rule in rules
    )
    return [entry for entry in entries if entry.text]


def pocket_rules(system: System) -> list[RuleGroup]:
    """The few rules that a player's pocket zine has room for, most needed first."""
    rules, placeholders = system.rules, Placeholders(system.rules)
    groups = []
    for section in rules["reference/pocket"]:
        # A rule that a house rule has removed is left out here too.
        chosen = filter(None, map(rules["reference/rules"].get, section.items("rules")))
        entries = rule_entries(placeholders, chosen)
        # A pocket zine has no room for the key to the mark.
        unmarked = [Paragraph(entry.label.removesuffix(OUR_MARK), entry.text) for entry in entries]
        groups.append(RuleGroup(say(section.name) if section.name == OTHER_RULES else section.name, unmarked))
    return groups
