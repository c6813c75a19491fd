"""index.html: one self-contained page with a few pictures of each component, and a link to every file."""

from __future__ import annotations

import base64
from collections.abc import Callable, Collection
from io import BytesIO
from typing import Any
from urllib.parse import quote

from generator.artifacts.inert import inert
from generator.diagnostics import Span
from generator.editions import EDITIONS, edition_class
from generator.expressions.scope import Scope
from generator.model.game import Game
from generator.pipeline.store.manifest import FileEntry, Manifest
from generator.system.cache import Cache
from generator.system.digests import digest

_HEIGHT = 400  # Pixels: twice the size shown.
_PAGES_SHOWN = 4


def gallery(
    game: Game, manifest: Manifest, read: Callable[[FileEntry], bytes | None], cache: Cache, asked: Collection[str]
) -> bytes:
    """Make the page. A private edition is linked and pictured only if it was `asked` for."""
    from generator.compose.templates import Templates

    components = []
    hidden = [name for name in EDITIONS if edition_class(name).private and name not in asked]
    shown = [file for file in manifest.files if file.edition not in hidden]
    for name, component in manifest.components.items():
        files = [file for file in shown if file.component == name]
        if not files:
            continue
        pictures = thumbnails(data, cache) if (data := next(map(read, filter(_is_whole_pdf, files)), None)) else []
        components.append(component.model_dump() | {"files": _links(files), "pictures": pictures})
    page = Templates(game.files).render(
        "gallery/index.html",
        Span("game.yaml"),
        title=Scope(game).spoken(game.spec.title),
        components=components,
        downloads=_links([file for file in shown if not file.component]),
        colours=game.colours,
        labels={**{name: name for name in EDITIONS}, **game.language.labels},
        language=game.language.code,
    )
    return inert(str(page)).encode()


def _is_whole_pdf(file: FileEntry) -> bool:
    return file.path.endswith(f"/{file.component}.pdf")


def _links(files: list[FileEntry]) -> list[dict[str, Any]]:
    editions = {name: edition_class(name) for name in {file.edition for file in files}}
    shown = (file for file in files if editions[file.edition].is_linked(file.path))
    return [file.model_dump() | {"href": quote(file.path)} for file in shown]


def thumbnails(pdf: bytes, cache: Cache) -> list[str]:
    """Picture a few pages of a PDF, as data URIs."""
    key = cache.key("thumbnails", digest([pdf]))
    return cache.remembered(key, lambda: " ".join(_pictures(pdf)).encode()).decode().split()


def _pictures(pdf: bytes) -> list[str]:
    import pypdfium2

    pictures = []
    with pypdfium2.PdfDocument(pdf) as document:
        last = len(document) - 1
        for index in sorted({round(step * last / (_PAGES_SHOWN - 1)) for step in range(_PAGES_SHOWN)}):
            page = document[index]
            data = BytesIO()
            page.render(scale=_HEIGHT / page.get_height()).to_pil().convert("RGB").save(data, "JPEG", quality=82)
            pictures.append("data:image/jpeg;base64," + base64.b64encode(data.getvalue()).decode())
    return pictures
