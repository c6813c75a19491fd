"""An author's own files at two sizes, each made into a game by `boxwright new --from`, then checked or built."""

from __future__ import annotations

import csv
import random
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path

from tools.benchmark.growth import sentence
from tools.benchmark.runs import Cost, built, measured

_HEADINGS = ("Nom", "Coût", "Effet", "Quantité")

_Writer = Callable[[Path, int], Path]  # Writes so many chapters or rows in a folder, and gives what `--from` names.


def imported_cases(scratch: Path, factor: int = 10) -> Iterator[tuple[str, Cost, Cost]]:
    """Give each case with its cost at both sizes. One process builds, so that the memory is that of the whole build."""

    def check(game: Path) -> Cost:
        return measured("generator", "check", game)

    def build(game: Path) -> Cost:
        return built(game, scratch / "imported", "--jobs", "1")

    cases: list[tuple[_Writer, int, str, Callable[[Path], Cost]]] = [
        (_chapter_files, 10, "Markdown files of 1,000 words, checked", check),
        (_one_file, 10, "chapters of 1,000 words in one file, checked", check),
        (_csv_file, 400, "CSV rows, checked", check),
        (_xlsx_file, 400, "XLSX rows, checked", check),
        (_chapter_files, 10, "Markdown files of 1,000 words, built", build),
        (_csv_file, 50, "CSV rows, built", build),
        (_xlsx_file, 50, "XLSX rows, built", build),
    ]
    for number, (write, count, name, run) in enumerate(cases):
        small, large = (run(_new_game(scratch / f"case-{number}-{n}", write, n)) for n in (count, count * factor))
        yield f"{count} {name}", small, large


def _new_game(game: Path, write: _Writer, count: int) -> Path:
    own_folder = game.with_name(f"{game.name}-source")
    own_folder.mkdir()
    measured("generator", "new", game, "--from", write(own_folder, count))
    return game


def chapter_text(number: int, link: str) -> str:
    """Give 1,000 words, with headings, a table of dice, a list, a footnote, a note, and a link to `link`."""
    dice = random.Random(number)
    blocks = [f"# Chapitre {number}"]
    for section in range(1, 5):
        blocks.append(f"## Partie {number} {section}")
        for _ in range(4):
            blocks.append(" ".join([f"**{sentence(dice, 2)}**", *(sentence(dice, 12) for _ in range(4))]))
    blocks[2] += f"[^{number}] Voir [la suite]({link})."
    blocks.insert(
        6, "\n".join(["| d12 | Effet |", "|---|---|", *(f"| {n} | {sentence(dice, 8)} |" for n in range(1, 13))])
    )
    blocks.insert(12, "\n".join(f"- {sentence(dice, 8)}" for _ in range(5)))
    blocks += [f"> [!NOTE]\n> {sentence(dice, 20)}", f"[^{number}]: {sentence(dice, 13)}"]
    return "\n\n".join(blocks) + "\n"


def _chapter_files(folder: Path, count: int) -> Path:
    for number in range(count):
        other = (number + count // 2) % count
        (folder / f"{number}.md").write_text(chapter_text(number, f"{other}.md#partie-{other}-2"), "utf-8")
    return folder


def _one_file(folder: Path, count: int) -> Path:
    chapters = (chapter_text(number, f"#partie-{(number + count // 2) % count}-2") for number in range(count))
    path = folder / "livre.md"
    path.write_text("\n".join(chapters), "utf-8")
    return path


def _rows(count: int) -> list[tuple[str | int, ...]]:
    dice = random.Random(1)
    return [_HEADINGS, *((f"Carte {number}", dice.randint(0, 9), sentence(dice, 20), 1) for number in range(count))]


def _csv_file(folder: Path, count: int) -> Path:
    path = folder / "cartes.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(_rows(count))
    return path


def _xlsx_file(folder: Path, count: int) -> Path:
    workbook = import_module("openpyxl").Workbook()
    for row in _rows(count):
        workbook.active.append(row)
    path = folder / "cartes.xlsx"
    workbook.save(path)
    return path
