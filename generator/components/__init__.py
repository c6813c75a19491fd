"""The kinds of component. Each has one file or folder here, and a folder of templates."""

from generator.blocks import BLOCK_KINDS
from generator.components import board, booklet, box, deck, leaflet, screen, sheet, tokens
from generator.layers import LAYER_KINDS
from generator.model.component import Component, Kinds

COMPONENT_KINDS: dict[str, type[Component]] = {
    "booklet": booklet.Booklet,
    "deck": deck.Deck,
    "tokens": tokens.Tokens,
    "board": board.Board,
    "sheet": sheet.Sheet,
    "leaflet": leaflet.Leaflet,
    "gm-screen": screen.Screen,
    "box": box.Box,
}

_OWN_BLOCKS = [block for kind in COMPONENT_KINDS.values() for block in kind.own_blocks]
KINDS = Kinds(
    COMPONENT_KINDS,
    {block.kind: block for block in (*_OWN_BLOCKS, *BLOCK_KINDS)},
    {layer.kind: layer for layer in LAYER_KINDS},
)
