"""The portrait vocabulary, the drawing, and the faces that ship."""

import re
from collections import Counter
from functools import cache
from io import BytesIO
from itertools import combinations
from random import Random
from typing import Any

import pikepdf
import pytest
import yaml
from PIL import Image, ImageChops, ImageOps, ImageStat

from generator.compose.portraits import draw_portrait
from generator.compose.portraits.curves import read_path
from generator.compose.portraits.parts import shapes_of
from generator.model.portrait import MARKS, TRAITS, WORDS, Portrait, parse_portrait
from generator.system.files import BUNDLED

COLOURS = {
    "deep": "#0b1216",
    "band": "#1c2b31",
    "accent": "#17695f",
    "glow": "#9fe5d2",
    "alarm": "#c8321e",
    "signal": "#f0a830",
    "tint": "#e9f1ef",
}
# Brow to chin, in a thumbnail.
FACE = (17, 16, 31, 32)


@cache
def picture(words: str, width: int = 48, height: int = 54) -> Image.Image:
    return Image.open(BytesIO(draw_portrait(parse_portrait(words), width, height, COLOURS)))


def brightness(image: Image.Image) -> float:
    return ImageStat.Stat(image.convert("L")).mean[0]


def distance(first: Image.Image, second: Image.Image) -> float:
    return brightness(ImageChops.difference(first.convert("L"), second.convert("L")))


@pytest.fixture(scope="module")
def cards() -> list[dict[str, Any]]:
    table = BUNDLED / "content" / "space-horror-stories" / "tables" / "portraits.yaml"
    return list(yaml.safe_load(table.read_text("utf-8"))["rows"])


def test_words_come_in_any_order_and_the_rest_has_defaults() -> None:
    expected = Portrait(hair="hair-12", age="old", dress="flight-suit", marks=frozenset({"headset", "scar"}))
    assert parse_portrait("hair-12 old headset scar flight-suit") == expected
    assert parse_portrait(" flight-suit scar\nheadset old old hair-12") == expected
    assert parse_portrait("") == Portrait()


@pytest.mark.parametrize(
    ("words", "message", "hint"),
    [
        ("old hedset", "unknown portrait word 'hedset'", "did you mean 'headset'?"),
        ("Hair-3", "unknown portrait word 'Hair-3'", "did you mean 'hair-3'?"),
        ("hair-99", "unknown portrait word 'hair-99'", "write 'hair-1' to 'hair-16'"),
        ("lit", "unknown portrait word 'lit'", "write one of lit-left, lit-right"),
        ("42", "unknown portrait word '42'", "docs/portraits.md lists the words"),
        ("cap profile-left", "'cap' cannot be drawn in profile", "remove it, or write 'turned-left'"),
        ("bald hair-2", "'bald' and 'hair-2' both set the hair", "keep either 'bald' or 'hair-2'"),
    ],
)
def test_a_wrong_word_is_refused_with_a_hint(words: str, message: str, hint: str) -> None:
    with pytest.raises(ValueError, match="'") as refusal:
        parse_portrait(words)
    assert refusal.value.args == (message, hint)


@pytest.mark.parametrize("size", [(840, 945), (301, 97), (61, 233), (1, 1)])
def test_the_picture_is_an_opaque_indexed_png_of_the_size_asked(size: tuple[int, int]) -> None:
    image = picture("hair-15 cap space-suit", *size)
    assert (image.format, image.mode, image.size) == ("PNG", "P", size)
    assert not image.has_transparency_data


def test_textures_grow_the_same_way_each_time() -> None:
    portrait = parse_portrait("hair-7 beard-5 scar grime headset")
    first = draw_portrait(portrait, 96, 108, COLOURS)
    shapes_of.cache_clear()
    picture("hair-3 beard-3")
    assert draw_portrait(portrait, 96, 108, COLOURS) == first


def test_only_the_colours_given_are_used() -> None:
    reds = {role: f"#{40 + 30 * index:02x}0000" for index, role in enumerate(COLOURS)}
    image = Image.open(BytesIO(draw_portrait(parse_portrait("uniform"), 48, 54, reds)))
    assert image.convert("RGB").getextrema()[1:] == ((0, 0), (0, 0))


def test_the_light_comes_from_the_side_named() -> None:
    left, right = picture("bald lit-left"), picture("bald lit-right")
    assert brightness(left.crop((16, 16, 22, 30))) > brightness(left.crop((26, 16, 32, 30))) + 30
    assert distance(ImageOps.mirror(left), right) == 0


