"""The rivals in seats and records, and their ladder."""

import json
from pathlib import Path

import pytest

from game.cli import main
from game.core.reading import read_record
from game.core.record import write_record
from game.core.seats import emblems_of
from game.registry import GAMES
from tests.stand_in import Storage, Tab
from tests.support import link, play_on, record_bytes, scripted

FORMATS = Path(__file__).parents[1] / "formats"
SIX = ["stag", "bear", "wolf", "fox", "raven", "owl"]
# The first seat rolls first, and wins by taking the castle, since ties go to the earlier roll.
ONE_PRIZE = {"stacks": [{"castle-a": 1}, {"defeat-b": 1}, {"defeat-c": 1}], "hand": {}}
ALL_ALIKE = {"stacks": [{"castle-a": 1}] * 3, "hand": {}}


def bots(tab):
    return [seat.bot for seat in tab.match.seats]


def with_results(*results, game="castles"):
    entries = (json.dumps({"game": game, "time": n} | one) for n, one in enumerate(results))
    return Storage({f"greed-and-glory:played:{n}": text for n, text in enumerate(entries)})


def with_deck(edition, **first_seat):
    """Play begins a game of one round, against the first rival."""
    seats = [first_seat, {"name": "Stag", "bot": "stag"}, {"name": "Cleo", "bot": "stag"}]
    setup = {"format": 2, "game": "castles", "edition": edition, "seats": seats}
    return Storage({"greed-and-glory:settings": json.dumps({"setup-castles": setup})})


def win(tab):
    for _ in range(50):
        if play_on(tab).match.state.winners == (0,):
            return tab
        assert "Next: " not in tab.document.text
        tab.tap("rematch")
    raise AssertionError("Never won.")


def test_an_address_seats_rivals_under_their_names_and_emblems():
    tab = Tab("?game=castles&seats=human,FOX,owl,owl,expert")
    assert bots(tab) == [None, "fox", "owl", "owl", "expert"]
    assert [seat.name for seat in tab.match.seats][1:4] == ["Fox", "Owl", "Dara"]
    emblems = emblems_of(tab.match.seats)
    assert emblems[1:3] == ("fox", "owl")
    assert len(set(emblems)) == 5
    assert bots(tab.reloaded()) == bots(tab)
    assert "plays like Owl" in tab.act("inspect:3").front.text
    assert "or owl, not cat" in Tab("?game=castles&seats=human,cat,owl").document.text


@pytest.mark.parametrize("rival", SIX)
def test_a_record_names_a_level_that_an_older_release_knows(rival):
    record = Tab(f"?game=castles&seats=human,{rival},{rival}").match.record
    written = json.loads(text := write_record(record))
    assert written["format"] == 1
    assert written["seats"][1]["bot"] in ("easy", "normal", "expert")
    assert read_record(text.encode(), GAMES).seats == record.seats


@pytest.mark.parametrize(
    ("seat", "bot"),
    [
        ({"bot": " Owl "}, "owl"),
        ({"bot": "normal", "rival": "Fox"}, "fox"),
        ({"bot": "easy", "rival": "fox"}, "easy"),  # an older release has changed the level
        ({"rival": "fox"}, None),
        ({"rival": ["cat"]}, None),
        ({"bot": "easy", "rival": 7}, "easy"),
    ],
)
def test_a_rival_counts_only_beside_its_level(seat, bot):
    assert read_record(record_bytes(seats=[seat, {}, {}]), GAMES).seats[0].bot == bot


def test_simulate_takes_the_rivals(capsys):
    command = ["simulate", "castles", "--seats", ",".join(SIX), "--games", "1", "--jobs", "1"]
    assert main([*command, "--json"]) == 0
    assert sum(json.loads(capsys.readouterr().out)["wins"]) == pytest.approx(1)


def test_a_table_with_friends_keeps_its_rival():
    tab = Tab("?game=castles&seats=human,friend,fox&pace=instant").settle()
    assert bots(tab.reloaded().settle()) == [None, None, "fox"]


@pytest.mark.parametrize(
    ("results", "table"),
    [
        ([], ["stag", "stag"]),
        ([{"level": "random", "won": True}, {"level": "expert", "won": False}], ["stag", "stag"]),
        ([{"level": "easy", "won": True}], ["wolf", "bear"]),
        ([{"level": "normal", "won": True}, {"level": "easy", "won": True}], ["fox", "wolf"]),
        ([{"level": "expert", "won": True}], ["owl", "raven"]),
        ([{"level": "expert", "rival": "raven", "won": True}], ["owl", "raven"]),
        ([{"level": "easy", "rival": "bear", "won": True, "climbs": False}], ["stag", "stag"]),
        ([{"level": "easy", "rival": "dragon", "won": True}], ["wolf", "bear"]),
    ],
)
def test_play_leads_past_the_strongest_bot_that_was_beaten(results, table):
    tab = Tab("", with_results(*results))
    assert f"against {table[0].title()}" in tab.document.text
    assert tab.storage.writes == 0
    assert bots(tab.tap("play:castles")) == [None, *table]
    assert bots(Tab("", tab.storage).tap("play:greed").tap("skip-guide"))[1:] == ["stag"] * 3


