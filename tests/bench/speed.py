"""How fast the rules and the experts run, in CPU time.

python -m tests.bench.speed      on CPython
node tests/bench/speed.mjs       in Pyodide, after `npm ci`
"""

import sys
from contextlib import contextmanager
from math import ceil
from random import Random
from time import perf_counter, process_time

from game.bots.mind import choose
from game.core.chance import draw
from game.core.protocol import CHANCE
from game.core.reading import read_options
from game.core.thought import finish
from game.registry import GAMES, mind_of
from tests.support import FIRST_FALL

TABLES = {
    "Castles, 3 seats": ("castles", 3, {}),
    "Castles, 6 seats": ("castles", 6, {}),
    "Greed, First Fall": ("greed", 4, FIRST_FALL),
    "Greed, Classic": ("greed", 4, {}),
    "Greed, Fast": ("greed", 4, {"dice": 2}),
    "Greed, Quick": ("greed", 4, {"dice": 2, "stakes": "all"}),
}
MOVES = 30_000
DECISIONS = 300


@contextmanager
def timed(times, cpu_clock):
    """Other programs inflate the wall clock, and Node's other threads the CPU's: take the less."""
    cpu, wall = cpu_clock(), perf_counter()
    try:
        yield
    finally:
        times.append(min(perf_counter() - wall, cpu_clock() - cpu))


def positions(game, start, level, seed):
    """Game after game, without end."""
    random, state = Random(seed).random, start
    while True:
        if state.to_act is None:
            state = start
        yield state
        if state.to_act == CHANCE:
            move = draw(game.odds(state), random)
        else:
            move = finish(choose(game, mind_of(game), state, level, random))
        state = game.apply(state, move)[0]


def decisions(game, start, seed):
    """Every third real decision of `normal` games, so as to cover whole games."""
    found = []
    for state in positions(game, start, "normal", seed):
        if state.to_act != CHANCE and len(game.choices(state)) > 1:
            found.append(state)
        if len(found) == 3 * DECISIONS:
            return found[::3]
    raise AssertionError


def moves_a_second(game, start, cpu_clock):
    """Listing the legal moves, picking one at random and applying it."""
    times, walk = [], positions(game, start, "random", 0)
    with timed(times, cpu_clock):
        for _ in range(MOVES):
            next(walk)
    return MOVES / times[0]


def longest_slice(game, states, cpu_clock):
    times = []
    for state in states:
        thought, is_done = mind_of(game).weigh(state), False
        while not is_done:
            with timed(times, cpu_clock):
                is_done = next(thought, "done") == "done"
    return max(times)


def move_times(game, states, cpu_clock):
    times = []
    for state in states:
        with timed(times, cpu_clock):
            finish(mind_of(game).weigh(state))
    return sorted(times)


def main(cpu_clock=process_time):
    print(f"Python {sys.version.split()[0]} on {sys.platform}; the expert's times are in ms")
    print(f"{'':18}{'moves/s':>9}{'mean':>8}{'p95':>8}{'max':>8}{'slice':>8}")
    for title, (game_id, seats, options) in TABLES.items():
        game = GAMES[game_id]
        start = game.start(seats, read_options(game, options.items()))
        # Slices first, while the expert's tables are still to be built.
        longest = longest_slice(game, decisions(game, start, 1), cpu_clock)
        times = move_times(game, decisions(game, start, 2), cpu_clock)
        figures = sum(times) / len(times), times[ceil(len(times) * 0.95) - 1], times[-1], longest
        columns = "".join(f"{1000 * seconds:8.1f}" for seconds in figures)
        print(f"{title:18}{moves_a_second(game, start, cpu_clock):9,.0f}{columns}", flush=True)


if __name__ == "__main__":
    main()
