"""Whether the coach's reasons hold, over thousands of positions, and how long they are.

python -m tests.bench.reasons GAME [--games 60] [--every 1] [--show 3] [--rollouts 2]
    [--option NAME=VALUE]
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import fmean, median, stdev

from game.coach.claims import Plain
from game.core.chance import draw
from game.core.protocol import CHANCE
from game.registry import GAMES, mind_of
from tests.reasons.sample import checked

FIRST_GAME = 1000  # the tests have the earlier ones


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--every", type=int, default=1, help="take one decision in so many")
    parser.add_argument("--show", type=int, default=0, help="sentences of each kind")
    parser.add_argument("--rollouts", type=int, default=0, help="games on from both moves")
    parser.add_argument("--option", action="append", default=[], help="for every game")
    asked = parser.parse_args()
    games = range(FIRST_GAME, FIRST_GAME + asked.games)
    options = dict(option.split("=") for option in asked.option)
    found = list(checked(asked.game, games, asked.every, **options))
    print_kinds(found, asked.show)
    false = [one for one in found if not one.holds]
    print(f"{len(found) - len(false):,} of {len(found):,} hold, in {len(found) // 2:,} positions.")
    for one in false:
        print(f"False, against {one.moves[-1]}: {one.sentence}")
    hints = [one for one in found if one.is_hint]
    words = [len(one.sentence.split()) for one in hints]
    print(f"Words in a hint: median {median(words):g}, most {max(words)}.")
    print(f"Hints with a picture: {fmean(one.has_picture for one in hints):.1%}.")
    if asked.rollouts:
        print_rollouts(found, asked.rollouts)
    raise SystemExit(bool(false))


def print_kinds(found, examples):
    kinds = defaultdict(list)
    for one in found:
        kinds[one.saying].append(one)
    print("saying             in hints in reviews")
    for saying, ones in sorted(kinds.items(), key=lambda item: -len(item[1])):
        hints = sum(one.is_hint for one in ones)
        shares = (2 * count / len(found) for count in (hints, len(ones) - hints))
        print(f"{saying.name:16}", *(f"{share:10.1%}" for share in shares))
        for one in ones[:: max(len(ones) // max(examples, 1), 1)][:examples]:
            print(f"    {one.sentence}")


def print_rollouts(found, count):
    """What a judgement is worth where it cannot be worked out: `normal` bots play on from both."""
    gains = defaultdict(list)
    for number, one in enumerate(found):
        game, state, move, other = one.moves
        kind = "either is fine" if one.saying in (Plain.EITHER, Plain.ANY) else "a reason given"
        seeds = range(number * count, (number + 1) * count)
        wins = (share(game, state, move, s) - share(game, state, other, s) for s in seeds)
        gains[kind].append(fmean(wins))
    for kind, each in gains.items():
        margin = 1.96 * stdev(each) / len(each) ** 0.5
        print(f"{kind}: the advice wins {fmean(each):+.1%} ±{margin:.1%} more, in {len(each):,}.")


def share(game, start, move, seed):
    state, random, mind = game.apply(start, move)[0], Random(seed).random, mind_of(game)
    while state.to_act is not None:
        move = draw(game.odds(state), random) if state.to_act == CHANCE else mind.normal(state)
        state = game.apply(state, move)[0]
    return (start.to_act in state.winners) / len(state.winners)


if __name__ == "__main__":
    main()
