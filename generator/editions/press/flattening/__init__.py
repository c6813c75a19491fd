"""Replaces transparency by opaque paint that looks the same.

Each see-through mark is replaced by the first of these that is right:

1. a fill over flat shapes, by those shapes again in the mixed colours (`mixing`);
2. a fill, a line or some text that comes out in one colour, by itself in that colour;
3. anything else, by a patch: a picture of the result, cut to the mark's shape (`patches`).

Text stays text. A line that lies under a see-through mark is set after it, in the colours that it takes there.
"""

from __future__ import annotations

from dataclasses import replace

import pikepdf

from generator.artifacts.pdf_digests import PdfDigests
from generator.editions.press.cmyk import RgbPress
from generator.editions.press.display.marks import Box, Mark
from generator.editions.press.display.reading import page_box, read_marks
from generator.editions.press.display.resources import Resources
from generator.editions.press.display.writing import write_page
from generator.editions.press.flattening.mixing import mixed
from generator.editions.press.flattening.patches import Patcher, Question
from generator.system.heartbeat import beat

# Past either of these, a page's see-through artwork becomes one patch, so that the work stays in proportion to it.
_MOST_MARKS = 150
_MOST_LAYERS = 4  # Their area, in pages.


def flatten(pdf: pikepdf.Pdf, palette: RgbPress) -> None:
    """Flatten every page of a master that has transparency, before it is repainted with that palette."""
    resources = Resources(pdf)
    patcher = Patcher(resources, palette)
    digests = PdfDigests()
    for page in (page.obj for page in pdf.pages):
        if resources.is_see_through(page):
            beat()
            steps = _steps(read_marks(page, resources), page_box(page))
            write_page(page, patcher.resolved(steps, page_box(page), digests.of(page)), resources)


def _steps(marks: list[Mark], page: Box) -> list[Mark | Question]:
    """List the opaque marks that replace a page's, with a question wherever the result has to be drawn first."""
    artwork = [index for index, mark in enumerate(marks) if mark.is_see_through and mark.kind != "text"]
    area = sum(marks[index].box.area for index in artwork)
    is_crowded = len(artwork) > _MOST_MARKS or area > _MOST_LAYERS * page.area
    veils = {index: marks[index].box for index in artwork}
    if is_crowded:
        veils = {artwork[-1]: Box.around(list(veils.values()))}
    postponed = _postponed_text(marks, veils)
    waiting = {index for indices in postponed.values() for index in indices}

    steps: list[Mark | Question] = []
    group_starts: dict[int, int] = {}
    for index, mark in enumerate(marks):
        for group in mark.groups:
            group_starts.setdefault(group.number, len(steps))
        if index in waiting:
            continue
        if not mark.is_see_through:
            steps.append(mark)
        elif mark.kind == "text":
            steps.append(Question((mark,), _near(marks[:index], mark.box)))
        elif index in veils:
            backdrop = steps[: group_starts[mark.groups[0].number]] if mark.groups else steps
            shapes = None if is_crowded else mixed(mark, backdrop)
            covering = [marks[other] for other in artwork] if is_crowded else [mark]
            steps += shapes or [Question(tuple(covering), _near(marks[:index], veils[index], with_text=False))]
        if mark.is_see_through and mark.kind == "outlined text":  # It is in a patch, and must still be found.
            steps.append(replace(mark.opaque(), operator="3", paint="", pen=""))
        for text in postponed.get(index, ()):
            box = marks[text].box
            steps.append(Question((marks[text],), _near(marks[:text], box), _near(marks[text + 1 : index + 1], box)))
    return steps


def _postponed_text(marks: list[Mark], veils: dict[int, Box]) -> dict[int, list[int]]:
    """List the lines of text that lie under see-through artwork, by the last piece of it that covers them."""
    postponed: dict[int, list[int]] = {}
    for index, mark in enumerate(marks):
        if mark.kind == "text":
            over = [veil for veil, box in veils.items() if veil > index and box.meets(mark.box)]
            if over:
                postponed.setdefault(over[-1], []).append(index)
    return postponed


def _near(marks: list[Mark], box: Box, with_text: bool = True) -> tuple[Mark, ...]:
    box = box.grown(1)
    return tuple(mark for mark in marks if mark.box.meets(box) and (with_text or mark.kind != "text"))
