"""Rolls parties, spellbooks, encounter decks and dungeons. Names no rule system."""
