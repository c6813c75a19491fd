"""Reads the attributes of a heading, a table or a picture: `{#id .class key=value}`, or a site's `{: …}`."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from generator.diagnostics import Text

_VALUE = r"""(?:"(?P<double>[^"\n]*)"|'(?P<single>[^'\n]*)'|(?P<bare>[^\s"'{}<>]+))"""
_ATTRIBUTE = re.compile(rf"(?P<key>[\w:-]+)\s*=\s*{_VALUE}|#(?P<id>[^\s{{}}]+)|\.(?P<name>[\w-]+)|(?P<word>[\w-]+)")
_ONE = r"""(?:#[^\s{}]++|\.[^\W\d][\w-]*+|[\w-]++=(?:"[^"\n]*"|'[^'\n]*'|[^\s"'{}]++))"""

ATTRIBUTES = re.compile(rf"\{{:[^{{}}\n]*\}}|\{{[ \t]*(?:{_ONE}[ \t]*)++\}}")


@dataclass
class Attributes:
    """What stands between the braces, or in an HTML tag."""

    id: Text | None = None
    classes: list[str] = field(default_factory=list)
    values: dict[str, Text] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)  # Those that have no value, such as a site's `toc`.
    from_site: bool = False  # Its sizes are then meant for a screen.


def read_attributes(text: Text) -> Attributes:
    """Read every attribute in a text, whatever stands around them."""
    attributes = Attributes(from_site=text.startswith("{:"))
    for match in _ATTRIBUTE.finditer(text):
        if match["id"]:
            attributes.id = text.cut(*match.span("id"))
        elif match["name"]:
            attributes.classes.append(match["name"])
        elif match["word"]:
            attributes.words.append(match["word"])
        else:
            group = next(name for name in ("double", "single", "bare") if match[name] is not None)
            attributes.values[match["key"].lower().lstrip(":")] = text.cut(*match.span(group))
    return attributes
