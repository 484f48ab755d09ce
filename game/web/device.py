"""Favours that a tablet may grant. Play goes on without any of them."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

IDLE_SECONDS = 300  # after which a game that waits lets the screen sleep


class Device:
    def __init__(self) -> None:
        self._is_playing = False
        self._stirred_at = 0.0
        self._timer: asyncio.TimerHandle | None = None  # while the screen should stay awake
        self._lock: Any = None
        self._is_asking = False
        self._asked_to_persist = False

    def keep_awake(self, is_playing: bool) -> None:
        self._is_playing = is_playing
        self.stir()

    def stir(self) -> None:
        """At each sign of life. A lock lapses with a hidden page, and Safari wants a tap first."""
        self._stirred_at = time.monotonic()
        if not self._is_playing:
            self._let_sleep()
            return
        if not self._timer:
            self._check_idle()
        if not self._is_asking and (not self._lock or self._lock.released):
            with suppress(JsException, AttributeError):
                asyncio.ensure_future(self._hold(window.navigator.wakeLock.request("screen")))  # noqa: RUF006 (its promise holds it)
                self._is_asking = True
        self._ask_to_persist()

    def _check_idle(self) -> None:
        left = self._stirred_at + IDLE_SECONDS - time.monotonic()
        if left > 0:
            self._timer = asyncio.get_event_loop().call_later(left, self._check_idle)
        else:
            self._let_sleep()

    async def _hold(self, request: Any) -> None:
        with suppress(JsException):
            self._lock = await request
        self._is_asking = False
        if not self._timer:  # the game ended while the request was under way
            self._let_sleep()

    def _let_sleep(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._lock:
            self._lock.release()
        self._timer = self._lock = None

    def _ask_to_persist(self) -> None:
        """Other browsers decide by themselves, but Firefox would put a question over the game."""
        if not self._asked_to_persist and "Firefox/" not in window.navigator.userAgent:
            with suppress(JsException, AttributeError):
                window.navigator.storage.persist()
        self._asked_to_persist = True


def installs_by_hand() -> bool:
    """Only Safari on iPad and iPhone has both touch and `standalone`."""
    return (
        getattr(window.navigator, "standalone", None) is False
        and window.navigator.maxTouchPoints > 0
    )


def can_vibrate() -> bool:
    """Chrome has the function on a desktop too."""
    return hasattr(window.navigator, "vibrate") and window.matchMedia("(pointer: coarse)").matches


def is_installed() -> bool:
    return bool(
        getattr(window.navigator, "standalone", False)
        or window.matchMedia("(display-mode: standalone)").matches
    )
