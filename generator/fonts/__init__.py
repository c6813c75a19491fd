"""Finds and measures fonts: the bundled ones, and a game's own."""