def test_beating_each_rival_is_an_occasion_that_leads_to_the_next():
    tab = Tab("?pace=instant", with_deck(ONE_PRIZE, name="Zoë")).tap("play:castles")
    for rival, following in zip(SIX, [*SIX[1:], None], strict=True):
        assert bots(tab)[1] == rival
        assert f"Zoë beats {rival.title()}!" in win(tab).document.text
        assert f"against {(following or rival).title()}" in Tab("", tab.storage).document.text
        if following:
            tab.tap(f"face:{following}")
    assert "Next: " not in tab.document.text
    assert "top of the ladder" in tab.document.text
    assert "the whole ladder" in tab.tap("open:ladder:castles").front.text
    assert tab.front.text.count("Beaten") == 6

    other = Tab()
    other.app.import_file(tab.act("back-up").downloads[0].encode())
    assert other.shell.journal.climbed("castles") == 6
    assert "Against Owl" in other.tap("open:your-record").front.text
    assert other.tap("open:confirm-reset").tap("confirm").shell.journal.climbed("castles") == 0


def test_a_win_that_is_shared_with_the_rival_does_not_beat_it():
    tab = play_on(Tab("?pace=instant", with_deck(ALL_ALIKE)).tap("play:castles"))
    assert "share the win" in tab.document.text
    assert "Next: " not in tab.document.text
    assert tab.shell.journal.played()[0].won
    assert tab.shell.journal.climbed("castles") == 0


def test_a_larger_table_climbs_too():
    tab = Tab("?pace=instant", with_deck(ONE_PRIZE)).tap("open:setup:castles").tap("add-seat")
    assert "You beat Stag!" in win(tab.tap("start")).document.text
    assert bots(Tab("", tab.storage).tap("play:castles")) == [None, "bear", "stag", "stag"]
    assert bots(tab.tap("face:bear")) == [None, "bear", "stag", "stag"]


@pytest.mark.parametrize(("deal", "climbed"), [("", 3), ("abcd", 0)])
def test_a_win_against_a_level_counts_unless_it_is_a_deal(deal, climbed):
    match = scripted("castles", edition=ONE_PRIZE)
    match.deal = deal
    tab = Tab("?pace=instant" + link(match))
    tab = play_on(tab) if deal else win(tab)
    assert tab.shell.journal.played()[-1].won
    assert tab.shell.journal.climbed("castles") == climbed


def test_nothing_is_locked_and_play_stays_with_the_next_rival():
    tab = Tab("", with_results({"level": "normal", "won": True})).tap("open:ladder:castles")
    assert (tab.front.text.count("Passed"), tab.front.text.count("Beaten")) == (3, 0)
    assert bots(tab.tap("face:owl")) == [None, "owl", "raven"]
    assert "against Fox" in tab.act("go:start-screen").document.text


def test_a_chosen_set_up_stays_until_a_lone_person_returns_to_the_ladder():
    tab = Tab("", with_results({"level": "easy", "rival": "stag", "won": True}))
    tab.tap("open:setup:castles")
    tab.act("name:0:Zoë").tap("player:1:expert").tap("close")
    assert bots(tab.tap("play:castles")) == [None, "expert", "stag"]
    tab.act("go:start-screen").tap("open:ladder:castles").tap("face:wolf")
    assert tab.match.seats[0].name == "Zoë"
    assert bots(tab.act("go:start-screen").tap("play:castles")) == [None, "bear", "stag"]

    tab.act("go:start-screen").tap("open:setup:castles").tap("player:2:human")
    tab.tap("open:ladder:castles").tap("face:wolf")
    assert bots(tab.act("go:start-screen").tap("play:castles")) == [None, "bear", None]


def test_in_the_set_up_a_rival_goes_with_its_emblem():
    tab = Tab().tap("open:setup:castles").tap("player:2:rival").tap("emblem:2:fox")
    seats = tab.sheet.form.record.seats
    assert [(seat.name, seat.bot) for seat in seats[1:]] == [("Stag", "stag"), ("Fox", "fox")]
    seats = tab.tap("player:2:rival").tap("emblem:2:stag").sheet.form.record.seats
    assert [(seat.name, seat.bot) for seat in seats[1:]] == [("Stag", "stag"), ("Cleo", "stag")]
    assert tab.tap("player:2:rival").front.by_id("sheet-do-emblem:2:stag")["aria-pressed"] == "true"
    seats = tab.tap("player:1:easy").tap("player:2:human").sheet.form.record.seats
    assert [seat.name for seat in seats] == ["Player 1", "Bram", "Player 3"]


def test_the_sample_opens():
    storage = Storage(json.loads((FORMATS / "rivals-1.json").read_text("utf-8")))
    tab = Tab("", storage)
    assert tab.shell.journal.climbed("castles") == 2
    assert bots(tab.act("continue")) == [None, "wolf", "bear"]