def test_every_word_for_a_part_has_artwork_of_its_own() -> None:
    undrawn = {"androgynous", "adolescent", "young", "bald", *TRAITS["lamp"]} - {"low-light", "top-light"}
    undrawn = undrawn.union(
        *(TRAITS[trait] for trait in ("face", "skin", "hair_colour", "pose", "tilt", "gaze", "framing", "light"))
    )
    assert {word for word in WORDS if not shapes_of(word)} == undrawn
    drawn = [shapes_of(word) for word in WORDS if word not in undrawn]
    assert all(first != second for first, second in combinations(drawn, 2))


def test_a_sample_of_words_from_every_trait_changes_the_picture() -> None:
    chance = Random(1)
    sample = [chance.choice([w for w in words if parse_portrait(w) != Portrait()]) for words in TRAITS.values()]
    assert [word for word in (*sample, *MARKS) if distance(picture(word), picture("")) == 0] == []


def test_every_pose_tilt_gaze_lamp_and_age_gives_its_own_picture():
    words = {word for trait in ("pose", "tilt", "gaze", "framing", "lamp", "age") for word in TRAITS[trait]}
    defaults = {word for word in words if parse_portrait(word) == Portrait()}
    assert len({picture(word).tobytes() for word in words}) == len(words - defaults) + 1


@pytest.mark.parametrize("word", ["turned", "profile", "tilted", "looking"])
def test_left_and_right_are_the_pictures_wherever_the_light_is(word):
    mirrored = ImageOps.mirror(picture(f"{word}-right lit-right"))
    assert distance(picture(f"{word}-left lit-left"), mirrored) == 0


def test_every_hairstyle_is_drawn_in_profile():
    assert [word for word in TRAITS["hair"] if not shapes_of(f"{word}-profile")] == ["bald"]


def test_shipped_faces_vary_in_pose_light_and_age(cards):
    portraits = [parse_portrait(card["portrait"]) for card in cards]
    for trait in ("pose", "tilt", "gaze", "lamp", "age"):
        assert {getattr(portrait, trait) for portrait in portraits} >= set(TRAITS[trait])


def test_a_part_cannot_use_relative_commands() -> None:
    with pytest.raises(ValueError, match="cannot read 'l5,5'"):
        read_path("M0,0 l5,5")


def test_the_reference_lists_every_word() -> None:
    page = (BUNDLED / "docs" / "portraits.md").read_text("utf-8")
    listed = set(re.findall(r"`([a-z0-9-]+)`", page))
    for stem, last in re.findall(r"`([a-z]+)-1` to `\1-(\d+)`", page):
        listed |= {f"{stem}-{number}" for number in range(1, int(last) + 1)}
    assert set(WORDS) <= listed


def test_shipped_faces_differ_by_more_than_backdrop_and_lighting(cards: list[dict[str, Any]]) -> None:
    staging = {*TRAITS["backdrop"], *TRAITS["light"], *TRAITS["lamp"]}
    faces = [picture(" ".join(w for w in card["portrait"].split() if w not in staging)) for card in cards]
    assert len(faces) == 24
    assert min(distance(first, second) for first, second in combinations(faces, 2)) > 10
    assert min(distance(first.crop(FACE), second.crop(FACE)) for first, second in combinations(faces, 2)) > 10


def test_the_darkest_skin_is_light_enough_to_print() -> None:
    assert brightness(picture("skin-6 old").crop(FACE)) > 70


def test_shipped_names_never_repeat(cards: list[dict[str, Any]]) -> None:
    assert all(6 <= len(card["names"]) <= 8 for card in cards)
    halves = Counter(half for card in cards for name in card["names"] for half in name.split(" ", 1))
    assert [half for half, count in halves.items() if count > 1] == []


def test_a_portrait_stays_indexed_in_the_pdf_and_keeps_every_colour(studio):
    words = "feminine mature skin-4 hair-15 scar headset flight-suit"
    table = (
        f"title: T\ncolumns: {{title: {{}}, portrait: {{type: portrait}}}}\nrows: [{{title: A, portrait: {words}}}]\n"
    )
    assert studio.deck(table).faults(keep_html=True) == []
    [drawn] = (studio.shelf / "html/cartes/art").glob("*.png")
    with pikepdf.open(studio.shelf / "digital/cartes.pdf") as pdf:
        streams = (item for item in pdf.objects if isinstance(item, pikepdf.Stream))
        [picture] = (pikepdf.PdfImage(item) for item in streams if item.get("/Subtype") == "/Image")
        assert picture.indexed
        assert picture.as_pil_image().convert("RGB").tobytes() == Image.open(drawn).convert("RGB").tobytes()
