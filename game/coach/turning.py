"""The moments on which a finished game turned: for its winners, and for the people here.

A moment is the moves that make one line of the log, such as a roll with its walk, or a whole duel.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.bots.mind import Mind
from game.coach.review import Mistake, Review
from game.core.events import Event, GameEnded, RoundBegan, TurnBegan
from game.core.language import tr
from game.core.protocol import S
from game.core.thought import Thought
from game.core.words import ROUGH, percent, sentences
from game.ui.view import Frame, View
from game.ui.width import width

SEARCHED = 5000  # the last so many moves, so that it takes seconds however long the game
LEAST_RISE = 0.03
UNSURE = 0.01  # the coach is certain only as long as everybody plays as it would
MOST_LINES = 3
MOST_SWINGS = 3
SHORT = 80  # letters in the story of one of those


class Moment(NamedTuple):
    start: int  # the position before it, by its index
    end: int
    story: str
    before: float  # the chance of whom it concerns
    after: float

    @property
    def size(self) -> float:
        return abs(self.after - self.before)


class Swing(NamedTuple):
    """A moment, with what it did to one seat's chance."""

    moment: Moment
    seat: int
    mistake: Mistake | None  # the seat's costliest in it


def turning_point(frame: Frame[S], view: View[S], mind: Mind[S]) -> Thought[Moment | None]:
    """None if no moment did much, as where everybody shares the win."""
    steps, winners = frame.match.steps, frame.state.winners
    best, most, start, before = None, LEAST_RISE, 0, None
    for end, lines in _moments(frame, view, max(frame.index - SEARCHED, 0)):
        chances = yield from mind.chances(steps[end].state)
        after = sum(chances[seat] for seat in winners)
        # Where there is nothing to tell, it is rather the coach who has seen further.
        if before is not None and lines and after - before > most:
            rise = _rise(frame, before, after if end == frame.index else min(after, 1 - UNSURE))
            story = sentences(*lines[:MOST_LINES], rise)
            best, most = Moment(start, end, story, before, after), after - before
        start, before = end, after
        yield
    if best and mind.is_rough(frame.state):
        return best._replace(story=sentences(best.story, ROUGH))
    return best


def swings(frame: Frame[S], view: View[S], review: Review[S]) -> Thought[list[Swing]]:
    """The biggest of a finished review, for the people here or else the winners, in order."""
    seats, found = frame.here or frame.state.winners, []

    def chance(index: int, seat: int) -> float:
        is_settled = index == frame.index or view.is_out(frame.match.steps[index].state, seat)
        exact = review.chances[index][seat]
        return exact if is_settled else min(max(exact, UNSURE), 1 - UNSURE)

    for (start, _), (end, lines) in pairwise(_moments(frame, view, 0)):
        seat = max(seats, key=lambda seat: abs(chance(end, seat) - chance(start, seat)))
        while lines[1:] and sum(map(width, lines)) > SHORT:
            lines.pop()
        moment = Moment(start, end, sentences(*lines), chance(start, seat), chance(end, seat))
        change = moment.after - moment.before
        # Unless luck and choices account for half of it, it is rather the coach who sees further.
        if lines and abs(change) > LEAST_RISE and review.caused(seat, start, end) / change > 0.5:
            own = (one for one in review.mistakes(seat) if start <= one.index < end)
            found.append(Swing(moment, seat, next(own, None)))
        yield
    return sorted(sorted(found, key=lambda one: -one.moment.size)[:MOST_SWINGS])


def _moments(frame: Frame[S], view: View[S], first: int) -> Iterator[tuple[int, list[str]]]:
    """Where each ends, and its lines. What ends a turn with no line of the log is narrated."""
    match, names = frame.match, frame.names
    while first and not any(isinstance(one, TurnBegan) for one in match.steps[first].events):
        first -= 1
    yield first, []
    turn: list[Event] = []
    told: list[str] = []
    untold = 0  # where the moment begins in the turn
    for index in range(first + 1, frame.index + 1):
        state, events = match.steps[index]
        deeds = [one for one in events if not isinstance(one, TurnBegan | RoundBegan | GameEnded)]
        turn += deeds
        lines = [words for _, words in view.recap(state, turn, names)]
        news = [line for n, line in enumerate(lines) if [line] != told[n : n + 1]]
        is_over = len(deeds) < len(events)
        if news or is_over:
            narrated = (match.game.narrate(one, names) for one in turn[untold:])
            yield index, news or [*filter(None, narrated)]
            turn, told = ([], []) if is_over else (turn, lines)
            untold = len(turn)


def _rise(frame: Frame[S], before: float, after: float) -> str:
    winners, names = frame.state.winners, frame.names
    low, high = percent(max(before, UNSURE)), percent(after)
    if len(winners) > 1:
        return tr(
            "The winners’ chances, taken together, rose from {low} to {high}.", low=low, high=high
        )
    winner = names[winners[0]]
    return tr(
        "{who}’s chance of winning rose from {low} to {high}.", who=winner, low=low, high=high
    )
