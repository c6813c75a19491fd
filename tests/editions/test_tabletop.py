import json

import pytest
from PIL import Image

from tests.support import DECK, cards, two_sided

COLOURED = """
<div class="card" style="width: {{ deck.width }}mm; height: {{ deck.height }}mm">
  <div class="bleed" style="background: #fff"></div>
  <div style="position: absolute; top: -.3mm; right: -.3mm; bottom: -.3mm; left: -.3mm;
    background: rgb({{ number * 3 if card else 0 }}, {{ 200 if side == 'front' else 100 }}, 50)"></div>
  {% if card %}<!-- {{ card.title }}{{ card.back_title }} -->{% endif %}
</div>
"""


def exported(studio, table, **options):
    studio.deck(table, {"templates/deck/card.html": COLOURED}, DECK.replace("63x88mm", options.pop("size", "63x88mm")))
    assert studio.faults(editions=["tabletop"], **options) == []
    return json.loads((studio.shelf / "tabletop/cartes.json").read_text("utf-8"))["ObjectStates"][0]


def slots(studio, sheet, side="FaceURL"):
    """The colours of each slot."""
    with Image.open(studio.shelf / "tabletop" / sheet[side].partition("?")[0]) as picture:
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        (width, spare), (height, more) = divmod(picture.width, columns), divmod(picture.height, rows)
        assert (spare, more, picture.mode) == (0, 0, "RGB") and max(picture.size) <= 4096
        cells = (
            (x * width, y * height, (x + 1) * width, (y + 1) * height) for y in range(rows) for x in range(columns)
        )
        return [{colour for _, colour in picture.crop(cell).getcolors()} for cell in cells]


@pytest.mark.parametrize(("count", "size"), [(2, "63x88mm"), (11, "63x88mm"), (70, "30x20mm")])
def test_each_id_finds_its_card_with_no_strip_of_a_neighbour_and_none_in_the_hidden_slot(studio, count, size):
    deck = exported(studio, cards(*(f"title: C{n}" for n in range(count))), size=size)
    sheets = {int(key): slots(studio, sheet) for key, sheet in deck["CustomDeck"].items()}
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert [sheets[card // 100][card % 100] for card in deck["DeckIDs"]] == [
        {(3 * n, 200, 50)} for n in range(1, count + 1)
    ]
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == [f"C{n}" for n in range(count)]
    for key, sheet in deck["CustomDeck"].items():
        assert 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7 and not sheet["UniqueBack"]
        assert sheets[int(key)][-1] == {(0, 100, 50)} and sheet["BackURL"].startswith("cartes/back.png?v=")


def test_distinct_backs_get_a_matching_sheet(studio):
    [sheet] = exported(studio, two_sided(3))["CustomDeck"].values()
    assert sheet["UniqueBack"] and slots(studio, sheet, "BackURL")[:3] == [{(3 * n, 100, 50)} for n in (1, 2, 3)]
    with Image.open(studio.shelf / "tabletop/cartes/002-back.png") as back:
        assert (back.size, back.getcolors()) == ((744, 1039), [(744 * 1039, (6, 100, 50))])


def test_copies_share_a_slot_and_the_base_url_leads_to_the_pictures(studio):
    table = cards("title: A\ncopies: 3", "title: B", columns="copies: {}")
    exported(studio, table)
    deck = exported(studio, table, base_url="https://example.org/jeu")
    assert deck["DeckIDs"] == [100, 100, 100, 101]
    assert deck["CustomDeck"]["1"]["FaceURL"].startswith("https://example.org/jeu/cartes/sheet-1.png?v=")


def test_a_deck_of_one_card_is_a_card(studio):
    card = exported(studio, cards("title: Seule"))
    assert (card["Name"], card["CardID"], card["Nickname"]) == ("Card", 100, "Seule")


MIXED = """\
components:
  cartes: {kind: deck, title: Cartes, size: poker, table: cartes, copies: 2}
  mini: {kind: deck, title: Mini, size: 44x68mm landscape, table: cartes}
"""


def saved(studio, name):
    return json.loads((studio.shelf / f"tabletop/{name}.json").read_text("utf-8"))["ObjectStates"]


def test_decks_can_be_mixed_and_only_a_changed_sheet_changes_its_address(studio):
    table = cards("title: A\nback_title: Dos", "title: B", "title: C", columns="back_title: {optional: true}")
    studio.deck(table, game=MIXED)
    assert studio.faults(editions=["tabletop"]) == []
    first, second, mini = saved(studio, "jeu.box")
    assert len(saved(studio, "cartes")) == 2 and first["DeckIDs"] == second["DeckIDs"]
    assert first["CustomDeck"].keys().isdisjoint(mini["CustomDeck"])
    for deck, height in ((first, 88.9), (mini, 44)):
        assert {str(card // 100) for card in deck["DeckIDs"]} == deck["CustomDeck"].keys()
        for thing in (deck, *deck["ContainedObjects"]):
            assert thing["HideWhenFaceDown"]
            assert thing["Transform"]["scaleX"] == thing["Transform"]["scaleZ"] == round(height / 88.9, 4)

    # The other deck is not asked for, but its keys are now taken: its old files must go.
    header, _, listed = (studio.folder / "game.yaml").read_text("utf-8").partition("components:\n")
    swapped = header + "components:\n" + "".join(reversed(listed.splitlines(keepends=True)))
    studio.write({"game.yaml": swapped})
    assert studio.faults(editions=["tabletop"], only=["mini"]) == []
    assert [path.name for path in (studio.shelf / "tabletop").glob("*.json")] == ["mini.json"]

    studio.write({"tables/cartes.yaml": table.replace("title: B", "title: Z")})
    assert studio.faults(editions=["tabletop"], only=["mini"]) == []
    [before] = mini["CustomDeck"].values()
    [after] = saved(studio, "mini")[0]["CustomDeck"].values()
    assert after["FaceURL"] != before["FaceURL"] and after["BackURL"] == before["BackURL"]


def test_a_local_address_is_a_plain_path(studio):
    card = exported(studio, cards("title: Seule"), base_url="file:///C:/jeu/tabletop/")
    assert card["CustomDeck"]["1"]["FaceURL"] == "file:///C:/jeu/tabletop/cartes/sheet-1.png"
