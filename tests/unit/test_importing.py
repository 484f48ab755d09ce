"""The sheet that shows how a list is read, before anything is stored."""

import re

import pytest

from game.registry import GAMES
from tests.workshop import FOXES, LISTS, VALLEY, editing, mine, shelf, stored

TWOS = [{"princess-fox": 2}, {"castle-fox": 2}, {"defeat-ogre": 2}]
CLEAN = "Stack,Card,Count\n1,Fox Princess,2\n2,Fox Castle,2\n3,Ogre Defeat,2"


def pasted(text, game="castles"):
    return shelf().tap(f"open:import-edition:{game}").act(f"paste:{text}")


def picked(data, game="castles"):
    tab = shelf().tap(f"open:import-edition:{game}").tap("pick-file")
    tab.app.import_file(data)
    return tab


def accepted(tab):
    assert not stored(tab)
    (edition,) = stored(tab.tap("open-pasted")).values()
    return edition


def marked(tab):
    return [one["id"] for one in tab.front.elements if "aria-invalid" in one]


def cards(tab):
    return [one["aria-label"] for one in tab.front.elements if "×" in one.get("aria-label", "")]


def roles(tab):
    return [one["value"] for one in tab.front.elements if "selected" in one]


def exported(tab):
    return tab.tap("open:edition-menu:mine").tap("use-edition:list:mine").downloads[0]


def test_a_clean_list_is_shown_and_needs_one_tap():
    tab = pasted(CLEAN)
    assert (roles(tab), marked(tab)) == (["stack", "card", "count"], [])
    assert cards(tab) == [
        *("2 × Fox Princess", "2 × Fox Castle", "2 × Ogre"),
        *("1 × Back Potion", "1 × Plus Potion"),
    ]
    assert "as shown" not in tab.front.text
    assert accepted(tab)["stacks"] == TWOS


def test_a_column_can_be_taken_for_something_else():
    tab = picked((LISTS / "serial-numbers.csv").read_bytes())
    (doubted,) = marked(tab)
    assert "Import as shown" in tab.front.text and "1 × Wasp" in cards(tab)
    tab.act(tab.front.by_id(doubted)["data-field"] + ":count")
    assert "6 × Wasp" in cards(tab) and not marked(tab)
    tab.act(tab.front.by_id(doubted)["data-field"] + ":")
    assert "Column Number is passed over." in tab.front.text and not marked(tab)
    assert accepted(tab)["stacks"][2] == {"defeat-ogre": 1, "defeat-wasp": 1}


def test_a_doubtful_cell_is_mended_in_place():
    tab = pasted(CLEAN.replace("Defeat,2", "Defeat,two"))
    assert marked(tab) == ["mend-3-2"] == tab.front.values("for")
    for typed, doubts in (("tw", 1), ("", 1), ("2", 0)):
        tab.act(f"mend:3:2:{typed}")
        assert len(marked(tab)) == doubts and tab.front.by_id("mend-3-2")["value"] == typed
    assert accepted(tab)["stacks"] == TWOS


def test_corrections_outlast_typing_in_the_box():
    text = "Stack,Card,Count,Glory\n1,Fox Princess,two,4\n2,Fox Castle,2"
    tab = pasted(text).act("set-role:3:points").act("mend:1:2:2")
    edition = accepted(tab.act(f"paste:Our deck\n{text}\n3,Ogre Defeat,2"))
    assert (edition["stacks"], edition["points"]["princess"]) == (TWOS, 4)


def test_a_role_moves_from_one_column_to_another():
    tab = pasted("Stack,Name,Kind,Suit\n1,Ann,Princess,Fox").act("set-role:3:card")
    assert roles(tab) == ["stack", "", "kind", "card"] and "1 × Fox Princess" in cards(tab)
    assert "Column Name is passed over." in tab.front.text


