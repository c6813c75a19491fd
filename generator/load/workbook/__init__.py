"""Reads an XLSX or ODS file into worksheets."""

from __future__ import annotations

import zlib
from functools import lru_cache
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from generator.diagnostics import Fault, Span
from generator.load.workbook import ods, xlsx
from generator.load.workbook.archive import Archive
from generator.load.workbook.sheet import TooLarge, Worksheet

_DAMAGE = (
    BadZipFile,
    ParseError,
    zlib.error,
    ValueError,
    LookupError,
    ArithmeticError,
    RuntimeError,
    EOFError,
    OSError,
)


@lru_cache(maxsize=4)  # Several tables may share a workbook, and a preview reads it at each save.
def open_workbook(path: str, data: bytes) -> tuple[Worksheet, ...]:
    """Read every worksheet of a file. `path` names it in a fault."""
    try:
        archive = Archive(data)
        if xlsx.MAIN in archive:
            return tuple(xlsx.read_sheets(archive))
        if "mimetype" in archive and b"spreadsheet" in archive.read("mimetype"):
            return tuple(ods.read_sheets(archive))
    except TooLarge as problem:
        hint = "delete what lies beyond the table, or copy the table into a new workbook"
        raise Fault("limit", Span(path), str(problem), hint) from None
    except _DAMAGE as problem:
        hint = "open it in a spreadsheet, and save it again without a password"
        raise Fault("workbook", Span(path), f"the workbook is damaged or locked ({problem})", hint) from None
    raise Fault("workbook", Span(path), "this archive is not a workbook", "save the sheet as XLSX, ODS or CSV")
