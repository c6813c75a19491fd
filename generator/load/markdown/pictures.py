"""Makes an `image` block of a picture in Markdown."""

from __future__ import annotations

import posixpath
import re
from urllib.parse import unquote

from generator.diagnostics import Fault, Text, warning
from generator.load.markdown.attributes import Attributes
from generator.load.markdown.document import Dialect, Document
from generator.model.prose import Node
from generator.model.schema import as_share
from generator.system.files import split_element

_SCREEN_COLUMN = 720  # Pixels: the width of a web page's text, of which a width in pixels is a share.
_SITE_FRAGMENT = re.compile(r"(?:gh|only)-(?:dark|light).*|cent(?:er|re)|(?:float)?(?:left|right)")  # For its CSS.


def picture_node(document: Document, whole: Text, address: Text, words: str, attributes: Attributes) -> Node:
    """Give the node of a picture. Its words are for screen readers."""
    if not address:
        raise Fault("markdown", whole.span, "this picture names no file", "write `![Words](path)`")
    if re.match(r"[a-z][a-z0-9+.-]+:|//", address, re.IGNORECASE):
        return _words_instead(document, whole, address, words)
    path = path_in_game(address, posixpath.dirname(document.path) if document.dialect is Dialect.CHAPTER else "")
    element = split_element(unquote(address))[1]
    if element and not _SITE_FRAGMENT.fullmatch(element):
        path += f"#{element}"
    if document.has_picture and not document.has_picture(path):
        return _words_instead(document, whole, address, words, path)
    image = address.standing_for(path)
    alt = whole.standing_for(words) if words else None
    block = document.block("image", whole, attributes.classes, image=image, alt=alt, width=_width(attributes))
    return Node("picture", whole, block=block)


def path_in_game(address: str, folder: str) -> str:
    """Give the path, from the game's folder, of an address that is typed in a file of that folder."""
    path = unquote(re.split("[?#]", address)[0]).replace("\\", "/")
    return posixpath.normpath(path.lstrip("/") if path.startswith("/") else posixpath.join(folder, path))


def _words_instead(document: Document, whole: Text, address: Text, words: str, path: str = "") -> Node:
    """Stand in for a picture that is not at its `path`, or has none. It is an error, unless the game allows it."""
    name = unquote(posixpath.basename(re.split("[?#]", address)[0].replace("\\", "/")))[:80]
    message = f"the picture `{address[:80]}` is not a file of the game"
    if path:
        hint = f"put it at `{path}` in the game's folder, or mend its path"
    elif address.lower().startswith("data:"):
        name = ""
        hint = "save it as a file, and give its path; from Google Docs, download a `.docx` for `boxwright new --from`"
    else:
        hint = "a build fetches nothing: save the picture in the game's folder, and give its path"
    if not document.has_picture:
        raise Fault("file-missing", address.span, message, hint)
    stand_in = f"[{' '.join(words.split()) or name or '…'}]"
    document.report.add(warning("file-missing", address.span, f"{message}, so `{stand_in}` prints instead", hint))
    return Node("text", whole.standing_for(stand_in))


def _width(attributes: Attributes) -> float | None:
    width = attributes.values.get("width")
    if "full-page" in attributes.classes:
        return 1.0
    if not width or attributes.from_site:
        return None
    if pixels := re.fullmatch(r"([1-9][0-9]{1,4})(?:px)?", width):
        return min(1.0, int(pixels[1]) / _SCREEN_COLUMN)
    return None if re.search("[a-z]", width) else as_share(width)
