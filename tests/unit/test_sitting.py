"""A match, as each of two devices takes part in it."""

import random

import pytest

from game.app.shell import places as at
from game.app.shell.actions import Go
from game.core.errors import Refusal
from game.core.match import Match
from tests.stand_in import Storage, Tab
from tests.support import FIRST_FALL, OPENING, scripted


def device(match, seat, pace="?pace=instant"):
    """With storage and dice of its own."""
    storage = Storage()
    storage.dice = random.Random(seat).random
    tab = Tab(pace, storage)
    save = tab.shell.saves.new(Match(match.record))
    save.here = [seat]
    tab.app.act(Go(at.PLAYING(save.id)))
    return tab.settle()


@pytest.mark.parametrize("pace", ["?pace=instant", ""])
@pytest.mark.parametrize(("game", "setup"), [("castles", {"seats": 4}), ("greed", FIRST_FALL)])
def test_two_devices_finish_a_game_by_handing_each_other_moves(game, setup, pace):
    match, rng = scripted(game, people=(0, 2), **setup), random.Random(0)
    (mover, seat), (other, others_seat) = ((device(match, n, pace), n) for n in (0, 2))
    hand_overs = 0
    while other.page.state != "over":
        assert other.page.state == "waiting"
        assert not other.document.values("data-move")
        assert "undo" not in other.document.values("data-do")
        if mover.page.state == "turn":
            assert mover.match.state.to_act == seat
            mover.tap(f"move:{rng.choice(mover.document.values('data-move'))}").settle()
        else:
            other.screen.receive(list(mover.moves))
            assert other.settle().moves[: len(mover.moves)] == mover.moves
            mover, other, seat, others_seat = other, mover, others_seat, seat
            hand_overs += 1
    assert hand_overs > 10
    assert mover.page.state == "over"
    assert mover.storage.games() == other.storage.games() == [mover.moves]
    assert [tab.screen.frame().names.you for tab in (mover, other)] == [seat, others_seat]
    for tab in (mover, other):
        names, steps = tab.screen.frame().names, tab.match.steps[1:]
        story = (tab.match.game.narrate(event, names) for step in steps for event in step.events)
        told = " ".join(tab.announced)
        assert all(line in told for line in story)


def test_undo_never_passes_a_hand_over_and_the_coach_waits_for_the_end():
    tab = device(scripted("castles", f"{OPENING} roll dice:4,4", people=(0, 1)), 0)
    assert not tab.screen.sitting.may_coach
    assert tab.tap("move:stop").settle().page.state == "waiting"
    assert tab.act("undo").settle().moves[-1] == "stop"


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("roll dice:1,1", "do not carry on"),
        ("roll dice:4,4 stop take:plus", "Cannot play move 7"),
        ("roll dice:4,4 stop", "a seat at this device"),
    ],
)
def test_moves_that_cannot_be_received_change_nothing(moves, cause):
    tab = device(scripted("castles", f"{OPENING} roll dice:4,4", people=(0, 1)), 0)
    with pytest.raises(Refusal, match=cause):
        tab.screen.receive(f"{OPENING} {moves}".split())
    assert (tab.settle().page.state, tab.moves[-1]) == ("turn", "dice:4,4")
