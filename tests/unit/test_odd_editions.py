"""What a designer meets with editions that are unlike ours."""

import pytest

from game.cli import main
from game.greed.board import STANDARD
from game.greed.view.routes import AT_ONCE, destinations, forks
from game.greed.view.topics import Fork
from game.ui.view import Frame
from tests.stand_in import Storage, Tab
from tests.support import link, scripted
from tests.workshop import FOXES, KEY, VALLEY, editing, record, shelf, stored

CLEARING = ["1..l..2", "s#g#g#s", ".#lsw#.", "lgwMwg.", ".#slw#.", ".#.#.#.", "4.....3"]
DEAD_ENDS = [VALLEY[0], "##w#g#w##", *VALLEY[2:]]
NO_POTIONS = {"stacks": [{"defeat-ogre": 1}, {"castle-fox": 1}, {"castle-fox": 1}], "hand": {}}


def in_the_clearing():
    match = scripted("greed", "roll dice:6,6", edition={"board": CLEARING}, dice=2)
    return Tab(link(match)).settle()


def frame_of(tab, **more):
    return Frame(tab.match, len(tab.moves), moves=tab.screen.flow.offered, **more)


def test_very_many_routes_to_one_tile_come_a_few_at_a_time():
    tab = in_the_clearing().tap("select:fork:e5")
    every, seen = [route.move for route in destinations(frame_of(tab))["e5"]], []
    assert len(every) > 30
    while len(seen) < len(every):
        shown = tab.document.values("data-move")
        assert 0 < len(shown) <= AT_ONCE
        seen += shown
        tab.tap(tab.document.by_id("more-routes")["data-do"])
    assert seen == every and tab.document.values("data-move") == every[:AT_ONCE]


@pytest.mark.parametrize("selected", [None, Fork("c3")])
def test_a_marked_route_is_among_those_on_show(selected):
    tab = in_the_clearing()
    poorest = destinations(frame_of(tab))["c3"][-1]
    assert poorest in forks(frame_of(tab, marked=poorest.move, selected=selected))


def rules_of(game, edition=None):
    return Tab(link(scripted(game, edition=edition))).act(f"open:rules:{game}").front.text


def test_the_rules_say_where_an_edition_departs_from_the_sheet():
    board, deck = rules_of("greed", {"board": DEAD_ENDS}), rules_of("castles", NO_POTIONS)
    assert board.count("A dead end stops you early.") == 1
    assert "start on a1, i1, i5 and a5, the Mask waits on e3" in board
    assert "has no potions" in deck and "not every defeat has a red back" in deck
    assert "this edition" not in (rules_of("greed") + rules_of("castles")).lower()


def options_played(tab):
    [id_] = stored(tab)
    return tab.act(f"go:editing:{id_}").tap(f"use-edition:play:{id_}").match.options


def test_a_copy_keeps_the_options_that_its_edition_was_made_for():
    made_for = shelf().tap("use-edition:play:greed-wildwood").match.options
    [sent] = shelf().act("open:share-edition:greed-wildwood").tap("copy:link").copied
    copied = shelf().tap("use-edition:copy:greed-wildwood")
    kept = Tab(sent).tap("open:menu").tap("keep-edition")
    imported = shelf().tap("open:import-edition:greed").act(f"paste:{sent}")
    imported.tap("open-pasted")
    assert made_for["rounds"] == 25
    assert [options_played(tab) for tab in (copied, kept, imported)] == [made_for] * 3


def test_the_set_up_overrules_the_options_that_an_edition_came_with():
    tab = editing("greed", {"name": "Valley", "board": VALLEY}, options={"rounds": 25})
    tab.act("go:start-screen").tap("open:setup:greed").tap("choose-edition:mine")
    assert options_played(tab.act("option:rounds:7").tap("start"))["rounds"] == 7


def chosen(**editions):
    tab = Tab(storage=Storage({KEY + id_: record("castles", one) for id_, one in editions.items()}))
    return tab.tap("open:setup:castles").tap("choose-edition:mine").tap("start")


def test_an_edition_of_the_same_name_does_not_take_over_play():
    tab = chosen(mine=FOXES, other={"name": "Foxes"})
    tab.act("go:editing:other").tap("count-rounds:1").act("confirm")
    assert tab.act("go:start-screen").tap("play:castles").match.game.edition.rounds == 3


def test_play_follows_an_edition_that_has_no_name():
    tab = chosen(mine=FOXES | {"name": ""}).act("go:editing:mine").tap("count-rounds:1")
    assert tab.act("go:start-screen").tap("play:castles").match.game.edition.rounds == 4


def test_a_board_pasted_as_a_card_list_is_known_for_a_board():
    def pasted(tab):
        tab.act("open:import-edition:castles").act("paste:" + "\n".join(VALLEY))
        return tab.tap("open-pasted")

    assert [one["board"] for one in stored(pasted(shelf())).values()] == [VALLEY]
    assert "That is an edition of Mask of Greed" in pasted(editing("castles")).document.text


def test_an_editions_own_places_for_its_weapons_move_with_a_resized_board():
    places = {weapon: tile for weapon, tile in STANDARD.weapons.items() if weapon != "mask"}
    tab = editing("greed", {"weapons": places}).tap("resize:columns:1")
    assert stored(tab)["mine"]["weapons"]["ice-spear"] == "i6"
    tab.tap("resize:columns:-1").tap("use-edition:play:mine")
    assert tab.match.game.edition.weapons == STANDARD.weapons


def test_a_report_lists_only_the_potions_that_there_are(tmp_path, capsys):
    (file := tmp_path / "foxes.json").write_text(record("castles", FOXES))
    assert main(["simulate", "castles", "--edition", str(file), "--games", "1", "--jobs", "1"]) == 0
    items = {line.partition(" ")[0] for line in capsys.readouterr().out.splitlines()}
    assert items & {"plus", "minus", "copy", "back"} == {"plus", "back"}
