"""Makes a game of a list of cards in a CSV file or a workbook: one deck for each sheet."""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from generator.diagnostics import Fault, Span
from generator.languages import LANGUAGES
from generator.load.headings import loose_heading, row_id
from generator.load.records import SavedSheet, csv_records
from generator.load.table_file import SUFFIXES, is_workbook
from generator.load.tables import ROW_KEYS
from generator.load.workbook import open_workbook
from generator.load.workbook.rows import saved_sheet
from generator.model.game import FORMAT
from generator.model.table import CARD_COLUMNS
from generator.pipeline.importing.card_columns import CardColumn, names_cards, unused_id
from generator.pipeline.importing.card_list import USUAL, CardList, read_card_list
from generator.pipeline.importing.card_size import size_for
from generator.pipeline.importing.guessed_language import guess_language
from generator.pipeline.importing.spare_fonts import spare_fonts
from generator.pipeline.importing.yaml_text import plain_line, quoted, text_file
from generator.system.files import normalised, read_bytes, read_source
from generator.system.limits import MAX_FILE_BYTES, MAX_WORKBOOK_BYTES

__all__ = ["SUFFIXES", "files_for_cards"]

_NO_DECK = re.compile(
    r"(?:\w+_)?(?:stats?|statistics|statistiques|notes?|settings|config|read_?me|lisez_moi|changelog|todo|ideas|idees"
    r"|summary|totals?|analysis|balance|legend|lookups?)"
)
_DEFAULT_SHEET_NAME = re.compile(r"(?:sheet|feuille?|tabelle|hoja|blad|foglio|list)_?\d*")
_LINE_BREAK = re.compile(r"%n|\\n|<br ?/?>")


def files_for_cards(
    source: Path, language: str | None, tell: Callable[[str], None] = lambda remark: None
) -> dict[str, bytes]:
    """The files of a new game, by their paths in it: `game.yaml`, the tables, the list itself and its pictures.

    The language is guessed unless it is given. `tell` hears of what is left out, and of the fonts that are added.
    """
    name = str(source)
    if not name.lower().endswith(SUFFIXES):
        message = "this is not a CSV, XLSX or ODS file"
        raise Fault("wrong-value", Span(name), message, "save the sheet as XLSX, ODS or CSV")
    data = read_bytes(source, name, MAX_WORKBOOK_BYTES)
    sheets = _sheets(source, data, language or "en")  # Here the language gives only a decimal mark.
    decks = _decks(sheets, source)
    words = list(_printed_words(decks.values()))
    language = language or guess_language("\n".join(words))
    remarks: list[str] = []
    copy = (row_id(source.stem)[:60] or "cards") + source.suffix.lower()
    title = plain_line(source.stem.replace("_", " ")) or "Cards"
    title = title[0].upper() + title[1:]
    files = {f"tables/{copy}": data}
    game = [f"format: {FORMAT}", f"title: {quoted(title)}", f"language: {language}", "", "components:"]
    taken = {"components", "tables"}
    for sheet, cards in decks.items():
        is_named = sheet and not (len(decks) == 1 and _DEFAULT_SHEET_NAME.fullmatch(row_id(sheet)))
        deck = unused_id(sheet if is_named else "cards", taken, otherwise="cards")
        deck_title = (plain_line(sheet) or deck) if is_named else title
        files[f"tables/{deck}.yaml"] = text_file(_declaration(cards, deck_title, copy, sheet))
        remarks += cards.remarks(f"tables/{deck}.yaml")
        for path, picture in cards.pictures.items():
            files[_in_assets(path)] = read_bytes(picture, path, MAX_FILE_BYTES)
        game += [f"  {deck}:", "    kind: deck", f"    title: {quoted(deck_title)}"]
        game += [f"    size: {_size(cards)}", f"    table: {deck}"]
        game += [f"    # To design these cards yourself, start from what `boxwright layout {deck}` prints."]
    other_sheets = [f"The sheet {sheet} does not seem to list cards." for sheet in sheets if sheet not in decks]
    game += map(_comment, other_sheets)
    for remark in [*remarks, *other_sheets]:
        tell(remark)
    files |= spare_fonts("".join(words), tell)
    tell(f"To change the cards' design, run `boxwright layout {deck}` in the game's folder: it prints their layout.")
    return {"game.yaml": text_file(game)} | files


def _sheets(source: Path, data: bytes, language: str) -> dict[str, SavedSheet]:
    """The sheets that are in sight and not empty, by name. That of a CSV file has none."""
    name = str(source)
    if not is_workbook(name, data):
        return {"": SavedSheet(csv_records(read_source(source, name), USUAL))}
    return {
        normalised(sheet.name).strip(): saved_sheet(name, sheet, LANGUAGES[language], named=True)
        for sheet in open_workbook(name, data)
        if sheet.cells and not sheet.hidden
    }


