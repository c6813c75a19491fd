"""Citations have a value, references a target, and terms an entry in the glossary."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from generator.diagnostics import Diagnostic, Fault, Report, Text, error, suggest
from generator.expressions.scope import Scope
from generator.model.game import Game, term_key
from generator.model.layer import Layer
from generator.model.prose import Address, Node, Prose
from generator.rules.passages import passages


def check(scope: Scope, report: Report) -> None:
    game = scope.game
    found = list(passages(scope))
    of_layers = {prose for holder, prose in game.prose if isinstance(holder, Layer)}  # Their citations need a row.
    listed = game.listed_chapters
    drafts = {prose for name, chapter in game.chapters.items() if name not in listed for prose in chapter.prose()}
    for prose, names in found:
        for node in prose.find("citation", "reference", "term"):
            if node.kind == "citation" and prose in of_layers:
                continue
            with report.catching():
                if node.kind == "citation":
                    citation_has_a_value(node, names)
                elif node.kind == "reference" and node.target is not None:
                    if prose not in drafts:  # What nothing prints needs no page.
                        report.extend(reference_leads_somewhere(node, scope))
                else:
                    report.extend(term_is_defined(game, node))
    report.extend(heading_ids_are_unique([prose for prose, _ in found]))
    report.extend(_repeated([term.term for term in game.terms], "the term"))


def citation_has_a_value(node: Node, scope: Scope) -> None:
    """Raise its fault. In a Markdown file, double braces may have been meant for another program."""
    try:
        scope.cite(node.text)
    except Fault as fault:
        found = fault.diagnostic
        if not found.span.path.lower().endswith(".md") or found.hint.endswith("?"):
            raise
        hint = f"{found.hint}; if it is a site's or Homebrewery's code, delete it or use `::: name`"
        raise Fault(found.code, found.span, found.message, hint, *found.related) from None


def reference_leads_somewhere(node: Node, scope: Scope) -> Iterator[Diagnostic]:
    """A dead link of a Markdown file is only a warning, since its words are printed."""
    assert node.target is not None
    try:
        scope.targets.resolve(node.target)
        if not node.children:
            scope.title_of(node.target)
    except Fault as fault:
        may_be_dead = isinstance(node.target, Address) and node.children
        yield replace(fault.diagnostic, severity="warning") if may_be_dead else fault.diagnostic


def term_is_defined(game: Game, node: Node) -> Iterator[Diagnostic]:
    if node.target and not game.term(node.target) and ("glossary", "") not in game.broken:
        hint = suggest(node.target, (term.term for term in game.terms), "add it to glossary.yaml")
        hint += " For another form of a term, write `[[Terms|Term]]`." if hint.endswith("?") else ""
        yield error("unknown-term", node.target.span, f"`{node.target}` is not in the glossary", hint)


def heading_ids_are_unique(passages: list[Prose]) -> Iterator[Diagnostic]:
    """The headings of a Markdown file need differ only within that file."""
    by_file: dict[str, list[Text]] = defaultdict(list)
    for node in (node for prose in passages for node in prose.find("heading")):
        if node.target:
            by_file[node.text.source.path if node.anchor else ""].append(node.target)
    for names in by_file.values():
        yield from _repeated(sorted(names, key=lambda name: name.span), "the heading id")


def _repeated(names: list[Text], what: str) -> Iterator[Diagnostic]:
    seen: dict[str, Text] = {}
    for name in names:
        if (first := seen.setdefault(term_key(name), name)).span != name.span:
            yield error("repeated-id", name.span, f"{what} `{name}` is used twice", "rename one", (first.span, "first"))
