"""Back and Escape undo the topmost thing only, Forward redoes it, and no step is dead."""

import random

import pytest

from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.places import Where
from tests.stand_in import Storage, Tab
from tests.support import OPENING, link, scripted

GAME = "?pace=instant" + link(scripted("castles", f"{OPENING} roll dice:4,4", people=range(3)))


def blocked():
    storage = Storage()
    storage.full = True
    return storage


@pytest.fixture(params=[Storage, blocked])
def storage(request):
    return request.param()


def test_back_retraces_the_screens_and_forward_redoes_them(storage):
    tab = Tab(storage=storage)
    places = [tab.shell.where]
    for action in ("play:castles", "go:start-screen", "play-today:greed", "go:start-screen"):
        places.append(tab.tap(action).shell.where)
    assert [tab.back().shell.where for _ in places[1:]] == places[-2::-1]
    assert [tab.forward().shell.where for _ in places[1:]] == places[1:]


@pytest.mark.parametrize("undo", [Tab.back, lambda t: t.act("escape"), lambda t: t.act("close")])
@pytest.mark.parametrize(
    ("url", "way"),
    [
        ("", ["open:rules:greed"]),
        ("", ["open:setup:castles"]),
        ("", ["go:saved-games:0"]),
        (GAME, ["open:rules:castles"]),
        (GAME, ["inspect:1"]),
        (GAME, ["open:menu", "open:share"]),
        (GAME, ["open:menu", "replay"]),
    ],
)
def test_only_the_topmost_thing_is_undone(storage, url, way, undo):
    tab = Tab(url, storage)
    beneath = tab.shell.where
    for action in way:
        tab.tap(action)
    topmost = tab.shell.where
    assert (undo(tab).shell.where, tab.history.index) == (beneath, 0)
    assert tab.forward().shell.where == topmost


def test_a_reload_keeps_the_place_and_the_way_back():
    tab = (
        Tab()
        .tap("play:greed")
        .tap("skip-guide")
        .tap("open:menu")
        .tap("replay")
        .tap("open:rules:greed")
        .reloaded()
    )
    id_ = tab.screen.place.subject
    assert tab.shell.where == Where(at.REPLAY(id_), at.RULES("greed"))
    assert tab.act("escape").shell.where == Where(at.REPLAY(id_))
    assert tab.reloaded().act("escape").shell.where == Where(at.PLAYING(id_))
    assert (tab.reloaded().back().shell.where, tab.history.index) == (Where(at.START), 0)


def test_a_set_up_gives_way_to_its_game():
    tab = Tab().tap("open:setup:greed").tap("start")
    assert tab.back().shell.where == Where(at.START)


def test_two_quick_escapes_close_two_things_and_no_more():
    tab = Tab(GAME).tap("open:menu").tap("replay").tap("open:menu")
    for _ in range(3):
        tab.app.act(do.Escape())  # before the browser has taken the first step back
    assert (tab.deliver_steps().history.index, tab.page.state) == (0, "turn")


def test_a_game_that_a_reload_has_lost_is_stepped_over():
    tab = (
        Tab(storage=blocked())
        .tap("play:greed")
        .tap("skip-guide")
        .tap("open:menu")
        .tap("replay")
        .reloaded()
    )
    assert (tab.shell.where, tab.history.index) == (Where(at.START), 0)
    assert "could not be saved" in tab.document.text


def test_a_linked_game_that_a_reload_has_lost_begins_again():
    tab = Tab(GAME, blocked()).tap("move:stop").tap("open:menu").reloaded()
    assert (tab.page.state, tab.moves[-1], tab.history.index) == ("turn", "dice:4,4", 0)
    assert "has begun again" in tab.document.text


def test_a_deleted_game_is_stepped_over():
    tab = Tab().tap("play:greed").tap("skip-guide").tap("go:start-screen")
    (id_,) = tab.shell.saves.ids()
    tab.tap(f"open:confirm-delete:{id_}").tap("confirm")
    assert "deleted already" in tab.forward().document.text
    assert (tab.back().history.index, tab.storage.games()) == (0, [])
    assert "it was deleted" in tab.document.text


def test_an_embed_adds_nothing_to_its_posts_history():
    tab = Tab(GAME, embedded=True)
    for action in ("open:menu", "replay", "close", "inspect:0", "close", "go:start-screen"):
        tab.tap(action)
    assert len(tab.tap("play:greed").tap("skip-guide").history.entries) == 1


@pytest.mark.parametrize("seed", range(4))
def test_no_step_is_dead_after_any_wandering(storage, seed):
    rng, tab = random.Random(seed), Tab("?pace=instant", storage)
    moving = ("go:", "open:", "close", "play:", "start", "replay", "branch", "inspect")
    for _ in range(60):
        if tab.history.index and rng.random() < 0.2:
            tab.back()
        else:
            tab.tap(rng.choice([a for a in tab.front.values("data-do") if a.startswith(moving)]))
    while tab.history.index:
        before = tab.shell.where
        assert tab.back().shell.where != before
