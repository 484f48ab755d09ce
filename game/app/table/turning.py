"""The result's card that tells on which moment the game turned, and leads to it."""

from typing import TYPE_CHECKING, Literal

from game.app.shell import places as at
from game.app.shell.opening import show
from game.app.shell.screen import Shell
from game.app.table.actions import Watch
from game.app.table.sitting import Sitting
from game.app.task import Task, Work
from game.core.language import tr
from game.core.protocol import State
from game.registry import mind_of, view_of
from game.ui.markup import Html, h
from game.ui.view import Frame
from game.ui.widgets import button, emblem, icon

if TYPE_CHECKING:  # the coach is downloaded after the first turn
    from game.coach.turning import Moment

LOOKING = tr("Looking for the turning point…")
NONE = tr("No single moment decided this game.")
LOST = tr("The coach could not be loaded. Check your connection, and tap here to try again.")


class TurningPoint:
    """Of the latest game at the table. It outlasts the screen, so Back has no wait."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._task = shell, Task(shell.host)
        self._frame: Frame[State] | None = None  # of the finished game
        self._moment: Moment | None = None
        self._status: Literal["looking", "none", "lost"] = "looking"

    def follow(self, sitting: Sitting) -> None:
        """The search begins as soon as the game is over, while its score is still counted."""
        if sitting.match.state.winners and not (self._frame and self._frame.match is sitting.match):
            self._frame = sitting.frame()
            self._task.start(self._search(self._frame))

    def watch(self, save_id: str) -> None:
        """Or else looks again, where the coach could not be loaded."""
        if moment := self._moment:
            choices = {"moment": f"{moment.start}:{moment.end}", "story": moment.story}
            show(self._shell, at.Where(at.REPLAY(save_id)), choices)
        elif self._frame:
            self._task.start(self._search(self._frame))

    def card(self, frame: Frame[State]) -> Html:
        """It has the same room whatever it holds."""
        if moment := self._moment:
            parts = _picture(frame, moment), tale(frame, moment.start, moment.story)
            return button(Watch(), parts, kind="turning")
        if self._status == "lost":
            return button(Watch(), LOST, kind="turning blank")
        return h("p.turning.blank", LOOKING if self._status == "looking" else NONE)

    def _search(self, frame: Frame[State]) -> Work:
        self._moment, self._status, game = None, "looking", frame.match.game
        yield 0
        if (yield from self._shell.downloads.awaited("coach")):
            from game.coach.turning import turning_point

            self._moment = yield from turning_point(frame, view_of(game), mind_of(game))
            self._status = "none"
        else:
            self._status = "lost"
        self._shell.changed()


def tale(frame: Frame[State], start: int, story: str) -> Html:
    title = tr("The key moment came in round {round}.", round=frame.match.steps[start].state.round)
    return h("span.tale", h("strong", title), " ", story)


def _picture(frame: Frame[State], moment: "Moment") -> Html:
    """Its last move, over a bar of the winners' chance."""
    then, winners = Frame(frame.match, moment.end, frame.seating), frame.state.winners
    rise = h("span.rise", style=f"--before:{moment.before:.0%};--after:{moment.after:.0%}")
    return h(
        "span.glimpse",
        h("span.likeness", view_of(frame.match.game).glimpse(then)),
        h("span.gauge", map(emblem, winners), rise, icon("laurels"), data_colour=winners[0]),
        h("span.cue", icon("play")),
        aria_hidden="true",
    )
