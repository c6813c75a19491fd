"""Sets up markdown-it for each dialect, with the rules that are Boxwright's own."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache, partial

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from generator.load.markdown.attributes import ATTRIBUTES
from generator.load.markdown.document import Dialect
from generator.load.markdown.html_tags import PARTING, TAG, is_tag
from generator.load.markdown.signs import line_at, starts_with_sign, typed_length
from generator.system.limits import MAX_PROSE_DEPTH

BlockRule = Callable[[StateBlock, int, int, bool], bool]
InlineRule = Callable[[StateInline, bool], bool]

CLOSED_TAGS = "closed tags"  # A key of the parser's state.
COMPUTED_ICON = r"\{\{\{[^{}]*\}\}\}"  # A citation between the braces of an icon. It starts at the second brace.
LINE_BREAK = re.compile(r"</?br\s*/?>", re.IGNORECASE)

# Past its own nesting limit markdown-it drops text in silence, so ours is lower and is reported.
_OPTIONS = {"maxNesting": 5 * MAX_PROSE_DEPTH, "tasklists": True}
_INTERRUPTS = ["paragraph", "reference", "blockquote", "list"]
_LINES_OF_MARKUP = {
    "attributes": re.compile(rf"(?:{ATTRIBUTES.pattern})\s*"),
    "page_break": re.compile(r"\\(?:page|newpage|pagebreak)\s*"),
    "column_break": re.compile(r"\\column(?:break)?\s*"),
    "separator": re.compile(r":+\s*"),
}
_BLANK_TO_FILL = re.compile(r"_{4,}\s*|_{2,}(?:[ \t]+_{2,})+\s*")
_LINK_DEFINITION = re.compile(r"\[[^\]]+\]:\s*(?:$|<|#|\S*[/.#:]\S)")
_HTML_ELEMENT = re.compile(r"<(table|figure)[\s>]", re.IGNORECASE)
_RULE_UNDER_HEADINGS = re.compile(r"\|[ :|]*+-[- :|]*")
_SITE_TAG = re.compile(r"\{%.*?%\}")
_HTML_ESCAPE = re.compile(r"&(?:lt|gt|amp);")
_OWN_MARKUP = re.compile(rf"(?!{COMPUTED_ICON})(?:\{{\{{.*?\}}\}}|!?\[\[[^\[\]]*\]\]|\{{\{{|\[\[)", re.DOTALL)
_FOOTNOTE_CALL = re.compile(r"\[\^[^\s\[\]]+\]")
# A link or a picture whose address has spaces, which Markdown would print as typed.
_LOOSE_LINK = re.compile(r"!?\[[^\[\]]*\]\((?=#|https?://|[^()\n]*\.[A-Za-z]{2,4}[)#])(?:[^()\n]|\([^()\n]*\))*\)")


@cache
def block_parser(dialect: Dialect) -> MarkdownIt:
    """Give the parser of paragraphs, lists and tables. It leaves their words to `inline_parser`."""
    parser = MarkdownIt("zero", _OPTIONS).enable(["heading", "list", "blockquote", "hr", "fence"])
    parser.disable(["inline", "text_join"])
    is_sign = partial(starts_with_sign, dialect=dialect)
    ruler = parser.block.ruler
    ruler.at("list", _unless(is_sign, rules_block.list_block), {"alt": ["paragraph", "reference", "blockquote"]})
    ruler.at("blockquote", _unless(is_sign, rules_block.blockquote), {"alt": _INTERRUPTS})
    ruler.at("hr", _unless(_is_blank_to_fill, rules_block.hr), {"alt": _INTERRUPTS})
    if dialect is Dialect.CELL:
        ruler.at("heading", _unless(_is_number_sign, rules_block.heading), {"alt": _INTERRUPTS})
        ruler.before("list", "sign", lambda state, line, _, silent: silent and is_sign(state, line), {"alt": ["list"]})
        return parser
    parser.enable("table")
    ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    parser.use(admon_plugin).use(footnote_plugin, inline=False, move_to_end=False)
    parser.use(container_plugin, "aside", validate=lambda words, _: bool(words.strip()))
    for name, pattern in _LINES_OF_MARKUP.items():
        ruler.before("fence", name, partial(_line_of_markup, name, pattern), {"alt": _INTERRUPTS})
    if dialect is Dialect.CHAPTER:
        parser.enable(["code", "lheading", "reference"]).use(deflist_plugin)
        parser.normalizeLink = str  # type: ignore[method-assign, assignment]
        ruler.at("code", _unless(_is_in_html, rules_block.code))
        ruler.at("reference", _unless(_is_no_link_definition, rules_block.reference))
        ruler.after("table", "ragged_table", _ragged_table, {"alt": ["paragraph", "reference"]})
        ruler.before("code", "html_element", _html_element, {"alt": _INTERRUPTS})
        ruler.before("code", "html_line", _html_line, {"alt": _INTERRUPTS})
    return parser


def _unless(condition: Callable[[StateBlock, int], bool], rule: BlockRule) -> BlockRule:
    return lambda state, line, end, silent: not condition(state, line) and rule(state, line, end, silent)


def _is_blank_to_fill(state: StateBlock, line: int) -> bool:
    return bool(_BLANK_TO_FILL.fullmatch(line_at(state, line)))


def _is_number_sign(state: StateBlock, line: int) -> bool:
    """In a cell, `# of players` is no heading."""
    return not line_at(state, line).startswith("##")


def _is_no_link_definition(state: StateBlock, line: int) -> bool:
    """Markdown would take `[Fire]: burns` for one, and print nothing."""
    return not _LINK_DEFINITION.match(line_at(state, line))


def _is_in_html(state: StateBlock, line: int) -> bool:
    """What is indented under a tag is no listing."""
    under_tag = bool(state.tokens) and state.tokens[-1].type == "html_line" and "</" not in state.tokens[-1].content
    return under_tag or bool(TAG.match(line_at(state, line)))


def _line_of_markup(name: str, pattern: re.Pattern[str], state: StateBlock, line: int, _: int, silent: bool) -> bool:
    return bool(pattern.fullmatch(line_at(state, line))) and _take_lines(name, state, line, line + 1, silent)


def _html_line(state: StateBlock, line: int, _: int, silent: bool) -> bool:
    """Take a line of tags such as `<div>`, so that the Markdown between two of them is still read."""
    text = line_at(state, line)
    if not text.startswith(("<", "{%")):
        return False
    rest = TAG.sub(lambda tag: "" if tag["name"].lower() in PARTING else tag[0], _SITE_TAG.sub("", text))
    return not rest.strip() and _take_lines("html_line", state, line, line + 1, silent)


def _html_element(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Take a whole `<table>` or `<figure>`, blank lines and all."""
    opening = _HTML_ELEMENT.match(line_at(state, line))
    if not opening or opening[1].lower() not in state.env[CLOSED_TAGS]:
        return False
    depth = 0
    for last in range(line, end):
        text = line_at(state, last).lower()
        depth += text.count(f"<{opening[1].lower()}") - text.count(f"</{opening[1].lower()}")
        if depth <= 0:
            return _take_lines(f"html_{opening[1].lower()}", state, line, last + 1, silent)
    return False


