"""The guided first game: its story on every way through it, its offer, and what it leaves."""

import json
import random
from functools import cache
from itertools import groupby

import pytest

from game.app.keeping.settings import SETTINGS
from game.core.match import Match
from game.greed.game import GREED
from game.greed.guide.story import IDEAS, STEPS, meant
from tests.bench.waiting import guided_minutes
from tests.stand_in import Storage, Tab
from tests.support import FIRST_FALL, finished, link, reach, scripted

YOU, BRAM, CLEO, DARA = range(4)
LEARN = "go:guide:greed"
FIRST_RUNG = [None, "stag", "stag", "stag"]


def follow(state, move):
    assert move in GREED.legal_moves(state)
    return GREED.apply(state, move)[0]


@cache
def every_way():
    """For each step: the positions in which it may be asked, with those just after and at last."""
    states, ways = [scripted("greed", **FIRST_FALL).state], []
    for step in STEPS:
        ways.append([])
        for state in states:
            assert state.to_act == YOU
            moves = meant(state, step.cues.split())
            assert moves and set(moves) <= set(GREED.choices(state))
            for move in moves:
                after = last = follow(state, move)
                for cue in step.then.split():
                    assert last.to_act != YOU or cue == "end"
                    last = follow(last, meant(last, [cue])[0])
                ways[-1].append((state, after, last))
        states = list({str(GREED.trace(last)): last for _, _, last in ways[-1]}.values())
    return ways


# What each sentence claims of the position, of the one after the move, and of the next step's.
CLAIMS = {
    "three steps": lambda now, after, last: now.steps == 3,
    "You found a weapon": lambda now, after, last: len(now.held[YOU]) == 1,
    "Bram is in sight": lambda now, after, last: len(last.held[BRAM]) < len(now.held[BRAM]),
    "strikes back": lambda now, after, last: (
        now.duel.attacker == BRAM and last.held[YOU] == now.held[YOU]
    ),
    "Cleo grabbed": lambda now, after, last: (
        now.held[CLEO] >= {"dragon-scythe", "crossbow"} and after.power(YOU) > now.power(YOU)
    ),
    "Ice Spear": lambda now, after, last: "ice-spear" in after.held[CLEO] - now.held[CLEO],
    "Bram again": lambda now, after, last: now.duel.attacker == BRAM and not last.held[BRAM],
    "won your weapon back": lambda now, after, last: set(now.ground) == {"f6", "c9"},
    "One last weapon": lambda now, after, last: len(now.untouched) == 1,
    "Take the last": lambda now, after, last: now.untouched and not after.untouched,
    "one step from it": lambda now, after, last: (
        now.tiles[BRAM] == "g6" and "mask" in now.loot("f6")
    ),
    "Take the Mask": lambda now, after, last: "mask" in after.held[YOU] and not any(after.partners),
    "nothing left to drop": lambda now, after, last: not now.held[BRAM] and not last.tiles[BRAM],
}


def test_every_way_is_legal_and_the_person_wins_alone_with_the_mask():
    for _, _, last in every_way()[-1]:
        assert last.winners == (YOU,) and "mask" in last.held[YOU]
        assert last.power(YOU) > max(last.power(CLEO), last.power(DARA))


@pytest.mark.parametrize("words", CLAIMS)
def test_each_sentence_is_true_on_every_way(words):
    [ways] = [ways for step, ways in zip(STEPS, every_way(), strict=True) if words in step.sentence]
    assert all(CLAIMS[words](*way) for way in ways)


def test_it_brings_one_idea_at_a_time_in_few_words():
    ideas = [idea for idea, _ in groupby(step.idea for step in STEPS)]
    assert ideas == list(IDEAS) == ["Move", "Take", "Attack", "Defend", "Partner", "Mask"]
    assert max(len(step.sentence.split()) for step in STEPS) <= 13


def test_it_takes_about_the_three_minutes_that_it_promises():
    assert "about 3 minutes" in Tab().tap("play:greed").front.text
    assert 2.5 <= guided_minutes() < 3.5


def guide(storage=None, **tab):
    return Tab(storage=storage, **tab).tap("play:greed").tap(LEARN).settle()


def go_on(tab, steps=None, choose=lambda moves: moves[0]):
    for _ in STEPS[:steps]:
        if tab.page.state == "turn":
            tab.tap(f"move:{choose(tab.front.values('data-move'))}").settle()
    return tab


def levels(tab):
    return [seat.bot for seat in tab.match.seats]


@pytest.mark.parametrize("seed", range(4))
def test_each_step_waits_with_its_sentence_and_points_at_a_move_of_its_own(seed):
    tab, choose = guide(), random.Random(seed).choice
    for step in STEPS:
        assert tab.page.state == "turn"
        assert step.sentence in tab.document.text and step.sentence in tab.announced[-1]
        controls = [one for one in tab.document.elements if "data-move" in one]
        assert any("data-marked" in one for one in controls)
        assert {one["data-move"] for one in controls} <= {
            *meant(tab.match.state, step.cues.split())
        }
        go_on(tab, 1, choose)
    assert tab.page.state == "over" and "You win!" in tab.document.text
    assert tab.match.options == scripted("greed", **FIRST_FALL).options
    assert Match(tab.match.record).state.winners == (YOU,)


def test_whatever_is_asked_about_the_steps_move_stays_on_show():
    tab = guide()
    for _ in STEPS:
        topics = {one for one in tab.document.values("data-do") if one.startswith("select:")}
        for topic in sorted(one for one in topics if ":tile:" not in one or one.endswith("f3")):
            for _ in range(2):
                assert tab.act(topic).settle().document.values("data-move")
        go_on(tab.act("dismiss"), 1)


