"""What each level of bot scores, from which the grades' limits are set.

python -m tests.bench.grades GAME [--games 40] [--option NAME=VALUE]
"""

import argparse
from collections import Counter, defaultdict
from statistics import fmean, quantiles

from game.coach.grade import WORDS, graded, word_for
from game.core.match import Match
from game.core.reading import read_options
from game.core.record import Record
from game.core.seats import LEVELS, Seat
from game.core.thought import finish
from game.registry import GAMES, mind_of
from game.simulate.play import Plan
from tests.plans import moves_of


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--games", type=int, default=40)
    asked = parser.parse_args()
    game, grades = GAMES[asked.game], defaultdict(list)
    options = read_options(game, (option.split("=") for option in asked.option))
    plan = Plan(game.id, tuple(LEVELS), options, asked.games, 2026)
    for number in range(plan.games):
        levels = [plan.levels[plan.entry(number, seat)] for seat in range(len(plan.levels))]
        seats = tuple(Seat(level, level) for level in levels)
        match = Match(Record(game, seats, options, [move for move, *_ in moves_of(plan, number)]))
        for seat, level in enumerate(levels):
            grades[level].append(finish(graded(match, mind_of(game), seat)))
    print("level    decisions  quartiles of the error ", *WORDS)
    for level in LEVELS:
        errors = [grade.error for grade in grades[level] if grade.decisions]
        words = Counter(word_for(game.id, error) for error in errors)
        print(
            f"{level:8} {fmean(grade.decisions for grade in grades[level]):9.0f}",
            *(f"{error:7.2%}" for error in quantiles(errors)),
            *(f"{words[word]:{len(word)}}" for word in WORDS),
        )


if __name__ == "__main__":
    main()
