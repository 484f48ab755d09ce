"""How the six rivals play. Their strength takes thousands of games: see tests/bench/rivals.py."""

from itertools import islice
from statistics import fmean

import pytest

from game.core.reading import read_edition, read_options
from game.registry import GAMES
from game.simulate.play import Plan, edition_of
from tests.editions import EXTREMES, random_edition
from tests.greed_tables import move_of, table
from tests.habits import RIVALS, plan_of, watch
from tests.plans import moves_of
from tests.support import FIRST_FALL, QUICK
from tests.unit.test_castles_bots import after, turn
from tests.unit.test_castles_bots import move_of as castles_move_of

QUICK_THINKERS = RIVALS[:4]  # in Greed the raven searches, as the owl does


def played(plan):
    """The moves of a game, which must all be legal and bring it to an end."""
    game, state, moves = plan.rules(), plan.start(), []
    for move, following, _ in islice(moves_of(plan, 0), 20_000):
        assert move in game.legal_moves(state)
        state = following
        moves.append(move)
    assert state.winners
    return moves


def plan_on(game_id, edition, levels, options):
    game = read_edition(GAMES[game_id], edition)
    options = read_options(game, options.items())
    return Plan(game_id, levels, options, 1, 1, edition=edition_of(game))


DECKS = EXTREMES["castles"] | {seed: random_edition("castles", seed) for seed in range(2)}
BOARDS = {name: EXTREMES["greed"][name] for name in ("cramped", "nooks")}
BOARDS["random"] = random_edition("greed", 0)


@pytest.mark.parametrize(("number", "deck"), list(enumerate(DECKS)))
def test_they_finish_any_deck_with_three_to_six_seats(number, deck):
    levels = (RIVALS[:5] * 3)[number:][: 3 + number % 4]
    played(plan_on("castles", DECKS[deck], levels, {"ties": ("earlier", "later")[number // 4]}))


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(("levels", "options"), [(RIVALS[:4], FIRST_FALL), (RIVALS[1:5], QUICK)])
def test_they_finish_on_any_board(board, levels, options):
    played(plan_on("greed", BOARDS[board], levels, options))


@pytest.mark.parametrize("options", [{}, QUICK], ids=["Classic", "Quick"])
@pytest.mark.parametrize("rival", QUICK_THINKERS)
def test_four_of_a_kind_finish_without_a_round_limit(rival, options):
    played(plan_of("greed", rival, rival, 1, 1, options))


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_the_game(game):
    plan = plan_of(game, "wolf", "stag", 1, 1)
    assert played(plan) == played(plan) != played(plan._replace(seed=2))


@pytest.mark.parametrize("game", GAMES)
def test_the_owl_plays_as_the_expert(game):
    owl, expert = (played(plan_of(game, name, "normal", 1, 1)) for name in ("owl", "expert"))
    assert owl == expert


@pytest.mark.parametrize(
    ("game", "rival", "habit", "low", "high"),
    [
        ("castles", "stag", "keeps a 4, 5 or 6", 0.4, 1),
        ("castles", "bear", "drinks in a turn", 0, 0.1),
        ("castles", "wolf", "rolls again on 8 or 9", 0.5, 1),
        ("castles", "fox", "drinks in a turn", 0.4, 1),
        ("greed", "stag", "attacks", 0, 0.3),
        ("greed", "bear", "connects to the richer", 0, 0),
        ("greed", "wolf", "attacks at long odds", 0.5, 1),
    ],
)
def test_a_habit_shows_in_four_games_and_normal_lacks_it(game, rival, habit, low, high):
    own, usual = (watch(plan_of(game, name, "normal", 4, 1))[1] for name in (rival, "normal"))
    assert low <= fmean(own[habit]) <= high
    assert not low <= fmean(usual[habit]) <= high


def test_the_stag_rolls_again_when_it_is_sure_to_come_last():
    hands = {0: (), 2: ()}
    assert castles_move_of("stag", after("roll dice:2,2", hands=hands)) == "stop"
    last = after(turn("3,4"), turn("3,3"), "roll dice:2,2", hands=hands)
    assert castles_move_of("stag", last) == "roll"


def test_the_wolf_keeps_a_roll_that_has_won_the_round():
    assert castles_move_of("wolf", after(turn("1,1"), turn("1,2"), "roll dice:2,2")) == "stop"


def test_the_bear_takes_a_potion_before_a_castle():
    state = after(turn("6,6"), turn("3,3"), turn("1,1"))
    state = state._replace(table=("plus", "castle-sun", "defeat-troll"))
    assert castles_move_of("bear", state) == "take:plus"
    assert castles_move_of("normal", state) == "take:castle-sun"


def test_the_raven_gives_up_a_point_to_take_the_leaders_match():
    state = after(turn("6,6"), turn("3,3"), turn("1,1"), hands={1: ("princess-sun",)})
    assert castles_move_of("raven", state) == "take:castle-sun"
    assert castles_move_of("normal", state) == "take:princess-rose"


def test_the_raven_risks_second_place_to_outrank_the_leader():
    hands = {0: ("princess-sun",), 2: ()}
    state = after(turn("4,4"), turn("2,3"), "roll dice:4,4", hands=hands)
    assert castles_move_of("raven", state) == "roll"
    assert castles_move_of("normal", state) == "stop"


def test_the_fox_connects_to_the_rich_where_normal_would_fight():
    state = table("a1 ice-spear spear", "a3 iron-axe greatsword crossbow iron-scythe", "k11")
    assert move_of("fox", state) == "connect:2"
    assert move_of("normal", state).startswith("duel:2")


def test_the_raven_attacks_the_leader_more_often_than_the_owl():
    raven, owl = (watch(plan_of("greed", name, "normal", 3, 1))[1] for name in RIVALS[4:])
    assert fmean(raven["attacks the leader"]) > 0.7 > fmean(owl["attacks the leader"])
