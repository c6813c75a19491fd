"""Every use of WeasyPrint. Its boxes and most of what is called here are private: see the pin in pyproject.toml.

The rest of `typeset` calls `renderer.Renderer`, holds the `pages.PageSet`s that it gives until they are painted, and
has `joining` make PDFs of the fragments.
"""
