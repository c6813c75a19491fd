"""Writes pandoc's tree of a Word file as a Markdown chapter.

Pandoc's own writers make HTML of a table with two paragraphs in a cell, lose the footnotes there, and leave `{{` to be
read as a citation. An element of the tree is `{"t": its type, "c": its content}`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

Element = dict[str, Any]

_STYLES = {
    "Strong": ("**", "b"),
    "Emph": ("*", "i"),
    "Strikeout": ("~~", "s"),
    "Underline": ("", "u"),
    "Superscript": ("", "sup"),
    "Subscript": ("", "sub"),
}
_SPACES = ("Space", "SoftBreak", "LineBreak")
_SPECIAL = re.compile(r"[\\`*_\[\]{}<~|]|&(?=#?\w+;)|(?<=%)%|(?<==)=")
_OPENS_A_BLOCK = re.compile(r"^(\(?(?:[0-9]+|[A-Za-z]|[ivxIVX]+)(?=[.)](?: |$))|(?=[-+#>=:!^]))", re.MULTILINE)
_ALIGNMENTS = {"AlignCenter": ":-:", "AlignRight": "--:"}
_ROMAN = [(100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i")]
_TEXT_WIDTH = 6.3  # Inches: that of Word's usual page, of which a picture's width is a share.


def plain_words(tree: Any) -> str:
    """Give the words of any part of the tree."""
    pieces = []
    for element in _elements(tree):
        if element["t"] == "Str":
            pieces.append(element["c"])
        elif element["t"] in (*_SPACES, "Para", "Plain", "MetaInlines"):
            pieces.append(" ")
    return "".join(pieces).strip()


def _elements(tree: Any) -> Iterator[Element]:
    if isinstance(tree, dict) and "t" in tree:
        yield tree
        yield from _elements(tree.get("c"))
    elif isinstance(tree, list):
        for item in tree:
            yield from _elements(item)


class MarkdownWriter:
    """Writes one document. `place_picture` gives the path of a picture in the game, or None to leave it out."""

    def __init__(self, place_picture: Callable[[str], str | None]) -> None:
        self.place_picture = place_picture
        self.footnotes: list[str] = []
        self.anchors: dict[str, str] = {}  # Of the headings that links lead to, by pandoc's id.

    def document(self, blocks: list[Element]) -> str:
        """Give the Markdown, with the footnotes at its end."""
        linked = {element["c"][2][0] for element in _elements(blocks) if element["t"] == "Link"}
        for heading in (element for element in _elements(blocks) if element["t"] == "Header"):
            name = heading["c"][1][0]
            if f"#{name}" in linked:
                self.anchors[name] = f"section-{len(self.anchors) + 1}"
        body = self._blocks(blocks)
        notes = [_hanging(f"[^{number}]: ", text, 4) for number, text in enumerate(self.footnotes, 1)]
        return "\n\n".join([body, *notes]) + "\n"

    def _blocks(self, blocks: list[Element]) -> str:
        return "\n\n".join(filter(None, map(self._block, blocks)))

    def _block(self, block: Element) -> str:
        content: Any = block.get("c")
        match block["t"]:
            case "Para" | "Plain":
                return _OPENS_A_BLOCK.sub(_escape_opening, self._line(content).replace("<br>", "\\\n"))
            case "Header":
                words = re.sub("#$", r"\\#", self._line(content[2]).replace("<br>", " "))
                anchor = f" {{#{self.anchors[content[1][0]]}}}" if content[1][0] in self.anchors else ""
                return f"{'#' * min(content[0], 6)} {words}{anchor}" if words else ""
            case "BulletList" | "OrderedList":
                return "\n".join(_hanging(f"{marker} ", self._blocks(item)) for marker, item in _items(block))
            case "BlockQuote":
                return "\n".join(f"> {line}".rstrip() for line in self._blocks(content).split("\n"))
            case "CodeBlock":
                fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", content[1]))])
                return f"{fence}\n{content[1]}\n{fence}"
            case "HorizontalRule":
                return "***"
            case "Table":
                return self._table(content)
        return self._blocks(_held_blocks(block))

    def _table(self, table: list[Any]) -> str:
        _, (_, caption), columns, (_, head), bodies, (_, foot) = table
        rows = [*head, *(row for body in bodies for row in body[2] + body[3]), *foot]
        if len(rows) == 1 and len(rows[0][1]) == 1:  # A frame around some paragraphs.
            return self._block({"t": "BlockQuote", "c": [*caption, *rows[0][1][0][4]]})
        grid = self._grid(rows)
        width = max(map(len, grid), default=0)
        if not width:
            return self._blocks(caption)
        header = grid.pop(0) if len(grid) > 1 and (head or _is_headed_by_dice(grid)) else []
        rule = [_ALIGNMENTS.get(alignment["t"], "---") for alignment, _ in columns][:width]
        lines = [header + [""] * (width - len(header)), rule + ["---"] * (width - len(rule)), *grid]
        pipes = "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        return "\n\n".join(filter(None, [self._blocks(caption), pipes]))

    def _grid(self, rows: list[Any]) -> list[list[str]]:
        """A cell that is merged downwards is repeated in each of its rows. One merged across fills its first column."""
        places: list[dict[int, str]] = [{} for _ in rows]
        for number, (_, cells) in enumerate(rows):
            column = 0
            for _, _, down, across, blocks in cells:
                while column in places[number]:
                    column += 1
                text = self._cell(blocks)
                for row in places[number : number + down]:
                    row.update(enumerate([text, *[""] * (across - 1)], column))
        return [[row.get(column, "") for column in range(max(row) + 1)] for row in places if row]

    def _cell(self, blocks: list[Element]) -> str:
        """Give a cell on one line, with a break between its paragraphs and the items of its lists."""
        lines = []
        for block in blocks:
            match block["t"]:
                case "Para" | "Plain":
                    lines.append(self._line(block["c"]))
                case "Header":
                    lines.append(self._line([{"t": "Strong", "c": block["c"][2]}]))
                case "BulletList" | "OrderedList":
                    lines += [f"{marker.replace('-', '•')} {self._cell(item)}" for marker, item in _items(block)]
                case "CodeBlock":
                    lines += map(_escaped, block["c"][1].split("\n"))
                case "Table":
                    lines += [self._line(part["c"]) for part in _elements(block) if part["t"] in ("Para", "Plain")]
                case _:
                    lines.append(self._cell(_held_blocks(block)))
        return "<br>".join(filter(None, lines))

    def _line(self, inlines: list[Element]) -> str:
        return re.sub(r"^(?:<br>| )+|(?:<br>| )+$", "", self._inlines(inlines))

    def _inlines(self, inlines: list[Element]) -> str:
        pieces: list[str] = []
        for index, inline in enumerate(inlines):
            neighbours = [*inlines[max(0, index - 1) : index], *inlines[index + 1 : index + 2]]
            piece = self._inline(inline, stands_apart=all(map(_parts_words, neighbours)))
            if piece.startswith("[") and pieces and pieces[-1].endswith("!"):
                pieces[-1] = pieces[-1][:-1] + "\\!"
            pieces.append(piece)
        return "".join(pieces)

    def _inline(self, inline: Element, stands_apart: bool) -> str:
        content: Any = inline.get("c")
        match inline["t"]:
            case "Str":
                return _escaped(content)
            case "Space" | "SoftBreak":
                return " "
            case "LineBreak":
                return "<br>"
            case "Code" | "Math":
                return _escaped(content[1])
            case "Note":
                self.footnotes.append(self._blocks(content))
                return f"[^{len(self.footnotes)}]"
            case "Image":
                return self._picture(content)
            case "Link":
                return self._link(self._inlines(content[1]), content[2][0])
            case "Quoted":
                return f"“{self._inlines(content[1])}”"
            case "Span" | "Cite":
                return self._inlines(content[1])
            case "SmallCaps":
                return self._inlines(content)
            case style if style in _STYLES:
                return _styled(style, self._inlines(content), stands_apart)
        return ""

    def _link(self, words: str, address: str) -> str:
        if address.startswith("#") and address[1:] in self.anchors:
            return f"[{words}](#{self.anchors[address[1:]]})"
        if words and re.match("https?://|mailto:", address):
            return f"[{words}]({re.sub(r'[ ()<>|]', lambda found: f'%{ord(found[0]):02X}', address)})"
        return words

    def _picture(self, image: list[Any]) -> str:
        (_, _, attributes), words, (target, _) = image
        path = self.place_picture(target)
        if path is None:
            return ""
        inches = re.fullmatch(r"([0-9]+(?:\.[0-9]+)?)in", dict(attributes).get("width", ""))
        share = min(100, max(1, round(100 * float(inches[1]) / _TEXT_WIDTH))) if inches else None
        width = f"{{width={share}%}}" if share else ""
        return f"![{_escaped(plain_words(words))}]({path}){width}"


def _held_blocks(block: Element) -> list[Element]:
    """Give the blocks of an element that only groups others."""
    content: Any = block.get("c")
    match block["t"]:
        case "BlockQuote":
            return list(content)
        case "Div":
            return list(content[1])
        case "Figure":
            return [*content[2], *content[1][1]]
        case "LineBlock":
            return [{"t": "Para", "c": line} for line in content]
        case "DefinitionList":
            blocks = []
            for term, definitions in content:
                blocks.append({"t": "Para", "c": [{"t": "Strong", "c": term}]})
                blocks += [held for definition in definitions for held in definition]
            return blocks
    return []


def _items(block: Element) -> Iterator[tuple[str, list[Element]]]:
    """Give each item of a list with the marker that Word shows."""
    if block["t"] == "BulletList":
        yield from (("-", item) for item in block["c"])
        return
    (start, style, delimiter), items = block["c"]
    shape = {"OneParen": "{})", "TwoParens": "({})"}.get(delimiter["t"], "{}.")
    for number, item in enumerate(items, start):
        yield shape.format(_counter(number, style["t"])), item


def _counter(number: int, style: str) -> str:
    counter = str(number)
    if style.endswith("Alpha") and number > 0:
        rounds, letter = divmod(number - 1, 26)
        counter = chr(ord("a") + letter) * (rounds + 1)
    elif style.endswith("Roman") and number > 0:
        counter = ""
        for value, letters in _ROMAN:
            times, number = divmod(number, value)
            counter += letters * times
    return counter.upper() if style.startswith("Upper") else counter


def _hanging(marker: str, text: str, indent: int | None = None) -> str:
    return marker + re.sub(r"\n(?=.)", "\n" + " " * (indent or len(marker)), text)


def _is_headed_by_dice(grid: list[list[str]]) -> bool:
    """Few authors mark a header row in Word, but no row of results starts with `d6`."""
    return bool(re.fullmatch(r"[0-9]*[dD][0-9]+", grid[0][0]))


def _parts_words(inline: Element) -> bool:
    return inline["t"] in _SPACES or (inline["t"] == "Str" and not inline["c"].strip(".,;:!?()"))


def _styled(style: str, words: str, stands_apart: bool) -> str:
    """Use Markdown's marks where they are sure to be read as such, and a tag elsewhere."""
    mark, tag = _STYLES[style]
    if not words.strip():
        return words
    if mark and stands_apart and words[0].isalpha() and (words[-1].isalnum() or words[-1] in ".:!?"):
        return f"{mark}{words}{mark}"
    return f"<{tag}>{words}</{tag}>"


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def _escape_opening(opening: re.Match[str]) -> str:
    is_picture = opening.string.startswith("![", opening.end())
    return opening[0] if is_picture else f"{opening[0]}\\"
