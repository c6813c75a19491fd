"""The proof's own words, in French and in English."""

from __future__ import annotations

from generator.languages import LANGUAGES, Language

_PHRASES = {
    "proof": ("Épreuve", "Proof"),
    "page": ("Page {}", "Page {}"),
    "pages": ("Pages", "Pages"),
    "p": ("p. {}", "p. {}"),
    "error": ("Erreur", "Error"),
    "warning": ("Avertissement", "Warning"),
    "note": ("Remarque", "Note"),
    "review": ("À relire", "To review"),
    "errors": ("Erreurs", "Errors"),
    "warnings": ("Avertissements", "Warnings"),
    "notes": ("Remarques", "Notes"),
    "reviews": ("À relire", "To review"),
    "outdated": ("périmé", "outdated"),
    "house": ("maison", "house"),
    "changed": ("modifié", "changed"),
    "former": ("Auparavant", "Formerly"),
    "cut_above": ("Supprimé avant ceci", "Deleted before this"),
    "cut_below": ("Supprimé après ceci", "Deleted after this"),
    "cut_files": ("Fichiers supprimés depuis {}", "Files deleted since {}"),
    "summary": ("Points ouverts", "What is open"),
    "key_cited": ("Valeur citée", "Cited value"),
    "key_outdated": ("Périmé (outdated)", "Outdated"),
    "key_house": ("Règle maison (house)", "House material"),
    "key_changed": ("Modifié depuis {}", "Changed since {}"),
    "nowhere": ("aucune page", "no page"),
    "off_pages": ("hors de ces pages", "on none of these pages"),
    "all_clear": ("Aucun point ouvert.", "Nothing is open."),
    "no_pages": ("Aucune page n'a pu être composée.", "No page could be typeset."),
    "continued": ("Suite à la fin de l'épreuve.", "Continued at the end of the proof."),
    "continuation": ("Points ouverts (suite)", "What is open (continued)"),
    "stand_in": ("Non imprimé", "Not printed"),
    "stand_in_why": (
        "Ceci dépend d'une erreur signalée ailleurs : voir la première page.",
        "This depends on an error reported elsewhere: see the first page.",
    ),
}


class Voice:
    def __init__(self, language: Language) -> None:
        self._index = list(LANGUAGES).index(language.code)

    def __call__(self, key: str, *values: object) -> str:
        return _PHRASES[key][self._index].replace("'", "’").format(*values)
