"""The expert: every choice is searched, and valued by the chance of winning after it."""

from collections.abc import Sequence
from math import fsum

from game.bots.mind import best
from game.core.thought import Thought
from game.greed import rules
from game.greed.board import STANDARD
from game.greed.bots import heuristic
from game.greed.bots.search import Line, is_last_turn, search
from game.greed.choices import choices
from game.greed.state import State

IMPATIENCE = 0.005  # the share of a move's worth, a round overdue and a point of the heuristic
STANDOFF = 0.01  # the same share, where waiting can change nothing
GUIDANCE = 0.02  # and for a route in an unfamiliar game, whose goals may lie beyond the horizon
SEARCHED = 12  # the routes there whose duels and connections are searched: a clearing has hundreds


def is_unfamiliar(state: State) -> bool:
    """The networks were learned on the standard board, with weapons taken in passing."""
    return state.board.rows != STANDARD.rows or state.rules.takes_on_landing


def chances(state: State) -> Thought[list[float]]:
    return list((yield from search(state)).chances)


def weigh(state: State) -> Thought[dict[str, float]]:
    return (yield from _weighed(state))[0]


def futures(state: State) -> Thought[dict[str, list[float]]]:
    weights, lines = yield from study(state)
    first = best(weights)
    return {move: list(line.chances) for move, line in ({first: lines[first]} | lines).items()}


def study(state: State) -> Thought[tuple[dict[str, float], dict[str, Line]]]:
    """Each choice's weight, and its likeliest line, with the worths that the expert went by."""
    weights, lines = yield from _weighed(state)
    for move, hasty in lines.items():
        line = yield from search(rules.apply(state, move)[0])
        lines[move] = line._replace(worths=hasty.worths)
        if is_last_turn(state):  # where the coach knows better
            weights[move] = line.chances[state.to_act or 0]
    return weights, lines


def _weighed(state: State) -> Thought[tuple[dict[str, float], dict[str, Line]]]:
    seat = state.to_act
    assert seat is not None
    yield
    moves = choices(state)
    is_exploring = state.phase == "move" and is_unfamiliar(state)
    pressure = _pressure(state) + (GUIDANCE if is_exploring else 0)
    lags = (yield from _lags(state, moves)) if pressure else dict.fromkeys(moves, 0.0)
    unsearched = set(sorted(moves, key=lags.__getitem__)[SEARCHED:] if is_exploring else ())
    lines = {}
    for move in moves:
        after = rules.apply(state, move)[0]
        if move in unsearched:
            after = rules.apply(after, "end")[0]
        lines[move] = yield from search(after, is_hasty=True)
    # Undo the best move's discount. The others keep the difference, as the price of dawdling.
    discount = fsum(max(lines.values(), key=lambda line: line.worths[seat]).worths)
    worths = {move: line.worths[seat] / discount for move, line in lines.items()}
    return {move: worths[move] / (1 + pressure * lags[move]) for move in moves}, lines


def _pressure(state: State) -> float:
    """Nobody wins an endless game, so each round overdue leans harder toward a fight."""
    overdue = state.round - heuristic.patience(state) if heuristic.is_overdue(state) else 0
    return IMPATIENCE * overdue + (STANDOFF if heuristic.is_standoff(state) else 0)


def _lags(state: State, moves: Sequence[str]) -> Thought[dict[str, float]]:
    """How far each move falls short of the best, by the rules of thumb."""
    scores = {}
    for move in moves:
        scores[move] = heuristic.score(state, move)
        yield
    top = max(scores.values())
    return {move: top - score for move, score in scores.items()}
