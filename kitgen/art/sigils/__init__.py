"""Magical seals, a different one for every name."""