def test_a_stray_tap_leaves_the_sentence():
    tab = go_on(guide(), 1).tap("select:tile:b1")
    assert STEPS[1].sentence in tab.document.text and "note-info" not in tab.document.values("id")


def test_a_learner_has_five_seconds_to_throw():
    tab = go_on(guide(), 4)
    tab.tap(f"move:{tab.front.values('data-move')[0]}")
    while "throw" not in tab.document.values("data-do"):
        tab.tick()
    start = tab.clock
    tab.tick()
    assert tab.clock - start == pytest.approx(5, abs=0.01)


def test_it_leaves_no_save_and_no_record_but_spares_the_tips_that_it_has_taught():
    tab = go_on(guide())
    assert list(tab.storage) == [SETTINGS]
    covered = {step.covers for step in STEPS} - {""}
    assert set(tab.shell.settings.seen) == {"guide:greed", *covered}


@pytest.mark.parametrize("steps", [0, 6, None])
def test_its_end_and_a_skip_lead_to_first_fall_against_the_first_rival(steps):
    tab = go_on(guide(), steps).tap("play-for-real")
    assert tab.shell.where.save_id and not tab.moves and levels(tab) == FIRST_RUNG
    assert tab.match.options == scripted("greed", **FIRST_FALL).options
    assert levels(tab.tap("go:start-screen").tap("play:greed")) == FIRST_RUNG


@pytest.mark.parametrize(
    "setup", [{"format": 1, "game": "greed", "seats": [{}] * 4, "moves": []}, {"format": 9}]
)
def test_a_remembered_set_up_stays(setup):
    tab = guide(Storage({SETTINGS: json.dumps({"setup-greed": setup})})).tap("play-for-real")
    assert levels(tab) == FIRST_RUNG and json.loads(tab.storage[SETTINGS])["setup-greed"] == setup


def test_the_offer_stands_until_it_is_answered():
    tab = Tab().tap("play:greed").tap("close").tap("play:greed").reloaded().tap("skip-guide")
    assert levels(tab) == FIRST_RUNG
    assert tab.back().tap("play:greed").shell.where.save_id
    assert Tab().tap("play:castles").shell.where.save_id


def test_it_is_offered_only_to_somebody_who_has_not_played_greed_here():
    def is_offered(storage):
        return LEARN in Tab(storage=storage).tap("play:greed").front.values("data-do")

    assert is_offered(Tab("?game=greed").storage)
    assert is_offered(Tab(link(finished("castles"))).storage)
    assert not is_offered(Tab(link(reach("greed", lambda state: state.round == 2))).storage)
    played = json.dumps({"game": "greed", "level": "normal", "won": False, "time": 1})
    assert not is_offered(Storage({"greed-and-glory:played:1": played}))


@pytest.mark.parametrize("address", ["", "?game=greed", "?guide=greed", "#guide:greed"])
def test_no_address_starts_or_offers_it(address):
    for url in (address, guide().url):
        tab = Tab(url).settle()
        assert not tab.sheet and tab.screen.place.name != "guide"


def test_how_to_play_leads_to_it_again_and_a_veterans_play_stays_as_it_was():
    tab = Tab(link(finished("greed"))).settle().tap("open:rules:greed").tap(LEARN).settle()
    assert STEPS[0].sentence in tab.document.text
    assert LEARN not in tab.tap("open:rules:greed").front.values("data-do")
    assert "setup-greed" not in tab.storage[SETTINGS]
    tab = go_on(guide()).tap("go:start-screen").tap("open:more").tap("open:rules:greed")
    assert not tab.tap(LEARN).moves
    assert "Learn by playing" not in Tab().act("open:rules:castles").front.text


def test_a_reload_and_forward_carry_on_and_back_leaves():
    tab = go_on(guide(), 5)
    moves = list(tab.moves)
    assert tab.reloaded().settle().moves == moves
    assert tab.back().screen.place == "start-screen" and not tab.sheet
    assert tab.forward().settle().moves == moves
    tab.tap(f"move:{tab.front.values('data-move')[0]}")  # and in the midst of the duel:
    assert go_on(tab.reloaded().settle()).reloaded().settle().page.state == "over"


def test_moves_of_another_script_are_followed_as_far_as_they_fit():
    tab = go_on(guide(), 2)
    url, note = tab.history.entries[-1]
    tab.history.entries[-1] = url, note.replace("dice:3,4", "dice:6,6")
    assert tab.reloaded().settle().moves == tab.moves


def test_hints_and_undo_are_absent_and_the_menu_is_the_settings():
    tab = go_on(guide(), 4)
    moves = list(tab.moves)
    assert not {"hint", "undo"} & set(tab.document.values("data-do"))
    assert tab.tap("open:menu").sheet.place == "settings"
    assert tab.tap("set:tips:off").tap("close").settle().moves == moves
    assert STEPS[4].sentence in tab.document.text


def test_it_is_played_and_offered_once_where_nothing_can_be_stored():
    storage = Storage()
    storage.blocked = True
    tab = go_on(guide(storage))
    assert tab.page.state == "over" and not tab.page.holds_unsaved
    assert levels(tab.tap("go:start-screen").tap("play:greed")) == FIRST_RUNG


def test_play_leads_to_a_game_though_its_download_is_lost():
    class Offline(Tab):
        def load(self, download, then):
            then(False)

    tab = Offline().tap("play:greed").tap(LEARN)
    assert "could not be loaded" in tab.document.text and not tab.storage
    assert tab.tap("go:start-screen").tap("play:greed").tap("skip-guide").page.state == "turn"
