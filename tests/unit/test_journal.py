"""Today's deal, and a person's record."""

import json
from pathlib import Path

import pytest

from game.app.daily.streak import streak
from game.app.host import Moment
from game.core.record import write_record
from tests.stand_in import Storage, Tab
from tests.support import link, play_on, scripted

FORMATS = Path(__file__).parents[1] / "formats"
ONE_ROUND = {"stacks": [{"princess-a": 1}, {"castle-b": 1}, {"defeat-c": 1}], "hand": {}}


def short_game(storage, **setup):
    return Tab("?pace=instant" + link(scripted("castles", edition=ONE_ROUND, **setup)), storage)


def streak_of(tab):
    return streak(tab.shell.tries.finished(), tab.moment().day, tab.moment().zone)


def counted(tab):
    return tab.reloaded().shell.journal.played()


def test_the_first_try_counts_has_no_hints_and_outlasts_midnight():
    tab = Tab("?pace=instant").tap("play-today:castles").settle()
    assert "first try counts" in tab.document.text
    assert "without hints" in tab.reloaded().tap("hint").settle().document.text
    moves = list(tab.tap("move:roll").settle().moves)
    assert "Finish your first try" in tab.act("replay").act("branch").document.text
    assert "Today: begun" in tab.tap("go:start-screen").document.text
    assert tab.tap("play-today:castles").moves == moves

    practice = Tab("?game=castles&deal=today&pace=instant", tab.storage).settle()
    assert "waits in Saved games" in practice.document.text
    assert practice.moves == moves[: len(practice.moves)]
    assert "without hints" in practice.tap("move:roll").settle().tap("hint").settle().document.text

    tab.storage.moment = Moment("20261226", 1_798_250_000, 0)
    assert streak_of(tab) == 0
    play_on(tab).tap("open:challenge").tap("copy:challenge")
    title, result, course, invitation = tab.copied[0].splitlines()
    assert title == "Castles & Potions, the deal of 25 December 2026"
    assert f"with {tab.match.state.scores[0]} point".replace("-", "−") in result
    assert len(course) == 12
    assert "&game=castles&seats=human,normal,normal&deal=20261225&beat=" in invitation
    assert streak_of(tab) == 1
    assert "Every option" in practice.reloaded().settle().tap("hint").settle().document.text
    assert "Today: " not in tab.act("go:start-screen").document.text


def test_dropping_the_first_try_does_not_give_another():
    tab = Tab().tap("play-today:greed")
    tab.act("go:start-screen").tap(f"open:confirm-delete:{tab.shell.saves.ids()[0]}")
    assert "no other try at that deal will count" in tab.front.text
    assert "Today: given up" in tab.tap("confirm").document.text
    assert "for practice" in tab.tap("play-today:greed").document.text
    assert "Every option" in tab.settle().tap("hint").settle().document.text
    tab.act("go:start-screen").tap(f"open:confirm-delete:{tab.shell.saves.ids()[0]}")
    assert "first try" not in tab.front.text


def test_a_copy_of_an_unfinished_first_try_has_no_coach():
    tab = Tab("?pace=instant").tap("play-today:castles").settle()
    start = link(tab.match)
    tab.tap("move:roll").settle()
    copy = Tab(start, tab.storage).settle()
    assert not copy.screen.sitting.is_first_try
    assert "without hints" in copy.act("hint").settle().document.text
    assert "Finish your first try" in copy.act("replay").act("branch").document.text


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("game=greed&deal=today", "other players or rules"),
        ("game=castles&seats=human,easy,easy&deal=today", "other players or rules"),
        ("game=castles&deal=20261201", "another day’s deal"),
    ],
)
def test_a_days_deal_that_does_not_count_says_so(query, words):
    tab = Tab(f"?{query}").settle()
    assert words in tab.document.text
    assert not tab.screen.sitting.is_first_try
    assert not tab.act("move:roll").shell.notice


@pytest.mark.parametrize(("is_touched", "deal"), [(False, "20261226"), (True, "20261225")])
def test_a_post_with_todays_deal_moves_on_unless_a_game_is_under_way(is_touched, deal):
    address = "?game=castles&deal=today&pace=instant"
    tab = Tab(address, embedded=True).settle()
    if is_touched:
        tab.tap("move:roll").settle()
    tab.storage.moment = Moment("20261226", 1_798_290_000, 0)
    assert Tab(address, tab.storage, embedded=True).match.deal == deal


