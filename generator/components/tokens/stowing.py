"""Chooses how large a punchboard may be, so that tokens make the box no wider than they must."""

from __future__ import annotations

from generator.expressions.scope import Scope
from generator.geometry.outline import Outline
from generator.geometry.punchboard import RIM, Punchboards
from generator.geometry.sizes import NAMED_SIZES, Size
from generator.model.component import Content, declared_floor

_FEW_BOARDS = 4  # With more, a wider box is better than a deeper one.
_FINGER_ROOM = 13.0  # With a box's own play, it makes the 15 mm that factories ask for.
_WIDEST = 300.0


def largest_board(scope: Scope, outline: Outline, count: int) -> Size:
    """Give a size that holds at least one token, even if a box whose size is declared is too small for it."""
    components = scope.game.components
    one_token = Size(outline.size.width + 2 * RIM, outline.size.height + 2 * RIM)
    if floor := declared_floor(components):
        roomy = Size(floor.width - _FINGER_ROOM, floor.height - _FINGER_ROOM)
        return _around(_capped(roomy), one_token)

    contents = (component for component in components.values() if isinstance(component, Content))
    others = [_capped(other.footprint(scope)) for other in contents if other.finish != "punched"]
    size = _around(one_token, *(others or [NAMED_SIZES["a5"]]))
    for larger in (NAMED_SIZES["a5"], NAMED_SIZES["a4"]):
        boards = Punchboards.of(outline, count, size)
        if boards and len(boards.places) > _FEW_BOARDS:
            size = _around(size, larger)
    return size


def _capped(size: Size) -> Size:
    return Size(min(size.width, _WIDEST), min(size.height, _WIDEST))


def _around(*sizes: Size) -> Size:
    """Give the smallest size in which each of these lies flat."""
    return Size(max(size.upright().width for size in sizes), max(size.upright().height for size in sizes))
