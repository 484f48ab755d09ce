"""Hints and reviews, for both games."""

import re
from functools import cache
from itertools import islice

import pytest

from game.bots.mind import best, choose
from game.coach.grade import REAL
from game.coach.hint import choice_for, hint, weighed
from game.coach.review import Review
from game.core.match import Match
from game.core.protocol import CHANCE
from game.core.record import Record
from game.core.seats import Seat
from game.core.thought import finish
from game.registry import GAMES, coach_of, mind_of
from game.simulate.play import Plan
from tests.plans import moves_of
from tests.support import scripted

PLANS = {
    "castles": Plan("castles", ("expert", "random", "easy"), {"ties": "earlier"}, 1, 1),
    "greed": Plan(
        "greed",
        ("expert", "random", "normal", "easy"),
        scripted("greed", dice=2, stakes="all", rounds=6).options,
        1,
        1,
    ),
}
both_games = pytest.mark.parametrize("game", PLANS)


@cache
def moves(game):
    return [move for move, _, _ in moves_of(PLANS[game], 0)]


def match_of(game, played):
    seats = tuple(Seat(level.title(), level) for level in PLANS[game].levels)
    return Match(Record(GAMES[game], seats, PLANS[game].options, played))


def review_of(match):
    review = Review(match, mind_of(match.game))
    finish(review.work())
    return review


@cache
def reviewed(game):
    match = match_of(game, moves(game))
    return match, review_of(match)


@both_games
def test_a_hint_is_the_experts_move_with_a_sentence(game):
    match = match_of(game, moves(game)[:40])
    for state in (step.state for step in match.steps if step.state.to_act != CHANCE):
        (move, _), sentence, _ = finish(hint(coach_of(match.game), state, match.names))
        assert move == finish(choose(match.game, mind_of(match.game), state, "expert", random=None))
        assert re.fullmatch(r"[A-Z].*\.", sentence)


@both_games
def test_chances_run_from_the_start_to_the_winner(game):
    match, review = reviewed(game)
    assert review.progress == 1 and len(review.chances) == len(match.steps)
    assert all(sum(chances) == pytest.approx(1) for chances in review.chances)
    assert sum(review.chances[-1][seat] for seat in match.state.winners) == pytest.approx(1)


@both_games
def test_the_expert_loses_nothing_and_random_play_does(game):
    _, review = reviewed(game)
    assert review.grade(0).error == review.account(0).own_choices == 0 and review.mistakes(0) == []
    assert review.grade(1).error > 0 and review.account(1).own_choices < 0


@both_games
def test_mistakes_point_at_their_positions_costliest_first(game):
    match, review = reviewed(game)
    mistakes = review.mistakes(1)
    assert mistakes and mistakes[-1].cost >= REAL
    assert [m.cost for m in mistakes] == sorted((m.cost for m in mistakes), reverse=True)
    for index, played, better, cost in mistakes:
        state = match.steps[index].state
        assert state.to_act == 1 and match.moves[index] == played != better
        found = finish(weighed(mind_of(match.game), state))
        assert (found.best, found.cost(choice_for(match.game, state, played))) == (better, cost)


@pytest.mark.parametrize(("game", "before"), [("castles", 4), ("greed", 1)])
def test_luck_averages_zero_over_all_that_could_come(game, before):
    match = match_of(game, moves(game)[:before])
    so_far = review_of(match).luck[0]
    odds = match.game.odds(match.state)
    luck = {move: review_of(match_of(game, [*match.moves, move])).luck for move in odds}
    assert sum(odds[move] * (luck[move][0] - so_far) for move in odds) == pytest.approx(0)
    assert max(each[0] for each in luck.values()) > so_far
    assert all(sum(each) == pytest.approx(0) for each in luck.values())


def test_a_high_roll_is_lucky_for_its_roller():
    opening = moves("castles")[:4]
    high, low = (review_of(match_of("castles", [*opening, d])) for d in ("dice:6,6", "dice:3,3"))
    assert high.luck[0] > low.luck[0] and high.luck[1] < low.luck[1]


def test_a_twin_is_judged_as_the_choice_that_it_equals():
    match, _ = reviewed("greed")
    game = match.game
    index, state, twin = next(
        (index, step.state, move)
        for index, step in enumerate(match.steps)
        if step.state.to_act != CHANCE and len(choices := game.choices(step.state)) > 1
        for move in game.legal_moves(step.state)
        if move not in choices
    )
    choice = next(c for c in choices if game.effect(state, c) == game.effect(state, twin))
    one, other = (review_of(match_of("greed", [*match.moves[:index], m])) for m in (twin, choice))
    assert one.verdicts(state.to_act) == other.verdicts(state.to_act) != []


@both_games
def test_every_legal_move_has_the_effect_of_exactly_one_choice(game):
    rules, plan = GAMES[game], PLANS[game]
    asked = plan.options | ({"rounds": 25, "stakes": "one"} if game == "greed" else {})
    plan = plan._replace(levels=("random",) * len(plan.levels), options=asked)
    for _, state, _ in moves_of(plan, 0):
        if state.to_act not in (CHANCE, None):
            effects = [rules.effect(state, choice) for choice in rules.choices(state)]
            assert len(set(effects)) == len(effects)
            assert set(effects) == {rules.effect(state, move) for move in rules.legal_moves(state)}


@both_games
def test_work_fills_in_gradually_and_can_be_dropped_and_taken_up(game):
    match = match_of(game, moves(game)[:20])
    whole, review = review_of(match), Review(match, mind_of(match.game))
    match.rewind(0)  # play goes on elsewhere, and the review keeps to what it was given
    seen = [review.progress]
    while review.progress < 1:
        list(islice(review.work(), 40 * len(seen)))
        seen.append(review.progress)
    assert seen[0] == 0 and seen == sorted(seen) and len(set(seen)) > 2
    assert (review.chances, review.luck) == (whole.chances, whole.luck)
    assert all(review.verdicts(seat) == whole.verdicts(seat) for seat in range(len(match.seats)))


@both_games
def test_a_game_without_moves_has_a_review(game):
    review = review_of(match_of(game, []))
    assert (review.progress, len(review.chances), review.mistakes(0)) == (1, 1, [])


def test_rounding_noise_does_not_decide_between_moves():
    assert best({"a": 0.3, "b": 0.1 + 0.2, "c": 0.1}) == "a"
    assert best({"a": 0.3, "b": 0.3001}) == "b"
