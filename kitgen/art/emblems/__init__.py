"""Pictograms in medallions, one for each kind of card."""