def _decks(sheets: dict[str, SavedSheet], source: Path) -> dict[str, CardList]:
    """The sheets that are most like lists of cards."""
    lists = {name: cards for name, sheet in sheets.items() if (cards := read_card_list(sheet, source.parent))}
    if not lists:
        hint = "start with a row of headings, such as `name`, `text` and `copies`, and put a card on each row under it"
        raise Fault("table-empty", Span(str(source)), "no list of cards was found in this file", hint)
    lists = {name: cards for name, cards in lists.items() if not _NO_DECK.fullmatch(row_id(name))} or lists
    return {name: cards for name, cards in lists.items() if names_cards(cards.columns)} or lists


def _printed_words(decks: Iterable[CardList]) -> Iterator[str]:
    for cards in decks:
        for column in cards.columns:
            yield _label(column)
            if column.type != "image":
                yield from column.cells


def _declaration(cards: CardList, title: str, file: str, sheet: str) -> Iterator[str]:
    yield f"title: {quoted(title)}"
    yield f"file: {quoted(file)}"
    if sheet:
        yield f"sheet: {quoted(sheet)}"
    if _titles_can_name_rows(cards):
        yield "id: title"
    if mark := _line_break(cards):
        yield f"line_break: {quoted(mark)}"
    for key, rows in cards.skipped.items():
        yield f"{key}: skip  # This leaves out {rows}. Write `print` to keep them."
    yield "columns:"
    reasons = {column.index: reason for column, reason in cards.left_out}
    columns = sorted([*cards.columns, *(column for column, _ in cards.left_out)], key=lambda column: column.index)
    headings = Counter(loose_heading(column.heading) for column in columns)
    # A column that is left out would still be read under one of these headings, unless it is declared as another.
    claimed = {"copies", "id", "waive", *(loose_heading(column.heading) for column in cards.columns)}
    taken = {*ROW_KEYS, *CARD_COLUMNS, "title", "text", *(column.id for column in cards.columns)}
    for column in columns:
        heading = loose_heading(column.heading)
        if column.index not in reasons:
            is_ambiguous = sum(headings[name] for name in {heading, loose_heading(column.id)}) > 1
            yield f"  {column.id}: {{{', '.join(_column_keys(column, len(cards.rows), is_ambiguous))}}}"
            continue
        yield "  " + _comment(f"The column {column.heading} is left out: {reasons[column.index]}.")
        if heading in claimed:
            name = unused_id(column.heading, taken, otherwise="column")
            yield f"  {name}: {{heading: {quoted(column.heading)}, optional: true, hidden: true}}"


def _line_break(cards: CardList) -> str:
    """The mark that the cells use most for a new line, as other card tools have them written. It may be empty."""
    cells = (cell for column in cards.columns if column.type != "image" for cell in column.cells)
    marks = Counter(mark for cell in cells for mark in _LINE_BREAK.findall(cell))
    return max(marks, key=marks.__getitem__, default="")


def _column_keys(column: CardColumn, rows: int, is_ambiguous: bool) -> Iterator[str]:
    label = _label(column)
    yield f"label: {quoted(label)}"
    if is_ambiguous or label != column.heading:
        yield f"heading: {quoted(column.heading)}"
    if column.type != "text":
        yield f"type: {column.type}"
    if column.folder:
        yield f"folder: {quoted(_in_assets(column.folder))}"
    if len(column.cells) < rows:
        yield "optional: true"


def _label(column: CardColumn) -> str:
    return plain_line(column.heading.replace("_", " ")).rstrip(" :") or column.id


def _titles_can_name_rows(cards: CardList) -> bool:
    titles = [row_id(cell) for column in cards.columns if column.id == "title" for cell in column.cells]
    return not cards.has_own_ids and all(titles) and len(set(titles)) == len(cards.rows)


def _size(cards: CardList) -> str:
    columns = cards.columns
    rows = [{column.id: row.read[column.index] for column in columns if column.index in row.read} for row in cards.rows]
    facts = {column.id: _label(column) for column in columns if column.id not in ("title", "text", "copies", "image")}
    return size_for(rows, facts, [column.id for column in columns if column.type == "image"])


def _in_assets(path: str) -> str:
    return posixpath.normpath(posixpath.join("assets", path))


def _comment(text: str) -> str:
    return "# " + "".join(character if character.isprintable() else " " for character in text)
