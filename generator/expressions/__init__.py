"""Evaluates citations and references, and records where each result comes from."""
