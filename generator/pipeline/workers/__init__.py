"""Runs typesetting in worker processes, within bounds of time and memory."""
