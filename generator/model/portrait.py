"""A drawn face, as the few words that an author writes in a `portrait` cell."""

from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Portrait:
    """One word for each trait, or none where the trait is absent. Marks add up, so there may be several."""

    build: str = "androgynous"
    age: str = "young"
    face: str = "face-oval"
    skin: str = "skin-3"
    eyes: str = "eyes-1"
    brows: str = "brows-1"
    nose: str = "nose-1"
    mouth: str = "mouth-1"
    hair: str = "hair-2"
    hair_colour: str = "black-hair"
    beard: str | None = None
    glasses: str | None = None
    headwear: str | None = None
    dress: str = "coveralls"
    pose: str = "facing-front"
    tilt: str | None = None
    gaze: str | None = None
    framing: str = "bust"
    light: str = "lit-left"
    lamp: str = "soft-light"
    backdrop: str = "chart"
    marks: frozenset[str] = frozenset()

    @property
    def is_in_profile(self) -> bool:
        return self.pose.startswith("profile")


def _numbered(stem: str, count: int) -> tuple[str, ...]:
    return tuple(f"{stem}-{number}" for number in range(1, count + 1))


TRAITS: dict[str, tuple[str, ...]] = {
    "build": ("feminine", "androgynous", "masculine"),
    "age": ("adolescent", "young", "mature", "old", "ancient"),
    "face": ("face-oval", "face-square", "face-round", "face-long", "face-heart", "face-heavy"),
    "skin": _numbered("skin", 6),
    "eyes": _numbered("eyes", 7),
    "brows": _numbered("brows", 6),
    "nose": _numbered("nose", 6),
    "mouth": _numbered("mouth", 7),
    "hair": ("bald", *_numbered("hair", 16)),
    "hair_colour": ("black-hair", "brown-hair", "fair-hair", "grey-hair", "white-hair"),
    "beard": _numbered("beard", 5),
    "glasses": _numbered("glasses", 8),
    "headwear": ("cap", "beanie", "bandana", "turban", "headscarf", "comms-cap"),
    "dress": (
        *("coveralls", "flight-suit", "space-suit", "uniform", "lab-coat", "scrubs"),
        *("suit", "apron", "tank-top", "roll-neck", "armour", "jacket"),
    ),
    "pose": (
        *("facing-left", "facing-front", "facing-right"),
        *("turned-left", "turned-right", "profile-left", "profile-right"),
    ),
    "tilt": ("tilted-left", "tilted-right", "chin-up", "chin-down"),
    "gaze": ("looking-left", "looking-right", "looking-up", "looking-down"),
    "framing": ("bust", "close-up"),
    "light": ("lit-left", "lit-right"),
    "lamp": ("soft-light", "hard-light", "low-light", "top-light", "slatted-light", "alarm-light"),
    "backdrop": ("chart", "corridor", "porthole", "pipes", "screens"),
}
MARKS = ("headset", "earrings", "scar", "plaster", "freckles", "tattoo", "grime", "tired", "gaunt", "android")
WORDS: tuple[str, ...] = (*(word for words in TRAITS.values() for word in words), *MARKS)

_NOT_IN_PROFILE = {*TRAITS["headwear"], *TRAITS["glasses"], *TRAITS["gaze"], "headset"}
_TRAIT_OF = {word: trait for trait, words in TRAITS.items() for word in words}


def parse_portrait(text: str) -> Portrait:
    """Read words in any order. Raise `ValueError(message, hint)` on one that is unknown or conflicts with another."""
    chosen: dict[str, str] = {}
    marks = set()
    for word in text.split():
        if word in MARKS:
            marks.add(word)
        elif word not in _TRAIT_OF:
            raise ValueError(f"unknown portrait word '{word}'", _suggest(word))
        elif (earlier := chosen.setdefault(_TRAIT_OF[word], word)) != word:
            trait = _TRAIT_OF[word].replace("_", " ")
            raise ValueError(f"'{earlier}' and '{word}' both set the {trait}", f"keep either '{earlier}' or '{word}'")
    portrait = Portrait(**chosen, marks=frozenset(marks))
    for word in text.split():
        if portrait.is_in_profile and word in _NOT_IN_PROFILE:
            turned = portrait.pose.replace("profile", "turned")
            raise ValueError(f"'{word}' cannot be drawn in profile", f"remove it, or write '{turned}'")
    return portrait


def _suggest(word: str) -> str:
    stem = word.lower().rstrip("-0123456789")
    series = [known for known in WORDS if known.startswith(f"{stem}-")]
    if len(series) > 1 and word.lower() not in WORDS:
        if series[0][-1].isdigit():
            return f"write '{series[0]}' to '{series[-1]}'"
        return f"write one of {', '.join(series)}"
    if nearest := get_close_matches(word.lower(), WORDS, n=1):
        return f"did you mean '{nearest[0]}'?"
    return "docs/portraits.md lists the words"
