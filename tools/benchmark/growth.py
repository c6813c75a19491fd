"""A booklet and a deck at two sizes. Each is a game to itself, so that no fixed cost flatters the ratio."""

from __future__ import annotations

import random
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark.runs import THREE_EDITIONS, Cost, Result, built, memory_in_all

_WORDS = """
    le la un une chaque personnage joueuse lance dé résultat contre difficulté équipage traverse coursive sombre quand
    alarme retentit sans lumière réserve diminue pendant avant prochaine
    combat protection encaisse blessure scène cabine sas
""".split()  # noqa: SIM905
_TERMS = ("Vigie", "Puissance", "Tension", "Coque", "Secteur", "Relais")
_HEAD = "format: 1\ntitle: Mesure\nlanguage: fr\ncomponents:\n"


def growth_cases(scratch: Path, factor: int = 10) -> Iterator[tuple[str, Cost, Cost]]:
    """One process, so that the memory is that of the whole build."""
    for name, write in (("Booklet", _booklet), ("Deck", _deck)):
        costs = []
        for scale in (1, factor):
            game = _written(scratch / f"{name}-{scale}", write(scale))
            costs.append(built(game, scratch / "grown", *THREE_EDITIONS, "--jobs", "1"))
        yield name, costs[0], costs[1]


def thick_book_results(scratch: Path, scale: int = 10) -> Iterator[Result]:
    """Build the larger booklet from nothing, with one process and then with two."""
    game = _written(scratch / "thick", _booklet(scale))
    alone = built(game, scratch / "alone", *THREE_EDITIONS, "--jobs", "1")
    with memory_in_all() as megabytes:
        shared = built(game, scratch / "shared", *THREE_EDITIONS, "--jobs", "2")
    yield Result("One 600-page book, cold, on two cores", shared.seconds, alone.seconds, "of one core's time", 0.6)
    yield Result("The memory of all its processes", max(megabytes), 1000, "GB", 1, "MB")


def _written(game: Path, files: dict[str, str]) -> Path:
    for path, content in files.items():
        (game / path).parent.mkdir(parents=True, exist_ok=True)
        (game / path).write_text(content, "utf-8")
    return game


def sentence(dice: random.Random, words: int) -> str:
    """Give a French sentence of so many words, which means nothing."""
    return " ".join([*dice.sample(_WORDS[:-7], words - 1), dice.choice(_WORDS[-7:])]).capitalize() + "."


def _booklet(scale: int) -> dict[str, str]:
    """About 64 pages, with tables, notes, an index, and references both ways."""
    dice, count = random.Random(1), 12 * scale
    chapters = ", ".join(f"c{number}" for number in range(count))
    files = {
        "game.yaml": f"{_HEAD}  livre: {{kind: booklet, title: Livre, size: A5, chapters: [{chapters}]}}\n",
        "glossary.yaml": "terms:\n" + "".join(f"  - {{term: {t}, definition: {sentence(dice, 9)}}}\n" for t in _TERMS),
    }
    for number in range(count):
        blocks = []
        for section in range(4):
            paragraphs = [" ".join(sentence(dice, dice.randint(8, 18)) for _ in range(4)) for _ in range(5)]
            paragraphs[0] += f" Voir [](#s{dice.randrange(count)}-0) et [[{dice.choice(_TERMS)}]]."
            lines = [f"## Partie {number + 1}.{section + 1} {{#s{number}-{section}}}", *paragraphs]
            blocks.append("  - text: |\n" + "".join(f"      {line}\n\n" for line in lines))
        blocks[1:1] = f"  - table: t{number}\n", f"  - note: {sentence(dice, 20)}\n"
        files[f"chapters/c{number}.yaml"] = f"title: Chapitre {number + 1}\nblocks:\n{''.join(blocks)}"
        rows = (f"  - {{de: {n + 1}, nom: {sentence(dice, 2)}, effet: {sentence(dice, 9)}}}\n" for n in range(12))
        columns = "columns: {de: {type: integer}, nom: {}, effet: {}}"
        files[f"tables/t{number}.yaml"] = f"title: Table {number + 1}\n{columns}\nrows:\n{''.join(rows)}"
    return files


def _deck(scale: int) -> dict[str, str]:
    """96 cards, each with its own back."""
    dice, columns = random.Random(1), "columns: {title: {}, text: {type: prose}, back_title: {}, icon: {}}"
    rows = (
        f"  - {{title: Carte {n + 1}, text: {sentence(dice, 24)}, back_title: Dos {n + 1}, icon: skull}}\n"
        for n in range(96 * scale)
    )
    return {
        "game.yaml": f"{_HEAD}  cartes: {{kind: deck, title: Cartes, size: poker, table: cartes}}\n",
        "tables/cartes.yaml": f"title: Cartes\n{columns}\nrows:\n{''.join(rows)}",
    }
