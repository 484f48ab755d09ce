"""The moment on which a finished game turned: the one that did most for its winners' chance.

A moment is the moves that make one line of the log, such as a roll with its walk, or a whole duel.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.mind import Mind
from game.core.events import Event, GameEnded, RoundBegan, TurnBegan
from game.core.protocol import S
from game.core.thought import Thought
from game.core.words import ROUGH, percent
from game.ui.view import Frame, View

SEARCHED = 5000  # the last so many moves, so that it takes seconds however long the game
LEAST_RISE = 0.03
UNSURE = 0.01  # the coach is certain only as long as everybody plays as it would
MOST_LINES = 3


class Moment(NamedTuple):
    start: int  # the position before it, by its index
    end: int
    story: str
    before: float  # the chance of the winners together
    after: float


def turning_point(frame: Frame[S], view: View[S], mind: Mind[S]) -> Thought[Moment | None]:
    """None if no moment did much, as where everybody shares the win."""
    steps, winners = frame.match.steps, frame.state.winners
    best, most, start, before = None, LEAST_RISE, 0, None
    for end, lines in _moments(frame, view):
        chances = yield from mind.chances(steps[end].state)
        after = sum(chances[seat] for seat in winners)
        # Where there is nothing to tell, it is rather the coach who has seen further.
        if before is not None and lines and after - before > most:
            rise = _rise(frame, before, after if end == frame.index else min(after, 1 - UNSURE))
            story = " ".join([*lines[:MOST_LINES], rise])
            best, most = Moment(start, end, story, before, after), after - before
        start, before = end, after
        yield
    if best and mind.is_rough(frame.state):
        return best._replace(story=f"{best.story} {ROUGH}")
    return best


def _moments(frame: Frame[S], view: View[S]) -> Iterator[tuple[int, list[str]]]:
    """Where each ends, and its lines. What ends a turn with no line of the log is narrated."""
    match, names = frame.match, frame.names
    first = max(frame.index - SEARCHED, 0)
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
        return f"The winners’ chances, taken together, rose from {low} to {high}."
    if names.you in winners:
        return f"Your chance of winning rose from {low} to {high}."
    return f"{names.whose(winners[0])} chance of winning rose from {low} to {high}."
