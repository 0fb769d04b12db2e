"""B/X house rules."""
