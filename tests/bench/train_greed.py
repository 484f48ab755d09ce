"""Learns game/greed/bots/weights.py from nothing, by TD(λ) on games that the bots play.

    python -m tests.bench.train_greed [--only NETWORK] [--keep DIR]

The networks `one` and `all` are for those `stakes`, and `first` is for that `ending`.
The first generation is played by the heuristic bots. In each later one, most seats go to an
expert with the weights so far. Training has seeds of its own, which no benchmark uses.
"""

import argparse
import json
import random
import tempfile
from pathlib import Path

import numpy as np

from game.core.chance import draw
from game.core.reading import read_options
from game.core.thought import finish
from game.greed.bots import expert, heuristic, network
from game.greed.bots.features import features
from game.greed.bots.weights import TABLES
from game.greed.game import GREED

WEIGHTS = Path(network.__file__).with_name("weights.py")
# The games in each generation.
GENERATIONS = {"one": (1200, 500), "all": (3000, 1500), "first": (2000, 800)}
UNITS = 16
EPOCHS = 24
BATCH = 512
LAMBDA = {"one": 0.9, "all": 0.75, "first": 0.75}
DISCOUNT = {"one": 0.994, "all": 0.985, "first": 0.997}  # for each position that delays a win
DECAY = 2e-5
WHIM = 0.03  # how often an expert plays as `easy`, to see what lies off its own path


def options_for(name, rng):
    """Any that the network serves, but mostly those of the presets."""
    if name == "first":
        dice = 1 + (rng.random() < 0.85)
        stakes = "one" if rng.random() < 0.8 else "all"
        limit = 15 if rng.random() < 0.7 else rng.choice((0, rng.randint(1, 20)))
        return {"dice": dice, "stakes": stakes, "rounds": limit, "ending": "first"}
    limit = rng.randint(1, 40 if name == "one" else 10) if rng.random() < 0.3 else 0
    dice = 1 + (rng.random() < (0.3 if name == "one" else 0.7))
    return {"dice": dice, "stakes": name, "rounds": limit}


def play(name, generation, number):
    """One game's options and moves."""
    rng = random.Random(f"train {name} {generation} {number}")
    options = read_options(GREED, options_for(name, rng).items())
    experts = rng.choice((0.25, 0.6, 1)) if generation else 0
    is_expert = [rng.random() < experts for _ in range(4)]
    state, moves = GREED.start(4, options), []
    while not state.winners:
        if odds := GREED.odds(state):
            move = draw(odds, rng.random)
        elif rng.random() < (WHIM if is_expert[state.to_act] else 0.15):
            move = heuristic.easy(state, rng.random)
        elif is_expert[state.to_act] and not heuristic.is_overdue(state):
            move = expert_move(state)
        else:
            move = heuristic.normal(state)
        moves.append(move)
        state = GREED.apply(state, move)[0]
    return options, moves


def expert_move(state):
    if len(moves := GREED.choices(state)) == 1:
        return moves[0]
    weights = finish(expert.weigh(state))
    return max(weights, key=weights.get)


def positions(options, moves):
    """The features of a game's positions before a roll, who is on the board, and who won."""
    state, seen = GREED.start(4, options), []
    for move in moves:
        undecided = state.phase == "turn" and not state.steps and len(GREED.legal_moves(state)) > 1
        if undecided or state.phase == "dice":
            seen.append(features(state))
        state = GREED.apply(state, move)[0]
    blank = [0] * len(seen[0][0])
    rows = np.array([[one.get(seat, blank) for seat in range(4)] for one in seen], np.float32)
    alive = np.array([[seat in one for seat in range(4)] for one in seen])
    return rows, alive, [(seat in state.winners) / len(state.winners) for seat in range(4)]


