"""The bots of Mask of Greed: how each level plays, and what the coach is told."""

import math
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from game.core.protocol import CHANCE
from game.core.thought import finish
from game.greed import duels
from game.greed.board import FAR_GAP, STANDARD
from game.greed.bots import MIND, network, weights
from game.greed.bots.features import features
from game.greed.bots.geography import geography
from game.greed.bots.prospects import arsenal, prospects
from game.greed.game import GREED
from game.greed.state import Duel
from game.greed.weapons import POWER, SPECIAL
from tests.greed_tables import LEVELS, PRESETS, move_of, play, table


@cache
def sample():
    """Positions of every phase and preset."""
    levels = ("normal", "easy", "random", "normal")
    games = [play(GREED.start(4, options), levels, 1) for options in PRESETS.values()]
    states = [state for game in games for state in (*game[:300:7], *game[300::23], game[-1])]
    states += [state for game in games for state in game if state.phase == "rematch"][:10]
    assert len({state.phase for state in states}) == 7
    return states


def decisions():
    return [state for state in sample() if state.to_act not in (CHANCE, None)]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    "levels", [*([level] * 4 for level in LEVELS), [*LEVELS, "random"]], ids=[*LEVELS, "mixed"]
)
def test_games_among_bots_finish(levels, preset):
    assert play(GREED.start(4, PRESETS[preset]), levels, seed=2)[-1].winners


@pytest.mark.parametrize("preset", ["Classic", "Quick"])
@pytest.mark.parametrize("level", LEVELS)
class TestSomeoneWhoOnlyRuns:
    def test_is_eliminated(self, level, preset):
        end = play(GREED.start(4, PRESETS[preset]), ["runner", level, level, level], seed=3)[-1]
        assert end.winners
        assert end.tiles[0] is None

    def test_is_hunted_down_across_the_board(self, level, preset):
        start = table("a1", "k11 " + " ".join(SPECIAL), preset=preset)
        ends = [play(start, ["runner", level], seed)[-1] for seed in range(5)]
        assert sum(end.winners == (1,) and end.round <= 25 for end in ends) >= 4

    def test_cannot_stall_with_the_better_weapons(self, level, preset):
        start = table("a1 ice-spear dynamite", "k11 iron-axe", preset=preset)
        assert play(start, ["runner", level], seed=4)[-1].winners


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (table("a1 spear", "c1 iron-axe"), "duel:2:spear"),
        (table("a1 spear", "c1 dynamite", "k11"), "roll"),
        (table("a1 dragon-sword", "k1 iron-axe"), "roll"),
        (table("a1 spear", "c1 dynamite iron-axe", "k11"), "connect:2"),
        (table("a1 dynamite spear", "c1 iron-axe", "k11", duelled=True), "roll"),
        (table("a1 spear", "k11", phase="move", steps=3, ground={"a3": SPECIAL}), "move:SSS"),
    ],
    ids=["even odds", "long odds", "too far", "the richer", "the poorer", "a find"],
)
def test_normal_follows_its_rules_of_thumb(state, move):
    assert move_of("normal", state) == move


def test_easy_errs_but_not_absurdly():
    tempted = table("a1 spear", "c1 dynamite", "k11")
    assert {move_of("easy", tempted, seed) for seed in range(50)} == {"roll", "duel:2:spear"}
    doomed = table("a1", "c1 dynamite")
    assert {move_of("easy", doomed, seed) for seed in range(50)} == {"roll"}
    attacked = table("a1 spear", "c1 dynamite", phase="defend", duel=Duel(0, 1, "spear"))
    assert {move_of("easy", attacked, seed) for seed in range(50)} == {"defend:dynamite"}


def test_normal_beats_easy():
    start = GREED.start(4, PRESETS["Classic"])
    seatings = [["normal" if seat == n % 4 else "easy" for seat in range(4)] for n in range(32)]
    wins = sum(play(start, levels, n)[-1].winners == (n % 4,) for n, levels in enumerate(seatings))
    assert wins / len(seatings) >= 0.33


@pytest.mark.parametrize("preset", ["Classic", "Quick"])
def test_expert_strikes_the_last_blow(preset):
    state = table("a1 ice-spear dynamite spear", "c1", preset=preset, steps=2)
    assert move_of("expert", state) == "duel:2:ice-spear"


