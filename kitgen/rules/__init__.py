"""Rule tables: drawing, looking up, layering and checking."""
