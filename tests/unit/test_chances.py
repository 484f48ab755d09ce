"""The chances that the coach quotes agree with each other, with brute force and with play."""

from pathlib import Path
from statistics import fmean

import pytest

from game.core.match import Match
from game.core.reading import read_record
from game.registry import GAMES
from tests.chances.measures import gap_over_dice, gaps, quoted, rolled_out, true
from tests.chances.perfect import PERFECT
from tests.chances.sample import decisions, games, turns_to_come
from tests.greed_tables import table
from tests.support import FIRST_FALL, OPENING, scripted

CASTLES, GREED = GAMES["castles"], GAMES["greed"]
MARGIN = 1e-5  # as docs/bots.md states it


def one_round(hand, moves, ties="earlier", **points):
    stacks = [{card.removeprefix("card:"): 1} for card in OPENING.split()]
    edition = {"stacks": stacks, "hand": hand, "points": points}
    return scripted("castles", f"{OPENING} {moves}", edition=edition, ties=ties).state


def assert_perfect(game, states):
    """Returns how many of the chances were open."""
    solver, chances = PERFECT[game.id](), []
    for state in states:
        found = true(solver, state)
        assert quoted(game, state) == pytest.approx(found, abs=MARGIN)
        chances += found.values()
    return sum(0.01 < chance < 0.99 for chance in chances)


def test_a_potion_counts_with_the_one_that_must_follow_it():
    record = Path(__file__).parents[1] / "chances" / "chance-ignores-a-second-potion.json"
    chances = quoted(CASTLES, Match(read_record(record.read_bytes(), GAMES)).state)
    assert (chances["plus"], chances["minus"], chances["stop"]) == (1, 1, 0)


@pytest.mark.parametrize(("game_id", "count", "every"), [("castles", 6, 7), ("greed", 7, 23)])
def test_a_moves_chance_is_the_best_after_it(game_id, count, every):
    found = [
        gap
        for game, states in games(game_id, range(count))
        for state in states[:200][::-every]
        for gap in gaps(game, state)
    ]
    assert len(found) > 80 and max(found) <= MARGIN


def test_a_hoard_is_planned_whole():
    """Only all four Plus Potions reach second place, which wins on fewer cards."""
    turns = "roll dice:6,6 stop roll dice:4,5 stop roll dice:1,2 roll dice:1,1"
    chances = quoted(CASTLES, one_round({"plus": 4}, turns, potion=0, castle=9, princess=9))
    assert chances == {"plus": 1, "stop": 0}


def test_a_roll_in_castles_has_the_mean_of_the_best_chances_after_it():
    found = [
        gap_over_dice(game, state, "roll")
        for game, states in games("castles", range(3))
        for state in states[::-8]
        if "roll" in game.choices(state)
    ]
    assert len(found) > 10 and max(found) <= MARGIN


@pytest.mark.parametrize("steps", [0, 3])
def test_a_duel_has_the_mean_of_the_best_chances_after_it(steps):
    state = table("a1 spear dynamite", "c1 iron-axe", "a3 ice-spear crossbow", "k11", steps=steps)
    duels = [move for move in GREED.choices(state) if move.startswith("duel")]
    assert len(duels) == 6
    assert max(gap_over_dice(GREED, state, move) for move in duels) <= MARGIN


@pytest.mark.parametrize(("seats", "ties"), [(3, "earlier"), (4, "later")])
def test_the_last_two_turns_of_castles_are_perfect(seats, ties):
    found = (decisions(CASTLES, seats, {"ties": ties}, seed) for seed in (0, 2, 4))
    ends = [[state for state in one if turns_to_come(CASTLES, state) in (0, 1)] for one in found]
    assert sum(assert_perfect(CASTLES, states) for states in ends) > 0


def test_the_first_turn_of_the_last_round_is_perfect_with_few_potions():
    """A `copy` does not take what a `minus` has gained."""
    state = one_round({}, "roll dice:3,4", "later", princess=3, castle=2)
    assert assert_perfect(CASTLES, [state._replace(hands=(("minus",), (), ("copy",)))]) > 0


def test_the_last_turn_of_greed_is_perfect():
    options = FIRST_FALL | {"dice": 1, "rounds": 8}
    found = (decisions(GREED, 4, options, seed) for seed in range(3))
    ends = [[state for state in one if turns_to_come(GREED, state) == 0] for one in found]
    assert sum(assert_perfect(GREED, states) for states in ends) > 0


def test_the_last_roll_of_greed_is_searched_and_not_guessed():
    ground = {"f1": frozenset({"dynamite"})}
    state = table("a1 ice-spear", "c1 spear", preset="limited", round=8, seat=1, ground=ground)
    assert assert_perfect(GREED, [state]) > 0


def test_a_leader_is_expected_to_defend_with_a_weapon_that_it_can_spare():
    state = table("a1 dynamite spear", "c1 ice-spear", preset="limited", round=8, seat=1, steps=2)
    assert assert_perfect(GREED, [state]) > 0


def test_earlier_chances_in_greed_are_borne_out_by_play():
    """The lowest and the highest in a round. By luck alone, 100 games can be off by 0.1."""
    states = [s for s in decisions(GREED, 4, FIRST_FALL | {"rounds": 8}, 0) if s.round == 7]
    chances = [next(iter(quoted(GREED, state).values())) for state in states]
    assert max(chances) - min(chances) > 0.4
    for chance in (min(chances), max(chances)):
        won = fmean(rolled_out(GREED, states[chances.index(chance)], "normal", 100))
        assert chance == pytest.approx(won, abs=0.2)
