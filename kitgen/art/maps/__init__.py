"""Hatched dungeon maps, drawn as SVG from plain geometry."""
