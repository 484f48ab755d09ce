"""Stepping through a match, with the coach's review of a finished one."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game.core.match import Match
from game.ui.host import Host
from game.ui.task import Task, Work
from game.ui.view import Frame, view_of

if TYPE_CHECKING:
    from game.coach.review import Review

REPAINT_EVERY = 0.4


class Study:
    """Its `on_` methods are the actions of the replay screen."""

    def __init__(self, match: Match, host: Host, repaint: Callable[[], None]) -> None:
        self.match, self.view = match, view_of(match.game)
        self._host, self._repaint = host, repaint
        self.index = len(match.moves)
        self.selected = ""
        self.part = "chances"  # of the review, where a screen has room for only one
        self.review: Review | None = None
        self.marked = self.advice = ""
        self._task = Task(host)
        if match.state.winners:
            self._task.start(self._review())

    def leave(self) -> None:
        self._task.stop()

    def frame(self) -> Frame[Any]:
        return Frame(self.match, self.index, selected=self.selected, marked=self.marked)

    def story(self) -> str:
        events = self.match.steps[self.index].events
        return " ".join(
            filter(None, (self.match.game.narrate(e, self.match.names) for e in events))
        )

    def on_seek(self, index: str) -> None:
        self.index = min(max(int(index), 0), len(self.match.moves))
        self.selected = self.marked = self.advice = ""

    def on_step(self, direction: str) -> None:
        """Passes over moves that show nothing, such as the `roll` before its dice."""
        self.on_seek(str(self.index + int(direction)))
        while 0 < self.index < len(self.match.moves) and not self.match.steps[self.index].events:
            self.index += int(direction)
        self._host.announce(self.story())

    def on_mistake(self, index: str) -> None:
        self.on_seek(index)
        state = self.match.steps[self.index].state
        for mistake in self.review.costliest(state.to_act) if self.review else ():
            if mistake.index == self.index:
                self.marked, self.advice = mistake.better, mistake.sentence
                self._host.announce(self.advice)

    def on_part(self, part: str) -> None:
        self.part = part

    def on_select(self, topic: str) -> None:
        self.selected = "" if topic == self.selected else topic
        if self.selected:
            self._host.announce(self.view.explain(self.frame()))

    def on_dismiss(self, _: str) -> None:
        self.selected = self.marked = self.advice = ""

    def _review(self) -> Work:
        yield 0
        from game.coach.review import Review

        self.review = Review(self.match)
        due = 0.0
        for _ in self.review.work():
            if self._host.now() > due:
                yield 0
                self._repaint()
                due = self._host.now() + REPAINT_EVERY
            yield None
        self._repaint()
