"""A hint for a position of a match. Withdrawing it also discards one that is on its way."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.counsel import Counsel
from game.app.host import Host
from game.app.parts import Parts
from game.app.play.task import Task, Work
from game.core.match import Match
from game.core.protocol import State
from game.registry import coach_of

if TYPE_CHECKING:
    from game.coach.choices import Choices

THINKING = "Thinking…"
LOST = "The coach could not be loaded: check your connection and ask again."
NOT_ALLOWED = "The first try at a day’s deal is played without hints. The review comes after it."


class Advice:
    def __init__(
        self, match: Match[State], host: Host, parts: Parts, changed: Callable[[], None]
    ) -> None:
        self._match, self._host, self._parts, self._changed = match, host, parts, changed
        self._task = Task(host)
        self.is_allowed = True
        self._index = 0
        self.move = self.sentence = self._played = ""  # the move is the one to mark
        self.options: Choices | None = None
        self.is_listing = False

    @property
    def counsel(self) -> Counsel:
        return Counsel(self.sentence, self.options, self._played, self.is_listing)

    def ask(self, index: int) -> None:
        """For the position after so many moves, against the move that was played there if any."""
        self.withdraw()
        self._index, self.sentence = index, THINKING if self.is_allowed else NOT_ALLOWED
        if self.is_allowed:
            self._task.start(self._think())
        else:
            self._host.announce(self.sentence)

    def compare(self, move: str) -> None:
        if self.options and move in self.options.chances:
            self._task.start(self._think(move))

    def withdraw(self) -> None:
        self._task.stop()
        self.move = self.sentence = self._played = ""
        self.options, self.is_listing = None, False

    def _think(self, compared: str = "") -> Work:
        yield 0
        if (yield from self._parts.awaited("sheets")):
            yield from self._weigh(compared)
        else:
            self.sentence = LOST
        self._host.announce(self.sentence)
        self._changed()

    def _weigh(self, compared: str) -> Work:
        from game.coach.choices import choice_for
        from game.coach.hint import hint

        match, index = self._match, self._index
        state, mind = match.steps[index].state, coach_of(match.game)
        played = choice_for(match.game, state, match.moves[index]) if match.moves[index:] else ""
        self.options, self.sentence = yield from hint(mind, state, match.names, compared, played)
        self.move, self._played = compared or self.options.best, played
