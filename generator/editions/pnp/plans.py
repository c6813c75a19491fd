"""Which files a component gets on one paper, and how each is imposed."""

from __future__ import annotations

from dataclasses import replace

from generator.artifacts.job import Piece
from generator.diagnostics import Fault
from generator.editions import imposition
from generator.editions.imposition import Imposition, Pairs
from generator.editions.pnp.boards import board_plans
from generator.editions.pnp.tiling import tile_plans
from generator.editions.pnp.tokens import token_plans
from generator.geometry.sizes import NAMED_SIZES


def home_plans(
    piece: Piece, pages: int, paper: str, offset: tuple[float, float] = (0, 0)
) -> dict[str, list[Imposition]]:
    """Impose each file, by what follows the component's id in the file's name. The main file has nothing there."""
    size = NAMED_SIZES[paper]
    home = piece.home
    if piece.finish == "punched":
        return token_plans(piece, paper, offset)
    if piece.finish == "board":
        return {"": board_plans(piece, paper)}
    if piece.mounts:
        return {"": tile_plans(piece.mounts, size, piece.language.labels, home)}
    if piece.finish == "stitched" and pages > 2:  # One leaf has no fold.
        return {"": [imposition.saddle_stitch(piece.size, size, pages, home)]}
    if piece.finish != "cut":
        return {"": [imposition.flat_sheets(piece.size, size, pages, piece.copies, home)]}

    pairs = [(card.front, card.back) for card in piece.cards for _ in range(card.copies)] * piece.copies
    plans: dict[str, Imposition | None] = {"": card_plan(piece, pairs, paper, offset)}
    if home.backs:
        plans["-gutter-fold"] = imposition.gutter_fold(piece.size, size, pairs, home)
        plans["-fronts"] = imposition.cut_cards(piece.size, size, pairs, replace(home, backs=False))
    return {suffix: [plan] for suffix, plan in plans.items() if plan}


def card_plan(piece: Piece, pairs: Pairs, paper: str, offset: tuple[float, float]) -> Imposition:
    """Impose cards of a deck's size. Raises a Fault if they do not fit the paper."""
    home = piece.home
    if plan := imposition.cut_cards(piece.size, NAMED_SIZES[paper], pairs, home):
        return replace(plan, offset=offset) if home.backs else plan
    message = f"a card of {piece.size} does not fit on {paper.capitalize()} paper"
    hint = "make it smaller, list only larger papers as in `home: {papers: [A3]}`, or build with `--edition digital`"
    if home.has_own_margin:
        message += f" with a margin of {home.margin:g} mm"
        hint = f"lower the `margin` or the `bleed` of `home`; or {hint}"
    raise Fault("imposition", piece.span, message, hint)
