"""The fonts and the number formats of an Excel workbook."""

from __future__ import annotations

from collections import defaultdict
from xml.etree.ElementTree import Element

from generator.load.workbook.archive import Archive, tag_of
from generator.load.workbook.sheet import Font

# The formats that a file names by number alone. Those with a currency depend on the country, and are not read.
_BUILT_IN = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    48: "##0.0E+0",
    49: "@",
    **dict.fromkeys((37, 38, 41), "#,##0"),
    **dict.fromkeys((39, 40, 43), "#,##0.00"),
    **dict.fromkeys((*range(14, 18), 22, *range(27, 37), *range(50, 59)), "yyyy-mm-dd"),
    **dict.fromkeys((*range(18, 22), *range(45, 48)), "h:mm:ss"),
}


class Styles:
    """The styles of a workbook, by the numbers that its sheets give them."""

    def __init__(self, archive: Archive) -> None:
        self.striking_rules: set[str] = set()  # The conditional formats that strike text out.
        own_formats: dict[int, str] = {}
        fonts: dict[int, Font] = {}
        cell_styles: list[tuple[int, int]] = []
        for group in archive.elements("xl/styles.xml", "numFmts", "fonts", "cellXfs", "dxfs"):
            match tag_of(group):
                case "numFmts":
                    own_formats = {int(item.attrib["numFmtId"]): item.attrib["formatCode"] for item in group}
                case "fonts":
                    fonts = dict(enumerate(map(read_font, group)))
                case "cellXfs":
                    cell_styles = [(int(item.get("fontId", 0)), int(item.get("numFmtId", 0))) for item in group]
                case "dxfs":
                    self.striking_rules |= {str(number) for number, rule in enumerate(group) if _strikes(rule)}
        formats = _BUILT_IN | own_formats
        self.fonts: dict[str, Font] = defaultdict(Font)
        self.number_formats: dict[str, str] = defaultdict(lambda: "General")
        for index, (font, number) in enumerate(cell_styles):
            self.fonts[str(index)] = fonts.get(font, Font())
            self.number_formats[str(index)] = formats.get(number, f"[built in, number {number}]")


def read_font(properties: Element) -> Font:
    """Read a `font` of the styles, or the `rPr` of a run."""
    values = {tag_of(child): child.get("val", "true") for child in properties}
    struck = values.get("strike") in ("1", "true")
    match values.get("vertAlign"):
        case "superscript":
            return Font(struck, "raised")
        case "subscript":
            return Font(struck, "lowered")
    return Font(struck)


def _strikes(rule: Element) -> bool:
    return any(read_font(font).struck for font in rule.findall("{*}font"))
