"""Run by the Python that has Grammalecte, never imported: answers one JSON question from its standard input.

Grammalecte is under the GPL, so it stays in a process of its own, and this script only calls its public functions.
"""

from __future__ import annotations

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import grammalecte
from grammalecte.fr import conj, mfsp, phonet

# The typography pass and the always-on rules see to signs and spaces; style is the author's business.
OFF = "typo apos eepi esp tab nbsp maj minis num virg poncfin unit nf liga chim bs pleo date redon1 redon2 latex md"
OPTIONS = dict.fromkeys(OFF.split(), False) | {"mapos": True}


def identity(*_: Any) -> Any:
    folder = Path(grammalecte.__file__).parent
    files = sorted([*folder.rglob("*.py"), *folder.rglob("*.json")])
    return str([(path.name, path.stat().st_size, path.stat().st_mtime) for path in files])


def grammar(checker: Any, paragraph: str) -> Any:
    found = checker.gce.parse(paragraph, "FR", dOptions=checker.gce.getOptions() | OPTIONS)
    return [[each[key] for key in ("nStart", "nEnd", "sRuleId", "sMessage", "aSuggestions")] for each in found]


def unaided(checker: Any, paragraph: str) -> Any:
    """Each alert with the default settings, and whether its option is one that is off here. For the measures."""
    found = [each for alerts in checker.getParagraphErrors(paragraph) for each in alerts]
    return [[each["nStart"], each["nEnd"], each["sType"] in OFF.split()] for each in found]


def tags(checker: Any, word: str) -> Any:
    dictionary = checker.getSpellChecker()
    return dictionary.getMorph(word) or (dictionary.getMorph(word.lower()) if dictionary.isValid(word) else [])


def suggestions(checker: Any, word: str) -> Any:
    return [near for group in checker.getSpellChecker().suggest(word) for near in group]


def relatives(checker: Any, word: str) -> Any:
    """The other forms of a word, then the words that sound like it, each with its tags."""
    dictionary, forms = checker.getSpellChecker(), []
    for lemma in sorted(dictionary.getLemma(word)):
        forms += [lemma, lemma + "s", lemma + "x", *mfsp.getMiscPlural(lemma)]
        forms += [*mfsp.getFemForm(lemma, False), *mfsp.getFemForm(lemma, True)]
        if conj.isVerb(lemma):
            forms += [conj.getConj(lemma, ":Q", who) for who in (":m:s", ":m:p", ":f:s", ":f:p")]
            tenses = (":Ip", ":Iq", ":If", ":K", ":Sp")
            forms += [conj.getConj(lemma, tense, who) for tense in tenses for who in (":3s", ":3p", ":2p")]
    return {form: dictionary.getMorph(form) for form in [*forms, *phonet.getSimil(word)] if form}


def main() -> None:
    question = json.load(sys.stdin)
    answer = {each.__name__: each for each in (identity, grammar, unaided, tags, suggestions, relatives)}[
        question["kind"]
    ]
    with redirect_stdout(sys.stderr):
        checker = None if answer is identity else grammalecte.GrammarChecker("fr")
        answers = [answer(checker, item) for item in question["items"]]
    json.dump(answers, sys.stdout)


if __name__ == "__main__":
    main()
