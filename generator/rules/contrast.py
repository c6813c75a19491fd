"""The theme's text colours and its logo can be read on the grounds that the bundled templates set them on."""

from __future__ import annotations

from contextlib import suppress

from generator.artifacts.exemptions import faint_roles
from generator.diagnostics import Fault, Report, warning
from generator.expressions.scope import Scope
from generator.model.game import Game
from generator.model.theme import LOWEST_CONTRAST, contrast
from generator.pictures.grounds import cut_out_colours

_FAINTEST_LOGO = 1.5  # A shape needs less than text does.


def check(scope: Scope, report: Report) -> None:
    theme, colours = scope.game.spec.theme, scope.game.colours
    if theme is None:
        return
    blamed: set[str] = set()
    for text, ground in faint_roles(colours):
        ratio = contrast(colours[text], colours[ground])
        if not blamed & {text, ground}:
            blamed.add(role := ground if ground in theme.colours else text)
            message = f"`{text}` text on `{ground}` has a contrast of {ratio:.1f} to 1"
            shade = "dark" if contrast(colours[ground], "#000000") > contrast(colours[ground], "#ffffff") else "light"
            hint = f"give `{text}` a {shade}er colour under `colours`, or change `{ground}`, to reach "
            report.add(warning("contrast", theme.span_of("colours", role), message, f"{hint}{LOWEST_CONTRAST:g} to 1"))
    with suppress(Fault):  # A logo that cannot be read is reported with the other pictures.
        _logo_shows(scope.game, report)


def _logo_shows(game: Game, report: Report) -> None:
    if not (logo := game.logo):
        return
    deep, own = game.colours["deep"], cut_out_colours(game, logo)
    if own and all(contrast(colour, deep) < _FAINTEST_LOGO for colour in own):
        message = f"the logo can hardly be seen on `deep` ({deep}), the colour that it is printed on"
        report.add(warning("contrast", logo.span, message, "use a version of it in another colour, or change `deep`"))
