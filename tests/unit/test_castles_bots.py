"""The bots of Castles & Potions: how each level plays, and what the coach is told."""

import math
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest

from game.bots.mind import best, choose
from game.castles.bots import MIND, expert, weights
from game.castles.bots.endings import ROLLS, endings, height
from game.castles.bots.judge import HandFeatures, Judge, OrderFeatures, knot_blend
from game.castles.bots.normal import USUAL
from game.castles.bots.podium import place_odds, podium_odds, podiums_by_height, ties_of
from game.castles.deck import STANDARD
from game.castles.game import CASTLES
from game.core.protocol import CHANCE
from game.core.thought import finish
from game.core.words import Names
from game.simulate.play import Plan, play
from tests.plans import moves_of

NAMES = Names(["Ada", "Bram", "Cleo", "Dov", "Eli", "Fay"], you=2)
DEAL = "card:princess-rose card:castle-sun card:defeat-troll"
TABLES = [(3, "earlier"), (4, "later"), (5, "earlier"), (6, "later")]


def turn(dice):
    return f"roll dice:{dice} stop"


def after(*parts, seats=3, ties="earlier", hands=None, rounds=12):
    """The position after these moves, with so many rounds to go, and these hands by seat."""
    state = CASTLES.start(seats, {"ties": ties})
    dealt = [move.removeprefix("card:") for move in DEAL.split()]
    stacks = [
        (card, *stack[:-rounds:-1]) for card, stack in zip(dealt, STANDARD.stacks, strict=True)
    ]
    state = state._replace(
        hands=tuple(tuple(sorted((hands or {}).get(s, h))) for s, h in enumerate(state.hands)),
        stacks=state.stacks if rounds == 12 else tuple(stacks),
        round=13 - rounds,
    )
    for move in " ".join((DEAL, *parts)).split():
        assert move in CASTLES.legal_moves(state)
        state = CASTLES.apply(state, move)[0]
    return state


def move_of(level, state, seed=0):
    return finish(choose(CASTLES, MIND, state, level, Random(seed).random))


def weigh(state):
    return finish(MIND.weigh(state))


def chances(state):
    return finish(MIND.chances(state))


@cache
def positions(seats, ties):
    """A game with every kind of play, in which hands and turns take many shapes."""
    plan = Plan(
        "castles",
        ("random", "easy", "normal", "easy", "normal", "random")[:seats],
        {"ties": ties},
        1,
        1,
    )
    return [state for _, state, _ in moves_of(plan, 0) if state.round in (1, 6, 11, 12)]


@pytest.mark.parametrize("level", ["normal", "expert"])
class TestSense:
    def test_rerolls_a_poor_roll_and_keeps_a_good_one(self, level):
        assert move_of(level, after("roll dice:1,3")) == "roll"
        assert move_of(level, after("roll dice:5,6")) == "stop"

    def test_weighs_a_reroll_against_what_it_has_to_beat(self, level):
        hands = {2: ()}
        assert (
            move_of(level, after(turn("1,2"), turn("1,3"), "roll dice:2,3", hands=hands)) == "stop"
        )
        assert (
            move_of(level, after(turn("5,6"), turn("5,6"), "roll dice:5,5", hands=hands)) == "roll"
        )

    @pytest.mark.parametrize(("ties", "move"), [("earlier", "roll"), ("later", "stop")])
    def test_knows_who_wins_a_tie(self, level, ties, move):
        state = after(turn("4,4"), turn("4,4"), "roll dice:4,4", ties=ties, hands={2: ()})
        assert move_of(level, state) == move

    def test_spends_a_potion_only_where_it_gains(self, level):
        stuck = "roll dice:4,4 roll dice:3,4"
        hands = {2: ("plus",)}
        assert move_of(level, after(turn("4,4"), turn("4,4"), stuck, hands=hands)) == "plus"
        assert move_of(level, after(turn("6,6"), turn("6,6"), stuck, hands=hands)) == "stop"

    def test_takes_the_card_that_makes_a_pair(self, level):
        state = after(turn("6,6"), turn("3,3"), turn("1,1"), hands={0: ("princess-sun",)}, rounds=2)
        assert move_of(level, state) == "take:castle-sun"

    def test_plays_on_for_points_when_it_cannot_win(self, level):
        hands = {1: ("princess-oak", "castle-oak", "princess-moon", "castle-moon")}
        state = after(turn("6,6"), turn("3,3"), turn("1,1"), hands=hands, rounds=1)
        assert move_of(level, state) == "take:princess-rose"


