"""Replay's time and memory against the number of moves: python -m tests.bench.replay"""

import time
import tracemalloc

from game.core.match import Match
from game.core.reading import read_record
from game.core.record import MAX_MOVES, write_record
from game.registry import GAMES
from tests.support import scripted


def peaceful_game(length):
    """Players who never duel never finish."""
    match = scripted("greed")
    for index in range(length):
        legal = match.game.legal_moves(match.state)
        moves = [move for move in legal if not move.startswith(("duel", "connect"))]
        match.play(moves[index // 3 % len(moves)])
    return write_record(match.record).encode()


def cost(data):
    def replay():
        start = time.process_time()
        match = Match(read_record(data, GAMES))
        return time.process_time() - start, match

    seconds = min(replay()[0] for _ in range(5))
    tracemalloc.start()
    replay()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def main():
    lengths = MAX_MOVES // 10, MAX_MOVES
    short, long = costs = [cost(peaceful_game(length)) for length in lengths]
    for length, (seconds, peak) in zip(lengths, costs, strict=True):
        print(f"{length:,} moves: {seconds:.2f} s, {peak / 1e6:.1f} MB")
    print(
        f"Ten times the moves: {long[0] / short[0]:.1f} × time, {long[1] / short[1]:.1f} × memory"
    )


if __name__ == "__main__":
    main()
