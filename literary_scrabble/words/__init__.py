"""Tiles, lexicons and the searches that need no board."""
