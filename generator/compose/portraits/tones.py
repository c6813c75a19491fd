"""The brightness of each named paint, which for skin and hair depends on the sitter."""

from generator.model.portrait import Portrait

# From 0 to 1. The darkest skin stays well above the ink, so that a home printer keeps its features.
_SKIN = {"skin-1": 0.91, "skin-2": 0.85, "skin-3": 0.78, "skin-4": 0.7, "skin-5": 0.62, "skin-6": 0.55}
_HAIR = {"black-hair": 0.08, "brown-hair": 0.25, "fair-hair": 0.74, "grey-hair": 0.6, "white-hair": 0.9}


def tones_of(portrait: Portrait) -> dict[str, str]:
    skin, hair = _SKIN[portrait.skin], _HAIR[portrait.hair_colour]
    tones = {
        "skin": skin,
        "lip": skin * 0.76,
        "eye": 0.6 + skin * 0.36,
        "iris": 0.42 if skin > 0.8 and portrait.hair_colour != "black-hair" else 0.17,
        "hair": hair,
        "parting": hair * 0.35,
        "shine": min(1, hair + 0.36),
        "brow": hair * 0.45,
        "dark": 0.2,
        "mid": 0.54,
        "pale": 0.94,
    }
    return {name: "#" + f"{round(tone * 255):02x}" * 3 for name, tone in tones.items()} | {"signal": "#f00"}
