"""Runs a generator in the page's idle moments, so that it never blocks a tap."""

from collections.abc import Iterator

from game.app.host import Host

SLICE = 0.008

# Yields None where it may be interrupted, and a number of seconds where it must wait.
Work = Iterator[float | None]


class Task:
    """Runs one piece of work at a time. Starting another discards the first, with its answer."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._work: Work | None = None
        self._wake_ups = 0

    def start(self, work: Work) -> None:
        self._work = work
        self.wake()

    def stop(self) -> None:
        self._work = None

    def wake(self) -> None:
        """Carry on now, cutting short any wait."""
        work = self._work
        if work is None:
            return
        self._wake_ups += 1
        ticket = self._wake_ups
        deadline = self._host.now() + SLICE
        for wait in work:
            if self._work is not work:
                return
            if wait is not None or self._host.now() > deadline:
                self._host.later(wait or 0, lambda: self._wake_if_due(ticket))
                return

    def _wake_if_due(self, ticket: int) -> None:
        if ticket == self._wake_ups:
            self.wake()
