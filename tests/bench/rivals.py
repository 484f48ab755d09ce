"""The rivals' habits and strengths, in Castles with three seats or in First Fall.

python -m tests.bench.rivals GAME MEASURE [--games 1000] [--only NAME,NAME]

habits  each among `normal` bots, with the share that it wins there
rungs   each at a table of the rival one rung below, and of the one two rungs below
ends    a table of each, in Greed's presets that have no round limit
times   the CPU time of a decision

Seeds below 1000 are for tuning.
"""

import argparse
from random import Random
from statistics import fmean, median
from time import process_time

from game.bots.mind import choose
from game.core.thought import finish
from game.registry import GAMES, mind_of
from game.simulate.play import play
from game.simulate.sample import interval
from tests.bench.speed import decisions, timed
from tests.habits import RIVALS, plan_of, watch
from tests.support import QUICK

UNLIMITED = {"Classic": {}, "Fast": {"dice": 2}, "Quick": QUICK}


def print_share(plan, wins):
    low, high = interval(sum(wins), len(wins))
    print(f"{plan.levels[0]} against {plan.levels[1]}: {fmean(wins):.3f} ({low:.3f}–{high:.3f})")


def habits(game_id, name, games, seed):
    plan = plan_of(game_id, name, "normal", games, seed)
    wins, counted = watch(plan)
    print_share(plan, wins)
    for habit, shown in sorted(counted.items()):
        print(f"    {habit:28}{fmean(shown):5.0%} of {len(shown) / games:4.1f} occasions a game")


def rungs(game_id, name, games, seed):
    for below in RIVALS[: RIVALS.index(name)][-2:]:
        plan = plan_of(game_id, name, below, games, seed)
        print_share(plan, watch(plan)[0])


def ends(game_id, name, games, seed):
    for preset, options in UNLIMITED.items():
        plan = plan_of(game_id, name, name, games, seed, options)
        results = [play(plan, number) for number in range(games)]
        rounds = [result.rounds for result in results]
        print(
            f"{name}, {preset}: {sum(bool(result.winners) for result in results)} of {games} end,",
            f"in a median of {median(rounds):.0f} rounds and at most {max(rounds)}",
        )


def times(game_id, name, _, seed):
    game, random, spent = GAMES[game_id], Random(seed).random, []
    for state in decisions(game, plan_of(game_id, name, name, 1, seed).start(), seed):
        with timed(spent, process_time):
            finish(choose(game, mind_of(game), state, name, random))
    print(f"{name}: p95 {1000 * sorted(spent)[len(spent) * 95 // 100]:.1f} ms")


def main():
    measures = {measure.__name__: measure for measure in (habits, rungs, ends, times)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--only", default=",".join(RIVALS), help="rivals, or else levels")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2026)
    asked = parser.parse_args()
    for name in asked.only.split(","):
        measures[asked.measure](asked.game, name, asked.games, asked.seed)


if __name__ == "__main__":
    main()
