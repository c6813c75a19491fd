"""Recognises the HTML tags of a Markdown file. None of them reaches the typesetter."""

from __future__ import annotations

import re
from collections.abc import Set

from generator.diagnostics import Report, Span, Text, warning
from generator.model.prose import Kind

TAG = re.compile(
    r"""<(?P<closing>/?)(?P<name>[A-Za-z][\w-]*+)(?P<attributes>(?:\s(?:[^<>"']|"[^<"]*"|'[^<']*')*+)?/?)>"""
)

STYLES: dict[str, Kind] = {
    "b": "strong",
    "strong": "strong",
    "i": "em",
    "em": "em",
    "u": "underline",
    "s": "struck",
    "del": "struck",
    "strike": "struck",
    "sup": "sup",
    "sub": "sub",
}
# Their words must not run into those around them.
PARTING = {
    "address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div", "dl", "dt", "figcaption",
    "figure", "footer", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "nav", "ol", "p", "pre",
    "section", "summary", "table", "tbody", "td", "tfoot", "th", "thead", "tr", "ul",
}  # fmt: skip
_NEVER_CLOSED = {"br", "hr", "img", "wbr", "col", "p", "li", "dd", "dt", "td", "th", "tr"}
_UNDERSTOOD = {*STYLES, "a", "br", "img", "figure", "figcaption"}


def closed_tag_names(text: str) -> set[str]:
    """Give the names of the tags that a text closes somewhere."""
    return {name.lower() for name in re.findall(r"</([A-Za-z][\w-]*)\s*>", text)}


def is_tag(match: re.Match[str], closed: Set[str]) -> bool:
    """Whether a match of `TAG` is HTML, rather than words in angle brackets such as `<your name>` or `<A>`."""
    name = match["name"].lower()
    if name in _NEVER_CLOSED and not (len(name) == 1 and match["name"].isupper() and name not in closed):
        return True
    return name in closed or "=" in match["attributes"] or match["attributes"].endswith("/")


def warn_of_tag(report: Report, name: str, span: Span) -> None:
    """Say that a tag has no effect on the page. The list of chapters keeps only the first warning of each tag."""
    if name in _UNDERSTOOD:
        return
    hint = "write it in Markdown; `::: name` gives a passage a class for the game's CSS"
    report.add(warning("html", span, f"`<{name}>` has no effect: only its text is printed", hint))


def warn_of_site_tag(report: Report, tag: Text) -> None:
    """Say that what a site's `{% include … %}` would bring in is not there. Its other tags bring no words."""
    if re.match(r"\{%-?\s*include", tag):
        hint = "copy in the text that it stands for, or delete it"
        report.add(warning("html", tag.span, f"`{tag[:60]}` is a web site's code, and is left out", hint))
