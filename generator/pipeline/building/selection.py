"""Finds the components and the editions that a build's options ask for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from generator.artifacts.job import Settings
from generator.diagnostics import Diagnostic, MissingSystemPart, error, suggest
from generator.editions import edition_class
from generator.editions.edition import Edition
from generator.load.printers import load_printer
from generator.model.game import Game
from generator.model.printer import DEFAULT_PRINTER
from generator.pipeline.building.dossiers import unloaded_components
from generator.pipeline.options import Build, BuildOptions, UnknownComponent


def select_components(game: Game, options: BuildOptions) -> list[str]:
    """List the components to build, with those that failed to load. Raises UnknownComponent."""
    names = [*game.components, *unloaded_components(game)]
    for name in options.only:
        if name not in names:
            raise UnknownComponent(f"the game has no component `{name}`: {suggest(name, names)}")
    return [name for name in names if name in options.only or not options.only]


def select_editions(game: Game, options: BuildOptions, result: Build) -> list[Edition]:
    """Set up the editions, those for printers last. `all` skips one whose system part is missing, with a remark."""
    settings = Settings(None, options.back_offset, options.base_url)
    classes = {name: edition_class(name) for name in options.edition_names()}
    editions = [make(name, settings) for name, make in classes.items() if not make.per_printer]
    for name in (name for name in classes if classes[name].per_printer):
        for profile in options.printers or [DEFAULT_PRINTER]:
            try:
                with result.report.catching():
                    printer = load_printer(game, profile, result.report)
                    editions.append(classes[name](name, replace(settings, printer=printer)))
            except MissingSystemPart as problem:
                if name in options.editions or options.printers:
                    raise
                result.remarks.append(f"Skipped: {problem}")
    return editions


def idle_printers(game: Game, wanted: list[str], editions: list[Edition]) -> Iterator[Diagnostic]:
    """Give an error for each printer, if none of them takes any of the components that are asked for."""
    printers = [edition for edition in editions if edition.per_printer]
    components = {name: game.components[name] for name in wanted if name in game.components}
    if len(components) < len(wanted) or any(any(map(edition.accepts, components.values())) for edition in printers):
        return
    for edition in printers:
        reasons = ", ".join(f"{name} ({edition.refusal(component)})" for name, component in components.items())
        span = next(iter(components.values())).span_of("size")
        yield error("order", span, f"{edition.batch[1]} can make nothing of this: {reasons}", edition.offer())
