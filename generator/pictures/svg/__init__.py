"""Prints an SVG as a browser draws it.

`drawing` reads a file. `cleaning` rewrites it in a small, explicit subset of SVG that holds only what is drawn.
`layers` then gives WeasyPrint the part that it draws right, and `pixels` draws the rest with resvg.
"""
