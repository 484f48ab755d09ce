"""One question on the table. Nothing is played or saved, unless it is played out."""

from collections.abc import Sequence
from typing import assert_never, cast

from game.app import actions as do
from game.app.asked import question_link, why_no_question
from game.app.asking import actions as ask
from game.app.asking.screen import Setting, asking, no_question, told
from game.app.asking.verdict import Verdict, judged, right_moves
from game.app.host import PageState
from game.app.play.task import Task, Work
from game.app.room import Room, Surroundings
from game.coach.choices import Choices
from game.coach.hint import hint
from game.core.match import Match
from game.core.protocol import CHANCE, State
from game.core.record import Record
from game.core.seats import names_of
from game.registry import coach_of, view_of
from game.ui.actions import Action, Dismiss, Move, MoveFrom, Select, Topic
from game.ui.markup import Html
from game.ui.view import Frame


def reseated(record: Record[State]) -> Match[State]:
    """The reader has the seat that is asked, and bots have the others."""
    match = Match(record._replace(deal=""))
    asked = match.state.to_act
    if asked is not None and asked != CHANCE:
        match.seats = tuple(
            seat._replace(bot=None if index == asked else seat.bot or "normal")
            for index, seat in enumerate(match.seats)
        )
    match.names = names_of(match.seats)
    return match


class QuestionRoom(Room):
    def __init__(self, record: Record[State], setting: Setting, around: Surroundings) -> None:
        self._match, self._view = reseated(record), view_of(record.game)
        self._setting, self._around = setting, around
        self.title = f"A question · {record.game.title}"
        self._task = Task(around.host)
        self._why_none = why_no_question(Frame(self._match, len(record.moves)))
        self._choices = () if self._why_none else record.game.choices(self._match.state)
        self._chosen = self._marked = ""
        self._selected: Topic | None = None
        self._verdict: Verdict | None = None

    def right(self, found: Choices) -> Sequence[str]:
        return right_moves(found)

    def answered(self, is_right: bool) -> None:
        """For whatever keeps count."""

    def state(self) -> PageState:
        if self._why_none or self._verdict:
            return "menu"
        return "busy" if self._chosen else "turn"

    def frame(self) -> Frame[State]:
        return Frame(
            self._match,
            len(self._match.moves),
            moves=() if self._chosen else self._choices,
            odds=self._around.settings["odds"] == "on",
            selected=self._selected,
            marked=self._marked,
        )

    def markup(self) -> Html:
        host, setting, frame, link = self._around.host, self._setting, self.frame(), None
        if host.embedded:
            link = question_link(host.history.address().base, frame.record, setting.caption)
        if self._why_none:
            return no_question(self._view, frame, setting, link, self._why_none)
        if self._chosen:
            return told(self._view, frame, setting, link, self._chosen, self._verdict)
        return asking(self._view, frame, setting, link)

    def at_table(self, action: do.AtTable | do.InStudy) -> None:
        match action:
            case Move(move) | MoveFrom(_, move) if move in self.frame().moves:
                self._chosen, self._selected = move, None
                self._task.start(self._judge())
            case Select(topic):
                self._selected = None if topic == self._selected else topic
                if self._selected and (text := self._view.explain(self.frame())):
                    self._around.host.announce(text)
            case Dismiss() | do.Nudge():
                self._selected = None

    def act(self, action: do.InRoom) -> Action | None:
        match choice := cast(ask.Answering, action):
            case ask.MarkAnswer(move):
                self._marked = move
            case ask.AnswerAgain():
                self._task.stop()
                self._chosen = self._marked = ""
                self._verdict = self._selected = None
                self._around.host.announce(self._view.prompt(self.frame()))
            case ask.PlayItOut():
                if self._chosen:
                    self._match.play(self._chosen)
                return do.Branch()
            case _:
                assert_never(choice)
        return None

    def leave(self) -> None:
        self._task.stop()

    def _judge(self) -> Work:
        yield 0
        state, names, chosen = self._match.state, self._match.names, self._chosen
        mind, host = coach_of(self._match.game), self._around.host
        found, reason = yield from hint(mind, state, names, chosen)
        verdict = judged(found, chosen, self.right(found), reason)
        self._verdict, self._marked = verdict, found.best
        self.answered(verdict.is_right)
        host.announce(f"{verdict.title}. {verdict.sentence} {reason}")
        if self._around.settings["sound"] == "on":
            host.sound("gain" if verdict.is_right else "loss")
        self._around.changed()
