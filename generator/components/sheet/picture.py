"""The block `sheet`: a picture of a sheet, filled in, whose zones point to the pages that explain them."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, cast

from generator.components.sheet.fields import Field, Section, sections_of
from generator.compose.context import ComposeContext, PageFrame
from generator.compose.prose import folio
from generator.diagnostics import Fault, Report
from generator.expressions.scope import Scope
from generator.model.block import Block
from generator.model.prose import Node, Prose
from generator.model.schema import Line, Spec, Word, one_or_more, whole
from generator.rules import lookups
from generator.system.limits import MAX_BOXES

if TYPE_CHECKING:
    from generator.components.sheet import Sheet


_TALL = 0.8  # A form that would take this share of a page's depth is shown with less room to write in.
_EM = 3.2  # Of the form's type, in millimetres.


class Callout(Spec):
    """What is written in one field of the picture, and what is said of it."""

    marks_source = True

    field: Word
    """The label of a field or a frame."""
    value: Line | None = None
    """What is written in it."""
    text: Line | None = None
    """A remark under the picture."""
    see: Word | None = None
    """A reference, whose page is shown on the field."""

    def check(self, fields: list[Field | None], scope: Scope) -> None:
        """Check it against the fields that bear its name. None stands for a frame."""
        name = self.field
        field = fields[0]
        if len(fields) > 1:
            hint = "show one of them with `sections`, or give them different labels"
            raise Fault("repeated-id", name.span, f"the picture has {len(fields)} fields called `{name}`", hint)
        if self.value and not field:
            raise Fault("wrong-value", self.value.span, "nothing can be written in a frame", "use `text`")
        if self.value and field and field.boxes:
            boxes = scope.count(field.boxes, 1, MAX_BOXES)
            value = scope.plain(self.value)
            if not (value.isdecimal() and int(value) <= boxes):
                raise Fault("wrong-value", self.value.span, f"`{name}` has no box {value}", f"it has {boxes:g} boxes")
        if self.see:
            scope.targets.resolve(self.see)


class SheetBlock(Block):
    """A sheet of fields, shown inside another component."""

    kind = "sheet"
    is_wide_by_default = True
    marks_source = True

    sheet: Word
    """Prints an annotated picture of the sheet of this id."""
    sections: Annotated[tuple[Annotated[int, whole(1, 99)], ...], one_or_more()] = ()
    """The sections to show, by number."""
    callouts: tuple[Callout, ...] = ()
    """Remarks on its fields."""

    def check(self, scope: Scope, report: Report) -> None:
        sheet = lookups.named(scope.game, "component", self.sheet, scope.game.components)
        sections: tuple[Section, ...] = getattr(sheet, "sections", ())
        if not sections:
            raise Fault("wrong-value", self.sheet.span, f"`{self.sheet}` has no fields", "name a sheet with `sections`")
        if max(self.sections, default=0) > len(sections):
            message = f"`{self.sheet}` has only {len(sections)} sections"
            raise Fault("wrong-value", self.span_of("sections"), message, "they are counted from 1")
        zones: dict[str, list[Field | None]] = defaultdict(list)
        for section in self._chosen(sections):
            for label, field in ((section.frame, None), *((field.label, field) for field in section.fields)):
                if label:
                    zones[scope.plain(label)].append(field)
        seen = set[str]()
        for callout in self.callouts:
            with report.catching():
                if callout.field in seen:
                    raise Fault("repeated-id", callout.field.span, f"`{callout.field}` has two callouts", "merge them")
                seen.add(callout.field)
                callout.check(lookups.named(scope.game, "field", callout.field, dict(zones)), scope)

    def _chosen(self, sections: tuple[Section, ...]) -> list[Section]:
        return [section for number, section in enumerate(sections, 1) if number in self.sections or not self.sections]

    def template_names(self, context: ComposeContext) -> dict[str, Any]:
        sheet = cast("Sheet", context.game.components[self.sheet])
        plain = context.scope.plain
        context.use_styles("blocks/miniature.css", "blocks/sheet.css")
        callouts = {str(callout.field): _callout(context, callout) for callout in self.callouts}
        chosen = self._chosen(sheet.sections)
        sections = sections_of(context, chosen)
        for section, names in zip(chosen, sections, strict=True):
            names["callout"] = section.frame and callouts.get(plain(section.frame))
            for field, shown in zip(section.fields, (field for row in names["rows"] for field in row), strict=True):
                shown["callout"] = callouts.get(plain(field.label))
        render = partial(
            context.render,
            sheet.template or "sheet/sheet.html",
            self.span,
            component=context.described(self.sheet),
            sections=sections,
            headed=chosen[0] is sheet.sections[0],
        )
        paper = PageFrame.of(sheet.size, tabs=False)
        picture = render(page=paper)
        reflows = _can_reflow(picture)
        if reflows:
            for names in sections:
                names["frame_size"] = None  # No card lies on a picture.
        return {
            "id": str(self.sheet),
            "picture": render() if reflows else picture,
            "paper": None if reflows else paper,
            "is_tall": _form_height(sections) > _TALL * context.page.depth,
            "callouts": list(callouts.values()),
            "at": context.writer.at(self.span, verified=False),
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