def test_expert_plays_to_the_round_limit():
    last_turn = {"preset": "limited", "round": 8, "seat": 1, "steps": 2}
    ahead = table("a1 spear", "c1 dynamite", **last_turn)
    assert finish(MIND.weigh(ahead))["end"] == 1
    assert move_of("expert", ahead) == "end"
    behind = table("a1 dynamite", "c1 spear", **last_turn)
    assert finish(MIND.weigh(behind))["duel:1:spear"] == pytest.approx(10 / 31)
    assert move_of("expert", behind) == "duel:1:spear"


def test_chances_hold_in_every_phase():
    for state in sample():
        chances = finish(MIND.chances(state))
        assert sum(chances) == pytest.approx(1)
        assert all(chance >= 0 for chance in chances)
        assert all(chances[seat] == 0 for seat in range(4) if state.tiles[seat] is None)


def test_chances_are_exact_once_the_game_is_over():
    shared = table("a1", "c1", "k1", phase="over", winners=(0, 2))
    assert list(finish(MIND.chances(shared))) == [0.5, 0, 0.5, 0]


@pytest.mark.parametrize("preset", PRESETS)
def test_chances_start_fair_and_follow_the_weapons(preset):
    assert finish(MIND.chances(GREED.start(4, PRESETS[preset]))) == pytest.approx(
        [0.25] * 4, abs=0.1
    )
    others = ["k1", "a11"] if preset == "First Fall" else []  # it never has fewer than four
    rich = table("a1", "k11 " + " ".join(SPECIAL), *others, preset=preset)
    assert finish(MIND.chances(rich))[1] > 0.7


def test_every_choice_is_weighed():
    for state in decisions():
        chances = finish(MIND.weigh(state))
        assert list(chances) == list(GREED.choices(state))
        assert all(0 <= chance <= 1 for chance in chances.values())


def test_weights_depend_on_neither_set_order_nor_caches():
    """Another process hashes differently, and meets the positions in the opposite order."""
    script = (
        "import runpy; tests = runpy.run_path('tests/unit/test_greed_bots.py');"
        "print(tests['weighed'](tests['decisions']()[::4][::-1])[::-1])"
    )
    other = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.strip() == str(weighed(decisions()[::4]))


def weighed(states):
    return [finish(MIND.weigh(state)) for state in states]


@pytest.mark.parametrize(
    ("name", "preset"), [("one", "limited"), ("all", "Quick"), ("first", "First Fall")]
)
def test_packed_network_equals_the_plain_sums(name, preset):
    text = weights.TABLES[name]
    *rows, biases, strength, delay = [
        [int(n) / 1000 for n in line.split()] for line in text.splitlines()
    ]
    for row in features(GREED.start(4, PRESETS[preset])).values():
        inputs = [math.floor(value * 1000) / 1000 for value in row]
        units = [
            max(0, bias + sum(value * weight for value, weight in zip(inputs, column, strict=True)))
            for bias, *column in zip(biases, *rows, strict=True)
        ]
        plain = [sum(u * w for u, w in zip(units, out, strict=True)) for out in (strength, delay)]
        assert network.Network(text).judge(row) == pytest.approx(plain)


@pytest.mark.parametrize("start", ["a1", "f6", "c3"])
def test_geography_agrees_with_the_routes(start):
    rolls = [STANDARD.routes(start, steps).values() for steps in range(1, 7)]
    for tile in STANDARD.tiles:
        stepped_on = sum(any(tile in path for path in paths) for paths in rolls)
        seen = sum(any(path[-1] in STANDARD.sight(tile) for path in paths) for paths in rolls)
        landed_on = sum(any(path[-1] == tile for path in paths) for paths in rolls)
        for must_land, count in ((False, stepped_on), (True, landed_on)):
            reach = geography(STANDARD).reach(start, 1, must_land)
            assert reach[tile][0] == pytest.approx(count / 6)
        assert sum(geography(STANDARD).contact(start, tile, 1)) == pytest.approx(seen / 6)


def test_the_evaluations_copy_of_the_rules_agrees_with_them():
    kills = 0
    for state in sample():
        for seat in state.on_board:
            arms = arsenal(state.held[seat] - state.resting)
            near, far = (duels.usable(state, seat, gap) for gap in (0, FAR_GAP))
            assert (arms.best, arms.best_far) == (POWER[near[0]], POWER[far[0]] if far else -1)
        if state.phase == "turn" and not state.steps:
            for player in prospects(state):
                kills += player.killed > 0
                assert not player.killed or duels.is_fatal(state, player.seat, "spear")
                assert not player.losses or duels.stake(state, player.seat, "steel-sword")
    assert kills
