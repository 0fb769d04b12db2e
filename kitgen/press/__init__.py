"""Pages in, sheets for the printer out. Knows no game."""
