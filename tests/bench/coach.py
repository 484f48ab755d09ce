"""Whether the coach tells the truth, on games that no training has seen.

    python -m tests.bench.coach GAME --seats expert,expert,expert [--option NAME=VALUE]

Calibration: of the seats given a 30% chance as a turn opens, 30% should go on to win.
Luck: over many reviews, each seat's should average zero.
"""

import argparse
from collections import defaultdict
from math import sqrt
from statistics import fmean, stdev
from time import process_time

from game.coach.review import Review
from game.core.events import TurnBegan
from game.core.match import Match
from game.core.reading import read_options
from game.core.record import Record
from game.core.seats import Seat
from game.core.thought import finish
from game.registry import GAMES, mind_of
from game.simulate.play import Plan
from game.simulate.sample import Z_95
from tests.plans import moves_of

BINS = 10


def observe(plan, number):
    """A game's moves, and each forecast made in it as (chance given, share of the win got)."""
    chances, moves, forecasts = mind_of(GAMES[plan.game]).chances, [], []
    for move, state, events in moves_of(plan, number):
        moves.append(move)
        if any(isinstance(event, TurnBegan) for event in events):
            forecasts += enumerate(finish(chances(state)))
    won = state.winners
    return moves, [(chance, (seat in won) / len(won)) for seat, chance in forecasts]


def print_calibration(games):
    bins = defaultdict(lambda: defaultdict(list))
    for number, (_, forecasts) in enumerate(games):
        for chance, won in forecasts:
            bins[min(int(chance * BINS), BINS - 1)][number].append((chance, won))
    print("chance    forecasts   given     won   95% margin")
    gaps = []
    for index, by_game in sorted(bins.items()):
        pairs = [pair for game in by_game.values() for pair in game]
        given, won = map(fmean, zip(*pairs, strict=True))
        # Forecasts within a game share its result, so the margin counts games, not forecasts.
        errors = [sum(w - c - (won - given) for c, w in game) for game in by_game.values()]
        margin = Z_95 * sqrt(sum(error**2 for error in errors)) / len(pairs)
        span = f"{index / BINS:.1f}–{(index + 1) / BINS:.1f}"
        print(f"{span}  {len(pairs):10,}   {given:.3f}   {won:.3f}   ±{margin:.3f}")
        gaps.append((abs(won - given), len(pairs)))
    print(f"Mean gap: {fmean(*zip(*gaps, strict=True)):.3f}")


def print_luck(plan, games):
    lucks, rests, seconds, longest = [], [], [], 0.0
    for number, (moves, _) in enumerate(games):
        levels = [plan.levels[plan.entry(number, seat)] for seat in range(len(plan.levels))]
        seats = tuple(Seat(level, level) for level in levels)
        game = GAMES[plan.game]
        review = Review(Match(Record(game, seats, plan.options, moves)), mind_of(game))
        began = resumed = process_time()
        for _ in review.work():
            longest, resumed = max(longest, process_time() - resumed), process_time()
        seconds.append(process_time() - began)
        lucks.append(review.luck)
        rests += (abs(review.account(seat).rest) for seat in range(len(seats)))
    print(f"\nLuck in {len(games)} reviews")
    for seat, luck in enumerate(zip(*lucks, strict=True), 1):
        margin = Z_95 * stdev(luck) / sqrt(len(luck))
        print(f"seat {seat}: {fmean(luck):+.3f} ±{margin:.3f}")
    print(f"The rest, in an account, averages {fmean(rests):.0f}% either way.")
    moves = fmean(len(moves) for moves, _ in games)
    print(f"A review of {moves:.0f} moves takes {fmean(seconds):.1f} s of CPU", end=", ")
    print(f"in slices of at most {1000 * longest:.1f} ms.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seats", required=True)
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--reviews", type=int, default=200, help="how many of them to review")
    parser.add_argument("--seed", type=int, default=2026)
    asked = parser.parse_args()
    options = read_options(GAMES[asked.game], (option.split("=") for option in asked.option))
    plan = Plan(asked.game, tuple(asked.seats.split(",")), options, asked.games, asked.seed)
    games = [observe(plan, number) for number in range(plan.games)]
    print_calibration(games)
    print_luck(plan, games[: asked.reviews])


if __name__ == "__main__":
    main()
