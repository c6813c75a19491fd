"""The theme's text colours can be read on the grounds that the bundled templates set them on."""

from __future__ import annotations

from generator.diagnostics import Report, warning
from generator.model.scope import Scope
from generator.model.theme import LOWEST_CONTRAST, contrast

_GROUNDS = {
    "ink": ("paper", "tint"),
    "accent": ("paper", "tint"),
    "muted": ("paper", "tint"),
    "on-band": ("band", "deep", "accent", "alarm"),
    "glow": ("band", "deep"),
}


def check(scope: Scope, report: Report) -> None:
    theme, colours = scope.game.spec.theme, scope.game.colours
    if theme is None:
        return
    blamed: set[str] = set()
    for text, ground in ((text, ground) for text, grounds in _GROUNDS.items() for ground in grounds):
        ratio = contrast(colours[text], colours[ground])
        if ratio < LOWEST_CONTRAST and not blamed & {text, ground}:
            blamed.add(role := ground if ground in theme.colours else text)
            message = f"`{text}` text on `{ground}` has a contrast of {ratio:.1f} to 1"
            hint = f"make one darker or the other lighter, to {LOWEST_CONTRAST:g} to 1 at least"
            report.add(warning("contrast", theme.span_of("colours", role), message, hint))
