"""Jinja templates: the game's own first, then its look's, then the shared ones. They run sandboxed, on plain data."""

from __future__ import annotations

import math
import random
import re
import traceback
from collections.abc import Callable
from functools import lru_cache, partial
from types import CodeType
from typing import Any

from jinja2 import (
    BaseLoader,
    BytecodeCache,
    Environment,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.bccache import Bucket
from markupsafe import Markup

from generator.compose.template_sandbox import TemplateSandbox
from generator.diagnostics import Fault, Source, Span
from generator.model.look import DEFAULT_LOOK, Look
from generator.system.budget import Overrun
from generator.system.files import BUNDLED_PREFIX, Files, read_source

_SHARED_PREFIX = "looks/shared/"  # Before a template's name, it lets a look extend the very file that it replaces.


class _Loader(BaseLoader):
    def __init__(self, files: Files, look: Look) -> None:
        self.files = files
        self.look = look
        self.own: dict[str, Source] = {}
        self.uses = 0
        self.last_use: dict[str, int] = {}

    def used(self, name: str) -> bool:
        """Jinja asks this whenever it takes a template that it has loaded before: is it up to date?"""
        self.uses += 1
        self.last_use[name] = self.uses
        return True

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        name = "templates/" + template.removeprefix(BUNDLED_PREFIX)
        if ".." in name.split("/"):
            raise TemplateNotFound(template)
        own = None if template.startswith(BUNDLED_PREFIX) else self.files.own(name)
        if not own:
            return self._bundled_source(template)
        source = read_source(own, name)
        self.own[name] = source
        self.used(name)
        return source.content, name, partial(self.used, name)

    def _bundled_source(self, template: str) -> tuple[str, str, Callable[[], bool]]:
        name = template.removeprefix(BUNDLED_PREFIX)
        choices = [f"looks/{self.look.name}/{name}", name.removeprefix(_SHARED_PREFIX)]
        for choice in (f"templates/{choice}" for choice in choices):
            if path := self.files.bundled(choice):
                return read_source(path, choice).content, BUNDLED_PREFIX + choice, lambda: True
        raise TemplateNotFound(template)


class _Compiled(BytecodeCache):
    """Compiles a template once in a process. Never on the disk: a game may come with its own output folder."""

    def __init__(self) -> None:
        self._code: dict[str, tuple[str, CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._code.get(bucket.key, ("", None))
        bucket.code = code if checksum == bucket.checksum else None

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.checksum, bucket.code


_COMPILED = _Compiled()
_line_in = lru_cache(maxsize=256)(Template.get_corresponding_lineno)  # Jinja reads its whole table of lines each time.


def _scatter(seed: int, count: int) -> list[tuple[float, float, float]]:
    """The same scatter of points at every build: stars, dust, debris."""
    dice = random.Random(seed)
    return [(dice.random(), dice.random(), dice.random()) for _ in range(min(count, 10_000))]


class Templates:
    def __init__(self, files: Files, look: Look = DEFAULT_LOOK) -> None:
        self.look = look
        self._loader = _Loader(files, look)
        self._spent: dict[str, Fault] = {}  # What has run over is not tried again for each card.
        self._environment = TemplateSandbox(
            loader=self._loader,
            bytecode_cache=_COMPILED,
            autoescape=lambda name: not (name or "").endswith(".css"),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._environment.globals.pop("lipsum")
        self._environment.globals.update(
            scatter=_scatter, sin=lambda a: math.sin(math.radians(a)), cos=lambda a: math.cos(math.radians(a))
        )

    @property
    def uses(self) -> int:
        return self._loader.uses

    def own_since(self, uses: int) -> tuple[Source, ...]:
        """The game's templates that have served since then, whatever was composed before."""
        return tuple(source for name, source in sorted(self._loader.own.items()) if self._loader.last_use[name] > uses)

    def remembered(self, facts: object, work_out: Callable[[], bytes]) -> bytes:
        """Work out a slow part of a drawing, which depends on these facts alone. A subclass may have it already."""
        return work_out()

    def render(self, template: str, asked_at: Span, /, **names: Any) -> Markup:
        if template in self._spent:
            raise self._spent[template].with_traceback(None)
        try:
            with self._environment.rendering():
                return Markup(self._environment.get_template(str(template)).render(names))
        except Fault:
            raise
        except (Overrun, MemoryError) as problem:
            message = f"`{template}` {str(problem) or 'takes all the memory'}"
            self._spent[template] = Fault("limit", self._line_of(problem, asked_at), message, "give it less to do")
            raise self._spent[template] from None
        except Exception as problem:  # Whatever an author's template raises is a fault of that template.
            raise self._explained(problem, template, asked_at) from None

    def blame(self, otherwise: Span) -> Span:
        """The line of the game's template that is running, for a function that it has called wrongly."""
        for frame, line in traceback.walk_stack(None):
            template = frame.f_globals.get("__jinja_template__")
            if template and (source := self._loader.own.get(template.filename)):
                return source.line_span(_line_in(template, line))
        return otherwise

    def _line_of(self, problem: Exception, span: Span) -> Span:
        for frame in traceback.extract_tb(problem.__traceback__):
            if source := self._loader.own.get(frame.filename):
                span = source.line_span(frame.lineno or 1)
        return span

    def _explained(self, problem: Exception, template: str, span: Span) -> Fault:
        span = self._line_of(problem, span)
        if isinstance(problem, TemplateNotFound):
            return Fault("template", span, f"there is no template `{problem.name}`", "paths start from templates/")
        if isinstance(problem, RecursionError):
            hint = f'to extend the file that it replaces, write {{% extends "{BUNDLED_PREFIX}{template}" %}}'
            return Fault("template", span, f"`{template}` includes or extends itself", hint)
        message = problem.message if isinstance(problem, TemplateSyntaxError) else problem
        message = re.sub(r"'.*' has no attribute '(.*)'", r"there is no `\1` here", str(message))
        return Fault(
            "template", span, f"in `{template}`: {message}", "docs/templates.md lists what a template is given"
        )