def _table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Take a table as markdown-it does, and keep its lines, since its cells do not say where they were typed."""
    known = len(state.tokens)
    found = rules_block.table(state, line, end, silent)
    if found and not silent:
        state.tokens[known].content = "\n".join(line_at(state, row) for row in range(line, state.line))
    return found


def _ragged_table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Take a table whose dashes are not as many as its headings. Jekyll shows it, and GitHub does not."""
    if state.is_code_block(line) or not line_at(state, line).startswith("|"):
        return False
    if line + 1 >= end or not _RULE_UNDER_HEADINGS.fullmatch(line_at(state, line + 1)):
        return False
    after = next((row for row in range(line + 2, end) if not line_at(state, row).startswith("|")), end)
    return _take_lines("ragged_table", state, line, after, silent)


def _take_lines(name: str, state: StateBlock, first: int, end: int, silent: bool) -> bool:
    if not silent:
        token = state.push(name, "", 0)
        token.map = [first, end]
        token.content = "\n".join(line_at(state, line) for line in range(first, end))
        state.line = end
    return True


@cache
def inline_parser(dialect: Dialect) -> MarkdownIt:
    """Give the parser of a paragraph's words. Whatever is not plain text has its `start` and `end` in its `meta`."""
    parser = MarkdownIt("zero", _OPTIONS).disable("text_join")
    parser.enable(["emphasis", "strikethrough", "newline", "backticks", "escape", "entity", "link", "image"])
    # Addresses are judged when they become nodes, and are kept as typed.
    parser.normalizeLink = parser.normalizeLinkText = str  # type: ignore[method-assign, assignment]
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    ruler = parser.inline.ruler
    ruler.at("newline", _placed(rules_inline.newline))
    ruler.at("escape", _placed(rules_inline.escape))
    ruler.at("backticks", _placed(rules_inline.backtick))
    ruler.at("entity", _placed(rules_inline.entity if dialect is Dialect.CHAPTER else _entity_but_escapes))
    ruler.at("link", _placed(rules_inline.link))
    ruler.at("image", _placed(rules_inline.image))
    ruler.before("backticks", "typed", partial(_typed_signs, dialect))
    ruler.before("backticks", "own_markup", partial(_matching, "own_markup", _OWN_MARKUP))
    ruler.before("backticks", "attributes", partial(_matching, "attributes", ATTRIBUTES))
    ruler.before("backticks", "line_break", partial(_matching, "hardbreak", LINE_BREAK))
    ruler.before("link", "footnote_call", partial(_matching, "footnote_call", _FOOTNOTE_CALL))
    ruler.push("loose_link", partial(_matching, "loose_link", _LOOSE_LINK))
    if dialect is Dialect.CHAPTER:
        parser.enable("autolink").use(gfm_autolink_plugin)
        ruler.at("autolink", _placed(rules_inline.autolink))
        ruler.push("tag", _tag)
        ruler.push("site_tag", partial(_matching, "site_tag", _SITE_TAG))
    return parser


