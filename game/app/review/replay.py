"""The replay screen: stepping through a match, with the coach's review of a finished one."""

from game.app.host import PageState
from game.app.keeping.settings import PACES
from game.app.review.chart import course
from game.app.review.panels import ACCOUNTING, Learn, Mistake, Relive, accounting, lesson, overview
from game.app.shell import places as at
from game.app.shell import sound
from game.app.shell.actions import Close, Escape, Nudge
from game.app.table.actions import Compare, EveryOption, Watch
from game.app.table.hint import every_option
from game.app.table.layout import explanation, layout, stage_and_talk
from game.app.table.screen import AtSavedGame
from game.app.table.turning import tale
from game.app.task import Task, Work
from game.coach.review import Review
from game.coach.turning import Swing, swings
from game.core.errors import Refusal
from game.core.language import tr, trc
from game.core.protocol import CHANCE, State
from game.registry import mind_of
from game.ui.actions import Action, Choose, Dismiss, Throw
from game.ui.markup import Child, Html, h
from game.ui.view import Beat, Frame
from game.ui.widgets import button, field, icon, scrolling, tool, two_lines

REPAINT_EVERY = 0.4
LOOK_FIRST = 1.4  # seconds on the position before a moment that is watched
FINISH_FIRST = tr("Finish your first try at this deal before you play on from a position of it.")
NOT_APART = tr("A game with friends can be played on from another position once it is over.")


class Seek(Action):
    index: int


class Step(Action):
    direction: int


class Branch(Action):
    """Starts a new game from the position on show."""


class Findings:
    """The latest review. It outlasts the screen, so that coming back has no wait."""

    subject: object = None
    review: Review[State]
    swings: list[Swing] | None = None  # until all the work is done


