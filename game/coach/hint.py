"""The expert's move among the choices, and why."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from game.bots.mind import Mind
from game.coach.choices import Choices, weighed
from game.core.protocol import S
from game.core.thought import Thought
from game.core.words import Names


class Coach(NamedTuple, Generic[S]):
    """What a game's `coach.reasons` offers, as its `COACH`."""

    mind: Mind[S]
    # Why a move is better than another, if there is another: one sentence with its numbers.
    reason: Callable[[S, str, str | None, Names], Thought[str]]


class Hint(NamedTuple):
    choices: Choices
    sentence: str


def hint(coach: Coach[S], state: S, names: Names, *in_question: str) -> Thought[Hint]:
    """Against the first of the choices in question that is not the best, or the runner-up."""
    found = yield from weighed(coach.mind, state)
    other = next((move for move in in_question if move not in ("", found.best)), found.runner_up)
    if names.you is None:
        names = Names([names[seat] for seat in range(len(names))], you=state.to_act)
    return Hint(found, (yield from coach.reason(state, found.best, other, names)))
