"""A game's own templates take effect. Jinja and CSS ignore a misspelt file, block or variable in silence."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

import jinja2
from jinja2 import Environment, TemplateSyntaxError, nodes

from generator.diagnostics import Diagnostic, Fault, Report, Source, Span, suggest, warning
from generator.expressions.scope import Scope
from generator.model.game import Game
from generator.system.cache import Cache
from generator.system.digests import digest
from generator.system.files import BUNDLED, BUNDLED_PREFIX, TEMPLATE_SUFFIXES, Files, read_source

_DEEPEST = 20
_parse = lru_cache(maxsize=64)(Environment().parse)  # Several templates may extend the same one.


def check(scope: Scope, report: Report) -> None:
    game, own = scope.game, scope.game.files.own_templates(report)
    report.extend(stylesheets_are_in_place(game, own))
    if not own:
        return
    folder = BUNDLED / "templates"
    paths = (path for path in folder.rglob("*") if path.suffix in TEMPLATE_SUFFIXES)
    bundled = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}
    if not game.broken:
        report.extend(templates_are_used(game, own, list(bundled)))
    declared = re.findall(r"--([\w-]+)\s*:", " ".join([*bundled.values(), *(s.content for s in own.values())]))
    parsed = Cache.of_user("templates")
    for source in own.values():
        report.extend(variables_exist(source, [*game.colours, *game.fonts, *declared]))
        with report.catching():
            if "extends" in source.content:
                report.extend(blocks_exist(source, game.files))
            else:
                _check_syntax(source, parsed)
    parsed.save()


def _check_syntax(source: Source, parsed: Cache) -> None:
    """A large drawing is slow to parse, so the cache notes each template that has passed."""
    key = digest([jinja2.__version__.encode(), source.content.encode(errors="surrogatepass")])
    if parsed.get(key) is None:
        _parsed(source)
        parsed[key] = b""


def stylesheets_are_in_place(game: Game, own: dict[str, Source]) -> Iterator[Diagnostic]:
    for path in (*game.files.listing(".", "*.css"), *game.files.listing("assets", "theme.css")):
        if not any(path in source.content for source in own.values()):
            yield warning(
                "unprinted", Span(path), "this stylesheet is not read", "put its rules in templates/theme.css"
            )


def templates_are_used(game: Game, own: dict[str, Source], bundled: list[str]) -> Iterator[Diagnostic]:
    holders = [*game.components.values(), *game.blocks()]
    named = {getattr(holder, key, None) for holder in holders for key in ("template", "art")}
    for name, source in own.items():
        # Another template may build the name from parts, so its folder's name is mention enough for a drawing.
        mention = name.rpartition("/")[0] + "/" if name.endswith(".svg") else name
        mentioned = any(mention in other.content for other in own.values() if other is not source)
        if not (mentioned or name in named or Files.bundled(source.path)):
            hint = suggest(name, bundled, "name it in a component's `template`, or remove it")
            yield warning("unprinted", Span(source.path), "this template replaces none, and nothing names it", hint)


def variables_exist(source: Source, known: list[str]) -> Iterator[Diagnostic]:
    for match in re.finditer(r"var\(\s*--([\w-]+)\s*\)", source.content):
        if match[1] not in known:
            yield warning("css", source.span(match.start()), f"`--{match[1]}` is never set", suggest(match[1], known))


def blocks_exist(source: Source, files: Files) -> Iterator[Diagnostic]:
    tree = ancestor = _parsed(source)
    known: list[str] = []
    for _ in range(_DEEPEST):
        if not (extends := ancestor.find(nodes.Extends)):
            break
        if not isinstance(extends.template, nodes.Const) or not (parent := _parent(str(extends.template.value), files)):
            return
        ancestor = _parsed(parent)
        known += (block.name for block in ancestor.find_all(nodes.Block))
    for block in tree.body if ancestor is not tree else ():
        if isinstance(block, nodes.Block) and block.name not in known:
            message = f"the template that this extends has no block `{block.name}`"
            yield warning("unprinted", source.line_span(block.lineno), message, suggest(block.name, known))


def _parent(name: str, files: Files) -> Source | None:
    path = "templates/" + name.removeprefix(BUNDLED_PREFIX)
    found = files.bundled(path) if name.startswith(BUNDLED_PREFIX) else files.find(path)
    return read_source(found, path) if found else None


def _parsed(source: Source) -> nodes.Template:
    try:
        return _parse(source.content)
    except (TemplateSyntaxError, RecursionError) as problem:
        hint = "the file is a Jinja template: `{{`, `{%` and `{#` open a tag, so write `{ #` in CSS"
        message = f"cannot read this template: {getattr(problem, 'message', 'it is nested too deep')}"
        raise Fault("template", source.line_span(getattr(problem, "lineno", 1)), message, hint) from None
