"""An abbreviation is in the glossary, or is spelt out somewhere beside its words. It is reported at its first use."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from generator.diagnostics import Diagnostic, warning
from generator.languages import alphabetical
from generator.model.table import Row
from generator.rules.copyedit.copy import LOWER, UPPER, Copy

_CAPITALS = re.compile(rf"{UPPER}(?<![\w.].)(?:(?:[do]?{UPPER}){{1,5}}(?=s?\b)|(?:\.{UPPER}){{1,4}}\b)")
_EVERYDAY = re.compile(
    r"OK|KO|SOS|NB|PS|TV|CD|DVD|PC|USB|GPS|PDF|LED|LCD|ADN|DNA|ARN|RNA|IA|AI|UV|FM|AM|PM|UHF|VHF|SMS|SIM|PIN|URL|FAQ"
    r"|ISBN|QR|VIP|QG|HQ|QI|IQ|PDG|CEO|DRH|RH|CV|ID|BD|SF|USA|US|UK|UE|EU|ONU|URSS|USSR|FBI|CIA|KGB|SNCF|TGV|UFO|IRM"
    r"|MRI|ECG|EEG|CPR|LSD|TNT|PVC|WC|HS|RAS|RDV|BC|AD|BCE|UTC|GMT|CC|BY|SA|NC|ND|SIL|OFL|JDR|JdR|RPG|DIY|ASAP|SVP|NDA"
    r"|[KMGT][BW]|XS|XX?L"
    r"|(?=[IVXL])(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})|M[MCDXLVI]{3,}"
)
_SYLLABLES = re.compile(
    r"(?:s?(?:[bcfgp][lr]|[dtvw]r|[cpstw]h|qu|kn|tw|[b-df-hj-np-tv-z]))?[aeiouy]+"
    r"(?:[^aeiouy]{1,2}[aeiouy]+)*(?:[lmnrswc]?[b-df-hj-np-tv-z]|[gst]h|[pf]t)?s?"
)
_EXPLAINS = re.compile(
    r"s?\.? ?»? ?(?:[(:=,—–]|(?:signifie|désigne|veut dire|pour|est|sont|stands for|means|is|are|or|ou) )"
)


def faults(copy: Copy) -> Iterator[Diagnostic]:
    if copy.game.broken:  # The definition may be in what failed to load.
        return
    if not any(copy.game.blocks()):  # Cards alone have no room for one: their rules are elsewhere.
        return
    names = " ".join(f"{term.term} {term.abbreviation or ''}" for term in copy.game.terms)
    known = {*re.findall(r"\w+", names.replace(".", "").upper())}
    uses: dict[str, list[re.Match[str]]] = defaultdict(list)
    for match in _CAPITALS.finditer(copy.typed):
        uses[match[0].replace(".", "")].append(match)
    for short, found in uses.items():
        if {short.upper(), short.removesuffix("S")} & known or any(_is_spelt_out(copy, use, short) for use in found):
            continue
        if first := next((use for use in found if _is_abbreviation(copy, use, short)), None):
            hint = f"write it out once, with `({short})` after it, or give a term `abbreviation: {short}`"
            yield warning("abbreviation", copy.at(first.start()), f"`{first[0]}` is never defined", hint)


def _is_abbreviation(copy: Copy, use: re.Match[str], short: str) -> bool:
    before, after, word = copy.before(use.start()), copy.after(use.end()), alphabetical(short)
    counted = bool(re.search(r"\d\+? $", before))
    if _EVERYDAY.fullmatch(short) and not (counted and short in copy.language.words.counted_abbreviations):
        return False
    if short in copy.language.words.everyday_abbreviations or copy.is_in_a_link(use.start()):
        return False
    if re.match(r"-\d|-?[A-Z]*\d", after) and not counted:  # A serial number: « XR-12 ».
        return False
    if "." in use[0] and re.match(rf"\.? {UPPER}{LOWER}", after) and not counted:  # « H.P. Lovecraft »
        return False
    if not re.search("[aeiouy]", word):
        return not re.fullmatch(r"(?:ch|sh|ps|pf|hm|br|gr|zz)\w+|.*(.)\1\1.*", word) or len(word) < 4
    shouted = {word, short.lower()} & copy.language.words.short  # « ÇA » is a word, and « CA » is not.
    if shouted or short.lower() in copy.vocabulary or len(word) > 4:
        return False
    beside = re.search(rf"{UPPER}{{2}}[ ',-]+$", before) or re.match(rf"[ '-]+{UPPER}{{2}}", after)
    cried = re.match(r" ?[!»”\"]", after) and not counted
    return not beside and not cried and not (len(word) == 4 and _SYLLABLES.fullmatch(word))


def _is_spelt_out(copy: Copy, use: re.Match[str], short: str) -> bool:
    before, after = copy.before(use.start(), 80), copy.after(use.end(), 80)
    if re.search(r"[^\W\d] \((?:ou |or )?$", before) and re.match(r"s?\.?\)", after):
        return True
    letters = [re.escape(letter) for letter in alphabetical(short)]
    # « Points de Vie » by its initials, « Dextérité » by its first letters.
    initials = r"\b" + r"\w+[ '-]+(?:\w{1,3}[ '-]+){0,2}".join(letters)
    spelt = re.compile(rf"{initials}\w|\b{''.join(letters)}\w\w")
    link = _EXPLAINS.match(after)
    if link and spelt.search(" ".join(alphabetical(after[link.end() :]).split()[: 2 * len(short) + 2])):
        return not re.match(r"s?,(?! (?:ou|or|pour|for|soit) )", after)
    if re.search(r"(?:[(:=—–]|\b(?:ou|or|dite?s?|notée?s?|abrégée?s?|called|as|en)) ?«? ?$", before):
        return bool(spelt.search(" ".join(alphabetical(before).split()[-2 * len(short) - 4 :])))
    # A table of abbreviations has the words in another cell.
    line = copy.line_at(use.start())
    if isinstance(line.holder, Row) and not before and not after:
        return any(spelt.match(alphabetical(cell.text)) for cell in line.holder.cells.values())
    return False
