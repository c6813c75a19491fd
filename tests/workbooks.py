"""Writes workbooks for tests. A sheet is a list of rows; a cell is a value, or one of the classes below."""

import datetime
import re
from dataclasses import dataclass
from io import BytesIO
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font


@dataclass
class Shown:
    """A value, its Excel format, and the text that an ODS file stores with it."""

    value: object
    code: str
    text: str


@dataclass
class Struck:
    """A value whose cell has a style that strikes it out."""

    value: object


@dataclass
class Formula:
    """A formula as Excel writes it, without its `=`, and its stored result."""

    code: str
    result: float


class Rich(str):
    """Text whose runs are marked: ~struck~, ^raised^ and _lowered_."""

    def runs(self):
        return [(mark, marked or plain) for mark, marked, plain in re.findall(r"(?s)([~^_])(.*?)\1|([^~^_]+)", self)]


_RUN_FONTS = {"~": {"strike": True}, "^": {"vertAlign": "superscript"}, "_": {"vertAlign": "subscript"}, "": {}}
_RUN_STYLES = {"~": "struck", "^": "raised", "_": "lowered", "": "plain"}
_STYLES = [
    ("table", "off", '><style:table-properties table:display="false"/>'),
    ("table-row", "flat", '><style:table-row-properties style:row-height="0cm"/>'),
    ("table-column", "flat", '><style:table-column-properties style:column-width="0in"/>'),
    ("table-cell", "Cut", '><style:text-properties style:text-line-through-style="solid"/>'),
    ("table-cell", "struck", ' style:parent-style-name="Cut">'),
    ("text", "struck", '><style:text-properties style:text-line-through-style="solid"/>'),
    ("text", "raised", '><style:text-properties style:text-position="super 58%"/>'),
    ("text", "lowered", '><style:text-properties style:text-position="-33% 58%"/>'),
    ("text", "plain", '><style:text-properties style:text-position="0% 100%"/>'),
]


class Raw(str):
    """XML to put in an ODS file as it is, for a cell or a row."""


def zipped(parts):
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return data.getvalue()


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(data, old, new):
    parts = unzipped(data)
    assert any(old in part for part in parts.values())
    return zipped({name: part.replace(old, new) for name, part in parts.items()})


def _sheets(rows):
    return rows if isinstance(rows, dict) else {"Feuille": rows}


def xlsx(rows, merged=(), hidden=(), change=None):
    """`hidden` holds numbers of rows and names of sheets. `change` is called with each of openpyxl's sheets."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    formulas = []
    for name, records in _sheets(rows).items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for number, record in enumerate(records, 1):
            sheet.row_dimensions[number].hidden = number in hidden
            for column, value in enumerate(record, 1):
                _fill(sheet.cell(number, column), value)
            formulas += [value for value in record if isinstance(value, Formula)]
        for cells in merged:
            sheet.merge_cells(cells)
        if change:
            change(sheet)
    book.save(saved := BytesIO())
    data = saved.getvalue()
    for formula in formulas:
        stored = re.search(
            rb"<f>%b</f><v ?(/>|></v>)" % re.escape(formula.code.encode()), b"".join(unzipped(data).values())
        )
        data = edited(data, stored[0], f"<f>{formula.code}</f><v>{formula.result}</v>".encode())
    return data


def _fill(cell, value):
    match value:
        case Shown():
            cell.value = value.value
            cell.number_format = value.code
        case Struck():
            cell.value = value.value
            cell.font = Font(strike=True)
        case Formula():
            cell.value = f"={value.code}"
        case Rich():
            cell.value = CellRichText([TextBlock(InlineFont(**_RUN_FONTS[mark]), text) for mark, text in value.runs()])
        case _:
            cell.value = value


def _ods_cell(cell):
    if isinstance(cell, Struck):
        return _ods_cell(cell.value).replace("-cell ", '-cell table:style-name="struck" ', 1)
    if isinstance(cell, Formula):
        code = re.sub(r"[A-Z]\d+(:[A-Z]\d+)?", lambda cells: f"[.{cells[0].replace(':', ':.')}]", cell.code)
        return _ods_cell(cell.result).replace("-cell ", f'-cell table:formula="of:={code}" ', 1)
    if isinstance(cell, Rich):
        spans = (f'<text:span text:style-name="{_RUN_STYLES[mark]}">{text}</text:span>' for mark, text in cell.runs())
        return _ods_cell("TEXT").replace("TEXT", "".join(spans).replace("\n", "<text:line-break/>"))
    value, text = (cell.value, cell.text) if isinstance(cell, Shown) else (cell, str(cell))
    if isinstance(value, Raw) or value is None:
        return value or "<table:table-cell/>"
    if isinstance(value, str):
        kind = '"string" calcext:value-type="error"' if value.startswith("#") else '"string"'
    elif isinstance(value, bool):
        kind = f'"boolean" office:boolean-value="{str(value).lower()}"'
    elif isinstance(value, datetime.date):
        kind = f'"date" office:date-value="{value}"'
    elif isinstance(value, datetime.timedelta):
        kind = f'"time" office:time-value="PT{value.total_seconds() // 3600:.0f}H00M00S"'
    else:
        kind = f'"float" office:value="{value}"'
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.split("\n"))
    return f"<table:table-cell office:value-type={kind}>{lines}</table:table-cell>"


def ods(rows, hidden=(), columns=""):
    """`hidden` holds numbers of rows and names of sheets. `columns` is the XML that describes the columns."""
    names = "".join(
        f' xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style", "calcext", "drawing")
    )
    xml = f"<office:document-content{names}><office:automatic-styles>"
    for family, name, rest in _STYLES:
        xml += f'<style:style style:name="{name}" style:family="{family}"{rest}</style:style>'
    xml += "</office:automatic-styles><office:body><office:spreadsheet>"
    for name, records in _sheets(rows).items():
        xml += (
            f"<table:table table:name={quoteattr(name)}" + ' table:style-name="off"' * (name in hidden) + ">" + columns
        )
        for number, record in enumerate(records, 1):
            start = "<table:table-row" + ' table:visibility="collapse"' * (number in hidden) + ">"
            xml += record if isinstance(record, Raw) else f"{start}{''.join(map(_ods_cell, record))}</table:table-row>"
        xml += "</table:table>"
    xml += "</office:spreadsheet></office:body></office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": xml})
