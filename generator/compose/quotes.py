"""Chooses the shape of each straight quote and apostrophe, from its neighbours and from the quotes that are open."""

from __future__ import annotations

import re

from generator.languages import Language

_PARTNERS = {"«": "»", "“": "”", "„": "“"}
_OPENERS = "([{«“‘„‹"
_JOINERS = "—–-/:='’"  # A quotation may start right after one of these, or end on one.
_ENDINGS = ".,;:!?…)]}"
_FIGURES = "0123456789½¼¾⅓⅔⅛"
_HEIGHT = re.compile(r"(?<=\d)['’](?= ?\d{1,2}[½¼¾]?(?:[.,]\d+)?(?P<inches>\"|”|''))")
# Words whose first letters are left out. Those of the second kind are whole words too, and may open a quotation.
_ELIDED = re.compile(r"(?:t(?:is|was|were|will|would)(?:n['’]t)?|em|til|n|[0-9]0s)\b(?!-)", re.IGNORECASE)
_PERHAPS_ELIDED = re.compile(r"(?:cause|bout|round|till|neath|fore|gainst|twixt|tween|[0-9]{2})\b", re.IGNORECASE)
_NAMES_A_LETTER = re.compile(
    r"\b(?:letter|key|press|type|the|an?|is|or|and|of|for|with|lettre|touche) \Z", re.IGNORECASE
)


def curl_quotes(text: str, out: list[str], language: Language) -> None:
    """Set the quotes of `text` in `out`, which has an item for each character. Feet and inches stay straight."""
    measures = set()
    for height in _HEIGHT.finditer(text):
        if not _is_quoted_figure(text, height):
            out[height.start()] = "'"
            measures |= {height.start(), *range(*height.span("inches"))}
            if height["inches"] == "”":
                out[height.start("inches")] = '"'
    _double_quotes(text, out, language, measures)
    _single_quotes(text, out, language, measures)


def _is_quoted_figure(text: str, height: re.Match[str]) -> bool:
    """Whether the mark after `6'2` closes a quotation, as in “he is 6'2”."""
    start = max(height.start() - 400, 0)
    opened = text.rfind("“", start, height.start()) > text.rfind("”", start, height.start())
    return height["inches"] == "”" and opened and not re.match(r"[^“]{0,400}?”", text[height.end("inches") :][:401])


def _neighbours(text: str, index: int) -> tuple[str, str]:
    """The characters on each side; a space stands for the ends of the text."""
    return text[index - 1 : index] or " ", text[index + 1 : index + 2] or " "


def _openers(language: Language) -> set[str]:
    """Give the marks after which a word starts. What opens a quotation in English closes one in German."""
    own = {language.quotes[0], language.single_quotes[0], *language.sentence_openers}
    closers = {language.quotes[1], language.single_quotes[1]}
    if language.inward_guillemets:
        closers |= {"«", "‹"}
    return {*_OPENERS, *own} - closers


def _double_quotes(text: str, out: list[str], language: Language, measures: set[int]) -> None:
    marks = [match.start() for match in re.finditer('["«»“”„]', text) if match.start() not in measures]
    closes_later = _closes_later(text, marks)
    partners = _PARTNERS | {"»": "«"} if language.inward_guillemets else _PARTNERS
    opened: list[int] = []
    guillemets = 0  # Of those that are open.
    for index in marks:
        sign = text[index]
        innermost = out[opened[-1]] if opened else ""
        if sign == '"':
            if _neighbours(text, index)[0] in _FIGURES and (not opened or index in closes_later):
                continue  # Inches.
            opens = _opens(text, out, index, language, opened)
        else:
            opens = sign in partners and sign != partners.get(innermost)
        resumes = opens and text[index - 1 : index] == "\n"  # Each line of a long quotation may open it again.
        if opened and (resumes or not opens):
            guillemets -= innermost == "«"
            start = opened.pop()
            if sign in "»”" and text[start] == '"':  # The author's own mark decides the pair.
                out[start] = "«" if sign == "»" else "“"
        outermost = "“" if guillemets and language.quotes == "«»" else language.quotes[0]
        if sign == '"':
            out[index] = outermost if opens else partners[innermost or outermost]
        if opens:
            opened.append(index)
            guillemets += out[index] == "«"


def _closes_later(text: str, marks: list[int]) -> set[int]:
    """The marks after which another one surely closes the quotation, so that they need not."""
    found = set()
    closer_ahead = False
    for index in reversed(marks):
        if closer_ahead:
            found.add(index)
        before, after = _neighbours(text, index)
        if text[index] != '"':
            closer_ahead = text[index] in "»”"
        elif before not in _FIGURES:
            closer_ahead = not before.isspace() and before not in _OPENERS and not after.isalnum()
    return found


