"""The rivals at the table: what they say while a game is played, and at its end."""

from typing import NamedTuple

from game.app.ladder import LADDER, challenged
from game.app.shell import actions as do
from game.app.shell import places as at
from game.core.language import tr, trn
from game.core.match import Match
from game.core.protocol import State
from game.core.seats import rivals_of
from game.registry import view_of
from game.ui.cast import CAST
from game.ui.markup import Html, h, kinds
from game.ui.view import Frame
from game.ui.widgets import button, face


class Remark(NamedTuple):
    position: int  # after so many moves
    seat: int
    rival: str
    words: str


class Remarks:
    """Of one match. They follow from its moves, and none is made twice."""

    def __init__(self, match: Match[State]) -> None:
        self._match, self._rivals = match, rivals_of(match.seats)
        self._heard = 0  # moves
        self._made: list[Remark] = []
        for seat, rival in list(self._rivals.items())[-1:]:  # the strongest
            self._made.append(Remark(0, seat, rival, CAST[rival].greeting))

    def standing(self, frame: Frame[State]) -> Remark | None:
        """The latest that has been acted out, until a person here has moved on."""
        index = (frame.before() if frame.live else frame).index
        self._listen(index)
        for remark in self._made[-1:]:
            since = self._match.steps[remark.position : index]
            return None if any(frame.is_here(step.state.to_act) for step in since) else remark
        return None

    def _listen(self, index: int) -> None:
        steps, remark = self._match.steps, view_of(self._match.game).voices.remark
        self._made = [one for one in self._made if one.position <= index]  # after an undo
        for position in range(self._heard + 1, index + 1):
            for seat, rival in self._rivals.items():
                words = remark(rival, seat, steps[position - 1].state, steps[position].events)
                if words and all(words != one.words for one in self._made):
                    self._made.append(Remark(position, seat, rival, words))
        self._heard = index


def spoken(frame: Frame[State], remark: Remark) -> str:
    return tr("{name}: “{remark}”", name=frame.names[remark.seat], remark=remark.words)


def bubble(frame: Frame[State], remark: Remark, *, is_glum: bool = False) -> Html:
    """Its id is new for each remark, which starts its animation."""
    speaker = h("bdi.sr-only", tr("{label}:", label=frame.names[remark.seat]), " ")
    words = h("p", speaker, h("q", remark.words))
    portrait = face(remark.rival, is_glum=is_glum)
    return h("div.remark", portrait, words, id=f"remark-{remark.position}", data_colour=remark.seat)


def beaten(frame: Frame[State]) -> int | None:
    """The seat of the rival whom the lone person has beaten in this finished game."""
    match, winners = frame.match, frame.state.winners
    seat = challenged(match.seats)
    if seat is None or not any(map(frame.is_here, winners)):
        return None
    return None if any(match.seats[one].bot == match.seats[seat].bot for one in winners) else seat


def last_word(frame: Frame[State]) -> Html | None:
    """Of a rival that has won, or else of the one that has been beaten."""
    rivals, loser = rivals_of(frame.match.seats), beaten(frame)
    for seat, rival in rivals.items():
        if seat == loser or (seat,) == frame.state.winners:
            words = CAST[rival].on_losing if seat == loser else CAST[rival].on_winning
            return bubble(frame, Remark(frame.index, seat, rival, words), is_glum=seat == loser)
    return None


def ladder_row(game_id: str, climbed: int) -> Html:
    """The six faces, which lead to the ladder."""
    faces = (
        h(
            "span",
            face(rival, is_glum=n < climbed),
            kind=kinds(passed=n < climbed, due=n == climbed),
        )
        for n, rival in enumerate(LADDER)
    )
    name = trn(
        "The ladder: {count} of {all} rivals are behind you",
        "The ladder: {count} of {all} rivals are behind you",
        climbed,
        all=len(LADDER),
    )
    return button(do.Open(at.LADDER(game_id)), faces, h("span.sr-only", name), kind="rungs")
