"""Boxwright turns a folder of YAML into the printed pieces of a tabletop game."""

__version__ = "0.1.0"
