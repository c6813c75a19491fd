"""The alerts of Grammalecte that are false in the text of a game, or that an always-on rule gives."""

from __future__ import annotations

from generator.rules.spelling.french.antecedents import nouns_before
from generator.rules.spelling.french.phrases import ADVERB, nominal
from generator.rules.spelling.french.words import Sentence


def is_noise(rule: str, start: int, read: list[Sentence]) -> bool:
    places = ((sentence, index) for sentence in read for index, word in enumerate(sentence) if word.end > start)
    if not (place := next(places, None)) or "doublon" in rule or rule.startswith("num_"):
        return True
    sentence, index = place
    before, word, after = (sentence.at(index + step) for step in (-1, 0, 1))
    if "__imp_verbe" in rule:  # A card leaves out its subject: « Dort peu. »
        return word.has("%3s") and sentence.at(sentence.skip(index - 1, "ne n’", -1)).has("%punct")
    if rule == "typo_écriture_invariable":  # « joueur(s) »
        return True
    if "__tu_" in rule and word.has("face corps") and after.has("à"):  # Both spellings are in use.
        return True
    if "__gn_" in rule:
        if _describes_what_is_counted(sentence, index) or (
            word.has("tous toutes") and sentence.at(index + 2).has("%label")
        ):
            return True  # « toutes les N minutes »
        determiner = sentence.at(sentence.skip(index - 1, "%number ou", -1))
        if "_nombre_chiffres" in rule and word.has("%part") and determiner.has("chaque"):
            return True  # The figure is the face of a die: « chaque 5 ou 6 obtenu ».
        if "_pfx_" in rule and _describes_an_earlier_noun(sentence, index):
            return True
        # It guesses the gender of « la PN » and of the ship « le Teigne », and takes an apposition for an adjective.
        named = word.has("%label") or before.text.startswith(".") or (word.has("%tool") and after.has("%label"))
        return named or (
            before.has(", «") and word.has("%noun") and (word.has("%cap") or after.has("%cap") or not word.has("%adj"))
        )
    if "__ppas_" in rule:  # A term may be a verb: « J'ai Réparer. »
        ends_a_clause = before.has("plus pas") and sentence.at(index - 3).has("en")  # « Qui n'en a plus agonise. »
        relative = any(each.has("qui quiconque") for each in sentence[:index])
        return (word.has("%cap") and word.has("%inf")) or (ends_a_clause and relative and word.has("%3s %3p"))
    if "_locutions" in rule and "__conf_" in rule:  # « Chaque arme a sa Portée. »
        return after.has("sa son leur") and sentence.at(index + 2).has("%cap")
    if "__infi_de_verbe" in rule:  # « L'un de vous est… »
        owner = sentence.skip(index - 1, "en y le la les l’", -1)
        return sentence.at(owner).has("nous vous") and sentence.at(owner - 2).has("un une chacun chacune aucun")
    if "__conj_" in rule:  # « vous compris »; an infinitive as the subject.
        return word.has("compris") or (sentence[0].has("%inf") and word.has("%3s"))
    if "__vmode_verbe_que" in rule:  # After a noun, « que » opens a relative clause.
        return any(sentence[at].has("que qu’") and sentence.at(at - 1).has("%NOUN") for at in range(index))
    return False


def _describes_what_is_counted(sentence: Sentence, index: int) -> bool:
    """Grammalecte skips the middle of « tranche de 3 heures supplémentaires », and marks both ends."""
    for link in (index + 1, index - 3):
        counted = sentence.at(link).has("de d’") and sentence.at(link + 1).has("%number %label")
        if counted and sentence.at(link + 2).forms("N") & sentence.at(link + 3).forms("A", "Q"):
            return True
    return False


def _describes_an_earlier_noun(sentence: Sentence, index: int) -> bool:
    """Grammalecte ties the adjective of « un coût en points très élevé » to the nearest noun, and marks both."""
    if sentence.at(index - 1).has("%prep"):
        index = sentence.skip(index + 1, ADVERB)
    nouns = nouns_before(sentence, sentence.skip(index - 1, ADVERB, -1))
    return sentence.at(index).has("%adj %part") and any(nominal(sentence[index]) & forms for forms in nouns[1:])
