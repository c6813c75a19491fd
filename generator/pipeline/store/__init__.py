"""Writes a game's output folder, and loses nothing in it."""
