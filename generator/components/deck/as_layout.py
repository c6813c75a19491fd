"""Writes the front of the bundled card as layouts, for one deck's size and columns, so that its author can change it.

The bundled card itself stays a template, since a game may override its blocks.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from generator.components.deck.frame import CardFrame
from generator.expressions.scope import NAME, Scope
from generator.geometry.sizes import BLEED
from generator.model.table import CARD_COLUMNS, Column
from generator.model.theme import legible_on

if TYPE_CHECKING:
    from generator.components.deck import Deck

_LABEL = "font: label, size: 7, weight: bold, letter_spacing: 0.06"
_PICTURE_SHARE = 0.46  # Of the card's height, as in card.html.


def as_layout(deck: Deck, name: str, scope: Scope) -> str:
    """Give the YAML of the layouts, and of the key that chooses among them."""
    return "\n".join(_Writer(deck, name, scope).lines())


class _Writer:
    def __init__(self, deck: Deck, name: str, scope: Scope) -> None:
        self.deck = deck
        self.name = name
        self.scope = scope
        self.table = scope.game.tables[deck.table]
        self.frame = CardFrame.of(deck.size, scope.plain(deck.title))
        self.width = deck.size.width
        self.height = deck.size.height
        self.on_colour = legible_on(scope.game.colours, deck.colour)
        self.is_tiny = self.frame.build == "tiny"

    def lines(self) -> Iterator[str]:
        heads = self._heads_used()
        names = {head: self.name if len(heads) == 1 else f"{self.name}_{head or 'plain'}" for head in heads}
        words = list(self._words())
        shared = f"{self.name}_words" if len(heads) > 1 and words else ""
        yield "layouts:"
        for head, name in names.items():
            yield f"  {name}:"
            top, layers = self._head(head)
            yield from (f"    - {{{layer}}}" for layer in layers)
            yield from self._body(top, [f"use: {shared}"] if shared else words)
            yield from (f"    - {{{layer}}}" for layer in self._foot(is_pictured=head in ("image", "portrait")))
        if shared:
            yield f"  {shared}:"
            yield from (f"    - {{{layer}}}" for layer in words)
        *others, last = heads
        choice = "".join(f"'{names[head]}' if {head} else " for head in others)
        chosen = f"\"{{{{ {choice}'{names[last]}' }}}}\"" if others else names[last]
        yield f"# Under the component `{self.name}`, add:"
        yield f"#   layout: {chosen}"

    def _heads_used(self) -> list[str]:
        """List the columns that give its cards their heads, in order of precedence. A plain band is an empty name."""
        heads = [name for name in ("image", "portrait", "icon") if name in self.table.columns]
        used = {next((name for name in heads if row.member(name)), "") for row in self.deck.rows(self.scope)}
        return [name for name in (*heads, "") if name in used]

    def _head(self, column: str) -> tuple[float, list[str]]:
        """Give the height of a head, and its layers."""
        frame = self.frame
        is_pictured = column in ("image", "portrait")
        height = self.height * _PICTURE_SHARE if is_pictured else frame.icon_head if column else frame.band
        layers = [f"fill: {self.deck.colour}, {_box(0, 0, self.width, height)}"]
        icon = f'icon: "{{{{ icon }}}}", colour: {self.on_colour}'
        if is_pictured:
            box = _box(-BLEED, -BLEED, self.width + 2 * BLEED, height + BLEED)
            layers.append(f'image: "{{{{ {column} }}}}", {box}')
            if "icon" in self.table.columns:
                layers.append(f"{icon}, at: top-right, size: 10mm, background: {self.deck.colour}, padding: 1")
            return height, layers
        if column:
            side = frame.icon_size
            layers.append(f"{icon}, {_box((self.width - side) / 2, frame.icon_top, side, side)}")
        if frame.has_label:
            box = _box(5, 4.6, self.width - 10, 6.6)
            layers.append(f'text: "{{{{ component.title | upper }}}}", {box}, {_LABEL}, colour: {self.on_colour}')
        return height, layers

    def _body(self, head: float, layers: list[str]) -> Iterator[str]:
        if not layers:
            return
        side = 4 if self.is_tiny else 5
        top = head + {"usual": 3.2, "low": 1.4, "tiny": 0.9}[self.frame.build]
        bottom = self.height - (4 if self.is_tiny else 10.5)
        yield "    - stack:"
        yield from (f"        - {{{layer}}}" for layer in layers)
        yield f"      {_box(side, top, self.width - 2 * side, bottom - top)}"
        yield f"      size: {round(self.frame.type_size, 1):g}"
        yield f"      gap: {0.4 if self.is_tiny else 1.4}"

    def _words(self) -> Iterator[str]:
        title = self.table.title_column
        if title:
            size = round(self.frame.type_size * (1.15 if self.is_tiny else 1.4), 1)
            yield f'text: "{{{{ {_cited(title)} }}}}", font: title, size: {size:g}'
        if "text" in self.table.columns:
            yield 'text: "{{ text }}"'
        for column in self.table.shown():
            if column is not title and column.id != "text" and column.id not in CARD_COLUMNS:
                yield self._fact(column)

    def _fact(self, column: Column) -> str:
        cited = _cited(column)
        if column.type in ("icon", "image"):
            return f'{column.type}: "{{{{ {cited} }}}}"' + (", width: 16, height: 16" if column.type == "image" else "")
        label = column.id if column.spec.label is None else self.scope.plain(column.spec.label)
        label = re.sub(r"[\\`*_\[\]<~]", r"\\\g<0>", label)
        words = f"{f'**{label}:** ' if label else ''}{{{{ {cited} }}}} {column.spec.unit or ''}".strip()
        is_given = all(row.member(column.id) not in (None, []) for row in self.deck.rows(self.scope))
        condition = cited if column.type == "list" else f"{cited} is not none"
        when = "" if is_given and column.required else f', when: "{condition}"'
        return f"text: {json.dumps(words, ensure_ascii=False)}{when}"

    def _foot(self, is_pictured: bool) -> Iterator[str]:
        if self.is_tiny:
            return
        top = self.height - 9.6
        type_style = _LABEL.replace("size: 7", "size: 6.5") + ", line_height: 1"
        yield f"fill: ink, {_box(5, top, self.width - 10, 0.2)}"
        words = self.scope.plain(self.deck.subtitle or (self.deck.title if is_pictured else self.scope.game.spec.title))
        if len(words) * 1.6 <= self.width - 22:
            typed = json.dumps(words.upper(), ensure_ascii=False)
            yield f"text: {typed}, {_box(5, top + 1.2, self.width - 22, 3)}, {type_style}"
        yield f'text: "{{{{ face.number }}}}", {_box(self.width - 17, top + 1.2, 12, 3)}, {type_style}, align: right'


def _cited(column: Column) -> str:
    return str(column.id) if re.fullmatch(NAME, column.id) else f"row['{column.id}']"


def _box(*lengths: float) -> str:
    return f"box: [{', '.join(f'{round(length, 2):g}' for length in lengths)}]"
