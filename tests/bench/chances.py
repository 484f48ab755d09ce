"""Whether the chances that the coach quotes hold.

python -m tests.bench.chances law GAME       against the best chance after the move
python -m tests.bench.chances perfect GAME   against brute force, in the last turns
python -m tests.bench.chances solved GAME    against the exact search, a turn earlier
python -m tests.bench.chances rollouts GAME  against games played on by experts
"""

import argparse
from collections import defaultdict
from math import inf, sqrt
from operator import sub
from random import Random
from statistics import fmean, variance
from unittest.mock import patch

from game.castles.bots import expert, solver
from game.core.reading import read_options
from game.core.thought import finish
from game.registry import GAMES, mind_of
from tests.chances import measures
from tests.chances.perfect import PERFECT
from tests.chances.sample import decisions, games, played, turns_to_come
from tests.support import FIRST_FALL

FIRST_GAME = 1000  # the tests have the earlier ones
EXACT = 1e-5
SHORT = FIRST_FALL | {"rounds": 8}  # so that most games reach the limit


def print_spread(title, errors):
    exact = sum(error <= EXACT for error in errors) / len(errors)
    figures = f"{exact:6.1%} exact, mean {fmean(errors):.4f}, worst {max(errors):.4f}"
    print(f"{title:52}{len(errors):7,}: {figures}", flush=True)


def print_distance(title, pairs):
    """Of quoted chances from true ones, in open decisions: those neither won nor lost anyway."""
    losses, errors = [], []
    for chances, true in pairs:
        if max(true.values()) > EXACT and min(true.values()) < 1 - EXACT:
            losses.append(max(true.values()) - true[next(iter(chances))])
            errors += (abs(chances[move] - true[move]) for move in chances)
    if losses:
        print_spread(f"{title}: the loss of the expert's move", losses)
        print_spread(f"{title}: the error of a move's chance", errors)


def law(game_id, numbers, every):
    """A decision counts by the widest gap among its moves."""
    found, rng = defaultdict(list), Random(0)
    for game, states in games(game_id, numbers):
        for state in states:
            is_last = turns_to_come(game, state) == 0 and state.phase != "pick"
            if not is_last and rng.randrange(every):
                continue
            if gaps := list(measures.gaps(game, state)):
                found["the same player moves again"].append(max(gaps))
                if is_last and max(measures.quoted(game, state).values()) > 0.001:
                    found["of those: the last turn, unless it is lost"].append(max(gaps))
            if rng.randrange(4) == 0:
                move = rng.choice(game.choices(state))
                if (gap := measures.gap_over_dice(game, state, move)) is not None:
                    found[f"over the dice of a {move.partition(':')[0]}"].append(gap)
    for title, gaps in sorted(found.items()):
        print_spread(title, gaps)


def perfect(game_id, numbers, _):
    """The last turn, and in Castles the one before. With two dice Greed takes ten times as long."""
    game, found = GAMES[game_id], defaultdict(list)
    options, reach = ({}, (0, 1)) if game_id == "castles" else (SHORT | {"dice": 1}, (0,))
    for number in numbers:
        brute_force = PERFECT[game_id](game.choices)  # each twin weapon would multiply the work
        for state in decisions(game, game.seat_counts[0], options, number):
            if (later := turns_to_come(game, state)) in reach:
                pair = measures.quoted(game, state), measures.true(brute_force, state)
                found[later].append(pair)
    for later, pairs in sorted(found.items()):
        print_distance(f"{later} turns to come", pairs)


def solved(game_id, numbers, _):
    """One turn before brute force gives out, against the search's own exact play."""
    {"castles": first_of_three, "greed": last_opening}[game_id](GAMES[game_id], numbers)


def first_of_three(game, numbers):
    found = (state for number in numbers for state in decisions(game, 3, {}, number))
    states = [state for state in found if turns_to_come(game, state) == 2]
    chances = [measures.quoted(game, state) for state in states]
    with patch.object(solver, "MOST_WORK", inf), patch.object(expert, "_outlooks", {}):
        exact = [measures.quoted(game, state) for state in states]
    print_distance("2 turns to come", zip(chances, exact, strict=True))


def last_opening(game, numbers):
    """The network's estimate there is what the turn before is chosen by."""
    errors, mind = [], mind_of(game)
    for number in numbers:
        states = played(game, game.start(4, read_options(game, SHORT.items())), "normal", number)
        last = (state for state in states if not state.winners and turns_to_come(game, state) == 0)
        if state := next(last, None):
            exact = next(iter(finish(mind.futures(state)).values()))
            errors += map(abs, map(sub, finish(mind.chances(state)), exact))
    print_spread("as the last turn opens: the error of a chance", errors)


def rollouts(game_id, numbers, count):
    """One position from each game, among its last rounds but too early for brute force."""
    game, squares, noises, leans = GAMES[game_id], [], [], []
    options, round_ = ({}, 11) if game_id == "castles" else (SHORT, 5)
    for number in numbers:
        found = decisions(game, game.seat_counts[0], options, number)
        if states := [state for state in found if state.round == round_]:
            state = Random(number).choice(states)
            shares = measures.rolled_out(game, state, "expert", count)
            leans.append(next(iter(measures.quoted(game, state).values())) - fmean(shares))
            squares.append(leans[-1] ** 2)
            noises.append(variance(shares) / count)
    print(f"{len(leans)} positions in round {round_}, each played on {count} times")
    print(f"Quoted less won: {fmean(leans):+.3f} ±{1.96 * sqrt(variance(leans) / len(leans)):.3f}")
    print(f"Root mean square: {sqrt(fmean(squares)):.3f}; by luck alone {sqrt(fmean(noises)):.3f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    checks = {check.__name__: check for check in (law, perfect, solved, rollouts)}
    parser.add_argument("check", choices=checks)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--every", type=int, default=1, help="take one in so many")
    parser.add_argument("--rollouts", type=int, default=40, help="from each position")
    asked = parser.parse_args()
    numbers = range(FIRST_GAME, FIRST_GAME + asked.games)
    size = asked.rollouts if asked.check == "rollouts" else asked.every
    checks[asked.check](asked.game, numbers, size)


if __name__ == "__main__":
    main()
