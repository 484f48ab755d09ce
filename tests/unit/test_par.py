"""A deal's par, the calendar, and challenges that carry a game."""

import json
import re
import textwrap
from functools import cache
from pathlib import Path

import pytest

from game.app.daily.calendar import until_next
from game.app.daily.others import packed
from game.app.daily.outcome import Outcome
from game.app.daily.ritual import against_par
from game.app.host import Moment
from game.app.shell.address import new_game_link
from game.core.deal import dealt
from game.core.language import spoken
from game.core.match import Match
from game.core.protocol import CHANCE
from tests.stand_in import Storage, Tab
from tests.support import link, play_on, scripted

FORMATS = Path(__file__).parents[1] / "formats"
QUICK = "?game=greed&seats=human,easy,stag,wolf&dice=2&rounds=3&deal=abc&pace=instant"
TWO_ROUNDS = {"stacks": [{"castle-a": 2}, {"plus": 1, "princess-a": 1}, {"defeat-c": 2}]}


def challenge(tab):
    return tab.tap("open:challenge").tap("copy:challenge").tap("close").copied[-1]


def entries(tab):
    return [one for one in tab.document.values("data-do") if one.startswith("open:side-by-side")]


@cache
def annas_day():
    storage = Storage({"greed-and-glory:settings": '{"name": "Anna <b>"}'})
    tab = play_on(Tab("?pace=instant", storage).tap("play-today:castles"))
    return tab.match, challenge(tab)


def opened(text, storage=None):
    return Tab(text.split()[-1].replace("?", "?pace=instant&"), storage).settle()


def scored(match):
    return f"{match.state.scores[0]} point".replace("-", "−")


def test_par_is_the_game_that_owl_plays_in_your_seat():
    owls = Tab("?game=castles&seats=owl,normal,normal&deal=today&pace=instant").settle().match
    tab = Tab("?pace=instant").tap("play-today:castles").settle()
    assert re.search(
        f"first try counts.*Par, from your seat: Owl .*{scored(owls)}", tab.shell.notice
    )
    assert scored(owls) in tab.tap("move:roll").settle().tap("open:menu").front.text
    tab.tap("close")
    assert re.search(f"Par .{{3}}, {scored(owls)}", play_on(tab).document.text)
    assert "1 day in a row" in tab.document.text
    assert "Next deal in 12 h 0 min" in tab.document.text

    text = tab.tap("open:side-by-side:par").front.text
    assert text.count("Owl rolled") == text.count("You rolled") == 12
    assert tab.reloaded().settle().front.text == text
    assert len(tab.storage.games()) == 1


@pytest.mark.parametrize(
    ("own", "par", "words"),
    [
        ((0, 20), (1, 30), "placed above par"),
        ((2, 30), (1, 20), "placed below par"),
        ((0, 24), (0, 21), "3 above par"),
        ((1, -2), (1, 0.5), "2.5 below par"),
        ((1, 7), (1, 7), "level with par"),
        (None, (3, 0), "placed below par"),
        (None, None, "level with par"),
    ],
)
def test_the_place_counts_before_the_score(own, par, words):
    outcomes = (Outcome(*(one or (3, 0)), "", False, not one) for one in (own, par))
    assert words in against_par(*outcomes)


@pytest.mark.parametrize(
    ("hours", "zone", "words"),
    [(0, 0, "24 h 0 min"), (23.999, 0, "in 1 min"), (20, 5.5, "22 h 30 min"), (2, -3, "1 h 0 min")],
)
def test_the_next_deal_comes_at_the_readers_midnight(hours, zone, words):
    assert until_next(Moment("", 86400 * 20000 + hours * 3600, zone)).endswith(words)


@pytest.mark.parametrize(("first", "name"), [(0, "Mon"), (5, "Sat"), (6, "Sun")])
def test_the_week_begins_as_the_language_has_it(first, name, monkeypatch):
    monkeypatch.setattr(spoken(), "first_weekday", first)
    tab = Tab().tap("open:your-record").tap("open:calendar:castles").act("choose:month:2020-06-01")
    week = re.search(r'class="days">(.*?)<button', tab.page.markup)[1]
    assert re.findall(r">(\w+)<", week)[0] == name
    assert week.count("<span>") == -first % 7  # that month began on a Monday


def test_the_calendar_has_past_days_to_practise_on_and_no_future():
    tab = Tab("?pace=instant").tap("open:your-record").tap("open:calendar:castles")
    days = [one for one in tab.front.values("data-do") if one.startswith("play-day")]
    assert days == [f"play-day:castles:202612{day:02}" for day in range(1, 26)]
    assert "November 2026" in tab.tap("choose:month:2026-11-30").front.text
    tab.tap("choose:month:2026-12-01").tap("play-day:castles:20261224")
    assert (tab.match.deal, tab.screen.sitting.is_first_try) == ("20261224", False)
    assert "for practice" in tab.document.text
    assert "No streak yet" in play_on(tab).document.text
    text = tab.tap("open:challenge").act("sign-as:Bo ").tap("copy:challenge").tap("close").copied[0]
    assert "(practice)" in text
    assert re.search("To beat: Bo .* a practice game", opened(text).document.text)
    own = opened(text, tab.storage)
    assert (own.page.state, own.shell.tries.finished()) == ("over", {})
    assert tab.tap("play-day:castles:20261225").screen.sitting.is_first_try


