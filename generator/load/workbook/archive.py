"""The XML parts of a zipped workbook."""

from __future__ import annotations

from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from generator.load.workbook.sheet import TooLarge
from generator.system.limits import MAX_WORKBOOK_UNPACKED


class Archive:
    """Gives each part by its name, whatever its case and its slashes."""

    def __init__(self, data: bytes) -> None:
        self._zip = ZipFile(BytesIO(data))
        self._parts = {
            part.filename.replace("\\", "/").lower(): part
            for part in self._zip.infolist()
            if part.filename.lower().endswith((".xml", ".rels", "mimetype"))
        }
        if sum(part.file_size for part in self._parts.values()) > MAX_WORKBOOK_UNPACKED:
            raise TooLarge(f"the workbook unpacks to over {MAX_WORKBOOK_UNPACKED // 10**6} MB")

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def read(self, name: str) -> bytes:
        part = self._parts[name.lower()]
        with self._zip.open(part) as file:
            return file.read(part.file_size)  # Asking for the declared size is what holds a part to it.

    def elements(self, name: str, *tags: str) -> Iterator[Element]:
        """The elements with these tags in a part that may be absent."""
        if name in self:
            yield from elements(self.read(name), *tags)


def elements(xml: bytes, *tags: str) -> Iterator[Element]:
    """The elements with these tags. Each is given once it is complete, then emptied."""
    for _, element in iterparse(BytesIO(xml)):
        if tag_of(element) in tags:
            yield element
            element.clear()


def tag_of(element: Element) -> str:
    """The tag without its namespace, which differs from one edition of a format to the next."""
    return element.tag.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    """The attributes, by their names without a namespace."""
    return {name.rpartition("}")[2]: value for name, value in element.items()}
