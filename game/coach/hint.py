"""Every choice of a position with its chance of winning, and why the expert's is the best."""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Generic, NamedTuple

from game.bots.mind import ROUNDING, Mind
from game.coach.claims import Claim, Plain
from game.core.protocol import Game, S
from game.core.thought import Thought
from game.core.words import Names
from game.ui.markup import Html

SLIGHT = 0.0005  # chances that lie closer than this are as good as each other
CLOSE = 0.005  # and so close, that a friend would say that either move is fine


class Choices(NamedTuple):
    best: str  # the expert's move, which may be quicker rather than likelier
    chances: Mapping[str, float]  # the mover's, by choice: the best first, then the likeliest

    @property
    def runner_up(self) -> str | None:
        """One that is as fine as the best makes no contrast, and is passed over if it can be."""
        others = [move for move in self.chances if move != self.best]
        return min(others, key=self.is_fine, default=None)

    def is_fine(self, choice: str) -> bool:
        """Where the game is all but decided the margin shrinks, to a tenth of the doubt."""
        best = self.chances[self.best]
        return abs(best - self.chances[choice]) <= min(CLOSE, best / 10, (1 - best) / 10) + ROUNDING

    def cost(self, choice: str) -> float:
        """A choice that is likelier to win than the expert's costs nothing."""
        return max(self.chances[self.best] - self.chances[choice], 0.0)


def weighed(mind: Mind[S], state: S) -> Thought[Choices]:
    """For a position in which a player is to act."""
    seat = state.to_act
    assert seat is not None
    futures = yield from mind.futures(state)
    best, *others = futures
    others.sort(key=lambda move: -futures[move][seat])
    return Choices(best, {move: futures[move][seat] for move in (best, *others)})


def choice_for(game: Game[S], state: S, move: str) -> str:
    """A legal move itself, or the twin that stands for it among the choices."""
    choices = game.choices(state)
    if move in choices:
        return move
    effect = game.effect(state, move)
    return next(choice for choice in choices if game.effect(state, choice) == effect)


def no_contrast(found: Choices, other: str, other_order: str) -> Claim | None:
    """What there is to say if the other move is about as good as the best."""
    if not found.is_fine(other):
        return None
    if len(found.chances) > 2 and all(map(found.is_fine, found.chances)):
        return Claim(Plain.ANY)
    return Claim(Plain.EITHER, other=other_order)


class Coach(NamedTuple, Generic[S]):
    """What a game's `coach.reasons` offers, as its `COACH`."""

    mind: Mind[S]
    # The best choice as an order, and why it beats the other choice, if there is another.
    reason: Callable[[S, Choices, str | None, Names], Thought[tuple[str, Claim]]]
    # The other choice, where none is asked about.
    contrast: Callable[[Choices], str | None] = attrgetter("runner_up")


class Hint(NamedTuple):
    choices: Choices
    sentence: str  # it stands without the picture
    picture: Html | None


def hint(coach: Coach[S], state: S, names: Names, *in_question: str) -> Thought[Hint]:
    """Against the first of the choices in question that is not the best, or the coach's own."""
    found = yield from weighed(coach.mind, state)
    asked = (move for move in in_question if move not in ("", found.best))
    other = next(asked, None) or coach.contrast(found)
    if names.you is None:
        names = Names([names[seat] for seat in range(len(names))], you=state.to_act)
    advice, claim = yield from coach.reason(state, found, other, names)
    return Hint(found, claim.sentence(advice), claim.picture)
