"""A whole game, as loaded."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from generator.fonts.font_set import FontSet
from generator.languages import LANGUAGES, OWN_LABELS, Language
from generator.model.blocks import Block, Chapter, EntriesBlock, OddsBlock, RowsBlock
from generator.model.components import Booklet, Component, Leaflet, Screen, Sheet
from generator.model.diagram import Diagram
from generator.model.plan import Plan
from generator.model.printed_columns import unprinted_columns
from generator.model.printer import Press
from generator.model.prose import Prose
from generator.model.schema import (
    Check,
    Expression,
    Flag,
    Line,
    Origin,
    Paragraphs,
    Sourced,
    Spec,
    Waivers,
    Word,
    one_of,
)
from generator.model.table import Column, Raw, Row, Table
from generator.model.theme import FONT_ROLES, Theme, palette
from generator.system.files import Files

FORMAT = "1"


class GameSpec(Spec):
    format: Word
    title: Line
    subtitle: Line | None = None
    language: Annotated[str, one_of(*LANGUAGES)]
    credits: Paragraphs | None = None
    values: dict[Word, Expression] = {}
    checks: tuple[Check, ...] = ()
    waive: Waivers = ()
    theme: Theme | None = None
    labels: dict[Annotated[str, one_of(*OWN_LABELS)], Line] = {}
    origins: dict[Origin, Line] = {}
    press: Press | None = None
    extras: tuple[Line, ...] = ()
    missing_pictures: Annotated[str, one_of("error", "words")] = "error"
    components: Raw


class Term(Sourced):
    term: Word
    abbreviation: Word | None = None
    definition: Line
    avoid: tuple[Word, ...] = ()
    common: Flag = False


class Glossary(Spec):
    terms: tuple[Term, ...]


@dataclass(frozen=True, eq=False)
class Game:
    files: Files
    spec: GameSpec
    components: dict[str, Component]
    tables: dict[str, Table]
    chapters: dict[str, Chapter]
    diagrams: dict[str, Diagram]
    terms: tuple[Term, ...]
    # (kind, id) of what exists but failed to load. Whatever names it is not at fault.
    broken: set[tuple[str, str]] = field(default_factory=set)
    plans: dict[str, Plan] = field(default_factory=dict)

    @property
    def language(self) -> Language:
        return LANGUAGES[self.spec.language]

    @property
    def colours(self) -> dict[str, str]:
        return palette(self.spec.theme.colours if self.spec.theme else {})

    @property
    def fonts(self) -> dict[str, str]:
        return FONT_ROLES | (self.spec.theme.fonts if self.spec.theme else {})

    @cached_property
    def font_set(self) -> FontSet:
        return FontSet.of(self.files)

    @property
    def logo(self) -> Word | None:
        return self.spec.theme.logo if self.spec.theme else None

    def term(self, name: str) -> Term | None:
        """The glossary's entry for a word, whichever its case, apostrophe or spacing."""
        return self._terms_by_key.get(term_key(name))

    @cached_property
    def _terms_by_key(self) -> dict[str, Term]:
        # Reversed, so that the first entry wins.
        return {
            term_key(word): term for term in reversed(self.terms) for word in (term.term, term.abbreviation) if word
        }

    @cached_property
    def specs(self) -> list[Spec]:
        """Every mapping of every file, rows aside."""
        tables = (table.spec for table in self.tables.values())
        tops = [self.spec, *self.terms, *self.components.values(), *self.chapters.values(), *self.diagrams.values()]
        rows = (row for table in self.tables.values() for row in table.rows)
        in_cells = [block for row in rows for prose in row.prose() for block in prose.blocks]
        specs = (spec for top in [*tops, *self.plans.values(), *tables, *in_cells] for spec in top.specs())
        return list({id(spec): spec for spec in specs}.values())  # A footnote may be called twice.

    @cached_property
    def prose(self) -> list[tuple[Spec, Prose]]:
        """The prose of `specs`, each with the mapping that holds it."""
        return [(spec, prose) for spec in self.specs for prose in spec.own_prose()]

    @cached_property
    def printed_prose(self) -> list[tuple[Spec | Row, Prose]]:
        """The same with the cells of the columns that print, and without the messages of checks."""
        cells = (pair for table in self.tables.values() for pair in table.prose(but=self.unprinted_columns))
        return [*((spec, prose) for spec, prose in self.prose if not isinstance(spec, Check)), *cells]

    @cached_property
    def unprinted_columns(self) -> set[Column]:
        return unprinted_columns(self)

    def blocks_of(self, component: Component) -> Iterator[Block]:
        """The blocks of its chapters or pages, and those that stand inside their prose."""
        return (spec for top in self._top_blocks(component) for spec in top.specs() if isinstance(spec, Block))

    def blocks_reading(self, table: str) -> list[Block]:
        """The blocks that print a table's rows, its odds, or those of its rows that relate to an entry."""
        return self._blocks_by_table.get(table, [])

    @cached_property
    def _blocks_by_table(self) -> dict[str, list[Block]]:
        found: dict[str, list[Block]] = {}
        for block in self.blocks():
            tables: set[str] = set()
            if isinstance(block, RowsBlock):
                tables.add(block.table_id)
            if isinstance(block, OddsBlock) and block.rows:
                tables.add(block.rows)
            if isinstance(block, EntriesBlock):
                tables.update(block.related)
            for table in tables:
                found.setdefault(table, []).append(block)
        return found

    def _top_blocks(self, component: Component) -> Iterator[Block]:
        if isinstance(component, Booklet):
            for name in component.chapters:
                yield from self.chapters[name].blocks if name in self.chapters else ()
        elif isinstance(component, Leaflet | Screen):
            for page in component.pages if isinstance(component, Leaflet) else component.panels:
                yield from page.blocks
        elif isinstance(component, Sheet):
            for side in component.sides:
                yield from side.blocks

    def blocks(self) -> Iterator[Block]:
        """Every block once, printed or not."""
        return (spec for spec in self.specs if isinstance(spec, Block))


def term_key(name: str) -> str:
    return " ".join(name.replace("’", "'").casefold().split())
