"""Learns game/castles/bots/weights.py from nothing, by self-play: about 15 minutes on one core.

    python -m tests.bench.train_castles [SEATS ...]

Experts play with the weights so far. Each position between two rounds is then fitted to what came
of it, less the luck of the dice on the way. Luck averages zero, so taking it out biases nothing,
and a few hundred games teach what would take tens of thousands otherwise.
"""

import sys
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.bots.mind import choose
from game.castles.bots import MIND, weights
from game.castles.bots.judge import HandFeatures, Judge, OrderFeatures, knot_blend, order_features
from game.castles.game import CASTLES
from game.core.chance import draw
from game.core.protocol import CHANCE
from game.core.thought import finish

NAMES = HandFeatures._fields + OrderFeatures._fields
# Games in each generation. A number of seats starts from the weights of the one before.
GENERATIONS = {3: (100, 150, 900), 4: (50, 250), 5: (40, 200), 6: (30, 160)}
LOOK_AHEAD = 0.4  # the λ of TD(λ): how much of a target comes from beyond the next round
CAUTION = 0.5  # the pull of each weight towards what it was
SMOOTHING = 2.0  # and towards those at the neighbouring knots

HEADER = '''"""What each feature adds to the logarithm of a seat's strength.

Written by tests/bench/train_castles.py, which learns them by self-play.
"""

KNOTS = {knots}  # rounds left: a row has a weight for each

# By the number of seats.
WEIGHTS: dict[int, dict[str, tuple[float, ...]]] = {{
'''


class Round(NamedTuple):
    deal: list  # the position before each card
    luck: np.ndarray  # each seat's, from the dice


class Lesson(NamedTuple):
    rounds: list[Round]
    result: list[float]


def self_play(seats, seed):
    """Weaker bots open most games, so that the hands which people end up with are met too."""
    random = Random(f"training {seats} {seed}").random
    state = CASTLES.start(seats, {"ties": "later" if random() < 0.25 else "earlier"})
    opening = int(random() * 8) - 2
    weaker = ["easy" if random() < 0.5 else "normal" for _ in range(seats)]
    rounds = []
    while (actor := state.to_act) is not None:
        counts = state.round > opening
        if actor == CHANCE:
            move = draw(CASTLES.odds(state), random)
        else:
            move = finish(
                choose(CASTLES, MIND, state, "expert" if counts else weaker[actor], random)
            )
        before, state = state, CASTLES.apply(state, move)[0]
        if counts and before.phase == "deal":
            if not before.table:
                rounds.append(Round([], np.zeros(seats)))
            rounds[-1].deal.append(before)
        if counts and before.phase == "dice":
            rounds[-1].luck[:] += np.subtract(*(finish(MIND.chances(s)) for s in (state, before)))
    return Lesson(rounds, finish(MIND.chances(state)))


def inputs(state):
    """A row for each seat, with a column for each feature at each knot."""
    judge, seats = Judge(state), len(state.hands)
    rows = [
        judge.features(hand) + order_features(seat, state.starter, seats)
        for seat, hand in enumerate(state.hands)
    ]
    return np.kron(np.array(rows, float), knot_blend(judge.rounds_left))


def softmax(logits):
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)


def targets(lessons, predicted):
    """For each round, last to first: the next round's prediction and target blended, less luck."""
    found, index = np.empty_like(predicted), len(predicted)
    for lesson in reversed(lessons):
        ahead = np.array(lesson.result)
        for round_ in reversed(lesson.rounds):
            index -= 1
            found[index] = ahead - round_.luck
            ahead = LOOK_AHEAD * found[index, 0] + (1 - LOOK_AHEAD) * predicted[index, 0]
    return found


def fit(lessons, prior):
    """Newton's method on the cross-entropy, with the targets renewed at every step."""
    x = np.array([[inputs(s) for s in round_.deal] for game in lessons for round_ in game.rounds])
    flat = x.reshape(-1, len(prior))
    steps = np.kron(np.eye(len(NAMES)), np.diff(np.eye(len(weights.KNOTS)), axis=0))
    bends = SMOOTHING * steps.T @ steps
    fitted = prior.copy()
    for _ in range(20):
        predicted = softmax(x @ fitted)
        error = predicted - targets(lessons, predicted)
        mean = (predicted[..., None] * x).sum(-2).reshape(-1, len(prior))
        curvature = (flat.T * predicted.ravel()) @ flat - mean.T @ mean + bends
        slope = error.ravel() @ flat + bends @ fitted + CAUTION * (fitted - prior)
        fitted -= np.linalg.solve(curvature + CAUTION * np.eye(len(prior)), slope)
    return fitted, np.sqrt(np.mean(error**2))


def adopt(seats, fitted):
    rows = fitted.round(4).reshape(len(NAMES), -1).tolist()
    weights.WEIGHTS[seats] = dict(zip(NAMES, map(tuple, rows), strict=True))


def source():
    text = HEADER.format(knots=weights.KNOTS)
    for seats, table in weights.WEIGHTS.items():
        rows = "".join(f'        "{name}": {row},\n' for name, row in table.items())
        text += f"    {seats}: {{\n{rows}    }},\n"
    return text + "}\n"


def starting_weights(seats):
    if seats - 1 in GENERATIONS:
        return np.ravel([weights.WEIGHTS[seats - 1][name] for name in NAMES])
    return np.repeat([0.25 * (name == "points") for name in NAMES], len(weights.KNOTS))


def main():
    for seats in map(int, sys.argv[1:] or GENERATIONS):
        fitted = starting_weights(seats)
        adopt(seats, fitted)
        for generation, games in enumerate(GENERATIONS[seats], 1):
            lessons = [self_play(seats, f"{generation} {number}") for number in range(games)]
            fitted, error = fit(lessons, fitted)
            adopt(seats, fitted)
            print(f"{seats} seats, generation {generation}: error {error:.4f}", flush=True)
        Path(weights.__file__).write_text(source())


if __name__ == "__main__":
    main()
