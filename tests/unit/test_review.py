"""The review on the page: its moments, what waits for its work, and the lesson."""

from itertools import pairwise

import pytest

from game.app.review.panels import FAULTLESS, NO_SWING, WORKING
from game.coach.grade import WORDS
from game.coach.turning import LEAST_RISE, UNSURE
from game.core.words import percent
from tests.stand_in import Tab
from tests.support import OPENING, QUICK, finished, link, play_out, reach, scripted

SHORT = {"stacks": [{"princess-rose": 2}, {"castle-rose": 2}, {"defeat-troll": 2}]}
TWELVE = f"{OPENING} roll dice:6,6"
BLUNDERS = f"{TWELVE} roll dice:5,5 plus stop roll dice:6,6 roll dice:1,1"


def review_of(match):
    return Tab("?pace=instant" + link(match)).tap("replay").settle()


def blundered(**setup):
    return finished("castles", moves=BLUNDERS, edition=SHORT, **setup)


def swings_in(tab):
    return tab.shell.recall("review", None).swings


def offered(tab, *verbs):
    return [one for one in tab.document.values("data-do") if one.partition(":")[0] in verbs]


def answer(tab, move):
    return tab.act(f"move:{move}").settle().document.values("data-verdict")[0]


@pytest.mark.parametrize(
    ("game", "setup"),
    [
        ("castles", {"edition": SHORT, "seats": 6, "people": (4,)}),
        ("castles", {"edition": SHORT, "people": (0, 2)}),
        ("castles", {"edition": SHORT, "people": ()}),
        ("greed", QUICK),
    ],
)
def test_it_leads_with_the_three_biggest_swings_and_a_tap_shows_each(game, setup):
    def is_wanted(state):
        return state.winners and (game == "castles" or not state.tiles[0])  # with a knock-out

    match = reach(game, is_wanted, **setup)
    tab = review_of(match)
    swings, chances = swings_in(tab), tab.screen.review.chances
    seats, actions = match.people or match.state.winners, offered(tab, "relive", "mistake")
    assert len(swings) == len(actions) == 3
    assert all(one.moment.end <= later.moment.start for one, later in pairwise(swings))
    for action, (moment, seat, mistake) in zip(actions, swings, strict=True):
        true = chances[moment.start][seat], chances[moment.end][seat]
        assert seat in seats and 0 < moment.before < 1
        then = match.steps[moment.end].state
        is_settled = then.winners or tab.screen.view.is_out(then, seat)
        assert is_settled or 0 < moment.after < 1
        assert (moment.before, moment.after) == pytest.approx(true, abs=UNSURE + 1e-9)
        assert f"{percent(moment.before)} → {percent(moment.after)}" in tab.document.text
        assert moment.story in tab.document.text and moment.size > LEAST_RISE
        assert tab.tap(action).settle().screen.index == (mistake.index if mistake else moment.end)
        assert tab.screen.frame().marked == (mistake.better if mistake else "")
    if game == "castles":  # where a roll is a moment by itself
        rolls = {n - 1 for n, move in enumerate(match.moves) if move.startswith("dice")}
        untold = rolls - {one.moment.start for one in swings}
        most = max(abs(chances[n + 2][s] - chances[n][s]) for n in untold for s in seats)
        assert most <= min(one.moment.size for one in swings) + 2 * UNSURE


def test_a_mistake_that_mattered_is_one_tap_from_its_position_and_the_better_move():
    tab = review_of(finished("castles", moves=f"{TWELVE} roll dice:1,1 stop", edition=SHORT))
    assert "You rolled 12, then 2. Better: Stop on 12." in tab.document.text
    tab.tap("mistake:5").settle()
    assert (tab.screen.index, tab.screen.frame().marked) == (5, "stop")
    assert offered(tab, "learn")


def test_a_game_in_which_nothing_mattered_says_so():
    stacks = [{"princess-rose": 1}, {"castle-sun": 1}, {"defeat-troll": 1}]
    points = dict.fromkeys(("princess", "castle", "defeat"), 0)
    tab = review_of(finished("castles", edition={"stacks": stacks, "hand": {}, "points": points}))
    assert NO_SWING in tab.document.text and not offered(tab, "relive", "mistake", "learn")


@pytest.mark.parametrize("people", [(0,), ()])
def test_there_is_no_lesson_without_a_persons_mistake(people):
    *_, match = play_out(scripted("castles", edition=SHORT, people=people), 0, "expert")
    tab = review_of(match)
    assert not offered(tab, "learn", "mistake")
    assert (FAULTLESS in tab.document.text) == bool(people)


def test_nothing_looks_final_while_it_is_worked_out_and_the_accounting_takes_a_tap():
    def has_grades(tab):
        return any(word in tab.document.text for word in (*WORDS, "Own choices"))

    tab = review_of(blundered())
    assert not has_grades(tab) and has_grades(tab.tap("choose:panel:accounting"))
    tab, paintings = tab.reloaded(), 0
    while WORKING in tab.document.text:
        assert not has_grades(tab) and not offered(tab, "relive", "mistake", "learn", "choose")
        paintings += 1
        tab.tick()
    assert paintings > 1 and has_grades(tab) and tab.screen.review.progress == 1
    assert offered(tab.act("escape"), "learn")


@pytest.mark.parametrize("people", [(0,), (0, 1)])
def test_a_lesson_asks_each_mistake_and_leads_back_to_the_same_review_again_and_again(people):
    tab = review_of(blundered(people=people))
    review, page, saves = tab.screen.review, tab.page.markup, tab.storage.games()
    mistakes = [one for seat in people for one in review.mistakes(seat)[:3]]
    assert len(mistakes) > len(people)
    for _ in range(2):
        entry = tab.history.index
        tab.tap("learn")
        for number, mistake in enumerate(mistakes, 1):
            assert f"Mistake {number} of {len(mistakes)}" in tab.reloaded().document.text
            assert answer(tab, mistake.played) == "wrong"
            assert answer(tab.tap("answer-again"), mistake.better) == "right"
            tab.tap(tab.document.by_id("onward")["data-do"])
        assert (tab.page.markup, tab.history.index) == (page, entry)
    assert tab.tap("learn").back().page.markup == page
    assert tab.storage.games() == saves


def test_the_kept_review_is_not_shown_for_another_game():
    tab = review_of(blundered())
    first, other = tab.screen.review, finished("castles", edition=SHORT)
    tab.act("open:import").act(f"paste:{link(other)}").tap("open-pasted").settle().tap("replay")
    assert WORKING in tab.document.text
    assert tab.settle().screen.review is not first
    assert len(tab.screen.review.chances) == len(other.steps)