def _opens(text: str, out: list[str], index: int, language: Language, opened: list[int]) -> bool:
    """Tell whether a straight double quote opens a quotation, given the places of those that are open."""
    openers = _openers(language)
    before, after = _neighbours(text, index)
    if before == "'" and _neighbours(text, index - 1)[0].isspace():
        return True
    starts = before.isspace() or out[index - 1 : index] in ([opener] for opener in openers) or not index
    if starts and (after.isspace() or after in _ENDINGS):  # Spaces on both sides, as French is typed.
        is_last = index == len(text) - 1 and index > 0
        return not (opened and text[opened[-1]] == '"') and not is_last
    if starts:
        return True
    if after.isspace():
        return False
    if before in _JOINERS:
        return not opened or after.isalnum() or after in openers
    return not opened and after.isalnum()


def _single_quotes(text: str, out: list[str], language: Language, measures: set[int]) -> None:
    opening = language.single_quotes[0]
    closing = language.single_quotes[1]
    marks = [match.start() for match in re.finditer(f"['‘’{opening}]", text) if match.start() not in measures]
    starting = {index for index in marks if _starts_a_word(text, out, index, language)}
    closers = _next_closers(text, marks, starting)
    is_open = False
    for index in marks:
        before, after = _neighbours(text, index)
        closer = closers.get(index)
        if text[index] in (opening, "‘"):
            is_open = text[index] == opening
        elif text[index] == "'" and index in starting:
            opens = _opens_single(text, index, closer, language, is_open)
            out[index] = opening if opens else "’"
            is_open = is_open or opens
        elif text[index] == "'" and before in _FIGURES and not _is_suffix(text, index) and (not is_open or closer):
            pass  # Feet, or minutes.
        else:
            # Where the apostrophe is another sign than the closing quote, « Klaus' » must not be taken for the end.
            is_last = closer is None or (closing != "’" and text[closer - 1] in "sßxz" and before not in "sßxz")
            closes = is_open and is_last and not after.isalnum() and index not in starting
            out[index] = closing if closes and text[index] == "'" else "’"
            is_open = is_open and not closes


def _is_suffix(text: str, index: int) -> bool:
    """Whether letters follow, as in `two 6's`, and not the sign of `10'x10'`."""
    return bool(re.match(r"(?!x\d)[^\W\d]", text[index + 1 : index + 3]))


def _starts_a_word(text: str, out: list[str], index: int, language: Language) -> bool:
    before, after = _neighbours(text, index)
    if text[index] == language.single_quotes[0]:
        return True
    if before.isspace() or out[index - 1] in _openers(language):
        return not after.isspace()
    return before in "—–-/:=" and after.isalnum()


def _next_closers(text: str, marks: list[int], starting: set[int]) -> dict[int, int]:
    """For each mark, the next one that ends a word, unless a quotation opens before it."""
    closers = {}
    ahead = None
    for index in reversed(marks):
        before, after = _neighbours(text, index)
        if ahead is not None and not (before in _FIGURES and text[ahead - 1] in _FIGURES and text[ahead] == "'"):
            closers[index] = ahead
        if index in starting:
            is_elision = text[index] == "’" or (text[index] == "'" and _ELIDED.match(text, index + 1))
            ahead = ahead if is_elision else None
        elif not after.isalnum() and (before not in _FIGURES or ahead is None or text[index] == "’"):
            ahead = index
    return closers


def _opens_single(text: str, index: int, closer: int | None, language: Language, is_open: bool) -> bool:
    if elided := _ELIDED.match(text, index + 1):
        if closer is None or is_open:
            return False
        if elided[0].lower() == "n" and closer == elided.end():  # « rock 'n' roll », but « press 'n' ».
            return not index or bool(_NAMES_A_LETTER.search(text, max(index - 8, 0), index))
        return closer == elided.end() or text[closer - 1] in _ENDINGS
    doubtful = _PERHAPS_ELIDED.match(text, index + 1)
    if closer is not None:  # After such a word, the mark of « the kids' » or « goin' » is no proof of a quotation.
        return not (doubtful and doubtful[0].islower() and text.endswith(("s", "in"), 0, closer))
    if doubtful or not language.speech_in_single_quotes:
        return False
    # With no end in this paragraph, it is speech that goes on in the next, or a dropped letter as in « 'ello ».
    return not text[index + 1].islower() or not index or text[max(index - 2, 0)] in ",:"
