"""The sheets that go with a game: printing instructions, the calibration sheet, the order sheet."""

from __future__ import annotations

from typing import Any

from generator.compose.context import ComposeContext, Layout
from generator.geometry.sizes import Size, Volume


def paper(context: ComposeContext, names: dict[str, Any]) -> Layout:
    language = context.game.language

    def printed(value: Any) -> str:
        if isinstance(value, Size | Volume):
            return " × ".join(language.number(round(side, 2)) for side in vars(value).values()) + " mm"
        return language.number(value) if isinstance(value, int | float) else str(value)

    def say(key: str, **values: Any) -> str:
        phrase = language.messages("papers")[key]
        return context.writer.words(phrase.format_map({name: printed(value) for name, value in values.items()}))

    extras = [context.writer.plain(extra) for extra in context.game.spec.extras]
    names = names | {"say": say, "printed": printed, "extras": extras}
    sides = ("front", "back") if context.name == "calibration" else ("",)
    pages = [context.render(f"paper/{context.name}.html", side=side, **names) for side in sides]
    return Layout(
        [context.part(html, f"the {context.name}", context.component.span, flows=len(sides) == 1) for html in pages]
    )
