"""The rules for the table, as a game's `reference/` tables lay them down."""

from kitgen.generate.reference.pages import describe_reference, pocket_rules

__all__ = ["describe_reference", "pocket_rules"]
