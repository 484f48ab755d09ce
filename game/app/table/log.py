"""What has happened, in short lines: the latest on the table, and all of them in a sheet."""

from collections.abc import Iterable, Iterator

from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.table.screen import OverTable
from game.core.events import Event, RoundBegan, TurnBegan
from game.core.language import tr, trn
from game.core.protocol import State
from game.core.words import decimal
from game.registry import view_of
from game.ui.markup import Html, h
from game.ui.view import Frame
from game.ui.widgets import button, emblem, icon

LOG_STEPS = 5000


class Log(OverTable):
    def markup(self) -> Html:
        frame = self.table.sitting.frame()
        steps = frame.match.steps
        events = (event for step in steps[: -LOG_STEPS - 1 : -1] for event in reversed(step.events))
        lines = reversed(list(lines_of(frame, events)))
        cut = trn(
            "The last {count} move. Replay shows them all.",
            "The last {count} moves. Replay shows them all.",
            LOG_STEPS,
            count=decimal(LOG_STEPS),
        )
        items = (
            h("li", None if seat is None else emblem(seat), h("span", words))
            for seat, words in lines
        )
        entries = h("ol.log", items)
        return self.dialog(tr("Log"), (h("p", cut) if len(steps) > LOG_STEPS else None, entries))


def recap(frame: Frame[State], remark: Html | None = None) -> Html:
    """The latest line about a player. A move is told only once it has been acted out."""
    told = frame.before() if frame.live else frame
    for seat, words in lines_of(told, told.history()):
        if seat is not None:
            label = h("span.sr-only", tr("{label}:", label=tr("Log")), " ")
            line = label, emblem(seat), h("span", words), icon("log")
            return h("div.recap", remark, button(do.Open(at.LOG), line, id="recap"))
    return h("div.recap", remark)


def lines_of(frame: Frame[State], events: Iterable[Event]) -> Iterator[tuple[int | None, str]]:
    """The newest first, like the events."""
    view, turn = view_of(frame.match.game), list[Event]()
    for event in events:
        turn.insert(0, event)
        if type(event) in (TurnBegan, RoundBegan):
            yield from reversed(list(view.recap(frame.state, turn, frame.names)))
            turn = []
