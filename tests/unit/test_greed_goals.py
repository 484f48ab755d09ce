"""Greed's bots play for the ending in force, say so truly, and do not dither."""

import pytest

from game.coach.hint import hint
from game.core.thought import finish
from game.greed.board import Board
from game.greed.bots import MIND
from game.greed.coach.reasons import COACH
from game.greed.game import GREED, greed
from game.simulate.play import Plan
from game.simulate.play import play as simulate
from tests.greed_tables import LEVELS, NAMES, PRESETS, move_of, play, table

PAIRED = (2, None, 0, None)  # Ada and Cleo
POOL = "ice-spear dynamite dragon-sword"
every_level = pytest.mark.parametrize("level", LEVELS)


def fall(*players, **changes):
    """Ada has moved, and may still attack. Equals share: test_greed_ties.py has G38."""
    state = table(*players, preset="First Fall", **{"round": 8, "steps": 7} | changes)
    return state._replace(rules=state.rules._replace(duels_break_ties=False))


def moves_of(level, state):
    return {move_of(level, state, seed) for seed in range(30 if level == "easy" else 1)}


# Bram stands unarmed in Ada's sight.
LEADING = fall("a1 ice-spear spear", "c1", "k11 dynamite", "f8 iron-axe")
SHARING = fall(f"a1 {POOL}", "c1", f"k11 {POOL}", "f8 energy-sword", partners=PAIRED)
TRAILING = fall("a1 ice-spear", "c1", "k11 dynamite spear", "f8 iron-axe")
HALVED = fall(f"a1 {POOL}", "c1", f"k11 {POOL}", "f8 energy-sword snake-scepter", partners=PAIRED)


@every_level
@pytest.mark.parametrize("state", [LEADING, SHARING], ids=["alone", "with a partner"])
def test_a_leader_goes_for_the_knock_out(level, state):
    assert moves_of(level, state) <= {"duel:2:ice-spear", "duel:2:dragon-sword"}


@every_level
@pytest.mark.parametrize("state", [TRAILING, HALVED], ids=["alone", "with half a pool"])
def test_nobody_else_does(level, state):
    # A basic weapon knocks nobody out.
    assert moves_of(level, state) <= {"end", "duel:2:steel-shuriken"}


@every_level
def test_the_same_knock_out_is_taken_where_the_game_goes_on(level):
    classic = TRAILING._replace(rules=GREED.start(4, PRESETS["Fast"]).rules)
    assert "duel:2:ice-spear" in moves_of(level, classic)


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_leader_walks_to_the_knock_out(level):
    state = fall("a1 ice-spear spear", "d6", "k11 dynamite", "k9 iron-axe", phase="move", steps=5)
    assert 1 in GREED.apply(state, move_of(level, state))[0].rivals_in_sight(0)


@every_level
def test_a_lead_is_not_risked_in_the_last_turn(level):
    players = "a1 spear", "k11 iron-axe", "k9 crossbow", "c1 dynamite"
    assert moves_of(level, fall(*players, round=15, seat=3)) == {"end"}


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_the_last_chance_is_taken_at_long_odds(level):
    players = "a1 dynamite", "k11 iron-axe", "k9", "c1 spear"
    assert move_of(level, fall(*players, round=15, seat=3)) == "duel:1:spear"


def test_the_chances_know_who_a_knock_out_serves():
    assert finish(MIND.weigh(TRAILING))["duel:2:ice-spear"] < 0.1
    assert finish(MIND.chances(LEADING))[0] > 0.8
    ada, _, cleo, _ = finish(MIND.chances(SHARING))
    assert (ada, cleo) == pytest.approx((0.47, 0.47), abs=0.05)


SPEAR = "duel:2:ice-spear"
ATTACK = "Attack Bram with the Ice Spear: 81% of the time, that"


@pytest.mark.parametrize(
    ("state", "other", "sentence"),
    [
        (LEADING, "end", f"{ATTACK} wins the whole game."),
        (table("a1 ice-spear", "c1"), "roll", f"{ATTACK} wins the whole game."),
        (SHARING, "end", f"{ATTACK} earns a shared win."),
        (TRAILING, SPEAR, "End the turn: knocking Bram out would hand the game to Cleo."),
        (HALVED, SPEAR, "End the turn: knocking Bram out would hand the game to Dov."),
        (
            fall("a1 spear", "k11", "k9", "c1 dynamite", round=15, seat=3),
            "",
            "End the turn: time is up, and that wins the game.",
        ),
        (
            fall("a1 dynamite", "k11", "k9", "c1 ice-spear", round=15, seat=3),
            "",
            "End the turn: time is up, and that shares the win.",
        ),
    ],
)
def test_reasons_tell_how_the_game_would_end(state, other, sentence):
    assert finish(hint(COACH, state, NAMES, other)).sentence == sentence


@pytest.mark.parametrize(("preset", "longest"), [("First Fall", 8), ("Quick", 12), ("Fast", 12)])
def test_lulls_among_normal_bots_are_short(preset, longest):
    plan = Plan("greed", ("normal",) * 4, PRESETS[preset], games=12, seed=1)
    assert max(simulate(plan, number).longest_lull for number in range(plan.games)) <= longest


def test_the_last_two_do_not_wait_for_odds_that_cannot_change():
    assert move_of("normal", table("a1 spear", "c1 dynamite")) == "duel:2:spear"
    assert move_of("normal", table("a1 spear", "c1 dynamite", "k11")) == "roll"


@pytest.mark.parametrize("preset", ["Fast", "Quick"])
def test_a_standoff_with_two_partners_is_soon_broken(preset):
    state = table(f"a1 {POOL}", "k11 snake-scepter", f"k1 {POOL}", preset=preset, partners=PAIRED)
    for seed in range(3):
        states = play(state, ["normal", "expert", "normal"], seed)
        assert next(later.round for later in states if later.duel) <= 3


def test_a_near_limit_keeps_a_long_game_from_reckless_fights():
    late = table("a1 spear", "c1 dynamite", "k11", round=120, connected=True)
    assert move_of("normal", late) == "duel:2:spear"
    assert move_of("normal", late._replace(rules=late.rules._replace(rounds=125))) == "roll"


def test_even_a_long_game_leaves_time_to_arm():
    late = table("a1", "c1 dynamite", round=120)
    assert move_of("normal", late) == "duel:2:steel-shuriken"
    assert move_of("normal", late._replace(ground={"a3": frozenset({"spear"})})) == "roll"


SMALL = "1lsw2 sg.gl w.M.w lg.gs 4wsl3"
LARGE = """
    1...l...s.....2 .######.######. .#w.........w#. .#.####.####.#. .#.####.####.#l
    .#.####g####.#. s#.####.####.#. .....g.M.g..... .#.####.####.#s .#.####g####.#.
    l#.####.####.#. .#.####.####.#. .#w.........w#. .######.######. 4.....s...l...3
"""


@pytest.mark.parametrize(("rows", "dice"), [(SMALL, 1), (LARGE, 2)], ids=["5 by 5", "15 by 15"])
def test_every_level_finishes_on_another_board(rows, dice):
    options = PRESETS["First Fall"] | {"dice": dice, "rounds": 0}
    start = greed(Board(rows.split())).start(4, options)
    assert play(start, [*LEVELS, "normal"], seed=1)[-1].winners
