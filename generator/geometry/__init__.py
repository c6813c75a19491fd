"""Sizes, areas and the shapes of boxes, in millimetres."""
