"""What the rivals say. Each remark is checked against the moves and the trace alone."""

import re
from functools import cache

import pytest

from game.app.table.remarks import Remarks
from game.core.match import Match, trace
from game.core.seats import stock_seats
from game.ui.view import Frame
from tests.stand_in import Tab
from tests.support import FIRST_FALL, play_on, play_out, scripted

SIX = ("stag", "bear", "wolf", "fox", "raven", "owl")


@cache
def remarks_in(game):
    """Of games in which every seat plays as `easy`, which tries everything."""
    made = []
    for seed in range(30):
        setup = scripted(game, **FIRST_FALL if game == "greed" else {}).record
        rivals = [SIX[(seed + n) % 6] for n in range(len(setup.seats))]
        *_, match = play_out(Match(setup._replace(seats=stock_seats(rivals))), seed, "easy")
        remarks = Remarks(match)
        said = {remarks.standing(Frame(match, n)) for n in range(len(match.steps))}
        assert len({one.words for one in said}) == len(said) <= 1 + 3 * len(rivals)
        made += [(match, one) for one in said if one.position]
    return made


def totals(moves):
    return [sum(map(int, move[5:].split(","))) for move in moves if move.startswith("dice")]


def holds_in_castles(match, remark):
    moves, words = match.moves[: remark.position], remark.words
    before, after = (trace(match, match.steps[remark.position + n].state) for n in (-1, 0))
    card, seat, scores = moves[-1].removeprefix("take:"), remark.seat, before["scores"]
    gained = after["scores"][seat] - scores[seat]
    is_own = before["to_act"] == seat + 1
    if "ower" in words and "Fewer" not in words:
        return after["to_act"] == seat + 1 and totals(moves)[-1] < totals(moves)[-2]
    if "leader" in words:
        leader = scores.index(max(scores))
        kind, _, crest = card.partition("-")
        other = f"{'castle' if kind == 'princess' else 'princess'}-{crest}"
        hand = before["cards"][leader]
        return is_own and leader != seat and hand.count(other) > hand.count(card)
    if re.search("pair|match", words):
        return gained > 2
    if "dare not" in words:
        return is_own and moves[-1] == "stop" and "roll" in before["legal"]
    if "bottle" in words:
        return is_own and card in ("plus", "minus", "copy", "back")
    if "good roll" in words:
        return (
            after["to_act"] == seat + 1 and moves[-3].startswith("dice") and totals(moves)[-2] > 7
        )
    if "sleeve" in words:
        return is_own and len(after["cards"][seat]) == len(before["cards"][seat]) - 1
    assert "Fewer points" in words
    state = match.steps[remark.position - 1].state
    others = (match.game.apply(state, move)[0].scores[seat] for move in before["legal"])
    return is_own and max(others) > after["scores"][seat]


def holds_in_greed(match, remark):
    before, after = (match.steps[remark.position + n].state for n in (-1, 0))
    move, seat, words = match.moves[remark.position - 1], remark.seat, remark.words
    if "Must we" in words:
        return seat == after.to_act and after.phase == "defend"
    if "mine too" in words:
        return len(after.held[seat]) > len(before.held[seat]) > 0
    if "Bad odds" in words:
        ends = [match.game.apply(after, one)[0].duels_won for one in match.game.odds(after)]
        won = sum(end[seat] > after.duels_won[seat] for end in ends)
        return 2 * won < sum(end != after.duels_won for end in ends)
    if "yours is ours" in words:
        return move.startswith("connect") and after.power(seat) > before.power(seat)
    if "in the lead" in words:
        return before.to_act == seat and before.leaders == (after.duel.defender,)
    if "Mask" in words:
        return "mask" in after.held[seat] - before.held[seat]
    has_won = after.duels_won[seat] > before.duels_won[seat]
    is_glad = bool(re.search("I won|poke|next|careless|Down|excited", words))
    return seat in before.duel.seats and after.duels_won != before.duels_won and has_won == is_glad


@pytest.mark.parametrize(
    ("game", "holds"), [("castles", holds_in_castles), ("greed", holds_in_greed)]
)
def test_every_remark_is_true_of_its_moment(game, holds):
    made = remarks_in(game)
    assert [remark for match, remark in made if not holds(match, remark)] == []
    assert len({remark.words for _, remark in made}) >= 16


def test_a_remark_is_shown_and_announced_until_the_person_moves():
    tab = Tab("?game=castles&seats=human,stag,wolf&pace=instant").settle()
    assert "Wolf: Odds are for sheep" in tab.document.text
    assert " ".join(tab.announced).count("Odds are for sheep") == 1
    assert "sheep" not in tab.tap("move:roll").settle().document.text


def test_remarks_can_be_switched_off():
    seen = []
    tab = Tab("?pace=instant").tap("open:settings").tap("set:remarks:off").tap("close")
    tab.on_paint = lambda tab: seen.append("remark" in tab.page.markup)
    assert play_on(tab.tap("play:castles")).page.state == "over"
    assert not any(seen)
    assert "“" not in " ".join(tab.announced)