@pytest.mark.parametrize(
    ("days", "today", "zone", "length"),
    [
        ({"1230": 0, "1231": 0}, "20261231", 0, 2),
        ({"1230": 0, "1231": 0}, "20270101", 0, 2),
        ({"1230": 0, "1231": 0}, "20270102", 0, 0),
        ({"1201": 0, "1203": 0}, "20261203", 0, 1),
        ({"1201": 0, "1202": 0, "1203": 0}, "20261201", 0, 3),  # the clock was put back
        ({"1201": 0, "1202": 0, "1225": 0}, "20261202", 0, 2),  # it had run ahead
        ({"1201": 0, "1202": 0, "1204": 0}, "20261203", 0, 2),  # a link from further east
        ({"1201": -8, "1203": 11}, "20261203", 11, 2),  # over the date line
        ({"1201": -8}, "20261203", 11, 1),
        ({"1201": 0, "1203": 1}, "20261203", 1, 1),  # summer time is no excuse
    ],
)
def test_the_streak(days, today, zone, length):
    assert streak({f"2026{day}": one for day, one in days.items()}, today, zone) == length


def test_a_game_counts_once_with_its_grade_and_outlasts_its_save():
    tab = short_game(Storage()).settle()
    earlier = dict(tab.storage)
    play_on(tab)
    (game,) = counted(tab)
    assert (game.level, game.won) == ("normal", 0 in tab.match.state.winners)
    assert game.error >= 0
    tab.storage.update(earlier)  # as by restoring an older backup
    tab = play_on(tab.reloaded()).act("go:start-screen").act("open:confirm-clear").tap("confirm")
    assert (tab.storage.games(), counted(tab)) == ([], [game])
    assert "of 1 won" in tab.tap("open:your-record").front.text


def test_grades_show_only_when_all_are_worked_out():
    tab = play_on(play_on(short_game(Storage())).tap("rematch"))
    name = next(name for name in tab.storage if ":played:" in name)
    tab.storage[name] = json.dumps(json.loads(tab.storage[name]) | {"decisions": None})
    tab = Tab("", tab.storage).tap("open:your-record")
    assert "still being worked out" in tab.front.text and "Lately" not in tab.front.text
    assert "Lately" in tab.settle().front.text


def test_only_a_lone_persons_game_that_began_here_counts():
    storage = Storage()
    over = play_on(short_game(Storage())).match
    Tab(link(over), storage)
    over.rewind(4)
    tab = Tab("?pace=instant", storage)
    tab.app.import_file(write_record(over.record).encode())
    play_on(play_on(tab).act("replay").act("seek:5").act("branch"))
    play_on(short_game(storage, people=(0, 1)))
    assert counted(play_on(short_game(storage, people=()))) == []


def test_a_run_of_wins_suggests_the_next_level():
    like = {"stacks": [{"castle-a": 1}] * 3, "hand": {}}  # so that everyone shares the win
    tab = Tab("?pace=instant" + link(scripted("castles", edition=like)))
    for _ in range(2):
        assert "Try expert bots" not in play_on(tab).document.text
        tab.tap("rematch")
    assert "won 3 games in a row" in play_on(tab).document.text
    seats = tab.tap("step-up:expert").match.seats
    assert [seat.bot for seat in seats] == [None, "expert", "expert"]


def test_the_record_is_backed_up_reset_and_restored():
    tab = play_on(short_game(Storage())).act("back-up")
    games, played = tab.storage.games(), counted(tab)
    tab.act("open:your-record").tap("open:confirm-reset").tap("confirm")
    assert (tab.storage.games(), counted(tab.act("close").settle())) == (games, [])
    tab.app.import_file(tab.downloads[0].encode())
    assert tab.shell.journal.played() == played
    assert "Restored your record. Here already: 1 game." in tab.document.text


def test_an_entry_that_storage_refuses_is_marked_and_written_later():
    tab = short_game(Storage())
    tab.storage.full = True
    assert "not saved" in play_on(tab).act("open:your-record").front.text
    tab.storage.full = False
    assert len(counted(tab.act("close"))) == 1


def test_the_sample_opens_and_looking_writes_nothing():
    storage = Storage(json.loads((FORMATS / "journal-1.json").read_text("utf-8")))
    storage["greed-and-glory:played:damaged"] = '{"game": [], "error": 1e999'
    tab = Tab("", storage)
    assert "Today: won" in tab.document.text
    text = tab.tap("open:your-record").settle().front.text
    assert "2 games1 win2 days of deals in a row" in text
    assert storage.writes == 0
