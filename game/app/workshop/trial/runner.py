"""Plays a trial's games in the page's idle moments."""

from collections.abc import Callable, Sequence

from game.app.host import Host
from game.app.task import Task, Work
from game.app.workshop.trial.sides import Side
from game.simulate.play import playing
from game.simulate.tally import Tally

FIRST = 100  # games among equals, before any that measure skill
BATCH = 1000  # games of each kind, after which it rests
REPAINT = 0.7  # seconds, so that painting takes little of the time and figures can be read


class Runner:
    def __init__(self, host: Host, changed: Callable[[], None]) -> None:
        self._host, self._changed, self._task = host, changed, Task(host)
        self._handicaps: dict[Tally, int] = {}
        self.goal = BATCH
        self.is_running = False

    @property
    def played(self) -> int:
        return sum(tally.games for tally in self._handicaps)

    @property
    def left(self) -> int:
        return sum(max(self.goal - tally.games, 0) for tally in self._handicaps)

    def start(self, sides: Sequence[Side]) -> None:
        self._handicaps = {side.even: 0 for side in sides} | {side.uneven: FIRST for side in sides}
        self.is_running = bool(self.left)
        self._task.start(self._work())

    def go_on(self, sides: Sequence[Side]) -> None:
        while not self.left:
            self.goal += BATCH
        self.start(sides)

    def stop(self) -> None:
        """The game under way is dropped. Its seed will deal it again."""
        self._task.stop()
        self.is_running = False

    def _work(self) -> Work:
        if not self.left:
            return
        yield 0  # the tap that began this is answered first
        painted = self._host.now()
        while behind := [tally for tally in self._handicaps if tally.games < self.goal]:
            tally = min(behind, key=lambda one: one.games + self._handicaps[one])
            tally.add((yield from playing(tally.plan, tally.games)))
            if self.left and self._host.now() > painted + REPAINT:
                yield 0  # painting has a slice to itself
                self._changed()
                painted = self._host.now()
                yield 0
        self.is_running = False
        self._host.announce(f"All {self.played:,} games are played.")
        self._changed()