def test_the_expert_denies_a_rival_a_pair_and_normal_does_not():
    state = after(turn("6,6"), turn("3,3"), turn("1,1"), hands={1: ("princess-sun",)}, rounds=1)
    assert move_of("expert", state) == "take:castle-sun"
    assert move_of("normal", state) == "take:princess-rose"


def test_easy_errs_as_a_person_does_and_is_never_absurd():
    def moves(state):
        return {move_of("easy", state, seed) for seed in range(40)}

    assert moves(after("roll dice:3,4")) == {"roll", "stop"}
    assert moves(after("roll dice:1,2")) == {"roll"}
    assert moves(after("roll dice:5,6")) == {"stop"}
    assert moves(after(turn("1,1"), turn("1,2"), "roll dice:2,2")) == {"stop"}
    picking = after(turn("6,6"), turn("3,3"), turn("1,1"), hands={0: ("princess-sun",)})
    assert moves(picking) == {"take:castle-sun", "take:princess-rose"}


def test_normal_beats_easy():
    plan = Plan("castles", ("normal", "easy", "easy"), {"ties": "earlier"}, 90, 1)
    wins = sum(number % 3 in play(plan, number).winners for number in range(plan.games))
    assert wins / plan.games >= 0.42


@pytest.mark.parametrize(("seats", "ties"), TABLES)
def test_every_position_has_sound_chances_and_weights(seats, ties):
    for state in positions(seats, ties):
        found = chances(state)
        assert len(found) == seats and min(found) >= 0 and sum(found) == pytest.approx(1)
        if state.to_act in (CHANCE, None):
            continue
        legal, weighed = CASTLES.legal_moves(state), weigh(state)
        assert sorted(weighed) == sorted(legal)
        assert max(weighed.values()) == pytest.approx(found[state.seat], abs=1e-5)
        assert move_of("easy", state) in legal and MIND.normal(state) in legal


def test_the_last_position_gives_the_win_to_the_winners():
    state = positions(3, "earlier")[-1]
    assert chances(state) == [(seat in state.winners) / len(state.winners) for seat in range(3)]


@pytest.mark.parametrize(("seats", "ties"), TABLES[:2])
def test_the_chances_before_a_roll_are_the_mean_of_those_after_it(seats, ties):
    for state in [state for state in positions(seats, ties) if state.phase == "dice"][::3]:
        outcomes = [chances(CASTLES.apply(state, move)[0]) for move in CASTLES.odds(state)]
        means = [sum(column) / 36 for column in zip(*outcomes, strict=True)]
        assert chances(state) == pytest.approx(means, abs=1e-5)


@pytest.mark.parametrize("ties", ["earlier", "later"])
def test_the_last_turn_of_a_game_is_solved_exactly(ties):
    @cache
    def solved(state, repeats=0):
        """Seat 3's chance by brute force on the rules. The others pick as the expert does."""
        if state.phase == "over":
            return (2 in state.winners) / len(state.winners)
        if state.phase == "pick":
            return solved(CASTLES.apply(state, best(weigh(state)))[0])
        if state.phase == "turn":
            moves = [m for m in CASTLES.legal_moves(state) if m != "roll" or repeats < 8]
            return max(solved(CASTLES.apply(state, move)[0], repeats) for move in moves)
        last = sum(state.attempts[2].dice)
        return sum(
            p
            * solved(
                CASTLES.apply(state, f"dice:{roll // 2},{roll - roll // 2}")[0],
                repeats + 1 if roll == last else 0,
            )
            for roll, p in ROLLS.items()
        )

    hands = {0: ("princess-oak",), 1: ("castle-oak",), 2: ("back", "plus", "castle-moon")}
    state = after(turn("5,5"), turn("4,5"), "roll dice:3,4", hands=hands, rounds=1, ties=ties)
    exact = {move: solved(CASTLES.apply(state, move)[0]) for move in CASTLES.legal_moves(state)}
    assert 0.1 < exact["roll"] < 0.9
    assert weigh(state) == pytest.approx(exact, abs=1e-4)


