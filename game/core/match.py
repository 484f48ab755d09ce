"""A game under way: its record, with every position and event so far."""

from collections.abc import Sequence
from typing import Final, Generic, NamedTuple

from game.core.errors import Refusal
from game.core.events import Event, RoundBegan
from game.core.language import tr
from game.core.protocol import CHANCE, S
from game.core.record import MAX_MOVES, OUT_OF_MOVES, Record, cannot_play
from game.core.seats import people_of, told_apart
from game.core.words import Names, quoted


class Step(NamedTuple, Generic[S]):
    """The position after a move, and what happened on the way there."""

    state: S
    events: Sequence[Event]


class Match(Generic[S]):
    """`steps[n]` is the position after n moves, so `moves[n]` is played from it."""

    def __init__(self, record: Record[S]) -> None:
        self.game, self.options, self.deal = record.game, record.options, record.deal
        self.seats: Final = record.seats
        self.names: Final = Names(told_apart(self.seats, [seat.name for seat in self.seats]))
        self.moves: list[str] = []
        self.steps = [Step(self.game.start(len(self.seats), self.options), [RoundBegan(1)])]
        for move in record.moves:
            self.play(move)

    @property
    def state(self) -> S:
        return self.steps[-1].state

    @property
    def record(self) -> Record[S]:
        return Record(self.game, self.seats, self.options, tuple(self.moves), self.deal)

    @property
    def people(self) -> list[int]:
        return people_of(self.seats)

    def play(self, move: str) -> Sequence[Event]:
        if len(self.moves) == MAX_MOVES:
            raise Refusal(OUT_OF_MOVES)
        if move not in self.game.legal_moves(self.state):
            raise Refusal(cannot_play(len(self.moves) + 1, quoted(move), self._why_not(move)))
        step = Step(*self.game.apply(self.state, move))
        self.steps.append(step)
        self.moves.append(move)
        return step.events

    def rewind(self, length: int) -> None:
        del self.moves[length:], self.steps[length + 1 :]

    def is_person(self, actor: int | None) -> bool:
        return actor is not None and actor != CHANCE and self.seats[actor].bot is None

    def is_decision(self, index: int) -> bool:
        """Whether a person has more than one thing to choose from, after so many moves."""
        state = self.steps[index].state
        return self.is_person(state.to_act) and len(self.game.choices(state)) > 1

    def _why_not(self, move: str) -> str:
        if self.state.to_act is None:
            return tr("the game is already over")
        if self.state.to_act != CHANCE:
            return self.game.why_not(self.state, move, self.names)
        example = self.game.legal_moves(self.state)[0]
        if move.partition(":")[0] == example.partition(":")[0]:
            return tr("that outcome is not possible here, unlike `{example}`", example=example)
        return tr("chance moves next, with an outcome such as `{example}`", example=example)


def trace(match: Match[S], state: S) -> dict[str, object]:
    """One line of `replay --trace`."""
    actor = state.to_act
    return {
        "to_act": "chance" if actor == CHANCE else None if actor is None else actor + 1,
        "legal": sorted(match.game.legal_moves(state)),
        "round": state.round,
        "winners": [seat + 1 for seat in state.winners],
        **match.game.trace(state),
    }
