"""Explains why a file is not YAML, at the place of the mistake rather than where the parser gave up."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

import yaml

from generator.diagnostics import Fault, Source
from generator.model.tree import quoting_hint

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_CLOSERS = {'"': '"', "'": "'", "[": "]", "{": "}"}
_MOST_SUSPECTS = 4
_MOST_ENDS = 6  # Each is tried by parsing the file again.
_BARE_GRID = re.compile(r"^rows: *\n +\w[^:\n]*\|", re.MULTILINE)
_STRAY_SPACE = re.compile(r"^ *(?:-|(?:- )?\w+:)?[\u00a0\u202f]", re.MULTILINE)
_KEY_LINE = re.compile(r"\n( *)(?:- +\{?)?[a-z_][a-z0-9_]*:(?=[ \n])|\n( *)- (?=[\"'])")
_NEXT_KEY = re.compile(r", *\w+: ")
# Between brackets, YAML takes a colour for a comment, and an icon for more brackets.
_NEEDS_QUOTES = re.compile(r"(?<=: )(?:#[0-9a-fA-F]{3,6}\b|(?:[^,:\"{}\[\]\n]*+\{[\w +/-]+\})++[^,{}\[\]\n]*+)")
_ELISION = re.compile(r"'(?:t(?:is|was|were|will)|em|\d0s)\b", re.IGNORECASE)


@dataclass(frozen=True)
class _Repair:
    """Closing, at `end`, the quote or the bracket that opens at `start`."""

    source: Source
    start: int
    end: int

    @property
    def opener(self) -> str:
        return self.source.content[self.start]

    def applied(self) -> str:
        before = self.source.content[: self.end]
        if self.opener == '"':
            before = before.removesuffix("”")  # A word processor has curled the closing one.
        return before + _CLOSERS[self.opener] + self.source.content[self.end :]

    def fault(self) -> Fault:
        span = self.source.span(self.start)
        line = self.source.span(self.end).line
        if _ELISION.match(self.source.content, self.start):
            hint = quoting_hint(span, span.column - 1)
        else:
            where = "" if line == span.line else f" on line {line}"
            hint = f"close it{where}: " + self.applied().split("\n")[line - 1].strip()
        kind = "quote" if self.opener in "\"'" else "bracket"
        return Fault("yaml-syntax", span, f"the {kind} `{self.opener}` is never closed", hint)


def syntax_fault(problem: yaml.MarkedYAMLError, source: Source) -> Fault:
    content = source.content
    index = min(_index_of(problem), len(content))
    stray = _STRAY_SPACE.search(content, 0, index + len(source.span(index).excerpt))
    if fault := _unquoted_fault(problem, source):
        return fault
    if repair := _best_repair(problem, source):
        return repair.fault()
    context = problem.context or ""
    in_brackets = "flow" in context
    if problem.context_mark and (
        re.search("quoted scalar|simple key", context)
        or (in_brackets and (index == len(content) or "\n" not in content[problem.context_mark.index : index]))
    ):
        index = min(problem.context_mark.index, len(content))
        in_brackets = False
    span = source.span(index)
    starts_line = span.column == len(span.excerpt) - len(span.excerpt.lstrip()) + 1
    if "\t" in span.excerpt[: span.column]:
        hint = "indent with spaces, not tabs"
    elif grid := _BARE_GRID.search(content):
        span = source.span(grid.start())
        hint = "a grid starts with `rows: |`"
    elif stray:
        span = source.span(stray.end() - 1)
        hint = "this is a no-break space, as word processors type: use a plain one"
    elif in_brackets:
        hint = "between brackets, put a comma after each item, and quotes round a text that holds `,`, `:` or a bracket"
    elif starts_line and span.excerpt.strip()[:1] not in "{[*":
        hint = "check that this line is indented like its neighbours, and that its key ends with `: `"
    else:
        hint = quoting_hint(span)
    return Fault("yaml-syntax", span, f"this is not valid YAML: {problem.problem}", hint)


def _unquoted_fault(problem: yaml.MarkedYAMLError, source: Source) -> Fault | None:
    """The fault of a colour or an icon that stands between brackets, if quotes round it mend its line."""
    content = source.content
    start = next((start for start in _suspects(problem, content) if content[start] in "{["), None)
    if start is None:
        return None
    end = _line_end(content, start)
    for value in islice(_NEEDS_QUOTES.finditer(content, start, end), _MOST_SUSPECTS):
        mended = f'{content[: value.start()]}"{value[0].rstrip()}"{content[value.end() :]}'
        error = _first_error(mended)
        if error is None or min(_suspects(error, mended), default=_index_of(error)) > end + 2:
            span = source.span(value.start())
            hint = "put it in quotes: " + mended.split("\n")[span.line - 1].strip()
            return Fault("yaml-syntax", span, f"between brackets, YAML misreads `{value[0].rstrip()}`", hint)
    return None


def unclosed_fault(source: Source) -> Fault | None:
    """The fault of a quote or a bracket that is never closed, if the file has one."""
    problem = _first_error(source.content)
    repair = _best_repair(problem, source) if problem else None
    return repair.fault() if repair else None


def refuse_runaway_quote(source: Source, start: int, end: int) -> None:
    """Refuse a quoted text that has swallowed the keys after it, because a later quote closed it by accident."""
    content = source.content
    if content.find("\n", start, end) < 0:
        return
    depth = _depth_at(source, start)
    if any(len(key[1] or key[2] or "") <= depth for key in _KEY_LINE.finditer(content, start, end)):
        repairs = [_Repair(source, start, place) for place in islice(_ends(source, start), _MOST_ENDS)]
        raise next((repair for repair in repairs if _first_error(repair.applied()) is None), repairs[0]).fault()


def _index_of(problem: yaml.MarkedYAMLError) -> int:
    return problem.problem_mark.index if problem.problem_mark else 0


def _first_error(content: str) -> yaml.MarkedYAMLError | None:
    try:
        for _ in yaml.parse(content, LOADER):
            pass
    except yaml.MarkedYAMLError as problem:
        return problem
    return None


def _best_repair(problem: yaml.MarkedYAMLError, source: Source) -> _Repair | None:
    """The first that makes the file YAML; failing that, since it may have other faults, one that gets past this one."""
    index = _index_of(problem)
    line_end = _line_end(source.content, index)
    partial = None
    for start in _suspects(problem, source.content)[:_MOST_SUSPECTS]:
        for end in islice(_ends(source, start), _MOST_ENDS):
            repair = _Repair(source, start, end)
            error = _first_error(repair.applied())
            if error is None:
                return repair
            # A quote that is added in the wrong place also moves the error on, to the next quote or the end.
            ran_on = source.content.find("\n", start, index) >= 0
            if ran_on and partial is None and _index_of(error) > max(line_end, _line_end(source.content, end)) + 1:
                partial = repair
    return partial


def _suspects(problem: yaml.MarkedYAMLError, content: str) -> list[int]:
    """The quotes and the brackets that may have been left open, the likeliest first."""
    index = _index_of(problem)
    line_start = content.rfind("\n", 0, index) + 1
    brackets: list[int] = []
    quotes: list[int] = []
    with suppress(yaml.MarkedYAMLError):
        for token in yaml.scan(content, LOADER):
            start = token.start_mark.index
            if start >= index:
                break
            if isinstance(token, yaml.FlowMappingStartToken | yaml.FlowSequenceStartToken):
                brackets.append(start)
            elif isinstance(token, yaml.FlowMappingEndToken | yaml.FlowSequenceEndToken):
                del brackets[-1:]
            elif getattr(token, "style", None) in ("'", '"') and token.end_mark.index > line_start:
                quotes.append(start)
    if problem.context_mark and content[problem.context_mark.index :].startswith(("'", '"')):
        quotes.append(problem.context_mark.index)
    return list(dict.fromkeys([*quotes[::-1][:2], *brackets[::-1]]))


def _line_end(content: str, index: int) -> int:
    end = content.find("\n", index)
    return len(content) if end < 0 else end


def _depth_at(source: Source, index: int) -> int:
    """The column of the key or the dash that a value belongs to. Lines that continue the value lie deeper."""
    span = source.span(index)
    before = span.excerpt[: span.column - 1]
    lead = len(before) - len(before.lstrip(" -"))
    has_key = lead < len(before) and before[lead] not in "{["
    if has_key:
        return lead
    if "-" in before[:lead]:
        return before.rindex("-", 0, lead)
    return lead if span.excerpt[lead : lead + 1] in ("{", "[") else lead - 1


def _ends(source: Source, start: int) -> Iterator[int]:
    """Where what opens at `start` may have been meant to end, the likeliest first."""
    content = source.content
    line_end = _line_end(content, start)
    before = content[content.rfind("\n", 0, start) + 1 : start]
    in_brackets = before.count("{") + before.count("[") > before.count("}") + before.count("]")
    if in_brackets:
        if content[start] != "{" and (key := _NEXT_KEY.search(content, start, line_end)):
            yield key.start()
        yield from _line_ends(content, start, line_end, inside_brackets=True)
    depth = _depth_at(source, start)
    last_start = start
    last_end = line_end
    cursor = line_end
    while cursor < len(content):
        end = _line_end(content, cursor + 1)
        line = content[cursor + 1 : end]
        if line.strip() and not line.lstrip().startswith("#"):
            if len(line) - len(line.lstrip()) <= depth:
                break
            last_start = cursor + 1
            last_end = end
        cursor = end
    yield from _line_ends(content, last_start, last_end, in_brackets)
    if last_end != line_end:
        yield from _line_ends(content, start, line_end, in_brackets)


def _line_ends(content: str, start: int, end: int, inside_brackets: bool) -> list[int]:
    """The end of a line's words, and the places before each comma or bracket that closes the line."""
    words = re.split(r"\s#\s", content[start:end], maxsplit=1)[0].rstrip()
    bare = words.rstrip(",]} ")
    places = [start + place for place in range(len(bare), len(words) + 1) if words[place - 1 : place] != " "]
    return places if inside_brackets or words.endswith(",") else places[::-1]
