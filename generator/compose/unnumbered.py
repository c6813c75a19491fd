"""A deck whose cards all bear one number: two versions of a card that are then alike were only renumbered."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from generator.compose.context import ComposeContext
from generator.diagnostics import Span


class UnnumberedContext(ComposeContext):
    def render(self, template: str, span: Span | None = None, /, **names: Any) -> Markup:
        if "deck" in names:
            names["deck"] = names["deck"] | {"designs": 1, "cards": 1}
        if "numbering" in names:
            names |= {"number": 1, "numbering": "01"}
        return super().render(template, span, **names)
