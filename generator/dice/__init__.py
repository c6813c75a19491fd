"""Reads dice notation, and computes exact odds."""
