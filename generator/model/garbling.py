"""Recognises words that were saved in one encoding and read in another."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

SAVE_AS_UTF8 = "save the original as UTF-8 (« CSV UTF-8 » in Excel); if this file already is, type the word again"

_LOWER = "[a-zß-öø-ÿœ]"
_UPPER = "[A-ZÀ-ÖØ-Þ]"
_LETTER = "[A-Za-zÀ-ÖØ-öø-ÿœ]"
# What Windows-1252 makes of a byte that continues a character of UTF-8; and those that never follow a real word.
_NEXT = "[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"
_ODD_NEXT = "(?![\xa0\xad«»‹›…‘’“”–—ŠŽšž®™†])" + _NEXT

_UTF8_AS_WINDOWS = (
    rf"Â[\xa0-\xbf](?<!{_UPPER}Â[\xa0»])",
    rf"[ÃÄÅ]{_ODD_NEXT}",
    rf"(?<!{_UPPER})Ã{_NEXT}",  # A Portuguese word in capitals may end with Ã.
    rf"Ã[ŠŽšž‹›«“”–—](?={_LETTER})",
    rf"(?<={_LOWER})[ÃÄÅ](?:{_NEXT}|(?!\w))",
    rf"(?<={_LOWER} )Ã(?= {{1,2}}\w\w)",
    rf"(?<={_LETTER})Ä[›™](?={_LOWER})|Å[’“™](?={_LOWER}{{2}})|Å\xa0(?=[ktp]{_LOWER})",
    rf"â€|â[„†‡ˆ‰Š‹Œ–—˜™šœž‚¬\xad]{_NEXT}|ðŸ|ï»¿|ï¿½",
    rf"(?:[ÎÏÐÑ]{_NEXT}){{2}}",  # Greek and Cyrillic.
)
_UTF8_AS_MAC_OR_DOS = (
    rf"(?<={_LETTER})√[©®†™ß¢Æ¥ªπ´Ø§∂ºü°≠≥∫±•∏¶](?<!√[π∫])|√[©®†™âÄáÑñú](?={_LOWER})|(?<!\S)√†(?!\S)",
    r"‚Ä[ôòúùìî¶¢Ø]|¬[†´ª]|├[®⌐¿á¬ºó]|ÔÇ[ÖÿôöªØ£]|ΓÇ",
)
_MAC_OR_DOS_AS_WINDOWS = (
    rf"(?<={_LOWER})[ŠŽŒŸÕÒÐÑÏ]",  # TrŠs, ŽpŽe, ItÕs
    rf"(?<={_LOWER}{{2}})[ÓÉÈÊÔ](?!{_LETTER})|(?<={_LOWER}[.!?,])Ó(?!\w)",  # sharpÓ
    rf"(?<={_UPPER})[ŠŽŒŸÕ](?={_LOWER})|(?<!\w)Ž(?=[cfpqstx])|(?<!\w)ƒ(?={_LOWER}{{2}})",  # DŽfense, Žtoile, ƒcu
    rf"(?<={_LETTER})[‚ƒ„‡ˆ‰‹˜¢£¤¥§¾](?={_LOWER})|(?<={_LETTER})[†›](?={_LOWER}{{2}})",  # Doppelg„nger
    rf"(?<={_LOWER})[‚ˆ]|(?<!\S)ˆ(?!\S)|(?<={_LETTER})™(?!s\b)(?={_LOWER})",  # Cl‚, voilˆ, r™le
    r"(?<=[bcdfghmnstwBDFGHKLMRVW])š(?=[bdfghlmnrswz])",  # schšn
    rf"(?<={_LOWER}{{2}} )(?<!letra )(?<!letter )(?<!lettre )(?:Ñ(?= {_LOWER}{{3}})|Ð(?= ))|Ð(?=\d)",  # Dashes.
    r"(?<=[cs]i)—n\b(?!['’])",  # acci—n
    rf"(?<!\w)Ò(?={_UPPER}{_LOWER})|(?<!\w)Ç[ Ê](?=\w[^È]{{0,200}}[ Ê]È(?!\w))",  # Opening quotes.
)
_SIGNS = "|".join(("\ufffd", *_UTF8_AS_WINDOWS, *_UTF8_AS_MAC_OR_DOS, *_MAC_OR_DOS_AS_WINDOWS))
_GARBLED = re.compile(rf"(?=[^\x00-\x7f])(?:{_SIGNS})")  # None starts with ASCII, which is most of a text.

# These marks stand for letters in a word such as sch”n, unless the text has their partner: then a space is missing.
_MARK_IN_WORD = re.compile(rf"(?<={_LETTER})[“”¡¿](?={_LOWER})|(?<!\S)‚(?={_LOWER}{{2}})")
_PARTNERS = {"“": '”„"', "”": '“„"', "¡": "!", "¿": "?", "‚": "‘’'"}
_UNUSUAL = re.compile("[^\x00-\x7fà-ÿ’]|â|ð|ï")


def garbled_words(text: str) -> Iterator[tuple[int, str]]:
    """Each garbled word of a text, with the index of the character that gives it away."""
    if not _UNUSUAL.search(text):
        return
    found = [match.start() for match in _GARBLED.finditer(text)]
    lone_marks = {mark for mark, partners in _PARTNERS.items() if not any(partner in text for partner in partners)}
    if re.search(r"(?<!\w)”\w", text):  # Swedish opens and closes with the same mark.
        lone_marks.discard("”")
    found += [match.start() for match in _MARK_IN_WORD.finditer(text) if match[0] in lone_marks]
    end = 0
    for index in sorted(found):
        if index >= end:
            before = re.split("[ \n]", text[max(0, index - 30) : index])[-1]
            after = re.split("[ \n]", text[index : index + 30])[0]
            end = index + len(after)
            yield index, before + after


def meant_by(word: str) -> str:
    """What a garbled word was, if it was UTF-8. Otherwise it is empty."""
    with suppress(UnicodeError):
        return word.encode("cp1252").decode()
    return ""
