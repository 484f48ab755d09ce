"""The start of a game, the passing of the turn and the ending, as a person meets them."""

from itertools import groupby

import pytest

from game.registry import GAMES
from tests.stand_in import Tab
from tests.support import FIRST_FALL, OPENING, finished, link, scripted


def options(tab):
    game = GAMES["greed"]
    chosen = tab.match.options
    return {name: value for name, value in chosen.items() if value != game.options[name][0]}


def test_play_starts_first_fall_and_classic_does_not_replace_it():
    tab = Tab()
    assert "First Fall (house rule)" in tab.document.text
    assert options(tab.tap("play:greed").tap("skip-guide")) == FIRST_FALL
    assert options(tab.tap("go:start-screen").tap("play-preset:greed:1")) == {}
    assert options(tab.tap("go:start-screen").tap("play:greed")) == FIRST_FALL


def test_a_remembered_set_up_is_kept_and_the_other_way_has_its_players():
    tab = Tab().tap("open:setup:greed").tap("preset:1").tap("player:1:expert").tap("close")
    assert options(tab.tap("play:greed").tap("skip-guide")) == {}
    assert options(tab.tap("go:start-screen").tap("play-preset:greed:0")) == FIRST_FALL
    assert tab.match.seats[1].bot == "expert"


@pytest.mark.parametrize(
    ("game", "bots"), [("castles", {2: 1, 3: 0, 4: 0, 5: 0, 6: 0}), ("greed", {2: 2, 3: 1, 4: 0})]
)
def test_two_taps_seat_a_family_and_leave_the_usual_set_up_alone(game, bots):
    tab = Tab().tap(f"open:setup:{game}").tap("player:1:expert").tap("close")
    usual = tab.shell.settings.setup(game)
    offered = [one for one in tab.tap("open:family").front.values("data-do") if game in one]
    assert offered == [f"play-together:{game}:{people}" for people in bots]
    for people, count in bots.items():
        tab.tap(f"play-together:{game}:{people}").settle()
        assert [seat.bot for seat in tab.match.seats] == [None] * people + ["easy"] * count
        assert (tab.page.state, "Over to Fox" in tab.document.text) == ("turn", True)
        tab.back().tap("open:family")
    assert tab.shell.settings.setup(game) == usual


@pytest.mark.parametrize("change", ["player:1:human", "choose-edition:greed-wildwood"])
def test_minutes_are_promised_only_for_a_table_that_was_timed(change):
    tab = Tab().tap("open:setup:greed")
    assert "minutes" in tab.front.text
    assert "minute" not in tab.tap(change).front.text
    assert "minute" not in tab.tap("close").document.text.partition("Mask of Greed")[2]


def test_the_turn_is_handed_over_only_among_several_people():
    alone = Tab(link(scripted("castles", OPENING)))
    assert "Over to" not in alone.document.text
    tab = Tab(link(scripted("castles", OPENING + " roll dice:3,4", people=(0, 1))))
    assert tab.document.by_id("table")["data-colour"] == "0"
    tab.tap("move:stop").settle()
    assert tab.document.by_id("table")["data-colour"] == "1"
    assert "Over to Player 2" in tab.document.text


def at_the_end(game, **setup):
    """A tab on a finished game whose last move is played again, and the pages that it shows."""
    match, pages = finished(game, **setup), []
    tab = Tab(link(match), on_paint=lambda tab: pages.append((tab.page.state, tab.document)))
    flow = tab.screen.flow
    flow.rewind(len(match.moves) - 1)
    pages.clear()
    flow.play(match.moves[-1])
    return tab, pages


@pytest.mark.parametrize(("game", "setup"), [("castles", {}), ("greed", FIRST_FALL)])
def test_the_score_counts_up_by_kind_before_the_winner_is_revealed(game, setup):
    tab, pages = at_the_end(game, **setup)
    table = tab.settle().screen
    kinds = table.view.tally(table.frame())
    *before, (state, last) = pages
    counts = [id_ for _, page in before for id_ in page.values("id") if id_.startswith("counting")]
    assert [id_ for id_, _ in groupby(counts)] == [f"counting-{n}" for n in range(len(kinds) + 1)]
    assert all(state == "busy" and "winner" not in page.values("id") for state, page in before)
    assert state == "over"
    assert "winner" in last.values("id")
    totals = [sum(points) for points in zip(*(kind.points for kind in kinds), strict=True)]
    assert totals == list(table.sitting.match.game.standing(table.sitting.match.state))


def test_the_count_can_be_skipped_and_is_not_repeated():
    tab, pages = at_the_end("castles")
    while tab.screen.flow.counted is None:
        tab.tick()
    tab.tap("skip").settle()
    assert not any("counting-1" in page.values("id") for _, page in pages)
    assert tab.page.state == tab.reloaded().page.state == "over"


def test_a_board_brings_its_own_rules_and_leaves_chosen_ones_with_theirs():
    tab = Tab().tap("open:setup:greed").tap("choose-edition:greed-wildwood")
    assert tab.sheet.form.record.options["rounds"] != FIRST_FALL["rounds"]
    assert options(tab.tap("choose-edition:greed-standard").tap("start")) == FIRST_FALL
    tab.act("go:start-screen").tap("open:setup:greed").tap("preset:1")
    tab.tap("choose-edition:greed-wildwood")
    assert options(tab.tap("choose-edition:greed-standard").tap("start")) == {}
    tab.act("go:start-screen").tap("open:setup:greed").tap("choose-edition:greed-wildwood")
    assert options(tab.tap("start"))["rounds"] == 25
    assert "Open as a page" not in tab.tap("open:rules:greed").front.text
