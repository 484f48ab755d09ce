"""How a seat has fared in a finished game."""

from typing import NamedTuple

from game.core.language import tr
from game.core.match import Match
from game.core.protocol import State
from game.registry import view_of

PLACES = (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th"))


class Outcome(NamedTuple):
    place: int  # how many came before it
    score: float
    scored: str  # the same in words
    is_shared: bool  # a win
    is_out: bool

    @property
    def title(self) -> str:
        return tr("Knocked out") if self.is_out else PLACES[self.place]

    @property
    def summary(self) -> str:
        if self.is_out:
            return self.title
        # Translators: as in "2nd, 24 points".
        return tr("{place}, {score}", place=self.title, score=self.scored)

    def against(self, other: "Outcome") -> int:
        """1 if it is better, and −1 if it is worse. The place counts first, and then the score."""
        own, theirs = (() if one.is_out else (-one.place, one.score) for one in (self, other))
        return (own > theirs) - (own < theirs)

    def told(self, name: str) -> str:
        if self.is_out:
            return tr("{name} was knocked out.", name=name)
        if self.place:
            return tr(
                "{name} came {place} with {score}.", name=name, place=self.title, score=self.scored
            )
        if self.is_shared:
            return tr("{name} shared the win with {score}.", name=name, score=self.scored)
        return tr("{name} won with {score}.", name=name, score=self.scored)

    def told_by_oneself(self) -> str:
        if self.is_out:
            return tr("I was knocked out.")
        if self.place:
            # Translators: as in "I came 2nd with 24 points."
            return tr("I came {place} with {score}.", place=self.title, score=self.scored)
        if self.is_shared:
            return tr("I shared the win with {score}.", score=self.scored)
        return tr("I won with {score}.", score=self.scored)


def outcome_of(match: Match[State]) -> Outcome:
    """Of its lone person."""
    state, view, seat = match.state, view_of(match.game), match.people[0]
    scores, winners = match.game.standing(state), state.winners
    ahead = {*winners, *(other for other, one in enumerate(scores) if one > scores[seat])}
    place = 0 if seat in winners else len(ahead)
    is_shared = seat in winners and len(winners) > 1
    return Outcome(
        place, scores[seat], view.scored(scores[seat]), is_shared, view.is_out(state, seat)
    )


def round_ends(match: Match[State]) -> list[State]:
    """The position after each round, whose scores are whole as the next begins."""
    starts = {step.state.round: step.state for step in reversed(match.steps)}
    return [*(starts[n] for n in sorted(starts)[1:]), match.state]
