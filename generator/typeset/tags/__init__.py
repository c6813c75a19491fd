"""The tree of tags that a screen reader follows, made from the meaning of the HTML.

WeasyPrint's own tags follow its boxes: they cut paragraphs and tables at each page, know nothing of ARIA, and leave
running heads neither read nor marked as decoration. So it only numbers what it paints, and the tree is ours.
`weasy/tag_reading.py` gathers the tree, these modules tidy it, and `weasy/tag_writing.py` puts it in the PDF.
"""
