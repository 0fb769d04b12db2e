"""Rolls parties, spellbooks, encounter decks and dungeons, and prints them."""