class Learner:
    """The network of network.py in floating point, with Adam."""

    def __init__(self, inputs):
        self.rng = np.random.default_rng(0)
        shapes = (inputs, UNITS), UNITS, (2, UNITS)
        self.layers = [self.rng.normal(0, 0.15, shape).astype(np.float32) for shape in shapes]
        self.moments = [[np.zeros_like(layer), np.ones_like(layer) * 1e-4] for layer in self.layers]

    def forward(self, rows, alive):
        """The hidden units, and five forecasts: each seat's chance, then the discount."""
        weights, biases, outputs = self.layers
        units = np.maximum(rows.reshape(-1, len(weights)) @ weights + biases, 0)
        units *= alive.reshape(-1, 1)
        strengths, delays = (outputs @ units.T).reshape(2, -1, 4)
        strengths = np.where(alive, strengths, -np.inf)
        odds = np.exp(strengths - strengths.max(1, keepdims=True))
        discount = 1 / (1 + np.exp(delays.sum(1)))
        return units, np.column_stack([odds / odds.sum(1, keepdims=True), discount])

    def step(self, rows, alive, targets, rate):
        """Descends the cross-entropy of both outputs."""
        units, forecasts = self.forward(rows, alive)
        error = (forecasts - targets) / len(rows)
        error = np.stack([error[:, :4].ravel(), -np.repeat(error[:, 4], 4)])
        back = error.T @ self.layers[2] * (units > 0)
        slopes = rows.reshape(len(back), -1).T @ back, back.sum(0), error @ units
        for layer, (mean, square), slope in zip(self.layers, self.moments, slopes, strict=True):
            slope += DECAY * layer
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope * slope - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-8)

    def fit(self, games, fade, discount):
        rows, alive = (np.concatenate([game[part] for game in games]) for part in (0, 1))
        lengths = np.array([len(game[0]) for game in games])
        results = np.array([[*game[2], 1] for game in games], np.float32)
        for epoch in range(EPOCHS):
            forecasts = self.forward(rows, alive)[1]
            targets = lambda_returns(forecasts, lengths, results, fade if epoch else 1, discount)
            order = self.rng.permutation(len(rows))
            for batch in np.array_split(order, len(rows) // BATCH):
                self.step(rows[batch], alive[batch], targets[batch], 0.004 * (1 - epoch / EPOCHS))
        return -(np.repeat(results, lengths, 0) * np.log(forecasts + 1e-9))[:, :4].sum(1).mean()

    def table(self):
        rows = np.rint(np.vstack(self.layers) * network.UNIT).astype(int)
        return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def lambda_returns(forecasts, lengths, results, fade, discount):
    """Each position's target: later estimates, fading with distance, and at last the result."""
    targets, ahead, ends = np.empty_like(forecasts), results.copy(), np.cumsum(lengths)
    for back in range(1, lengths.max() + 1):
        going = lengths >= back
        at = ends[going] - back
        ahead[going, 4] *= discount
        targets[at] = ahead[going]
        ahead[going] = fade * ahead[going] + (1 - fade) * forecasts[at]
    return targets


def learn(name, folder):
    learner, games = None, []
    for generation, count in enumerate(GENERATIONS[name]):
        file = folder / f"{name}-{generation}.json"
        if not file.exists():
            file.write_text(json.dumps([play(name, generation, n) for n in range(count)]))
        games += [positions(*game) for game in json.loads(file.read_text())]
        learner = learner or Learner(games[0][0].shape[-1])
        loss = learner.fit(games, LAMBDA[name], DISCOUNT[name])
        TABLES[name] = learner.table()
        network.learned.cache_clear()
        write_weights()
        print(f"{name}, generation {generation}: log loss {loss:.4f}", flush=True)


def write_weights():
    entries = "".join(f'    "{name}": """\\\n{text}""",\n' for name, text in TABLES.items())
    WEIGHTS.write_text(
        '"""Written by tests/bench/train_greed.py, and read by network.py."""\n\n'
        f"TABLES = {{\n{entries}}}\n"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=GENERATIONS, help="learn this network, and keep the rest")
    parser.add_argument("--keep", type=Path, help="a folder for the games played, to resume from")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = asked.keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        for name in [asked.only] if asked.only else GENERATIONS:
            learn(name, folder)


if __name__ == "__main__":
    main()
