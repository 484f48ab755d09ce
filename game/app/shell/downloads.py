"""The code that a first turn does without. Each folder is one download: see site/bytecode.py."""

from collections.abc import Callable, Generator
from functools import partial
from typing import Literal

from game.app.host import Host

Status = Literal["loading", "loaded", "lost"]

FIRST = ("shell", "keeping", "table", "home")  # the folders that come with the page
# Fetched after the first turn, so that a tap seldom waits.
SOON = ("coach", "rulebook", "setup", "sharing", "review", "daily", "rivals")
LOOK_AGAIN = 0.05


class Downloads:
    def __init__(self, host: Host, changed: Callable[[], None]) -> None:
        self._host, self._changed = host, changed
        self._statuses: dict[str, Status] = dict.fromkeys(FIRST, "loaded")

    def status(self, name: str) -> Status:
        return self._statuses.get(name, "loading")

    def fetch(self, *names: str) -> None:
        """Those that are neither here nor on their way. One that was lost is tried again."""
        for name in names:
            if self._statuses.get(name, "lost") == "lost":
                self._statuses[name] = "loading"
                self._host.load(name, partial(self._arrived, name))

    def awaited(self, name: str) -> Generator[float, None, bool]:
        """For a `Task`: waits until it has come, or is lost."""
        self.fetch(name)
        while self.status(name) == "loading":
            yield LOOK_AGAIN
        return self.status(name) == "loaded"

    def _arrived(self, name: str, done: bool) -> None:
        self._statuses[name] = "loaded" if done else "lost"
        self._changed()
