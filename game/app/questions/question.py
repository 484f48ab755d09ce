"""One question on the table, and its verdict. Nothing is saved, unless it is played out."""

from functools import cached_property
from typing import NamedTuple

from game.app.host import PageState
from game.app.shell import sound
from game.app.table.actions import Compare
from game.app.table.asked import question_link, why_no_question, wording
from game.app.table.hint import option_bars
from game.app.table.layout import dock, explanation, layout, stage_and_talk
from game.app.table.log import recap
from game.app.table.screen import AtTable
from game.app.table.sitting import Sitting
from game.app.task import Task, Work
from game.coach.hint import Hint, hint
from game.core.language import tr, trc
from game.core.match import Match
from game.core.protocol import CHANCE, State
from game.core.record import Record
from game.core.words import sentences
from game.registry import coach_of
from game.ui.actions import Action, Move, MoveFrom
from game.ui.markup import Child, Html, h
from game.ui.view import Frame
from game.ui.widgets import button, scrolling, tool


class Verdict(NamedTuple):
    is_right: bool
    title: str
    advice: Hint  # its sentence names the best move


class AnswerAgain(Action):
    pass


class PlayItOut(Action):
    pass


class Way(NamedTuple):
    action: Action
    name: str


class Question(AtTable):
    asks = True
    words = ""  # that ask it, if not the plain ones
    idea = ""  # that it teaches, which is told with the verdict
    mistake = ""  # the choice that is to be bettered, if any
    back: Way | None = None
    onward: Way | None = None

    @cached_property
    def _task(self) -> Task:
        return Task(self.host)

    def pose(self, record: Record[State]) -> None:
        """The reader has the seat that is asked, and bots have the others."""
        asked, seats = Match(record).state.to_act, record.seats
        if asked not in (None, CHANCE):
            seats = tuple(
                seat._replace(bot=None if index == asked else seat.bot or "normal")
                for index, seat in enumerate(seats)
            )
        match = Match(record._replace(seats=seats, deal=""))
        self.sit(Sitting(match, match.people))
        self.title = " · ".join((tr("A question"), record.game.title))
        self._why_none = why_no_question(self.sitting.frame())
        self.ask_again()

    def ask_again(self) -> None:
        self._task.stop()
        self._chosen = self._marked = ""
        self._verdict: Verdict | None = None
        self.selected = None

    def answered(self, is_right: bool) -> None:
        """For whatever keeps count."""

    def leave(self) -> None:
        self._task.stop()

    def state(self) -> PageState:
        if self._why_none or self._verdict:
            return "menu"
        return "busy" if self._chosen else "turn"

    def frame(self) -> Frame[State]:
        return Frame(
            self.sitting.match,
            len(self.sitting.match.moves),
            self.sitting.seating,
            moves=() if self._chosen or self._why_none else self.sitting.choices(),
            is_question=True,
            selected=self.selected,
            marked=self._marked,
        )

    def act(self, action: Action) -> None:
        match action:
            case Move(move) | MoveFrom(_, move) if move in self.frame().moves:
                self._chosen, self.selected = move, None
                self._task.start(self._judge())
            case Compare(move):
                self._marked = move
            case AnswerAgain():
                self.ask_again()
                self.host.announce(self.view.prompt(self.frame()))
            case PlayItOut():
                record = self.sitting.match.record
                moves = (*record.moves, self._chosen) if self._chosen else record.moves
                self.shell.begin(record._replace(moves=moves))
            case _:
                super().act(action)

    def markup(self) -> Html:
        frame, is_open = self.frame(), self.state() == "turn"
        link = (
            question_link(self.shell.base, frame.record, self.words) if self.host.embedded else None
        )
        back = self.back and tool(self.back.action, "previous", self.back.name, id="way-back")
        talk = stage_and_talk(frame, self._asking(frame) if is_open else self._answer(frame))
        return layout(frame, "playing" if is_open else "study", back, link, talk)

    def _asking(self, frame: Frame[State]) -> Child:
        # A caption may speak of the players by name, so the reader's seat keeps its own.
        names = frame.names
        role = tr("You play {name}.", name=names[frame.here[0]]) if names.you is None else ""
        words = h("p", wording(frame, self.words, role), tabindex=0)
        return recap(frame), explanation(frame) or h("div.note", words, id="question"), dock(frame)

    def _answer(self, frame: Frame[State]) -> Html:
        verdict = self._verdict
        again = button(
            AnswerAgain(), tr("Try again"), kind=verdict and not verdict.is_right and "primary"
        )
        buttons: Child = again, button(PlayItOut(), tr("Play it out"))
        words: Child = h("div.judgement", _title(tr("Thinking…")))
        if self._why_none:
            words = h("div.judgement", _title(tr("No question")), h("p", self._why_none))
            play = tr("See the result") if frame.state.winners else tr("Play it out")
            buttons = button(PlayItOut(), play, kind="primary")
        elif verdict:
            bars = option_bars(frame, verdict.advice.choices, self._chosen, tr("Your choice"))
            words = _judgement(verdict, self.idea), bars
        scroll = scrolling("div.scroll", tr("The answer"), words, id="answer")
        onward = self.onward and button(*self.onward, kind="gold", id="onward")
        return h("div.study.answered", scroll, explanation(frame), h("div.row", buttons, onward))

    def _judge(self) -> Work:
        yield 0
        match, names, chosen = self.sitting.match, self.sitting.seating.names, self._chosen
        advice = yield from hint(coach_of(match.game), match.state, names, chosen)
        self._verdict = verdict = judged(advice, chosen, self.mistake)
        self._marked = advice.choices.best
        self.answered(verdict.is_right)
        told = tr("{heading}. {sentence}", heading=verdict.title, sentence=advice.sentence)
        self.host.announce(sentences(told, self.idea))
        sound.play(self.shell, "gain" if verdict.is_right else "loss")
        self.shell.changed()


def judged(advice: Hint, chosen: str, mistake: str = "") -> Verdict:
    """A move that the coach calls fine, or that is likelier to win than its own, is right too."""
    found = advice.choices
    if found.is_fine(chosen) or not found.cost(chosen):
        return Verdict(
            True,
            trc("an answer", "Right") if chosen == found.best else trc("an answer", "Right too"),
            advice,
        )
    if mistake and found.cost(chosen) <= found.cost(mistake) / 2:
        return Verdict(True, tr("Better, but not the best"), advice)
    return Verdict(False, tr("Not the best"), advice)


def _judgement(verdict: Verdict, idea: str) -> Html:
    mark = h("span", "✓" if verdict.is_right else "✗", aria_hidden="true")
    return h(
        "div.judgement",
        verdict.advice.picture,
        _title(mark, verdict.title),
        h("p", verdict.advice.sentence, id="reason"),
        h("p.idea", idea) if idea else None,
        data_verdict="right" if verdict.is_right else "wrong",
    )


def _title(*words: Child) -> Html:
    return h("h2", words, id="judgement", tabindex=-1, data_haven=True)