def test_a_list_with_many_numbers_is_not_taken_for_a_board():
    tab = pasted("Wer,Stufe,Zahl,Ruhm\nAnna,1,2,3\nBurg,2,2,2\nOger,3,2,1")
    assert roles(tab)[0] == "card"


def test_one_option_in_a_list_leaves_the_others_as_they_would_be():
    def played(*lines):
        tab = pasted("\n".join([*lines, *VALLEY]), "greed").tap("open-pasted")
        return tab.tap(f"use-edition:play:{next(iter(stored(tab)))}").match.options

    assert played("Option pickup: landing") == played() | {"pickup": "landing"}


def test_a_long_table_is_read_whole_and_drawn_where_it_is_in_doubt():
    tab = pasted(CLEAN + "\n3,Imp Defeat,0,a,b,c" * 900 + "\n3,Imp")
    assert marked(tab) == ["mend-904-1"] and "not shown: " in tab.front.text


def test_like_doubts_on_a_board_are_mended_together():
    tab = picked((LISTS / "board-with-spaces-for-paths.txt").read_bytes(), "greed")
    first, *others = marked(tab)
    assert others and "The board" in tab.front.values("aria-label")
    assert not marked(tab.act(tab.front.by_id(first)["data-field"] + ":."))
    assert accepted(tab) == {"name": "My board", "board": VALLEY}


def test_what_is_passed_over_is_listed_and_text_stays_text():
    tab = pasted("<b>Ours</b>\n" + CLEAN.replace("Count", "Count,<i>Note") + ",<script>")
    assert "Line 1 is passed over: <b>Ours</b>." in tab.front.text
    assert "Column <i>Note is passed over." in tab.front.text
    assert not re.search("<b>Ours|<i>Note|<script", tab.front.markup)


@pytest.mark.parametrize("text", ["1.l\n.#x", "Hello", "\0"])
def test_what_gives_no_edition_stores_nothing_and_loses_nothing(text):
    tab = pasted(text, "greed").tap("open-pasted")
    assert tab.document.by_id("notice") and text in tab.front.text and not stored(tab)
    tab.tap("pick-file").app.import_file("\n".join(VALLEY).encode("utf-16"))
    assert accepted(tab) == {"name": "My board", "board": VALLEY}


def test_corrections_outlast_a_closed_sheet_but_not_their_import():
    tab = pasted(CLEAN + "x").act("mend:3:2:2").back().tap("open:import-edition:castles")
    assert accepted(tab)["stacks"] == TWOS
    assert not cards(tab.act("go:workshop").tap("open:import-edition:castles"))


@pytest.mark.parametrize(
    ("game", "edition", "options", "shown"),
    [
        ("castles", FOXES, {"ties": "later"}, "Foxes"),
        ("greed", {"name": "=Vale", "board": VALLEY}, {"dice": 1}, "=Vale"),
    ],
)
def test_an_export_brings_its_name_and_options_to_another_shelf(game, edition, options, shown):
    tab = picked(exported(editing(game, edition, options=options)), game)
    assert shown in tab.front.text and not marked(tab)
    kept = accepted(tab)
    assert all(kept[key] == value for key, value in edition.items())
    (key,) = stored(tab)
    played = tab.tap(f"use-edition:play:{key}").screen.frame().record.options
    assert played == {name: values[0] for name, values in GAMES[game].options.items()} | options


def test_a_list_replaces_the_cards_of_the_edition_in_hand_until_that_is_undone():
    tab = editing("castles").tap("open:edition-menu:mine").tap("open:import-edition:castles")
    tab.app.import_file(exported(editing("castles", FOXES)))
    assert "keeps its name and options" in tab.front.text and mine(tab) == {"name": "Mine"}
    assert (mine(tab.tap("open-pasted"))["stacks"], mine(tab)["name"]) == (FOXES["stacks"], "Mine")
    assert mine(tab.tap("retrace:undo")) == {"name": "Mine"}
