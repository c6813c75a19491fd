"""Writes the diff of a file in that file's own bytes: its encoding, its line ends and the form of its accents."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections import Counter

from generator.diagnostics import Source, Span
from generator.system.files import Files, encoding_of, normalised

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_GIT_LINE = re.compile(rb"[^\n]*\n|[^\n]+")
_C_ESCAPES = re.compile(rb'["\\\x00-\x1f]')


class SavedText:
    """A text file as it is on the disk."""

    def __init__(self, files: Files, source: Source) -> None:
        path = files.locate(source.path, Span(source.path))
        self.name = path.relative_to(files.root.resolve()).as_posix()
        self.data = path.read_bytes()
        self.encoding = encoding_of(self.data)
        self.saved = self.data.decode(self.encoding, "surrogateescape")

    def can_hold(self, text: str) -> bool:
        return text.encode(self.encoding, "ignore").decode(self.encoding) == text

    def diff(self, content: str) -> bytes:
        """Give the diff that turns the file into that text. Its path is from the game's folder."""
        data = self._as_saved(content).encode(self.encoding, "surrogateescape")
        before = _quoted(f"a/{self.name}".encode())
        after = _quoted(f"b/{self.name}".encode())
        old = _GIT_LINE.findall(self.data)
        lines = difflib.diff_bytes(difflib.unified_diff, old, _GIT_LINE.findall(data), before, after)
        return b"".join(line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n" for line in lines)

    def _as_saved(self, content: str) -> str:
        """Write a new version of the text. A line that has not changed keeps its very characters."""
        saved = _LINE.findall(self.saved)
        new = _LINE.findall(content)
        ends = Counter(line[len(line.rstrip("\r\n")) :] for line in saved if line[-1] in "\r\n")
        usual_end = max(ends, key=ends.__getitem__, default="\n")
        is_decomposed = not unicodedata.is_normalized("NFC", self.saved)
        lines = []
        for change, start, end, first, last in difflib.SequenceMatcher(
            None, [*map(normalised, saved)], new
        ).get_opcodes():
            if change == "equal":
                lines += saved[start:end]
                continue
            was = saved[start] if start < end else ""
            line_end = was[len(was.rstrip("\r\n")) :] or usual_end
            written = "".join(new[first:last]).replace("\n", line_end)
            is_like_the_file = is_decomposed and unicodedata.is_normalized("NFD", was)
            lines.append(unicodedata.normalize("NFD", written) if is_like_the_file else written)
        text = "".join(lines)
        if self.saved.endswith("\x1a") and not text.endswith("\x1a"):
            text += "\x1a"
        return "\ufeff" + text if self.saved.startswith("\ufeff") and not text.startswith("\ufeff") else text


def _quoted(name: bytes) -> bytes:
    """Write a file's name as git does."""
    if _C_ESCAPES.search(name):
        return b'"' + _C_ESCAPES.sub(lambda sign: b"\\%03o" % sign[0][0], name) + b'"'
    return name + b"\t" if b" " in name else name