def test_each_ending_is_where_the_rules_lead():
    hands = {0: ("minus", "plus"), 2: ("back", "copy", "minus", "plus", "plus")}
    state = after(
        "roll dice:4,4 minus plus stop", turn("3,3"), "roll dice:2,3 roll dice:1,2", hands=hands
    )
    found = endings(state, roll=3, previous=5)
    assert len(found) == 4 * 2 * 3
    for ending in found:
        ended = state
        for move in ending.drunk:
            assert move in CASTLES.legal_moves(ended)
            ended = CASTLES.apply(ended, move)[0]
        assert ended.sums[2] - ended.sums[0] == ending.height - height(ended.attempts[0])


@pytest.mark.parametrize("ties", ["earlier", "later"])
def test_the_odds_of_places_agree_with_counting_every_case(ties):
    state = after(seats=4, ties=ties)
    heights = [{8: 1.0}, USUAL, ROLLS, {6: 0.5, 8: 0.25, 13: 0.25}]
    counted = Counter()
    for case in product(*heights):
        attempts = tuple(state.attempts[0]._replace(roll=roll) for roll in case)
        first, second, _, last = state._replace(attempts=attempts).ranking
        counted[first, second, last] += math.prod(map(dict.get, heights, case))
        by_height = podiums_by_height(dict(enumerate(case[:3])), 3, range(2, 14), ties_of(state))
        assert by_height[case[3]] == (first, second, last)
    assert podium_odds(heights, ties_of(state)) == pytest.approx(counted)
    places = [sum(p for k, p in counted.items() if k[place] == 0) for place in range(3)]
    assert place_odds(heights, 0, range(2, 9), ties_of(state))[-1][:3] == pytest.approx(places)


@pytest.mark.parametrize("seats", CASTLES.seat_counts)
def test_the_judge_prefers_what_anyone_would(seats):
    assert tuple(weights.WEIGHTS[seats]) == HandFeatures._fields + OrderFeatures._fields
    early, late = (Judge(after(seats=seats, rounds=rounds)) for rounds in (12, 2))

    def points(judge, *hand):
        """What a hand is worth, in points."""
        pair = judge.strength(("defeat-giant", "defeat-giant"))  # -4, with no prospects
        return -4 * math.log(judge.strength(hand), pair)

    assert points(early, "plus") > points(late, "plus") > 1
    assert points(early, "plus") > points(early, "minus") > 1
    assert points(early, "princess-sun") > 3 and points(early, "defeat-troll") < -1


def test_weights_run_straight_between_the_knots():
    for rounds in range(1, 13):
        blend = knot_blend(rounds)
        assert min(blend) >= 0 and sum(blend) == pytest.approx(1)
        assert sum(p * knot for p, knot in zip(blend, weights.KNOTS, strict=True)) == pytest.approx(
            rounds
        )


def test_remembered_searches_are_few_and_change_nothing():
    states = [state for state in positions(3, "earlier") if state.phase == "turn"]
    remembering = [weigh(state) for state in states]
    assert len(expert._outlooks) <= expert.REMEMBERED
    for state, expected in list(zip(states, remembering, strict=True))[::4]:
        expert._outlooks.clear()
        next(MIND.weigh(state))  # a search that is dropped half-way leaves nothing behind
        assert weigh(state) == expected


def test_a_search_pauses_often():
    expert._outlooks.clear()
    assert sum(1 for _ in MIND.weigh(after("roll dice:3,4", seats=6))) > 100


def test_the_bots_and_the_coach_load_nothing_heavy():
    script = (
        "import sys, game.castles.bots, game.coach.hint, game.coach.review; print(*sys.modules)"
    )
    command = [sys.executable, "-S", "-c", script]
    loaded = subprocess.check_output(command, text=True, cwd=Path(__file__).parents[2]).split()
    assert "game.castles.bots.expert" in loaded
    assert not {"dataclasses", "random", "fractions", "statistics", "numpy"} & set(loaded)
