"""Reads Markdown: the prose of YAML files, the cells of tables, and whole chapters.

markdown-it parses it, under rules that keep a rulebook's signs (`parsers`). Its tokens then become prose nodes and
blocks whose every character knows its place (`block_nodes`, `inline_nodes`).
"""

from generator.load.markdown.chapters import read_chapters
from generator.load.markdown.reader import ProseReader

__all__ = ["ProseReader", "read_chapters"]
