"""A booklet: its chapters, between the pages that are generated from them."""

from __future__ import annotations

from itertools import count, groupby
from typing import TYPE_CHECKING, Any

from generator.artifacts.job import Part
from generator.blocks.contents import ContentsBlock, contents_names
from generator.components.booklet.pictures import opener_picture, page_ground
from generator.compose.blocks import compose_blocks
from generator.compose.context import ComposeContext, Layout
from generator.compose.prose import folio, folios
from generator.diagnostics import Text
from generator.expressions.targets import anchor
from generator.fonts.bundled import FALLBACK_FAMILY, FAMILIES
from generator.languages import Language
from generator.model.block import with_lost
from generator.model.game import Term
from generator.model.pages import BookPart, Chapter

if TYPE_CHECKING:
    from generator.components.booklet import Booklet


class BookletPages:
    """Composes the parts of one booklet, in the order that fills its contents and its index."""

    def __init__(self, context: ComposeContext, booklet: Booklet) -> None:
        self.context, self.booklet, self.writer, self.game = context, booklet, context.writer, context.game
        self.terms = sorted(self.game.terms, key=lambda term: self.game.language.sort_key(term.term))
        self.contents: list[dict[str, Any]] = []
        self.numerals = _numerals([self.game.chapters.get(name) for name in booklet.chapters])
        self.writer.links_terms = booklet.glossary

    def layout(self) -> Layout:
        booklet = self.booklet
        parts = booklet.parts
        body = []
        for part, chapters in groupby(enumerate(booklet.chapters, 1), key=lambda item: parts[item[0] - 1]):
            if part:
                body.append(self.part_page(part))
            body += [self.chapter(number, name) for number, name in chapters]
        marks = {
            term: list(anchors) for term, anchors in self.writer.marks.items()
        }  # Before the glossary adds its own.
        if booklet.glossary and self.terms:
            body.append(self.appendix("glossary", terms=[self.definition(term) for term in self.terms]))
        if booklet.index and marks:
            body.append(self.appendix("index", letters=self.index(marks)))
        front = [self.cover()] if booklet.cover else []
        front += [self.credits()] if booklet.credits else []
        front += [self.generated("contents", flows=True, entries=self.contents)] if booklet.contents else []
        back = [self.back()] if booklet.cover else []
        return Layout(
            front + body + back,
            filler=self.generated("notes"),
            closing=len(back),
            style_names={
                "chapters": len(booklet.chapters),
                "numerals": self.numerals,
                "ground": page_ground(self.context, booklet.page_image),
            },
        )

    def generated(self, page: str, flows: bool = False, **names: Any) -> Part:
        html = self.context.face(f"booklet/{page}.html", self.booklet.span, **names)
        return self.context.part(
            html, f"the {page} page of “{self.writer.plain(self.booklet.title)}”", self.booklet.span, flows
        )

    def part_page(self, part: BookPart) -> Part:
        target = f"part-{len(self.contents)}"
        title = self.writer.plain(part.part)
        self.contents.append(_entry(title, target) | {"id": target, "number": None, "numeral": "", "sections": []})
        html = self.context.face("booklet/part.html", part.span, anchor=target, title=self.writer.line(part.part))
        return self.context.part(html, f"the page of the part “{title}”", part.span, flows=True)

    def chapter(self, number: int, name: Text) -> Part:
        with self.context.within(self.game.chapters.get(name)), self.writer.footnotes.in_chapter():
            return self.context.attempt(lambda: self.printed_chapter(number, name), lambda: self.lost_chapter(name))

    def lost_chapter(self, name: Text) -> Part:
        html = f'<section class="flow">{self.writer.stand_in(name.span, f"chapters/{name}")}</section>'
        return self.context.part(html, f"the chapter `{name}`", name.span, flows=True)

    def printed_chapter(self, number: int, name: str) -> Part:
        chapter, target, first = self.game.chapters[name], anchor("chapter", name), len(self.writer.headings)
        names = {"id": str(name), "number": number, "numeral": self.numerals[number - 1]}
        html = self.context.render(
            self.booklet.template or "booklet/chapter.html",
            chapter.span,
            anchor=target,
            title=self.writer.line(chapter.title),
            tagline=self.writer.line(chapter.tagline),
            picture=opener_picture(self.context, chapter.image),
            blocks=compose_blocks(self.context, with_lost(chapter.blocks, chapter), chapter),
            **names,
        )
        sections = [_entry(h.title, h.anchor) for h in self.writer.headings[first:] if h.level == 2]
        title = self.writer.plain(chapter.title)
        self.contents.append(_entry(title, target) | names | {"sections": sections})
        return self.context.part(html, f"the chapter “{title}”", chapter.span, flows=True)

    def appendix(self, page: str, **names: Any) -> Part:
        unnumbered: dict[str, Any] = {"id": page, "number": None, "numeral": "", "sections": []}
        self.contents.append(_entry(self.context.labels[page], page) | unnumbered)
        return self.generated(page, flows=True, **names)

    def definition(self, term: Term) -> dict[str, Any]:
        with self.context.within(term):
            return self.headword(term) | {
                "anchor": anchor("term", term.term),
                "definition": self.writer.line(term.definition),
                "origin": self.context.origin(term),
                "at": self.writer.at(term.span),
            }

    def headword(self, term: Term) -> dict[str, Any]:
        return {"term": self.writer.words(term.term), "abbreviation": self.writer.words(term.abbreviation or "")}

    def index(self, marks: dict[str, list[str]]) -> list[tuple[str, list[dict[str, Any]]]]:
        marked = (term for term in self.terms if term.term in marks)
        return [
            (letter, [self.headword(term) | {"folios": folios(marks[term.term])} for term in terms])
            for letter, terms in groupby(marked, key=lambda term: _initial(term.term, self.game.language))
        ]

    def cover(self) -> Part:
        booklet = self.booklet
        address = self.context.illustration(booklet.image, booklet.art or "booklet/cover.svg", booklet.size)
        return self.generated("cover", address=address, photograph=bool(booklet.image))

    def back(self) -> Part:
        booklet = self.booklet
        address = self.context.illustration(booklet.back_image, "booklet/back.svg", booklet.size)
        blurb = self.writer.paragraphs(booklet.blurb)
        return self.generated("back", address=address, photograph=bool(booklet.back_image), blurb=blurb)

    def credits(self) -> Part:
        game = self.game
        # The box's contents are listed once: where the author asks for them, or else in the first booklet.
        first = next(name for name, component in game.components.items() if component.flows)
        listed = first != self.context.name or any(isinstance(block, ContentsBlock) for block in game.blocks())
        families = {*map(str, game.fonts.values()), FALLBACK_FAMILY}
        return self.generated(
            "credits",
            flows=True,
            credits=self.writer.paragraphs(game.spec.credits),
            box="" if listed else self.context.render("blocks/contents.html", **contents_names(self.context)),
            families=sorted(families & {*FAMILIES}),
            own_families=sorted(families - {*FAMILIES}),  # Whose licence is not known.
        )


def _initial(term: str, language: Language) -> str:
    """Its heading in the index. Numbers go by value, so they share one."""
    return "0–9" if term[:1].isdigit() else language.initial(term)


def _numerals(chapters: list[Chapter | None]) -> list[str]:
    """What each chapter is known by. One that has its own takes no place in the count."""
    ranks = count(1)
    own = (chapter.number if chapter else None for chapter in chapters)
    return ["" if number == "none" else str(number or f"{next(ranks):02}") for number in own]


def _entry(title: str, target: str) -> dict[str, Any]:
    return {"title": title, "anchor": target, "folio": folio(target)}
