"""Puts a picture in place of each `{name}` of a finished page.

Until then an icon is text. So it survives a citation, a title in the contents, and whatever a template does with it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial
from html import unescape

from markupsafe import Markup, escape

from generator.compose.artwork import Artwork
from generator.compose.typography import NO_BREAK
from generator.diagnostics import Span
from generator.model.icons import LITERAL_BRACE, Icons, spoken_name
from generator.pictures.icons import icon_in_text

_ICON = "\ufffc"  # Stands for an icon in the text of a page.
_JOINER = "\u2060"  # No line breaks beside it.
_LONGEST_RUN = 6  # A line may break inside a row of more icons than this.
_MIDDLE = 0.34  # In ems above the baseline: the middle of a figure, and so of an icon.

_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
_TAG = r"""<(?:[^<>"']|"[^"]*"|'[^']*')*+>"""
_PIECE = re.compile(
    r"(?P<verbatim><!--.*?-->|<(?P<code>code|pre|style)\b.*?</(?P=code)>)"
    r"|(?P<words_only><(?P<holder>svg|textarea|title)\b.*?</(?P=holder)>)"
    rf"|(?P<tag>{_TAG})|(?P<text>[^<]+|<)",
    re.DOTALL | re.IGNORECASE,
)
_INLINE_TAG = re.compile(r"</?(?:a|b|cite|em|i|s|span|strong|sub|sup|u)\b")
_PLACE = re.compile(r'\sdata-(?:at|from)="(\d+)"')
_WORDS = re.compile(r'(?<=>)[^<>]+(?=<)|(?:(?<=\salt=")|(?<=\stitle=")|(?<=-label=")|(?<=-description="))[^"]+')
_FIGURE = rf"(?<![^\s(\[{_ICON}:])[-+−×x]?(?:\d[\d.,/–dD]*(?<![.,])|[X½¼¾])[+×x%]?(?![^\W\d])"
# Figures and icons in turn: `2 ◆`, `◆ 2`, `2 ◆ 1 ●`.
_AMOUNTS = re.compile(rf"(?:{_FIGURE} ?)?{_ICON}+(?: ?{_FIGURE} ?{_ICON}+)*(?: {_FIGURE})?")
_WORD = re.compile(r"[^ \t\n]+")


def with_icons(html: str, draw: Callable[[int | None, str], str], icons: Icons) -> str:
    """Give a page with its icons drawn. `draw` is given the number of the latest place, and an icon's name."""
    if not icons.are_declared or ("{" not in html and not any(icons.mentions(unescape(html)))):
        return html
    markup: list[str] = []  # What stands before each character.
    characters: list[str] = []  # With a line end for each tag that parts two lines.
    printed: list[str] = []
    waiting = ""
    place = None
    for piece in _PIECE.finditer(html):
        if piece["text"] is None:
            waiting += piece[0] if piece["verbatim"] else with_icon_names(piece[0], icons)
            place = int(found[1]) if (found := _PLACE.search(piece[0])) else place
            if _INLINE_TAG.match(piece[0]):
                continue
        runs = [("\n", "")] if piece["text"] is None else _characters(piece[0], icons, partial(draw, place))
        for character, written in runs:
            markup.append(waiting)
            characters.append(character)
            printed.append(written)
            waiting = ""
    _bind("".join(characters), printed)
    return "".join(before + written for before, written in zip(markup, printed, strict=True)) + waiting


def with_icon_names(markup: str, icons: Icons) -> str:
    """Write each icon as its name, in the words of a drawing or of a page's head, and in what screen readers say."""

    def spoken(words: re.Match[str]) -> str:
        typed = unescape(words[0])
        return words[0] if (said := icons.spoken(typed)) == typed else str(escape(said))

    return _WORDS.sub(spoken, markup) if icons.are_declared else markup


def icon_tag(artwork: Artwork, name: str, span: Span) -> Markup:
    """Write an icon that stands among words. Its margins take back its height, so that it never parts two lines."""
    icon = icon_in_text(artwork.game, name, span)
    above = icon.height / 2 + _MIDDLE
    style = (
        f"display: inline; width: {icon.height * icon.ratio:.3f}em; height: {icon.height}em; vertical-align: baseline; "
        f"margin: -{above:.2f}em {icon.side_bearing}em {above - icon.height:.2f}em"
    )
    on_light = artwork.icon_file(name, icon.on_light, span)
    on_dark = artwork.icon_file(name, icon.on_dark, span)
    tag = Markup('<img class="text-icon" src="{}" data-on-dark="{}" alt="{}" style="{}">')
    return tag.format(on_light, on_dark, spoken_name(name), style)


def _characters(html: str, icons: Icons, draw: Callable[[str], str]) -> Iterator[tuple[str, str]]:
    """Give each character or icon of some text, with its HTML."""
    text = unescape(html)
    cursor = 0
    for mention in [*icons.mentions(text), None]:
        words = text[cursor : mention.start if mention else None].replace(LITERAL_BRACE, "{")
        yield from ((character, _ESCAPES.get(character, character)) for character in words.replace(_ICON, ""))
        if mention:
            yield _ICON, draw(mention.name)
            cursor = mention.end


def _bind(text: str, printed: list[str]) -> None:
    """Keep each icon of a text on the line of its figure and of what touches it, by amending what is `printed`."""
    if _ICON not in text:
        return
    for amounts in _AMOUNTS.finditer(text):
        icons_lead = amounts[0].startswith(_ICON) and not amounts[0].endswith(_ICON)
        for index in range(*amounts.span()):
            neighbour = text[index - 1] if icons_lead else text[index + 1 : index + 2]
            if text[index] == " " and neighbour == _ICON:
                printed[index] = NO_BREAK
    for word in _WORD.finditer(text):
        places = [index for index in range(*word.span()) if text[index] == _ICON]
        for index in places:
            if index > word.start() and (index == places[0] or len(places) <= _LONGEST_RUN):
                printed[index] = _JOINER + printed[index]
            elif printed[index - 1] == " ":
                printed[index - 1] = "<span> </span>"  # As before any tag: see `ProseRenderer`.
            if index + 1 < word.end() and text[index + 1] != _ICON:
                printed[index] += _JOINER
