"""All that a game prints as one string, which a pattern searches in one go and which leads back to the files."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from generator.diagnostics import AlreadyReported, Fault, Report, Span, Text
from generator.expressions.scope import Scope
from generator.model.prose import FILLED_IN, Node, Prose, leaves
from generator.model.schema import Spec
from generator.model.table import Row
from generator.rules.avoided import AvoidedWords
from generator.rules.passages import passages
from generator.rules.placeholders import PLACEHOLDER

LETTER = r"[^\W\d_]"
UPPER = "[A-ZÀ-ÖØ-ÞŒŸ]"
LOWER = "[a-zß-öø-ÿœ]"
SET_ASIDE = "\ufffd"  # Stands for what is not prose, or is another rule's fault.

ADDRESS = re.compile(
    r"(?<![\w.@/-])(?:(?:https?://|www\.|mailto:)[^\s<>«»\"()]*(?:\([^\s()]*\)|[\w/])"
    r"|[\w.+-]++@[\w.-]*\w"
    r"|[\w./-]+\.(?:com|org|net|fr|be|ch|ca|uk|eu|io|pdf|ya?ml|csv|png|jpe?g|svg|html?|txt|zip|exe|log)\b(?:/\S*\w)?)"
)
_SMILEY = re.compile(r"[:;](?<= .)-?[()DP](?![^\s.,)])")
_WORD = re.compile(r"(?:O')?[^\W_]+(?:-[^\W_]+)*")
_SPACES = re.compile("[\u00a0\u202f\u2009\t]")
_OPENERS = ' «“"‘([*—–-•'


@dataclass(frozen=True, eq=False)
class Line:
    """A paragraph, a heading, a label or a cell."""

    start: int
    end: int
    prose: Prose
    holder: Spec | Row
    is_title: bool


class Copy:
    """`printed` has its citations filled in; `typed` is as long, with FILLED_IN for each of their characters.

    Both have one kind of space and of apostrophe, and a line end between paragraphs.
    Their quotations open with `“` or `«` in every language: `quotes` is the table that made them so.
    """

    def __init__(self, scope: Scope, report: Report) -> None:
        self.scope = scope
        self.game = scope.game
        self.language = scope.game.language
        self.lines: list[Line] = []
        self.references: list[tuple[int, Node]] = []  # Those that have words of their own, each with its index.
        self._reported = any(found.code in ("placeholder", "avoided-word") for found in report)
        self._starts: list[int] = []
        self._linked: set[int] = set()  # The pieces that a link to the web holds.
        self._pieces: list[tuple[Text, bool]] = []
        printed, typed, size = list[str](), list[str](), 0
        scopes, holders = dict(passages(scope)), {prose: holder for holder, prose in self.game.printed_prose if prose}
        for prose in sorted(holders, key=lambda prose: prose.span):
            holder = holders[prose]
            named = prose in map(vars(holder).get, ("title", "subtitle", "label"))
            linked = set(leaves(prose.find("link")))
            blocks = [(node.children, node.kind == "heading") for node in prose.find("paragraph", "heading")]
            for nodes, is_heading in blocks or [(prose.nodes, False)]:
                start = size
                for words, node in _pieces(nodes, scopes.get(prose, scope)):
                    if not words:
                        self.references += [(size, node)] * (node.kind == "reference")
                        continue
                    is_typed = node.kind == "text"
                    if node in linked:
                        self._linked.add(len(self._starts))
                    self._starts.append(size)
                    self._pieces.append((node.text, is_typed))
                    printed.append(words)
                    typed.append(words if is_typed or node.kind == "icon" or words == "\n" else FILLED_IN * len(words))
                    size += len(words)
                self.lines.append(Line(start, size, prose, holder, named or is_heading))
                printed.append("\n")
                typed.append("\n")
                size += 1
        self._line_starts = [line.start for line in self.lines]
        self.printed, self.typed = plain("".join(printed)), plain("".join(typed))
        self.quotes = self.language.standard_quotes(self.printed)
        printed = list(self.printed.translate(self.quotes))
        typed = list(self.typed.translate(self.quotes))
        for start, end in self._not_prose():
            printed[start:end] = typed[start:end] = SET_ASIDE * (end - start)
        self.printed, self.typed = "".join(printed), "".join(typed)

    def _not_prose(self) -> Iterator[tuple[int, int]]:
        """Addresses and smileys, and the words that other rules report."""
        yield from (match.span() for match in _SMILEY.finditer(self.typed))
        for line in {self.line_at(match.start()) for match in re.finditer(r"[.@:/][\w/]", self.typed)}:
            yield from (match.span() for match in ADDRESS.finditer(self.typed, line.start, line.end))
        if self._reported:
            yield from (match.span() for match in PLACEHOLDER.finditer(self.typed) if "\n" not in match[0])
            avoided = AvoidedWords(self.game)
            for line in self.lines:
                for _, _, match in avoided.find(self.typed[line.start : line.end]):
                    if "\n" not in match[0]:
                        yield line.start + match.start(), line.start + match.end()

    def at(self, index: int) -> Span:
        """The place of a character, or of the citation that prints it."""
        piece = bisect_right(self._starts, index) - 1
        source, is_typed = self._pieces[piece]
        return source.at(index - self._starts[piece] if is_typed else 0)

    def is_in_a_link(self, index: int) -> bool:
        """Whether it is among the words of a link to the web, which are often someone else's title."""
        return bisect_right(self._starts, index) - 1 in self._linked

    def line_at(self, index: int) -> Line:
        return self.lines[bisect_right(self._line_starts, index) - 1]

    def is_cited(self, start: int, end: int) -> bool:
        """A fault that lies wholly in what is cited is reported where that is typed."""
        return not self.typed[start:end].strip(FILLED_IN)

    def before(self, index: int, reach: int = 40) -> str:
        return self.printed[max(0, index - reach) : index].rpartition("\n")[2]

    def after(self, index: int, reach: int = 40) -> str:
        return self.printed[index : index + reach].partition("\n")[0]

    def opens_sentence(self, index: int) -> bool:
        """Whether any word would take a capital here."""
        before = self.before(index, 12)
        openers = (*"«“—–", ' "', *self.language.sentence_openers)
        bare = before.rstrip(_OPENERS + "»”")
        return not bare or bare[-1] in ".!?…:" or before.rstrip().endswith(openers)

    @cached_property
    def words(self) -> list[tuple[int, str]]:
        """Each typed word with its index. A hyphen joins, and an apostrophe parts."""
        return [(match.start(), match[0]) for match in _WORD.finditer(self.typed)]

    @cached_property
    def spellings(self) -> set[str]:
        return {word for _, word in self.words}

    @cached_property
    def vocabulary(self) -> set[str]:
        """The words that the game writes in lower case somewhere, and which are therefore no names."""
        return {word for word in self.spellings if word.islower()}


