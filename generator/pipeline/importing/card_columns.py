"""Guesses what each column of a list of cards is for, from its heading and its cells."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from generator.load.cells import parse_integer
from generator.load.headings import row_id, unused_name
from generator.load.records import Entry
from generator.load.tables import ROW_KEYS
from generator.model.table import CARD_COLUMNS
from generator.system.limits import MAX_CARDS

# Headings, as `row_id` writes them, from the surest to the least sure.
_TITLES = (
    "title", "name", "card_name", "card_title", "cardname", "titre", "nom", "nom_de_la_carte", "titel", "titulo",
    "nombre", "nome", "naam", "card", "carte", "karte", "carta", "item",
)  # fmt: skip
_TEXTS = (
    "text", "card_text", "rules_text", "rule_text", "rules", "rule", "effect", "effects", "effect_text", "ability",
    "abilities", "description", "desc", "body", "texte", "effet", "effets", "regle", "regles", "pouvoir", "capacite",
    "effekt", "beschreibung", "texto", "efecto", "descripcion", "question", "prompt", "power", "action",
)  # fmt: skip
_COPIES = (
    "copies", "qty", "quantity", "count", "card_count", "number_of_copies", "num_copies", "no_of_copies", "of_copies",
    "number_of_cards", "of_cards", "in_deck", "quantite", "qte", "exemplaires", "nombre", "nb", "anzahl", "cantidad",
)  # fmt: skip
_PICTURES = ("image", "art", "artwork", "picture", "img", "illustration", "photo", "bild", "imagen")
USUAL_HEADINGS = (*_TITLES, *_TEXTS, *_COPIES, *_PICTURES, "id", "type", "cost", "cout")

_NOTES = re.compile(
    r"(?:\w+_)?(?:notes?|comments?|commentaires?|remarks?|remarques?|todo|to_do|a_faire|notiz|notizen|kommentare?"
    r"|notas?|comentarios?|feedback|review|changelog|brief)(?:_\d+|_(?:for|to|de|du|pour|internal|internes?)(?:_\w+)?)?"
)
_RESERVED = {"title", "text", "row", *CARD_COLUMNS, *ROW_KEYS}


@dataclass
class CardColumn:
    """A column of the sheet, and what its declaration will say."""

    index: int
    heading: Entry
    cells: list[Entry] = field(default_factory=list)  # Those that are filled.
    id: str = ""
    type: str = "text"
    folder: str = ""

    @property
    def name(self) -> str:
        return row_id(self.heading)

    @property
    def is_notes(self) -> bool:
        return bool(_NOTES.fullmatch(self.name))

    @property
    def has_picture_heading(self) -> bool:
        return bool({*self.name.split("_")} & {*_PICTURES, "icon", "icone"})

    @property
    def is_worded(self) -> bool:
        return self.type == "text" and 2 * sum(any(map(str.isalpha, cell)) for cell in self.cells) > len(self.cells)

    @property
    def mean_length(self) -> float:
        return sum(map(len, self.cells)) / len(self.cells)


def names_cards(columns: Sequence[CardColumn]) -> bool:
    """Whether the rows have a title, a text or a count of copies, by a heading or by a role."""
    return any(column.name in (*_TITLES, *_TEXTS) or column.id in ("title", "text", "copies") for column in columns)


def assign_roles(columns: Sequence[CardColumn], rows: int) -> None:
    """Give each column its id and its type. Those that hold pictures have their type already."""
    for column in columns:
        if column.type == "text" and _integers(column) is not None:
            column.type = "integer"

    def assign(role: str, column: CardColumn | None) -> None:
        if column and all(other.id != role for other in columns):
            column.id = role

    def headed(names: Sequence[str], suits: Callable[[CardColumn], bool]) -> CardColumn | None:
        fitting = [column for column in columns if not column.id and column.name in names and suits(column)]
        return min(fitting, key=lambda column: names.index(column.name), default=None)

    def free_words() -> list[CardColumn]:
        return [column for column in columns if not column.id and column.is_worded and not column.has_picture_heading]

    assign("copies", headed(_COPIES, lambda column: _counts_cards(column, rows)))
    assign("title", headed(_TITLES, lambda column: column.type != "image" and 2 * len(column.cells) >= rows))
    assign("text", headed(_TEXTS, lambda column: column.is_worded))
    pictures = [column for column in columns if column.type == "image" and not column.id]
    assign("image", min(pictures, key=lambda column: column.name not in _PICTURES, default=None))
    # With no usual heading, the title is the first column of short words that differ, and the text is the longest.
    short = (column for column in free_words() if column.mean_length <= 30 and 2 * len(set(column.cells)) > rows)
    assign("title", next(short, None))
    long = (column for column in free_words() if column.mean_length > 30)
    assign("text", max(long, key=lambda column: column.mean_length, default=None))
    taken = set(_RESERVED)
    for column in columns:
        if column.id == "text":
            column.type = "prose"
        column.id = column.id or unused_id(column.heading, taken, otherwise="column")


def unused_id(name: str, taken: set[str], otherwise: str) -> str:
    """An id that an expression can cite and that can name a file, which is then added to `taken`."""
    stem = row_id(name)[:40].strip("_") or otherwise
    if not stem.isidentifier():
        stem = f"{otherwise}_{stem}" if f"_{stem}".isidentifier() else otherwise
    return unused_name(stem, taken)


def _integers(column: CardColumn) -> list[int] | None:
    """Give a column's cells as whole numbers, if they all are."""
    try:
        return [parse_integer(re.sub(r"[.,]00?$", "", cell)) for cell in column.cells]
    except ValueError:
        return None


def _counts_cards(column: CardColumn, rows: int) -> bool:
    counts = _integers(column) if column.type == "integer" else None
    return counts is not None and min(counts) >= 0 and 0 < sum(counts) + rows - len(counts) <= MAX_CARDS
