"""Builds a game: checks it, typesets what has changed, and publishes the files."""
