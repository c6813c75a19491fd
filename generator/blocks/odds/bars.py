"""The bars and figures of an `odds` block."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from generator.blocks.odds.figures import chart, chart_by_rows
from generator.compose import cells
from generator.compose.context import ComposeContext
from generator.dice.arithmetic import is_dice
from generator.expressions.functions import percent

if TYPE_CHECKING:
    from generator.blocks.odds import OddsBlock

Lines = list[tuple[str, list[float]]]  # A name, and its chance in each series.


def odds_chart(context: ComposeContext, block: OddsBlock) -> dict[str, Any]:
    writer, labels, (heading, dice) = context.writer, context.labels, block.odds[0]
    question = labels["odds" if block.rows else block.show]
    label, lines = _by_rows(context, block, block.rows) if block.rows else _by_results(context, block)
    # A chance of reaching a result is drawn against certainty; single results against the likeliest.
    full = (block.show == "exactly" and not block.rows and max(max(line) for _, line in lines)) or 1
    untitled = labels["odds"] + (f"{labels['colon']} {dice}" if is_dice(dice) and not heading else "")
    return {
        "title": writer.line(block.title) or writer.words(untitled),
        "label": writer.line(block.label) or label,
        "series": [writer.line(label) or writer.words(question) for label, _ in block.odds],
        "question": writer.words(question) if heading and not block.rows else "",
        "rows": [
            (name, [{"length": chance / full, "text": _figure(context, chance, block.digits)} for chance in line])
            for name, line in lines
        ],
        "named": bool(block.rows),
        "short": len(lines) <= context.page.depth / 12,
        "at": writer.at(block.span),
    }


def _by_results(context: ComposeContext, block: OddsBlock) -> tuple[str, Lines]:
    lines = chart(block, context.scope).items()
    return context.labels["result"], [(context.scope.printed(result), line) for result, line in lines]


def _by_rows(context: ComposeContext, block: OddsBlock, table: str) -> tuple[str, Lines]:
    view = context.scope.tables[table]
    columns = view.table.shown(block.columns)[: len(block.columns) or 1]
    names = [Markup(" ").join(cells.shown(context, row, column) for column in columns) for row in view]
    return cells.label(context, columns[0]), list(zip(names, chart_by_rows(block, view.rows), strict=True))


def _figure(context: ComposeContext, chance: float, digits: int) -> str:
    """Unlikely is not impossible, but more decimals would break the column."""
    least = 10 ** -(digits + 2)
    shown = min(max(chance, least), 1 - least) if 0 < chance < 1 else chance
    sign = "< " if shown > chance else "> " if shown < chance else ""
    return sign + context.scope.printed(percent(shown, digits))
