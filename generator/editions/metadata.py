"""A file's author and ISBN, in the two places where a PDF keeps them."""

from __future__ import annotations

from xml.sax.saxutils import escape

import pikepdf
from pikepdf import Name

from generator.artifacts.job import Piece


def write_imprint(pdf: pikepdf.Pdf, piece: Piece) -> None:
    """Put them in the information dictionary."""
    if piece.author:
        pdf.docinfo[Name.Author] = piece.author
    if piece.isbn:
        pdf.docinfo[Name.ISBN] = piece.isbn


def imprint_as_xmp(pdf: pikepdf.Pdf) -> str:
    """Give the Dublin Core elements that say what the information dictionary says."""
    elements = ""
    if author := str(pdf.docinfo.get(Name.Author, "")):
        elements += f"<dc:creator><rdf:Seq><rdf:li>{escape(author)}</rdf:li></rdf:Seq></dc:creator>\n"
    if isbn := str(pdf.docinfo.get(Name.ISBN, "")):
        elements += f"<dc:identifier>urn:isbn:{isbn.replace('-', '')}</dc:identifier>\n"
    return elements
