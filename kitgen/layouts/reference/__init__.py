"""The player aid, the referee's screen, and the cards and trackers that go with them."""

from kitgen.layouts.reference.pieces import reference_pieces

__all__ = ["reference_pieces"]
