"""An edition with its settings: what is asked of each master."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from generator.artifacts.job import Piece, Settings
from generator.diagnostics import MissingSystemPart, Report
from generator.load.printers import load_printer, own_profiles
from generator.model.component import Component
from generator.model.game import Game
from generator.model.printer import DEFAULT_PRINTER
from generator.pipeline.building.options import EDITION_NAMES, source_date
from generator.pipeline.fingerprint import digest


@dataclass(frozen=True)
class EditionTarget:
    edition: str
    settings: Settings = field(default_factory=Settings)

    @property
    def printer(self) -> str | None:
        return self.settings.printer.name if self.settings.printer else None

    @property
    def name(self) -> str:
        return self.printer or self.edition

    def key(self, piece: Piece) -> str:
        """Differs whenever the settings would change this piece's files."""
        settings, of_cards = self.settings, {"pnp": self.settings.back_offset, "tabletop": self.settings.base_url}
        press = settings.printer and (settings.printer.digest, source_date())
        facts = (press, bool(piece.cards) and of_cards.get(self.edition))
        return digest([repr(facts).encode()])[:16]

    def takes(self, kind: str) -> bool:
        if self.settings.printer:
            return self.settings.printer.spec.takes_kind(kind)
        return self.edition != "tabletop" or kind in ("deck", "sheet")

    def refusal(self, what: Piece | Component) -> str:
        """Why it leaves a component out; nothing if it takes it."""
        spec, size = self.settings.printer.spec if self.settings.printer else None, getattr(what, "size", None)
        if not self.takes(what.kind):
            return f"it takes no {what.kind}"
        if what.kind == "deck" and size and spec and spec.card_sizes and not spec.card_size(size):
            return f"it takes no card of {size}"
        return ""

    def remarks(self, pieces: list[Piece]) -> Iterator[str]:
        """What is left for the author to know or to do."""
        decks, printer = [piece for piece in pieces if piece.cards], self.settings.printer
        if decks and self.edition == "tabletop" and not self.settings.base_url:
            yield "tabletop: the decks find their pictures only once --base-url says where tabletop/ is."
        if printer and pieces and printer.spec.remark:
            yield f"{printer.name}: {printer.spec.remark}"
        for size in dict.fromkeys(deck.size for deck in decks):
            if printer and (card := printer.spec.card_size(size)) and card[0] != size:
                yield f"{printer.name}: cards of {size} are centred on its {card[0]}."


def press_digest(game: Game) -> str:
    """What the game itself gives the press edition, so that no factory file outlives a change to it."""
    press, theme = game.spec.press, game.spec.theme
    names = [*own_profiles(game.files), *([str(press.icc)] if press and press.icc else [])]
    facts = (press and press.condition, theme and theme.cmyk, [(name, game.files.digest(name)) for name in names])
    return digest([repr(facts).encode()])


def recipes(
    game: Game, editions: Sequence[str], printers: Sequence[str], settings: Settings, report: Report, remarks: list[str]
) -> list[EditionTarget]:
    """With `all`, an edition whose system part is missing is skipped, with a remark."""
    names = [name for edition in editions for name in (EDITION_NAMES if edition == "all" else [edition])]
    chosen = {(name, ""): EditionTarget(name, settings) for name in names if name != "press"}
    for name in printers or [DEFAULT_PRINTER] * ("press" in names):
        with report.catching():
            try:
                printer = load_printer(game, name, report)
                chosen["press", printer.name] = EditionTarget("press", replace(settings, printer=printer))
            except MissingSystemPart as problem:
                if "press" in editions or printers:
                    raise
                remarks.append(f"Skipped: {problem}")
    return list(chosen.values())
