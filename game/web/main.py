"""Starts the app, and turns the browser's events into its actions.

Each kind of event has one listener, which lasts as long as the page.
"""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from game.core.record import MAX_BYTES
from game.ui.app import App
from game.ui.saves import PREFIX
from game.web.browser import Browser

DOUBLE_TAP_MS = 350
DOUBLE_TAP_PIXELS = 30
ARROWS = ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft")


def start() -> None:
    browser = Browser()
    browser.guard(lambda: Events(App(browser), browser).listen())


class Events:
    def __init__(self, app: App, browser: Browser) -> None:
        self._app, self._browser = app, browser
        self._last_tap = (-1e9, 0.0, 0.0)  # when and where

    def listen(self) -> None:
        app, root = self._app, js.document.getElementById("app")
        self._on(root, "click", self._click)
        self._on(root, "input", self._input)
        self._on(js.document, "keydown", self._key)
        self._on(js.document, "visibilitychange", self._visibility)
        self._on(js.self, "storage", self._storage)
        self._on(js.self, "hashchange", lambda _: app.act("address"))
        self._on(js.self, "gg-offline", lambda _: app.act("offline"))
        app.act("address")

    def _on(self, target: Any, name: str, handler: Callable[[Any], None]) -> None:
        target.addEventListener(
            name, create_proxy(lambda e: self._browser.guard(lambda: handler(e)))
        )

    def _click(self, event: Any) -> None:
        if event.target.closest("a, input, textarea, label"):
            return
        control = event.target.closest("[data-move], [data-do]")
        if self._is_second_tap(event) and not (control and control.hasAttribute("data-repeats")):
            return
        if not control:
            self._app.act("nudge")
        elif move := control.getAttribute("data-move"):
            self._app.act(f"move:{move}")
        elif not control.hasAttribute("aria-disabled"):
            self._app.act(control.getAttribute("data-do"))
        if self._app.settings["sound"] == "on" and self._app.settings["pace"] != "instant":
            self._browser.speaker.wake()

    def _is_second_tap(self, event: Any) -> bool:
        """The second half of a double tap would hit whatever has taken the first one's place."""
        if event.detail == 0:  # a key, or a screen reader
            return False
        (then, x, y), now = self._last_tap, (event.timeStamp, event.clientX, event.clientY)
        is_near = abs(now[1] - x) + abs(now[2] - y) < DOUBLE_TAP_PIXELS
        if getattr(event, "pointerType", "") == "mouse":
            is_second = event.detail > 1
        else:  # not every browser counts a finger's taps
            is_second = is_near and now[0] - then < DOUBLE_TAP_MS
        if not is_second:
            self._last_tap = now
        return bool(is_second)

    def _input(self, event: Any) -> None:
        field = event.target
        if name := field.getAttribute("data-field"):
            self._app.act(f"{name}:{field.value}")
        elif field.id == "file" and field.files.length:
            # One byte over the limit is enough to refuse a file of any size.
            reading = field.files.item(0).slice(0, MAX_BYTES + 1).arrayBuffer()
            asyncio.ensure_future(reading).add_done_callback(self._import)

    def _import(self, reading: "asyncio.Future[Any]") -> None:
        js.document.getElementById("file").value = ""
        data = None if reading.exception() else reading.result().to_bytes()
        self._browser.guard(lambda: self._app.import_file(data))

    def _key(self, event: Any) -> None:
        key = getattr(event, "key", "")  # a browser's autofill sends none
        if key == "Escape":
            self._app.act("escape")
        elif key == "Enter" and event.repeat and not event.target.hasAttribute("data-repeats"):
            event.preventDefault()  # a held key must not play move after move
        elif key in ARROWS and (ways := event.target.getAttribute("data-arrows")):
            event.preventDefault()
            js.document.getElementById(ways.split()[ARROWS.index(key)]).focus()

    def _visibility(self, _: Any) -> None:
        if not js.document.hidden:
            self._browser.device.renew()
            self._app.act("storage")

    def _storage(self, event: Any) -> None:
        if not event.key or event.key.startswith(PREFIX):
            self._app.act("storage")
