"""The `expert` bot: it turns expected points into chances of winning."""

from collections.abc import Mapping, Sequence
from math import exp, fsum

from game.castles.bots.normal import points_expected
from game.castles.scoring import score
from game.castles.state import ROUNDS, State
from game.core.thought import Thought
from game.core.words import Names, capital, percent


def _shares(state: State, extra: float = 0) -> list[float]:
    spread = 1 + (ROUNDS - state.round) / 3
    odds = [
        exp((score(hand) + extra * (seat == state.seat)) / spread)
        for seat, hand in enumerate(state.hands)
    ]
    return [share / fsum(odds) for share in odds]


def weigh(state: State) -> Thought[Mapping[str, float]]:
    yield
    expected = points_expected(state).items()
    return {move: _shares(state, points)[state.seat] for move, points in expected}


def chances(state: State) -> Thought[Sequence[float]]:
    yield
    if state.winners:
        return [(seat in state.winners) / len(state.winners) for seat in range(len(state.hands))]
    return _shares(state)


def reason(state: State, move: str, weights: Mapping[str, float], names: Names) -> str:
    verb = capital(move.replace(":", " "))
    return (
        f"{verb}: it puts {names.whose(state.seat)} chance of winning at {percent(weights[move])}."
    )
