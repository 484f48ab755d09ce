"""What a game's `bots` package offers, as its `MIND`. A mind sees only the public state."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple

from game.core.chance import Random
from game.core.protocol import Game, S
from game.core.thought import Thought

# Weights this close are a tie. Their last digits vary with the machine's `exp` and with the
# version of Python's `sum`, and must not decide a move.
ROUNDING = 1e-11


class Mind(NamedTuple, Generic[S]):
    easy: Callable[[S, Random], str]
    normal: Callable[[S], str]
    # The expert: each of the player's `choices`, with what it is worth to them.
    weigh: Callable[[S], Thought[Mapping[str, float]]]
    # Each seat's chance of winning, in any position. They add up to 1.
    chances: Callable[[S], Thought[Sequence[float]]]
    # Each seat's chance of winning after each choice, and nothing but that. The expert's is first.
    futures: Callable[[S], Thought[Mapping[str, Sequence[float]]]]
    # Whether the chances are only rough, as in an edition that they were not learned on.
    is_rough: Callable[[S], bool]
    # Each rival but the owl, who is the expert: what the player's choices seem worth to it.
    rivals: Mapping[str, Callable[[S, Random], Thought[Mapping[str, float]]]]


def choose(game: Game[S], mind: Mind[S], state: S, level: str, random: Random) -> Thought[str]:
    """The move of a level or of a rival. `random` is for its whims, and is not the dice."""
    if level == "random":
        moves = game.legal_moves(state)
        return moves[int(random() * len(moves))]
    moves = game.choices(state)
    if len(moves) == 1:
        return moves[0]
    if level == "easy":
        return mind.easy(state, random)
    if level == "normal":
        return mind.normal(state)
    if level in mind.rivals:
        return best((yield from mind.rivals[level](state, random)))
    return best((yield from mind.weigh(state)))


def best(weights: Mapping[str, float]) -> str:
    """The first of the best moves."""
    enough = max(weights.values()) - ROUNDING
    return next(move for move, weight in weights.items() if weight >= enough)
