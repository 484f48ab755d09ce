"""Options belong to their edition, and whoever is sent one meets bots with names."""

import json
from pathlib import Path

import pytest

from game.app.keeping.settings import SETTINGS
from game.app.presets import house_rules
from game.core.link import unpack
from game.core.record import write_record
from tests.stand_in import Storage, Tab
from tests.support import FIRST_FALL, QUICK, scripted
from tests.workshop import FOXES, KEY, VALLEY, editing, record, stored

THICKET = {"rounds": 15, "ending": "first", "ties": "duels"}
MINE = {"name": "Valley", "board": VALLEY}


def device():
    """With a board of the person's own, which names no options."""
    return Tab(storage=Storage({KEY + "mine": record("greed", MINE)}))


def set_up(tab, *steps):
    tab.act("go:start-screen").tap("open:setup:greed")
    for step in steps:
        tab.act(step if ":" in step else f"choose-edition:{step}")
    return tab.tap("close")


def rules(setup):
    return house_rules(setup.game, setup.options)


def on_play(tab):
    return rules(tab.reloaded().shell.settings.setup("greed"))


def on_shelf(tab, key):
    return rules(tab.act("go:workshop").tap(f"use-edition:play:{key}").match)


def sent(tab, key):
    return tab.act("go:workshop").act(f"open:share-edition:{key}").tap("copy:link").copied[-1]


@pytest.mark.parametrize("key", ["mine", "greed-standard"])
def test_no_way_from_the_shelf_takes_another_editions_options(key):
    tab = set_up(device(), "greed-thicket")
    assert on_play(tab) == THICKET and on_shelf(tab, key) == FIRST_FALL
    for purpose in ("try", "print"):
        link = tab.act("go:workshop").act(f"use-edition:{purpose}:{key}").screen.place.subject
        assert FIRST_FALL.items() <= json.loads(unpack(link))["options"].items()
    assert rules(Tab(sent(tab, key)).match) == FIRST_FALL
    friend = Tab()
    friend.app.import_file(tab.act(f"use-edition:export:{key}").downloads[-1].encode())
    assert rules(friend.match) == FIRST_FALL
    copy = tab.act(f"use-edition:copy:{key}").screen.place.subject
    assert on_shelf(tab, copy) == FIRST_FALL


def test_each_edition_comes_back_with_what_was_set_for_it():
    tab = set_up(device(), "preset:3", "greed-thicket", "option:rounds:9")
    assert on_play(set_up(tab, "mine")) == FIRST_FALL
    set_up(tab, "preset:1")
    wanted = {"greed-standard": QUICK, "greed-thicket": THICKET | {"rounds": 9}, "mine": {}}
    for key, options in wanted.items():
        assert on_shelf(tab, key) == on_play(set_up(tab, key)) == options


def test_a_refused_number_falls_back_on_that_of_its_own_edition():
    tab = device().tap("open:setup:greed").act("option:rounds:x")
    assert "must be" not in tab.tap("choose-edition:greed-wildwood").front.text
    assert on_play(tab.act("option:rounds:x"))["rounds"] == 25


def test_a_designers_options_are_in_the_edition_and_go_wherever_it_goes():
    tab = set_up(device(), "mine", "preset:3", "greed-thicket")
    assert json.loads(tab.storage[KEY + "mine"])["options"] == QUICK | {"rounds": 0}
    friend = Tab(sent(tab, "mine")).tap("open:menu").tap("keep-edition")
    assert on_shelf(friend, *stored(friend)) == QUICK and on_play(friend) == FIRST_FALL
    copy = tab.act("use-edition:copy:mine").screen.place.subject
    assert on_shelf(tab, copy) == QUICK


def test_the_same_board_with_other_options_is_kept_beside_the_first():
    link = sent(set_up(device(), "mine", "preset:3"), "mine")
    tab = Tab(link, device().storage).tap("open:menu").tap("keep-edition")
    assert on_shelf(tab, tab.screen.place.subject) == QUICK and on_shelf(tab, "mine") == FIRST_FALL


@pytest.mark.parametrize(("before", "wanted"), [((), FIRST_FALL), (("preset:3",), QUICK)])
def test_deleting_the_usual_edition_brings_back_the_standard_ones_options(before, wanted):
    tab = set_up(device(), *before, "mine", "option:rounds:7")
    tab.act("go:workshop").act("open:delete-edition:mine").tap("confirm")
    assert on_play(tab) == wanted and not stored(tab)


@pytest.mark.parametrize("key", ["mine", "greed-standard"])
@pytest.mark.parametrize("strokes", [(), ("e3", "e3")])
def test_options_that_only_the_last_set_up_holds_stay_with_its_edition(key, strokes):
    """As an earlier release left them. The first stroke takes the Mask away."""
    setup = scripted("greed", edition=MINE if key == "mine" else None, **QUICK).record
    tab = device()
    tab.storage[SETTINGS] = f'{{"setup-greed":{write_record(setup)}}}'
    tab = tab.reloaded().act("go:editing:mine").tap("brush:M")
    for tile in strokes:
        tab.tap(f"paint:{tile}")
    assert on_play(tab) == QUICK == on_shelf(set_up(tab, "greed-thicket"), key)


def test_a_trial_and_a_table_take_each_editions_options_and_change_none():
    tab = set_up(device(), "preset:3", "mine")
    before = dict(tab.storage)
    tab.act("go:workshop").tap("use-edition:try:greed-thicket").tap("trial:compare:0")
    assert [rules(side.setup) for side in tab.screen.sides] == [THICKET, QUICK]
    tab.tap("preset:1").tap("choose-edition:mine")
    assert rules(tab.screen.sides[1].setup) == FIRST_FALL
    assert rules(tab.tap("choose-edition:greed-standard").screen.sides[1].setup) == {}
    tab.act("go:start-screen").tap("open:new-table").tap("choose:game:greed").tap("preset:1")
    assert rules(tab.tap("choose-edition:greed-standard").sheet.form.record) == QUICK
    assert tab.storage == before


def test_the_sample_of_kept_options_and_an_unfinished_board_still_opens():
    sample = Path(__file__).parents[1] / "formats" / "options-1.json"
    tab = Tab(storage=Storage(json.loads(sample.read_text("utf-8"))))
    assert on_shelf(tab, "greed-thicket") == THICKET | {"rounds": 9}
    tab.act("go:editing:mine").tap("symmetry:off").tap("brush:l").tap("paint:b5")
    assert on_shelf(tab, "mine") == QUICK
    assert {"wooden-bow": "b5", "crossbow": "g1"}.items() < tab.match.game.edition.weapons.items()


@pytest.mark.parametrize("damage", ["7", '{"dice": 9}', '{"later": 1}'])
def test_remembered_options_that_cannot_be_read_are_passed_over(damage):
    tab = Tab(storage=Storage({SETTINGS: f'{{"options-greed-thicket":{damage}}}'}))
    assert on_shelf(tab, "greed-thicket") == THICKET


@pytest.mark.parametrize(("game", "edition"), [("castles", FOXES), ("greed", MINE)])
def test_whoever_opens_an_editions_link_meets_normal_bots_with_names(game, edition):
    friend = Tab(sent(editing(game, edition), "mine"))
    assert [seat[:2] for seat in friend.match.seats[1:3]] == [
        ("Bram", "normal"),
        ("Cleo", "normal"),
    ]
    assert "Player 2" not in friend.document.text
