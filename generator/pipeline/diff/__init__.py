"""Compares two versions of a game, and makes their errata."""
