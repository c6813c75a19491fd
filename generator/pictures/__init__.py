"""Reads, checks and cleans pictures, in the same way wherever a game names them."""
