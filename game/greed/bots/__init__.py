"""The bots of Mask of Greed. docs/bots.md tells how they think."""

from collections.abc import Mapping, Sequence

from game.bots.mind import Mind
from game.core.thought import Thought, finish
from game.core.words import Names, percent
from game.greed.bots.heuristic import easy, normal, score
from game.greed.choices import choices
from game.greed.state import SEATS, State


def chances(state: State) -> Thought[Sequence[float]]:
    yield
    if state.winners:
        return [(seat in state.winners) / len(state.winners) for seat in SEATS]
    strengths = [2 + state.power(seat) if state.tiles[seat] else 0 for seat in SEATS]
    return [strength / sum(strengths) for strength in strengths]


def weigh(state: State) -> Thought[Mapping[str, float]]:
    yield
    now = finish(chances(state))[state.to_act or 0]
    scores = {move: score(state, move) for move in choices(state)}
    best = max(scores.values())
    return {move: now / (1 + (best - value) / 20) for move, value in scores.items()}


def reason(state: State, move: str, weights: Mapping[str, float], names: Names) -> str:
    return f"This gives you a {percent(weights[move])} chance of winning."


MIND = Mind(easy, normal, weigh, chances, reason)
