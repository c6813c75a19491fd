"""The bars and figures of an `odds` block."""

from __future__ import annotations

from typing import Any

from generator.compose.bench import Bench
from generator.model.arithmetic import is_dice
from generator.model.blocks import OddsBlock
from generator.model.chart import chart
from generator.model.functions import percent


def odds_chart(bench: Bench, block: OddsBlock) -> dict[str, Any]:
    pen, labels = bench.pen, bench.game.language.labels
    lines, (heading, dice) = chart(block, bench.scope), block.odds[0]
    # A chance of reaching a result is drawn against certainty; single results against the likeliest.
    full = (block.show == "exactly" and max(map(max, lines.values()))) or 1
    untitled = labels["odds"] + (f"{labels['colon']} {dice}" if is_dice(dice) and not heading else "")
    return {
        "title": pen.line(block.title) or pen.words(untitled),
        "label": pen.line(block.label) or labels["result"],
        "series": [pen.line(label) or pen.words(labels[block.show]) for label, _ in block.odds],
        "question": pen.words(labels[block.show]) if heading else "",
        "rows": [
            (bench.scope.printed(result), [{"length": c / full, "text": _figure(bench, c, block.digits)} for c in line])
            for result, line in lines.items()
        ],
        "short": len(lines) <= bench.page.depth / 12,
        "at": pen.at(block.span),
    }


def _figure(bench: Bench, chance: float, digits: int) -> str:
    """Unlikely is not impossible, but more decimals would break the column."""
    least = 10 ** -(digits + 2)
    shown = min(max(chance, least), 1 - least) if 0 < chance < 1 else chance
    sign = "< " if shown > chance else "> " if shown < chance else ""
    return sign + bench.scope.printed(percent(shown, digits))
