"""The app's `Host`, on PyScript."""

import asyncio
import time
import traceback
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, cast

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js
from pyscript.js_modules import page as script

from game.app.host import Booklet, Channel, Exit, Moment, Offline, Page, PageState
from game.app.shell.page import failure
from game.ui.markup import Html, h
from game.web import device, extras, sending
from game.web.history import BrowserHistory
from game.web.storage import LocalStorage

ANNOUNCEMENTS_KEPT = 8
PLAYING = "turn", "busy", "waiting"


class Browser:
    def __init__(self) -> None:
        self.storage = LocalStorage()
        self.history = BrowserHistory()
        self.device = device.Device()
        self.embedded = window.self != window.top
        self.installs_by_hand = not self.embedded and device.installs_by_hand()
        self.is_installed = device.is_installed()
        self.can_send = hasattr(window.navigator, "share")
        self.can_vibrate = not self.embedded and device.can_vibrate()
        self._has_failed = False
        self._lacks_icons = True
        self._root = document.documentElement
        self.relays = (self._root.getAttribute("data-relays") or "").split()
        self.languages: Mapping[str, str] = {
            code: facts["name"] for code, facts in extras.LANGUAGES.items()
        }
        self.lacked_language = self._root.getAttribute("data-lacks") or ""
        self._next_language = ""
        self._announcer = document.getElementById("announcer")
        self._page = Page(Html(), "loading", "", "", {})
        # Only while it is needed, since such a listener keeps a page out of the back-forward cache.
        self._ask_first = create_proxy(_ask_before_leaving)

    @property
    def offline(self) -> Offline:
        return cast(Offline, self._root.getAttribute("data-offline") or "")

    @property
    def state(self) -> PageState:
        return self._page.state

    def guard(self, work: Callable[[], None]) -> None:
        """A fault of our own gets a page that says so, rather than buttons that do nothing."""
        if self._has_failed:
            return
        try:
            work()
        except Exception:
            window.console.error(traceback.format_exc())
            self.paint(failure(holds_unsaved=self._page.holds_unsaved))
            self._has_failed = True

    def paint(self, page: Page) -> None:
        shown, self._page = self._page, page
        for name in {*shown.art, *page.art}:
            if page.art.get(name) != shown.art.get(name):
                script.draw(name, str(page.art.get(name, "")))
        if self._lacks_icons and any('"#x-' in one for one in (page.markup, *page.art.values())):
            self._fetch_icons()
        if page.title != shown.title:
            document.title = page.title
        if page.is_calling != shown.is_calling:
            icon = document.querySelector("link[rel=icon]")
            icon.setAttribute("href", "icon-turn.svg" if page.is_calling else "icon.svg")
        if page.theme != shown.theme:
            self._root.setAttribute("data-theme", page.theme)
        if page.state != shown.state:
            self._root.setAttribute("data-state", page.state)
            self.device.keep_awake(page.state in PLAYING and not self.embedded)
        if page.holds_unsaved != shown.holds_unsaved:
            self._hold_up(page.holds_unsaved)
        if page.markup != shown.markup:
            script.patch(to_js(page.markup.encode("utf-16-le", "surrogatepass")))

    def announce(self, text: str) -> None:
        self._announcer.insertAdjacentHTML("beforeend", str(h("p", text)))
        if self._announcer.childElementCount > ANNOUNCEMENTS_KEPT:
            self._announcer.firstElementChild.remove()

    def sound(self, name: str, gain: float) -> None:
        self.later(0, lambda: script.playSound(name, gain))  # once the tap has woken it

    def vibrate(self, pattern: Sequence[int]) -> None:
        if window.navigator.userActivation.hasBeenActive:  # or Chrome would complain
            window.navigator.vibrate(to_js(pattern))

    def moment(self) -> Moment:
        now = window.Date.new()
        day = f"{now.getFullYear():04}{now.getMonth() + 1:02}{now.getDate():02}"
        return Moment(day, now.getTime() / 1000, -now.getTimezoneOffset() / 60)

    def now(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        asyncio.get_event_loop().call_later(seconds, self.guard, callback)

    def download(self, name: str, contents: str | bytes) -> None:
        self._report(sending.export(name, contents), lambda _: None)

    def save_picture(self, name: str, markup: Html, then: Callable[[bool], None]) -> None:
        from game.web.sharing.picture import save

        self._report(save(name, markup), then)

    def make_pdf(self, booklet: Booklet) -> Callable[[], object]:
        from game.web.workshop.pdf import Making

        return Making(booklet, self.guard).stop

    def pick_file(self) -> None:
        document.getElementById("file").click()

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        self._report(sending.copy(text), then)

    def send(self, link: str, words: str, then: Callable[[bool], None]) -> None:
        what = {"url": link, "text": words} if words else {"url": link}
        sharing = asyncio.ensure_future(sending.send(**what))
        self._report(sharing, lambda done: None if done and not sharing.result() else then(done))

    def load(self, download: str, then: Callable[[bool], None]) -> None:
        self._report(extras.load(download), then)

    def fetch_language(self, code: str, then: Callable[[bool], None]) -> None:
        self._next_language = code
        self._report(extras.load_language(code), then)

    def look_for_update(self) -> None:
        script.lookForUpdate()

    def tune(
        self,
        key: str,
        signer: str,
        heard: Callable[[str], None],
        changed: Callable[[], None],
        then: Callable[[Channel | None], None],
    ) -> None:
        on_heard = create_proxy(lambda text: self.guard(lambda: heard(text)))
        on_changed = create_proxy(lambda: self.later(0, changed))
        tuning = asyncio.ensure_future(script.tune(key, signer, on_heard, on_changed))
        self._report(tuning, lambda done: then(tuning.result() if done else None))

    def leave(self, exit_: Exit) -> None:
        self._hold_up(False)
        if exit_ == "update":
            script.update()
        elif exit_ == "language":  # by the address, since the settings may not have been stored
            script.reopen(f"?lang={self._next_language}")
        else:
            window.location.assign("credits.html")

    def came_back(self) -> None:
        """The browser may have kept the page alive after `leave`."""
        self._hold_up(self._page.holds_unsaved)
        self.device.stir()

    def _hold_up(self, wanted: bool) -> None:
        if wanted:
            window.addEventListener("beforeunload", self._ask_first)
        else:
            window.removeEventListener("beforeunload", self._ask_first)

    def _fetch_icons(self) -> None:
        """After a failure, the next painting tries again."""

        def arrived(done: bool) -> None:
            self._lacks_icons = not done

        self._lacks_icons = False
        self._report(extras.load_icons(), arrived)

    def _report(self, work: Awaitable[object], then: Callable[[bool], None]) -> None:
        """Tells `then` whether the work succeeded."""
        asyncio.ensure_future(work).add_done_callback(
            lambda done: self.guard(lambda: then(done.exception() is None))
        )


def _ask_before_leaving(event: Any) -> None:
    event.preventDefault()
    event.returnValue = True  # what Chrome wants before version 119
