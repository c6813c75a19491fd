"""Writes a tree of tags in a PDF. What is painted and not in the tree is decoration."""

from __future__ import annotations

from typing import Any

import pydyf

from generator.typeset.tags.tree import Annotation, MarkedContent, Tag


class TagWriter:
    """Writes a tree into the PDF that WeasyPrint is about to save."""

    def __init__(self, pdf: Any, pages: list[Any], annotations: list[Any], homes: dict[tuple[int, int], Any]) -> None:
        """What is translucent has its own stream: `homes` gives it, by page and mark."""
        self.pdf = pdf
        self.pages = pages
        self.annotations = annotations
        self.homes = homes
        self.references = [page.reference for page in pages]
        self.parents: list[Any] = []  # The parent tree: from what is on a page, back to its tag.
        self.owners: dict[int, Any] = {}  # The tags of each stream, by mark.

    def write(self, root: Tag) -> None:
        top = self._added({"Type": "/StructTreeRoot"})
        top["K"] = pydyf.Array([self._element(root, top)])
        numbered = pydyf.Array(item for pair in enumerate(self.parents) for item in pair)
        top["ParentTree"] = self._added({"Nums": numbered}).reference
        top["ParentTreeNextKey"] = len(self.parents)
        self.pdf.catalog["StructTreeRoot"] = top.reference
        self.pdf.catalog["MarkInfo"] = pydyf.Dictionary({"Marked": "true"})
        for entries in self.pages:
            entries["Tabs"] = "/S"

    def _element(self, tag: Tag, parent: Any, actual: str | None = None) -> Any:
        element = self._added({"Type": "/StructElem", "S": f"/{tag.role}", "P": parent.reference})
        page = next((kid.page for kid in tag.kids if not isinstance(kid, Tag)), None)
        if page is not None:
            element["Pg"] = self.references[page]
        for key, text in (("Alt", tag.alt), ("ActualText", actual), ("Lang", tag.language)):
            if text:
                element[key] = pydyf.String(text)
        if len(tag.attributes) > 1:  # More than the name of their owner.
            values = {key: pydyf.Array(v) if isinstance(v, list) else v for key, v in tag.attributes.items()}
            element["A"] = pydyf.Dictionary(values)
        element["K"] = pydyf.Array(self._kid(kid, element, page) for kid in tag.kids)
        return element.reference

    def _kid(self, kid: Tag | MarkedContent | Annotation, element: Any, page: int | None) -> Any:
        if isinstance(kid, Tag):
            return self._element(kid, element)
        where = self.references[kid.page]
        if isinstance(kid, Annotation):
            annotation = self.annotations[kid.number]
            annotation.more["StructParent"] = len(self.parents)
            self.parents.append(element.reference)
            return pydyf.Dictionary({"Type": "/OBJR", "Obj": annotation.reference, "Pg": where})
        if kid.addition:
            stop = "." if kid.text[-1:].isalnum() else ""
            said = f"{kid.text}{stop} {kid.addition}".strip()
            return self._element(Tag("Span", [MarkedContent(kid.page, kid.mark)], alt=said), element)
        if kid.actual:
            return self._element(Tag("Span", [MarkedContent(kid.page, kid.mark)]), element, kid.actual)
        stream = self.homes.get((kid.page, kid.mark))
        owners = self._owners(self.pages[kid.page] if stream is None else stream.more)
        owners.extend(["null"] * (kid.mark + 1 - len(owners)))
        owners[kid.mark] = element.reference
        if stream is None and kid.page == page:
            return kid.mark
        within = {} if stream is None else {"Stm": stream.reference}
        return pydyf.Dictionary({"Type": "/MCR", "MCID": kid.mark, "Pg": where} | within)

    def _owners(self, entries: Any) -> Any:
        """Give the tags of the marks of a page, or of a stream, which has those entries."""
        if "StructParents" not in entries:
            entries["StructParents"] = len(self.parents)
            self.owners[len(self.parents)] = owners = pydyf.Array()
            self.pdf.add_object(owners)
            self.parents.append(owners.reference)
        return self.owners[entries["StructParents"]]

    def _added(self, entries: dict[str, Any]) -> Any:
        self.pdf.add_object(added := pydyf.Dictionary(entries))
        return added
