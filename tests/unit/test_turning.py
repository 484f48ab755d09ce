"""The result's turning point: what it says, where it leads, and when there is none."""

import re

import pytest

from game.coach import turning
from game.core.thought import finish
from game.registry import mind_of, view_of
from game.ui.markup import group
from game.ui.view import Frame
from tests.greed_games import text
from tests.stand_in import Tab
from tests.support import FIRST_FALL, QUICK, finished, link, play_out, reach, scripted
from tests.workshop import FOXES

# One round, in which only the princess scores. Whoever rolls highest takes her and wins.
DUEL_OF_DICE = {"stacks": [{"princess-a": 1}, {"defeat-a": 1}, {"defeat-b": 1}], "hand": {}}
DEALT = "card:princess-a card:defeat-a card:defeat-b"


def moment_of(match):
    frame = Frame(match, len(match.moves))
    return finish(turning.turning_point(frame, view_of(match.game), mind_of(match.game)))


def test_the_one_roll_that_won_a_game_is_named():
    rolls = "roll dice:5,6 stop roll dice:1,1 stop roll dice:6,6 stop"
    moves = f"{DEALT} {rolls} take:princess-a take:defeat-a"
    tab = Tab(link(scripted("castles", moves, edition=DUEL_OF_DICE))).settle()
    story = "The key moment came in round 1. Cleo rolled 12. Cleo’s chance of winning rose from "
    assert story in tab.document.text
    assert tab.document.values("href").count("#d6-6") == 2


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("game", "setup"),
    [("castles", {"edition": FOXES}), ("greed", FIRST_FALL), ("greed", QUICK | {"people": ()})],
)
def test_it_is_true_of_the_game_and_no_whole_duel_or_roll_did_more(game, setup, seed):
    *_, match = play_out(scripted(game, **setup), seed)
    moment, mind, moves = moment_of(match), mind_of(match.game), match.moves

    def chance(index):
        chances = finish(mind.chances(match.steps[index].state))
        return sum(chances[seat] for seat in match.state.winners)

    low, high = map(int, re.search(r"from (\d+)% to (\d+)%", moment.story).groups())
    assert 0 < low < high
    assert (low, high) == pytest.approx(
        (100 * chance(moment.start), 100 * chance(moment.end)), abs=1.01
    )
    assert not re.search(r"\b[a-k]\d", moment.story), "It names a tile."
    verbs = "".join({"duel": "A", "dice": "x"}.get(move[:4], move[0]) for move in moves)
    deeds = list(re.finditer("rx" if game == "castles" else "rxm|Adx+", verbs))
    assert len(deeds) > 3
    most = max(chance(deed.end()) - chance(deed.start()) for deed in deeds)
    assert moment.after - moment.before >= most - 1e-9


def test_a_tap_acts_it_out_and_back_returns_without_a_wait():
    match, seen = finished("greed", **QUICK), []
    moment, tab = moment_of(match), Tab(link(match)).settle()
    tab.on_paint = lambda tab: seen.append((tab.page.state, tab.screen.frame()))
    assert tab.tap("watch").screen.index == moment.start
    assert tab.settle().screen.index == moment.end
    assert {state for state, _ in seen} == {"over"}
    assert any(frame.beat for _, frame in seen)
    assert tab.tap("watch").screen.index == moment.start
    again = tab.reloaded().settle()
    assert (again.screen.index, again.document.text) == (moment.end, tab.settle().document.text)
    assert "Key moments" in tab.tap("choose:moment:").settle().document.text
    assert "The key moment came in round" in tab.back().document.text


@pytest.mark.parametrize("query", ["", "?pace=instant"])
def test_a_pick_is_pictured_by_its_cards_and_watched_within_its_round(query, monkeypatch):
    match = finished("castles")
    end = next(n for n, step in enumerate(match.steps) if step.state.round == 2)

    def last_pick(*_):
        yield
        return turning.Moment(end - 1, end, "", 0, 1)

    monkeypatch.setattr(turning, "turning_point", last_pick)
    tab = Tab(query + link(match)).settle()
    assert match.moves[end - 1].replace("take:", "#card-") in tab.document.values("href")
    assert "Round 1 of" in tab.tap("watch").settle().document.text


def test_a_stop_that_throws_the_game_away_is_not_put_down_to_the_next_pick():
    rolls = "roll dice:1,2 stop roll dice:1,1 stop roll dice:1,1 stop"
    moves = f"{DEALT} {rolls} take:princess-a take:defeat-a"
    story = moment_of(scripted("castles", moves, edition=DUEL_OF_DICE)).story
    assert story.startswith("Cleo rolled 2 and stopped.")


def test_a_duel_is_pictured_with_the_totals_that_are_told():
    *_, match = play_out(scripted("greed", **FIRST_FALL), 3)
    moment = moment_of(match)
    pictured = text(group(view_of(match.game).glimpse(Frame(match, moment.end))))
    told = re.search(r"(\d+)–(\d+)", moment.story).groups()
    assert sorted(re.findall(r"\d+", pictured)) == sorted(told)


def test_it_is_not_told_before_the_winner_nor_of_the_game_before():
    tab = Tab(link(finished("castles"))).settle()
    pages = []
    tab.on_paint = lambda tab: pages.append(tab.document)
    tab.tap("rematch")
    while tab.settle().page.state != "over":
        tab.tap("move:" + tab.screen.flow.offered[-1])
    assert any("counting-1" in page.values("id") for page in pages)
    assert all("winner" in page.values("id") for page in pages if "key moment came" in page.text)
    assert tab.tap("watch").screen.index == moment_of(tab.match).start


def test_a_shared_win_counts_the_winners_together():
    match = reach("greed", lambda state: len(state.winners) == 2, dice=2, rounds=6)
    assert "The winners’ chances, taken together, rose" in moment_of(match).story


def test_a_win_that_everybody_shares_has_none():
    match = reach("greed", lambda state: len(state.winners) == 4, rounds=1)
    tab = Tab(link(match)).settle()
    assert "No single moment" in tab.document.text
    assert "watch" not in tab.document.values("data-do")


def test_only_the_end_of_a_very_long_game_is_searched(monkeypatch):
    match = finished("greed", **FIRST_FALL)
    for length in range(100, 110):  # wherever in a turn that begins
        monkeypatch.setattr(turning, "SEARCHED", length)
        assert moment_of(match).start > len(match.moves) - length - 20


class Offline(Tab):
    is_online = False

    def load(self, download, then):
        then(self.is_online)


def test_a_lost_coach_is_said_and_tried_again():
    tab = Offline(link(finished("castles"))).settle()
    assert (tab.page.state, "could not be loaded" in tab.document.text) == ("over", True)
    tab.is_online = True
    assert "The key moment came in round" in tab.tap("watch").settle().document.text


def test_a_seats_verdict_is_a_tap_from_the_result():
    match = finished("greed", **QUICK)
    loser = next(seat for seat in range(4) if seat not in match.state.winners)
    tab = Tab(link(match)).settle()
    assert "The last one standing." in tab.document.text
    assert "Knocked out in round" in tab.tap(f"inspect:{loser}").front.text
