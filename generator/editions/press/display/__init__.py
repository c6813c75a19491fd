"""A page of a master as a display list: read into marks, written back, and drawn in part.

Flattening and overprinting both need to know what lies under a mark, which a content stream does not say.
"""
