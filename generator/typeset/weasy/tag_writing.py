"""Paints pages into a PDF, and writes their tags in it. What is painted and not in the tree is decoration."""

from __future__ import annotations

from copy import copy
from functools import partial
from typing import Any

import pydyf

from generator.languages import Language
from generator.system.heartbeat import beat
from generator.typeset.tags.speech import join_lines
from generator.typeset.tags.tidying import tidy
from generator.typeset.tags.tree import Annotation, MarkedContent, Tag
from generator.typeset.weasy.tag_links import describe_links, distinct_links
from generator.typeset.weasy.tag_reading import TagReader

BoxMarks = dict[int, int]  # The number that each box of a page bears in the PDF, by its `id`.


def write_tagged_pdf(
    document: Any, pages: list[Any], language: Language, final: bool
) -> tuple[bytes, list[BoxMarks], list[str]]:
    """Give the file, the marks of each page, and the addresses of the images that have no `alt`."""
    reader = TagReader()
    tables: list[dict[Any, Any]] = []
    marks: list[BoxMarks] = []

    def paint(page: Any, stream: Any, scale: float) -> None:
        stream._tags = {}  # WeasyPrint then marks each text and image, and notes its number here.
        page.paint(stream, scale)
        beat()
        reader.add(page, stream._tags)
        tables.append(stream._tags)
        marks.append({id(box): mark["mcid"] for box, mark in stream._tags.items()})
        if final:
            stream._tags.clear()
            page._page_box.children = ()

    def finish(_: Any, pdf: Any) -> None:
        tidy(reader.root)
        join_lines(reader.root)
        describe_links(reader.root, language)
        _TagWriter(pdf, tables, reader.margins).write(reader.root)

    copies = [copy(page) for page in pages]
    for page, watched in zip(pages, copies, strict=True):
        watched.paint = partial(paint, page)
        watched.links = distinct_links(page.links) if final else []
    return document.copy(copies).write_pdf(finisher=finish, pdf_forms=True), marks, reader.undescribed


class _TagWriter:
    """Writes a tree into the PDF that WeasyPrint is about to save."""

    def __init__(self, pdf: Any, tables: list[dict[Any, Any]], margins: set[tuple[int, int]]) -> None:
        self.pdf = pdf
        self.margins = margins
        self.references = list(pdf.page_references)
        self.pages = [pdf.objects[int(reference.split()[0])] for reference in self.references]
        self.numbers = {id(of_page): number for number, of_page in enumerate(tables)}
        self.parents: list[Any] = []  # The parent tree: from what is on a page, back to its tag.
        # For each run, the tags of its stream by mark, and that stream if it is not the page's own.
        self.homes: dict[tuple[int, int], tuple[Any, Any]] = {}

    def write(self, root: Tag) -> None:
        read = {(run.page, run.mark) for run in root.runs()}
        for stream in self.pdf.objects:
            if (page := self.numbers.get(id(getattr(stream, "_tags", None)))) is not None:
                self._sort_marks(stream, page, read)
        top = self._added({"Type": "/StructTreeRoot"})
        top["K"] = pydyf.Array([self._element(root, top)])
        numbered = pydyf.Array(item for pair in enumerate(self.parents) for item in pair)
        top["ParentTree"] = self._added({"Nums": numbered}).reference
        top["ParentTreeNextKey"] = len(self.parents)
        self.pdf.catalog["StructTreeRoot"] = top.reference
        self.pdf.catalog["MarkInfo"] = pydyf.Dictionary({"Marked": "true"})
        for entries in self.pages:
            entries["Tabs"] = "/S"

    def _sort_marks(self, stream: Any, page: int, read: set[tuple[int, int]]) -> None:
        """Turn the marks that are not read into artifacts. What is translucent has its own stream, and parent entry."""
        own = self.pages[page]["Contents"] == stream.reference
        operators = stream.stream
        owners = pydyf.Array()
        for index, item in enumerate(operators):
            if not isinstance(item, pydyf.Dictionary) or "MCID" not in item:
                continue
            if (key := (page, item["MCID"])) in read:
                self.homes[key] = owners, None if own else stream
                owners.extend(["null"] * (item["MCID"] + 1 - len(owners)))
            else:
                kind = "/Pagination" if key in self.margins else "/Layout"
                marked = {"Type": kind, "Mark": item["MCID"]}  # The audit finds each run by its number.
                operators[index - 1 : index + 1] = "/Artifact", pydyf.Dictionary(marked)
        if owners:
            (self.pages[page] if own else stream.extra)["StructParents"] = len(self.parents)
            self.pdf.add_object(owners)
            self.parents.append(owners.reference)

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
            kid.entries["StructParent"] = len(self.parents)
            self.parents.append(element.reference)
            return pydyf.Dictionary({"Type": "/OBJR", "Obj": kid.entries.reference, "Pg": where})
        if kid.addition:
            stop = "." if kid.text[-1:].isalnum() else ""
            said = f"{kid.text}{stop} {kid.addition}".strip()
            return self._element(Tag("Span", [MarkedContent(kid.page, kid.mark)], alt=said), element)
        if kid.actual:
            return self._element(Tag("Span", [MarkedContent(kid.page, kid.mark)]), element, kid.actual)
        owners, stream = self.homes[kid.page, kid.mark]
        owners[kid.mark] = element.reference
        if stream is None and kid.page == page:
            return kid.mark
        within = {} if stream is None else {"Stm": stream.reference}
        return pydyf.Dictionary({"Type": "/MCR", "MCID": kid.mark, "Pg": where} | within)

    def _added(self, entries: dict[str, Any]) -> Any:
        self.pdf.add_object(added := pydyf.Dictionary(entries))
        return added
