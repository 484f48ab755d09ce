"""The app's `Host`, in a real browser."""

import asyncio
import time
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException

from game.ui.host import Address, Page
from game.ui.markup import Html, h
from game.ui.screens.page import failure
from game.web import device
from game.web.sound import Speaker
from game.web.storage import LocalStorage

ANNOUNCEMENTS_KEPT = 8
DOWNLOAD_SECONDS = 60


class Browser:
    def __init__(self) -> None:
        self.storage = LocalStorage()
        self.speaker = Speaker()
        self.device = device.Device()
        self.embedded = js.self != js.top
        self.installs_by_hand = not self.embedded and device.installs_by_hand()
        self.failed = False
        self._root = js.document.documentElement
        self._announcer = js.document.getElementById("announcer")
        self._page = Page(Html(), "loading", "", "")

    @property
    def offline(self) -> str:
        return str(self._root.getAttribute("data-offline") or "")

    def guard(self, work: Callable[[], None]) -> None:
        """A fault of our own gets a page that says so, rather than buttons that do nothing."""
        if self.failed:
            return
        try:
            work()
        except Exception:
            js.console.error(traceback.format_exc())
            self.paint(failure())
            self.failed = True

    def address(self) -> Address:
        place = js.location
        query = tuple((pair[0], pair[1]) for pair in js.URLSearchParams.new(place.search).entries())
        return Address(f"{place.protocol}//{place.host}{place.pathname}", query, place.hash[1:])

    def replace_address(self, address: Address) -> None:
        url = js.URL.new(address.base)
        for name, value in address.query:
            url.searchParams.append(name, value)
        url.hash = address.fragment
        with suppress(JsException):  # a sandboxed frame may refuse
            js.history.replaceState(None, "", url.href)

    def add_history(self) -> None:
        with suppress(JsException):
            js.history.pushState(None, "")

    def paint(self, page: Page) -> None:
        shown, self._page = self._page, page
        if page.title != shown.title:
            js.document.title = page.title
        if page.theme != shown.theme:
            self._root.setAttribute("data-theme", page.theme)
        if page.state != shown.state:
            self._root.setAttribute("data-state", page.state)
            self.device.keep_awake(page.state in ("turn", "busy") and not self.embedded)
        if page.markup != shown.markup:
            js.ggPatch(str(page.markup))

    def add_art(self, symbols: Html) -> None:
        markup = h("svg.art", symbols, aria_hidden="true")
        js.document.body.insertAdjacentHTML("beforeend", str(markup))

    def announce(self, text: str) -> None:
        self._announcer.insertAdjacentHTML("beforeend", str(h("p", text)))
        if self._announcer.childElementCount > ANNOUNCEMENTS_KEPT:
            self._announcer.firstElementChild.remove()

    def sound(self, name: str) -> None:
        self.later(0, lambda: self.speaker.play(name))

    def now(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        asyncio.get_event_loop().call_later(seconds, self.guard, callback)

    def download(self, name: str, text: str) -> None:
        link = js.document.createElement("a")
        link.download = name
        link.href = js.URL.createObjectURL(js.Blob.new(js.Array.of(text)))
        link.click()
        self.later(DOWNLOAD_SECONDS, lambda: js.URL.revokeObjectURL(link.href))

    def pick_file(self) -> None:
        js.document.getElementById("file").click()

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        try:
            copying = js.navigator.clipboard.writeText(text)  # Safari allows it only within the tap
        except (JsException, AttributeError):
            then(False)
        else:
            self._report(copying, then)

    def load_qr(self, then: Callable[[bool], None]) -> None:
        from game.web.extras import load_qr

        self._report(load_qr(), then)

    def update(self) -> None:
        js.dispatchEvent(js.Event.new("gg-update"))

    def _report(self, work: Awaitable[object], then: Callable[[bool], None]) -> None:
        """Tells `then` whether the work succeeded."""
        asyncio.ensure_future(work).add_done_callback(
            lambda done: self.guard(lambda: then(done.exception() is None))
        )
