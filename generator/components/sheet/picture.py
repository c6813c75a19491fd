"""A picture of a sheet, filled in, whose zones point to the pages that explain them."""

from __future__ import annotations

import re
from functools import partial
from typing import Any

from generator.components.sheet.fields import sections_of
from generator.compose.context import ComposeContext, PageFrame
from generator.compose.prose import folio
from generator.model.blocks import Callout, SheetBlock
from generator.model.components import Sheet
from generator.model.prose import Node, Prose

_TALL = 0.8  # A form that would take this share of a page's depth is shown with less room to write in.
_EM = 3.2  # Of the form's type, in millimetres.


def annotated_sheet(context: ComposeContext, block: SheetBlock) -> dict[str, Any]:
    sheet, plain = context.game.components[block.sheet], context.scope.plain
    assert isinstance(sheet, Sheet)
    context.shows_sheet = True
    callouts = {str(callout.field): _callout(context, callout) for callout in block.callouts}
    chosen = sheet.chosen(block.sections)
    sections = sections_of(context, chosen)
    for section, names in zip(chosen, sections, strict=True):
        names["callout"] = section.frame and callouts.get(plain(section.frame))
        for field, shown in zip(section.fields, (field for row in names["rows"] for field in row), strict=True):
            shown["callout"] = callouts.get(plain(field.label))
    render = partial(
        context.render,
        sheet.template or "sheet/sheet.html",
        block.span,
        component=context.described(block.sheet),
        sections=sections,
        headed=chosen[0] is sheet.sections[0],
    )
    paper = PageFrame.of(sheet.size, tabs=False)
    picture = render(page=paper)
    reflows = _can_reflow(picture)
    return {
        "id": str(block.sheet),
        "picture": render() if reflows else picture,
        "paper": None if reflows else paper,
        "is_tall": _form_height(sections) > _TALL * context.page.depth,
        "callouts": list(callouts.values()),
        "at": context.writer.at(block.span, verified=False),
    }


def _can_reflow(picture: str) -> bool:
    """Whether a sheet is the bundled form, with nothing placed by hand, and so can be set to the width of any line."""
    return '<form class="sheet-body"' in picture and not re.search(r"position\s*:\s*absolute", picture)


def _form_height(sections: list[dict[str, Any]]) -> float:
    """Roughly how tall the bundled form is, in millimetres."""
    ems = 7.0  # The banner and the frame.
    for section in sections:
        rows = sum(max(map(_field_height, row)) for row in section["rows"])
        ems += max(rows, 12.4) if section["frame"] else rows
        ems += 3.4 if section["title"] else 0.9
    return ems * _EM


def _field_height(field: dict[str, Any]) -> float:
    """In ems, with its label."""
    if field["score"]:
        return 6.2
    return 4.2 if field["boxes"] else 1.9 + 1.85 * int(field["lines"])


def _callout(context: ComposeContext, callout: Callout) -> dict[str, Any]:
    writer, see = context.writer, callout.see
    target = context.scope.targets.resolve(see, context.name) if see else None
    here = target and target.component == context.name and target.kind != "component"
    return {
        "label": writer.words(callout.field),
        "value": writer.line(callout.value),
        "text": writer.line(callout.text),
        "reference": writer.line(Prose(see, (Node("reference", see, target=see),))) if see else "",
        "anchor": target.anchor if target and here else "",
        "folio": folio(target.anchor) if target and here else "",
        "at": writer.at(callout.span),
    }
