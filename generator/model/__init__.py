"""The game as loaded, and the base classes of components and blocks."""
