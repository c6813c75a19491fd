"""Who wrote a book, and its ISBN."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Annotated

from generator.diagnostics import Fault, Text
from generator.model.prose import Prose
from generator.model.schema import Line, one_or_more, parsed_by

_ISBN_LABEL = re.compile(r"^ISBN(?:[- ]?1[03](?=[:\s]))?[:\s]*", re.IGNORECASE)
_SEPARATORS = re.compile(r"[-\s.‐‑‒–—−]+")


@dataclass(frozen=True)
class Imprint:
    """The authors and the ISBN that one component bears."""

    authors: tuple[Prose, ...] = ()
    isbn: str | None = None


def _parse_isbn(text: Text) -> str:
    """Check an ISBN of 13 or 10 digits. Give it with its groups as typed, joined by hyphens."""
    isbn = _SEPARATORS.sub("-", _ISBN_LABEL.sub("", text)).strip("-").upper()
    digits = isbn.replace("-", "")
    if not re.fullmatch(r"97[89][0-9]{10}|[0-9]{9}[0-9X]", digits):
        hint = "write its 13 digits, which start with 978 or 979, with or without hyphens"
        raise Fault("wrong-value", text.span, f"`{text}` is not an ISBN", hint)
    if digits[-1] != (expected := _check_digit(digits[:-1])):
        message = f"the ISBN `{text}` ends in {digits[-1]}, but its other digits give {expected}"
        raise Fault("wrong-value", text.span, message, "one of its digits is mistyped: copy it again")
    return isbn


def _check_digit(digits: str) -> str:
    if len(digits) == 12:
        return str(-sum(int(digit) * (3 if rank % 2 else 1) for rank, digit in enumerate(digits)) % 10)
    return "0123456789X"[sum(int(digit) * rank for rank, digit in enumerate(digits, 1)) % 11]


Authors = Annotated[tuple[Line, ...], one_or_more()]
Isbn = Annotated[str, parsed_by(_parse_isbn)]
