"""A game's own icons, and where a text names one."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated

from generator.languages import loose_words
from generator.model.schema import Spec, Word, one_or_more

LITERAL_BRACE = "{\u2060"  # What `\{` is read as. The word joiner keeps it from opening a name, and is never printed.
INK = "currentColor"  # In the drawing of an icon, the colour of the text around it.

_BRACED = r"\{(?!\u2060)(?P<name>[^{}\n]{1,60})\}"
_NAME = re.compile(r"\s*\w[\w\s-]*")
_VARIATION = "[\ufe0e\ufe0f]"  # These ask for an emoji as text or in colour. Keyboards add them or not, as they please.


class IconSpec(Spec):
    """An icon of the game's own."""

    image: Word | None = None
    """A picture, as a path from the game's folder."""
    icon: Word | None = None
    """In place of a picture, a Material Design Icons name, such as `skull`."""
    colour: Word | None = None
    """A colour role, or a colour in quotes: "#8c2f1b"."""
    alias: Annotated[tuple[Word, ...], one_or_more()] = ()
    """Text that stands for it, such as an emoji; or a list of such texts."""


@dataclass(frozen=True)
class Icon:
    """A declared icon. If its declaration is at fault, it has neither an `image` nor a `bundled` name."""

    name: Word
    image: Word | None = None
    bundled: Word | None = None
    colour: str | None = None
    aliases: tuple[Word, ...] = ()


@dataclass(frozen=True)
class Mention:
    """The stretch of a text that stands for an icon: `{coin}`, or an alias. The name may be unknown."""

    start: int
    end: int
    name: str


class Icons:
    """The icons that a game declares. Unless it has the key `icons`, braces are ordinary text."""

    def __init__(self, own: Iterable[Icon] | None = None, are_whole: bool = True) -> None:
        self.are_declared = own is not None
        self.are_whole = are_whole  # False when a fault has lost some, so that an unknown name may be right.
        self.own = {str(icon.name): icon for icon in own or ()}
        self._by_loose_name = {loose_words(name): icon for name, icon in reversed(self.own.items())}
        self._by_alias = {bare_alias(alias): name for name, icon in self.own.items() for alias in icon.aliases}
        longest_first = sorted(self._by_alias, key=len, reverse=True)
        aliases = "|".join(map(_alias_pattern, longest_first)) or "(?!)"
        self._pattern = re.compile(f"(?P<alias>{aliases})|{_BRACED}")

    def get(self, name: str) -> Icon | None:
        """Find one of the game's own. Case, accents, spaces, `-` and `_` matter only between two that are alike."""
        return self.own.get(name) or self._by_loose_name.get(loose_words(name))

    def name_of(self, typed: str) -> str:
        """Give the name in a key or a cell that names one icon. It may be typed as in a text: `{coin}`, or an alias."""
        mention = None if typed in self.own else next(self.mentions(typed), None)
        return mention.name if mention and (mention.start, mention.end) == (0, len(typed)) else str(typed)

    def mentions(self, text: str) -> Iterator[Mention]:
        """Find the icons of a text. Braces round anything but a name, as in `{1, 2}`, are text."""
        cursor = 0
        while self.are_declared and (match := self._pattern.search(text, cursor)):
            cursor = match.end()
            if match["alias"]:
                yield Mention(*match.span(), self._by_alias[bare_alias(match["alias"])])
            elif icon := self.get(match["name"]):
                yield Mention(*match.span(), str(icon.name))
            elif _NAME.fullmatch(match["name"]):
                yield Mention(*match.span(), match["name"].strip())
            else:
                cursor = match.start() + 1

    def replaced(self, text: str, replacement: Callable[[str], str]) -> str:
        """Put in place of each icon of a text what that function makes of its name."""
        pieces = []
        cursor = 0
        for mention in self.mentions(text):
            pieces += [text[cursor : mention.start], replacement(mention.name)]
            cursor = mention.end
        return "".join([*pieces, text[cursor:]])

    def in_braces(self, text: str) -> str:
        """Write each icon as one word, `{name}`, which neither typography nor a template will alter or cut in two."""
        return self.replaced(text, lambda name: "{" + name.replace(" ", "_") + "}") if self.are_declared else text

    def spoken(self, text: str) -> str:
        """Give a text with each icon as its name, for where no picture can go: a bookmark, metadata, JSON."""
        if not self.are_declared:
            return text
        marked = self.replaced(text, lambda name: f"\0{spoken_name(name)}\0")
        return spaced_names(marked).replace(LITERAL_BRACE, "{")


def spoken_name(name: str) -> str:
    """Give what a screen reader says for an icon."""
    return re.sub(r"_|(?<=\w)-(?=\w)", " ", name)


def spaced_names(marked: str) -> str:
    """Part from its neighbours each name that stands between two null characters: `2 coin coin.`"""
    return re.sub(r"(?<=\w)\0+(?=\w)", " ", marked).replace("\0", "")


def bare_alias(alias: str) -> str:
    return re.sub(_VARIATION, "", alias)


def _alias_pattern(alias: str) -> str:
    """Match an alias, but not inside a longer word: `VP` is found in `3VP`, and not in `MVP`."""
    before = r"(?<![^\W\d_])" if alias[0].isalpha() else r"(?<!\w)" if alias[0].isdigit() and alias.isalnum() else ""
    after = r"(?![^\W\d_])" if alias[-1].isalpha() else r"(?!\d)" if alias[-1].isdigit() else ""
    return before + "".join(f"{re.escape(character)}{_VARIATION}?" for character in alias) + after
