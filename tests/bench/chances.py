"""Whether the chances that the coach quotes hold.

python -m tests.bench.chances law GAME       against the best chance after the move
python -m tests.bench.chances perfect GAME   against brute force, in the last round
python -m tests.bench.chances rollouts GAME  against games played on by experts
"""

import argparse
from collections import defaultdict
from math import sqrt
from random import Random
from statistics import fmean, variance

from game.registry import GAMES
from tests.chances import measures
from tests.chances.perfect import PERFECT
from tests.chances.sample import decisions, games, turns_to_come
from tests.support import FIRST_FALL

FIRST_GAME = 1000  # the tests have the earlier ones
EXACT = 1e-5
MOST_POTIONS = 4  # among three who are still to roll: brute force on more takes minutes


def print_spread(title, errors):
    exact = sum(error <= EXACT for error in errors) / len(errors)
    figures = f"{exact:6.1%} exact, mean {fmean(errors):.4f}, worst {max(errors):.4f}"
    print(f"{title:52}{len(errors):7,}: {figures}", flush=True)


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


def is_in_reach(game, state):
    later = turns_to_come(game, state)
    if game.id == "greed":
        return later == 0 or (later == 1 and state.phase == "turn" and state.steps)
    if later == 2:
        return sum("-" not in card for hand in state.hands for card in hand) <= MOST_POTIONS
    return later in (0, 1)


def perfect(game_id, numbers, every):
    """Of open decisions: those whose outcome is not certain whatever is played.

    The dearest kind, with the most turns to come, is taken from one game in `every`.
    """
    game, losses, errors = GAMES[game_id], defaultdict(list), defaultdict(list)
    dearest = {"castles": 2, "greed": 1}[game_id]
    for number in numbers:
        solver = PERFECT[game_id]()
        options = {} if game_id == "castles" else FIRST_FALL | {"rounds": 8}
        for state in decisions(game, game.seat_counts[0], options, number):
            later = turns_to_come(game, state)
            if not is_in_reach(game, state) or (later == dearest and number // 2 % every):
                continue
            chances, true = measures.quoted(game, state), measures.true(solver, state)
            if max(true.values()) > EXACT and min(true.values()) < 1 - EXACT:
                losses[later].append(max(true.values()) - true[next(iter(chances))])
                errors[later] += (abs(chances[move] - true[move]) for move in chances)
    for later in sorted(losses):
        print_spread(f"{later} turns to come: the loss of the expert's move", losses[later])
        print_spread(f"{later} turns to come: the error of a move's chance", errors[later])


def rollouts(game_id, numbers, count):
    """One position from each game, among its last rounds but too early for brute force."""
    game, squares, noises, leans = GAMES[game_id], [], [], []
    options, round_ = ({}, 11) if game_id == "castles" else (FIRST_FALL | {"rounds": 8}, 6)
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
    parser.add_argument("check", choices=("law", "perfect", "rollouts"))
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--every", type=int, default=1, help="take one in so many")
    parser.add_argument("--rollouts", type=int, default=40, help="from each position")
    asked = parser.parse_args()
    numbers = range(FIRST_GAME, FIRST_GAME + asked.games)
    if asked.check == "rollouts":
        rollouts(asked.game, numbers, asked.rollouts)
    else:
        {"law": law, "perfect": perfect}[asked.check](asked.game, numbers, asked.every)


if __name__ == "__main__":
    main()