def _placed(rule: InlineRule) -> InlineRule:
    """Wrap a rule, so that the last token that it makes says which characters it took."""

    def placed(state: StateInline, silent: bool) -> bool:
        start = state.pos
        known = len(state.tokens)
        if not rule(state, silent):
            return False
        if len(state.tokens) > known:
            state.tokens[-1].meta |= {"start": start, "end": state.pos}
        return True

    return placed


def _matching(name: str, pattern: re.Pattern[str], state: StateInline, silent: bool) -> bool:
    match = pattern.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push(name, "", 0).meta = {"start": match.start(), "end": match.end()}
    state.pos = match.end()
    return True


def _tag(state: StateInline, silent: bool) -> bool:
    match = TAG.match(state.src, state.pos, state.posMax)
    return bool(match and is_tag(match, state.env[CLOSED_TAGS])) and _matching("tag", TAG, state, silent)


def _entity_but_escapes(state: StateInline, silent: bool) -> bool:
    """Outside a Markdown file `<` and `&` need no escape, so whoever types `&lt;` means those letters."""
    return not _HTML_ESCAPE.match(state.src, state.pos) and rules_inline.entity(state, silent)


def _typed_signs(dialect: Dialect, state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "*_":
        return False
    length = typed_length(state, dialect)
    if length and not silent:
        state.pending += state.src[state.pos : state.pos + length]
    state.pos += length
    return length > 0