class Replay(AtSavedGame):
    # A moment is the turning point's first and last position. Its story takes the review's place.
    usual = {"panel": "", "moment": "", "story": ""}

    def open(self) -> None:
        super().open()
        self.index = self._last = len(self.sitting.match.moves)
        self.review: Review[State] | None = None
        self._found = self.shell.recall("review", Findings)
        self._task, self._acting = Task(self.host), Task(self.host)
        self._beat: Beat | None = None
        self._is_told = False  # whether a key moment tells what is on show
        self._keeps_listing = False  # from one decision to the next

    def enter(self) -> None:
        match, found = self.sitting.match, self._found
        if match.state.winners and not self.review:
            subject = self.place.subject, tuple(match.moves), self.sitting.here
            if found.subject != subject:
                found.subject, found.swings = subject, None
                found.review = Review(match, mind_of(match.game))
            self.review = found.review
            if found.swings is None:
                self._task.start(self._work(found.review))
            if self.choices["moment"]:
                self.act(Watch())

    def leave(self) -> None:
        self._task.stop()
        self._acting.stop()
        super().leave()

    def followed(self) -> None:
        last = len(self.sitting.match.moves)
        self.index = last if self.index == self._last else min(self.index, last)
        self._last, self.review = last, None
        self._task.stop()
        self.enter()

    def state(self) -> PageState:
        return "over" if self.sitting.match.state.winners else "menu"

    def frame(self) -> Frame[State]:
        return Frame(
            self.sitting.match,
            self.index,
            self.sitting.seating,
            beat=self._beat,
            selected=self.selected,
            marked=self.hint.move,
        )

    def act(self, action: Action) -> None:
        hint = self.hint
        match action:
            case Seek(index):
                self._seek(index)
            case Step(direction):
                self._step(direction)
            case Watch():
                self.act(Relive(*self._moment()))
            case Relive(start, end):
                self._keeps_listing = False
                self._seek(start)
                self._is_told = True
                self._acting.start(self._act_out(end))
            case Escape() if self._accounting() and not self.selected:
                self.act(Choose("panel", ""))
            case Choose("moment" | "panel"):
                self._seek(self.index)
                super().act(action)
            case Nudge() | Throw() if self._beat and not self.selected:
                self._acting.wake()
            case Mistake(index):
                self._keeps_listing = False
                self._seek(index)
                if self._may_list():
                    hint.ask(self.index)
            case EveryOption():
                self._keeps_listing = self._may_list() and not hint.is_listing
                if hint.choices:
                    hint.is_listing = self._keeps_listing
                else:
                    self._seek(self.index)
            case Compare(move):
                self.selected = None
                hint.compare(move)
            case Dismiss() | Escape() if hint.sentence and not self.selected:
                self._keeps_listing = False
                hint.withdraw()
            case Learn() if self.review:
                found = ",".join(map(str, lesson(self.frame(), self.review)))
                self.shell.go(at.LEARNING(f"{self.place.subject}:1:{found}"))
            case Branch():
                if not self.sitting.may_coach:
                    raise Refusal(NOT_APART if self.sitting.is_apart else FINISH_FIRST)
                self.shell.begin(self.frame().record._replace(deal=""), self.sitting.save.source)
            case _:
                super().act(action)

    def markup(self) -> Html:
        frame, hint = self.frame(), self.hint
        if self.choices["moment"]:
            talk = h("div.study", self._turning_point(frame), explanation(frame), _ways_on())
        elif review := self._accounting():
            tables = scrolling("div.scroll", tr("Luck and grades"), accounting(frame, review))
            back = button(Choose("panel", ""), tr("Back to the review"), data_haven=True)
            talk = h("div.study", tables, explanation(frame), back)
        else:
            panel = hint.listing(frame) if hint.is_listing else self._overview(frame)
            words = explanation(frame) or (hint.note() if hint.sentence else self._story(frame))
            talk = h("div.study", panel, words, _scrubber(frame))
        return layout(frame, "study", None, self.full_size, stage_and_talk(frame, talk))

    def _moment(self) -> tuple[int, int]:
        start, _, end = self.choices["moment"].partition(":")
        return int(start), min(int(end), self._last)

    def _accounting(self) -> Review[State] | None:
        """The review, if its tables are asked for and complete."""
        is_asked = self.choices["panel"] == ACCOUNTING.value
        return self.review if is_asked and self._found.swings is not None else None

    def _turning_point(self, frame: Frame[State]) -> Html:
        words = tale(frame, self._moment()[0], self.choices["story"])
        return scrolling("div.scroll", tr("The turning point"), words)

    def _may_list(self) -> bool:
        """Whether the position on show is a decision, whose options can be asked for."""
        match = self.sitting.match
        state = match.steps[self.index].state
        is_turn = state.to_act not in (None, CHANCE)
        return is_turn and len(match.game.choices(state)) > 1 and self.sitting.may_coach

    def _seek(self, index: int) -> None:
        self.index, self.selected = min(max(index, 0), self._last), None
        self._acting.stop()
        self._beat, self._is_told = None, False
        self.hint.withdraw()
        if self._keeps_listing and self._may_list():
            self.hint.ask(self.index)
            self.hint.is_listing = True

    def _step(self, direction: int) -> None:
        """Passes over moves that show nothing, such as the `roll` before its dice."""
        index = self.index + direction
        while 0 < index < self._last and not self.sitting.match.steps[index].events:
            index += direction
        self._seek(index)
        self.host.announce(self.frame().story())

    def _act_out(self, end: int) -> Work:
        """The moves up to that position, as the table showed them."""
        pace = PACES[self.shell.settings["pace"]]
        yield LOOK_FIRST * pace
        while self.index < end:
            self.index, self._beat = self.index + 1, None
            for beat in self.view.beats(self.frame()):
                self._beat = beat
                if pace:
                    self.shell.changed()
                    sound.play(self.shell, beat.sound)
                    yield beat.seconds * pace
            if story := self.frame().story():
                self.host.announce(story)
        if self._beat and not self._beat.hides:  # else it stays, and keeps the next round away
            self._beat = None
        self.shell.changed()

    def _work(self, review: Review[State]) -> Work:
        yield 0
        due = 0.0
        for _ in review.work():
            if self.host.now() > due:
                yield 0
                self.shell.changed()
                due = self.host.now() + REPAINT_EVERY
            yield None
        self._found.swings = yield from swings(self.sitting.frame(), self.view, review)
        self.shell.changed()

    def _overview(self, frame: Frame[State]) -> Html:
        if self.review:
            body = overview(frame, self.review, self._found.swings)
        else:
            body = course(self.view, frame.match, frame.index)
        return scrolling("div.scroll", tr("Review"), body, id="review")

    def _story(self, frame: Frame[State]) -> Html | None:
        if self._is_told or (self.review and frame.is_last):  # the moments need the room
            return None
        story = frame.story() or self.view.prompt(frame)
        words = h("p", h("b", tr("Move {number}.", number=frame.index), " "), story, tabindex=0)
        return h("div.story", words, every_option(is_listing=False) if self._may_list() else None)


def _ways_on() -> Child:
    again = button(Watch(), icon("play"), tr("Watch again"), kind="gold", data_haven=True)
    review = button(Choose("moment", ""), icon("chart"), tr("Review"))
    return again, h("div.row", review, button(Close(), tr("Back to the result"), kind="primary"))


def _scrubber(frame: Frame[State]) -> Child:
    last = len(frame.match.moves)
    slider = field(
        Seek(frame.index),
        type="range",
        id="scrubber",
        min=0,
        max=last,
        data_haven=True,
        aria_label=trc("in a replay", "Position"),
        aria_valuetext=tr("Move {number} of {last}", number=frame.index, last=last),
    )
    # Translators: the two lines of one button.
    branch = two_lines(tr("Play on from here"), tr("as a new game"))
    back = tr("Back to the result") if frame.match.state.winners else tr("Back to the game")
    return (
        h(
            "div.row.scrubber",
            tool(Step(-1), "previous", tr("Previous move"), data_repeats=True),
            slider,
            tool(Step(1), "next", tr("Next move"), data_repeats=True),
        ),
        h(
            "div.row",
            button(Branch(), branch, aria_disabled="true" if frame.state.winners else None),
            button(Close(), back, kind="primary"),
        ),
    )
