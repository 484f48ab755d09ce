"""The expert's move, and why."""

from typing import Any, NamedTuple

from game.bots.mind import best, mind_of
from game.core.protocol import Game
from game.core.thought import Thought
from game.core.words import Names


class Hint(NamedTuple):
    move: str
    sentence: str


def hint(game: Game[Any], state: Any, names: Names) -> Thought[Hint]:
    """For a position in which a player is to act."""
    mind = mind_of(game)
    weights = yield from mind.weigh(state)
    move = best(weights)
    return Hint(move, mind.reason(state, move, weights, names))
