"""Plumbing that every stage needs: files, limits, budgets and the disk cache."""