def plain(text: str) -> str:
    return _SPACES.sub(" ", text).replace("’", "'").replace("\u2011", "-")


def _pieces(nodes: Sequence[Node], scope: Scope, outermost: bool = True) -> Iterator[tuple[str, Node]]:
    """What each node prints by itself, which is nothing for one that holds others."""
    for number, node in enumerate(nodes):
        if node.children:
            yield "", node
            yield from _pieces(node.children, scope, outermost=False)
            if outermost and number == 0 and _is_run_in(nodes):
                yield "\n", node
        else:
            yield node.text.replace("\n", " ") if node.kind == "text" else _filled_in(node, scope), node


def _is_run_in(nodes: Sequence[Node]) -> bool:
    """A heading in bold at the start of its paragraph is no part of the first sentence."""
    return nodes[0].kind == "strong" and len(nodes) > 1 and bool(re.match(rf"\s+{UPPER}", nodes[1].text))


def _filled_in(node: Node, scope: Scope) -> str:
    with suppress(Fault, AlreadyReported):  # The rule on citations reports them.
        if node.kind == "citation":
            words = scope.game.icons.replaced(scope.cite(node.text), lambda _: SET_ASIDE)
            return " ".join(words.split()) or SET_ASIDE
        if node.kind == "icon":
            return SET_ASIDE
        if node.kind == "reference" and node.target:
            return scope.title_of(node.target) + FILLED_IN  # Its page follows.
    return {"break": "\n", "footnote": "", "block": "", "page_break": "", "column_break": ""}.get(node.kind, FILLED_IN)