def test_a_friends_page_replays_the_game_and_shows_it_only_afterwards():
    hers, text = annas_day()
    assert len(text.splitlines()) == 4
    assert not re.search("dice|princess|castle-|roll", text)
    tab = opened(text)
    assert tab.screen.sitting.is_first_try
    assert re.search(f"Anna <b> .*{scored(hers)}s?. This page has replayed", tab.document.text)
    key = next(name for name in tab.storage if ":challenge:" in name).rpartition(":")[2]
    assert "rolled" not in tab.act(f"open:side-by-side:{key}").front.text

    tab = tab.act("close").settle().tap("move:roll").settle()
    tab = play_on(Tab("?pace=instant", tab.storage).tap("play-today:castles").tap("move:plus"))
    text = tab.tap(entries(tab)[1]).front.text
    assert re.search("In round 1 you chose “Drink a Plus.*Anna <b> chose “Stop", text)
    assert text.count("Anna <b> rolled") == 12
    lead = tab.match.state.scores[0] - hers.state.scores[0]
    assert lead and f"Anna <b> did {'worse' if lead > 0 else 'better'}" in tab.document.text


def test_whoever_opens_their_own_link_is_told_that_it_is_their_game():
    tab = play_on(Tab("?pace=instant").tap("play-today:castles"))
    text = opened(challenge(tab), tab.storage).document.text
    assert "holds the very game that you played" in text and "just as well" not in text


def test_whoever_has_finished_the_days_deal_sees_both_games_at_once():
    storage = play_on(Tab("?pace=instant").tap("play-today:castles")).storage
    tab = opened(annas_day()[1], storage)
    assert (tab.page.state, len(entries(tab)), len(storage.games())) == ("over", 2, 1)
    assert "the very same moves" in tab.tap(entries(tab)[1]).front.text


@pytest.mark.parametrize("kind", ["rivals", "edition"])
def test_any_deal_can_carry_its_game(kind):
    match = scripted("castles", edition=TWO_ROUNDS)
    match.deal = "abc"
    ours = play_on(Tab(QUICK if kind == "rivals" else "?pace=instant" + link(match)))
    tab = opened(challenge(ours))
    assert re.search("Your friend .* This page has replayed", tab.document.text)
    assert play_on(tab).moves == ours.moves
    assert len(entries(tab)) == 2


def test_a_pasted_message_may_be_wrapped():
    lines = textwrap.wrap(annas_day()[1], 50, break_on_hyphens=False)
    tab = Tab("?pace=instant").tap("open:import")
    tab.app.import_file("\n".join(lines).encode())
    assert "has replayed" in tab.settle().document.text


def unfinished(text):
    match = Match(annas_day()[0].record)
    match.rewind(100)
    return new_game_link("", match.record, beat=packed(match))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-9],
        lambda text: text.partition("&beat=")[0] + "&beat=%F0%9F%8E%B2",
        lambda text: re.sub(r"dealsum=\w+&(.*)20261225", r"\g<1>20261224", text),
        unfinished,
    ],
)
def test_a_game_that_does_not_replay_is_left_out_and_the_deal_is_played(spoil):
    tab = opened(spoil(annas_day()[1]))
    assert tab.page.state == "turn"
    assert "so it is left out" in tab.document.text
    assert not any(":challenge:" in name for name in tab.storage)


def test_a_score_won_by_steering_the_bots_is_not_confirmed():
    match = Match(annas_day()[0].record._replace(moves=()))
    while (actor := match.state.to_act) is not None:
        legal = match.game.legal_moves(match.state)
        match.play(dealt(match, match.deal) if actor == CHANCE else legal[0])
    tab = opened(new_game_link("", match.record, beat=packed(match)))
    assert "proves nothing" in tab.document.text
    assert "not confirmed" in play_on(tab).document.text


def test_without_a_deal_the_parameter_is_still_passed_over():
    for address in ("?beat=1", "?game=castles&beat=1"):
        tab = Tab(address).settle()
        assert not tab.shell.notice
        assert not any(":challenge:" in name for name in tab.storage)


def test_the_samples_open():
    assert "Anna came" in opened((FORMATS / "challenge-1.txt").read_text("utf-8")).document.text
    storage = Storage(json.loads((FORMATS / "challenges-1.json").read_text("utf-8")))
    assert "Anna came" in Tab("", storage).tap("play-today:castles").settle().document.text
