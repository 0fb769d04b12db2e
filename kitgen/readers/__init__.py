"""Files in, rows of text cells with their places out. Knows no game."""
