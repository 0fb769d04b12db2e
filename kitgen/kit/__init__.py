"""Recipes, and rolled kits to and from their folders."""
