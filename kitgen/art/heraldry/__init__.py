"""Coats of arms, hatched as an engraver would show their colours."""
