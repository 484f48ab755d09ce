"""Tells a tap that only repeats the last one, and would hit whatever has come under the finger."""

from typing import Any

from pyscript.js_modules import page as script

DOUBLE_TAP_MS = 350
HURRY_MS = 800  # somebody who drums on the table to hurry the bots does not stop at once
NEAR_PIXELS = 30


class DoubleTaps:
    def __init__(self) -> None:
        self._last = (-1e9, 0.0, 0.0)  # when and where
        self._was_hurrying = False

    def is_second(self, event: Any, *, is_busy: bool) -> bool:
        is_finger = script.isFinger(event)  # iOS never counts a finger's taps
        if event.detail == 0 and not is_finger:  # a key, or a screen reader
            return False
        (then, x, y), now = self._last, (event.timeStamp, event.clientX, event.clientY)
        is_near = abs(now[1] - x) + abs(now[2] - y) < NEAR_PIXELS
        if self._was_hurrying and not is_busy and is_near and now[0] - then < HURRY_MS:
            self._last = now
            return True
        is_second = is_near and now[0] - then < DOUBLE_TAP_MS if is_finger else event.detail > 1
        if is_busy and self._was_hurrying:
            self._last = now
        elif not is_second:
            self._last, self._was_hurrying = now, is_busy
        return bool(is_second)
