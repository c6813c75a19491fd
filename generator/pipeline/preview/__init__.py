"""Typesets a component again at each save, for `serve`."""
