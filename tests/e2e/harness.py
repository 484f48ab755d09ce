"""What the browser tests and benchmarks share: a host, Chromium, and play by the page contract."""

import os
import random
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from playwright.sync_api import (
    Browser,
    ConsoleMessage,
    Frame,
    Page,
    Playwright,
    Request,
    sync_playwright,
)

from game.site.folder import write_site
from game.site.release import build_site
from game.site.server import SiteServer
from game.site.tools import PACKAGES, ROOT

SUB_PATH = "/some/project/"
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 90_000))  # spent only on a failure
MOST_TAPS = 3000
SETTLED = ("menu", "turn", "waiting", "over", "error")
LANDSCAPE, PORTRAIT, PHONE = (1180, 820), (820, 1180), (390, 844)
UNWANTED_FEATURES = (
    *("Translate", "OptimizationHints", "NetworkTimeServiceQuerying", "MediaRouter"),  # call home
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),  # cost each new profile most of a second
)
LEAN_FLAGS = (
    "--js-flags=--liftoff-only",  # a short test never earns back the optimising of WebAssembly
    "--force-gpu-mem-available-mb=0",  # pages are laid out and painted, but not turned into pixels
)
SAVED_GAMES = """Object.keys(localStorage).filter(key => key.startsWith("greed-and-glory:game:"))
    .sort().map(key => JSON.parse(localStorage[key]).moves)"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); } });"""
FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size; )
        try { localStorage.setItem(`sibling-${n++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""
# Only a relay of the test's own may be reached. The error that is logged fails the test.
_GUARD_SOCKETS = """window.WebSocket = new Proxy(WebSocket, {
    construct(Socket, [address, ...rest]) {
        if (new URL(address, location).hostname === "127.0.0.1")
            return new Socket(address, ...rest);
        console.error(`A socket to another host: ${address}`);
        throw new DOMException("blocked", "SecurityError");
    } });"""
_RELAY_IS_DOWN = "WebSocket connection to 'ws://127.0.0.1:"  # no page can keep Chromium from this
_ONE_OF = """([attribute, values]) =>
    values.find(value => value === document.documentElement?.getAttribute(attribute))"""


class Host(SiteServer):
    """Serves a folder in the background, under a sub-path, until `stop` or the end of `with`."""

    def __init__(self, folder: Path, port: int = 0, prefix: str = SUB_PATH) -> None:
        super().__init__(folder, port, prefix)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def find_chromium(*preferred: str) -> str | None:
    """None stands for Playwright's own download."""
    names = (*preferred, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright: Playwright, *, lean: bool = False) -> Browser:
    """A lean one starts a page with half the work, but is not for timing or screenshots."""
    # This replaces Playwright's own list, with which a cross-site frame is denied storage.
    flags = ["--disable-features=" + ",".join(UNWANTED_FEATURES)]
    if not lean:
        return playwright.chromium.launch(executable_path=find_chromium(), args=flags)
    program = find_chromium("chromium-headless-shell")  # which builds no window around a page
    return playwright.chromium.launch(executable_path=program, args=[*flags, *LEAN_FLAGS])


@contextmanager
def served() -> Iterator[tuple[Browser, str]]:
    """For scripts: builds and serves the site, and gives a browser and the address."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(build_site(), Path(folder))
        with Host(Path(folder)) as host:
            yield launch(playwright), host.address


class Visitor:
    """A browser profile, whose tabs share storage. It notes whatever should never happen."""

    def __init__(
        self,
        browser: Browser,
        address: str,
        viewport: tuple[int, int] = LANDSCAPE,
        touch: bool = False,
        scheme: Literal["light", "dark"] = "light",
        offline_cache: bool = False,
        **context_options: Any,
    ) -> None:
        self.address = address
        self.hosts = {urlsplit(address).netloc}
        self.problems: list[str] = []
        self.context = browser.new_context(
            viewport={"width": viewport[0], "height": viewport[1]},
            has_touch=touch,
            color_scheme=scheme,
            service_workers="allow" if offline_cache else "block",
            **{"locale": "en-US", **context_options},
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(_GUARD_SOCKETS)
        self.context.on("console", self._on_console)
        self.context.on("weberror", lambda event: self.problems.append(str(event.error)))
        self.context.on("request", self._on_request)

    def open(self, query: str = "", wait: bool = True) -> Page:
        """A new tab on the site, with Python started. `query` may also be a whole address."""
        page = self.context.new_page()
        page.goto(query if "://" in query[:8] else self.address + query)
        if wait:
            settle(page)
        return page

    def excuse(self, *fragments: str) -> None:
        """Forgets the problems that the test itself has brought about."""
        self.problems = [text for text in self.problems if not any(f in text for f in fragments)]

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error" and not message.text.startswith(_RELAY_IS_DOWN):
            self.problems.append(message.text)

    def _on_request(self, request: Request) -> None:
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob") and address.netloc not in self.hosts:
            self.problems.append(f"A request to another host: {request.url}")


def wait_for(page: Page | Frame, attribute: str, *values: str) -> str:
    """Waits until <html> has one of these values, and returns it."""
    # A locator would look only twice a second, once it has waited for a while.
    found = page.wait_for_function(_ONE_OF, arg=[attribute, list(values)], polling=20)
    return str(found.json_value())


def settle(page: Page | Frame) -> str:
    """Waits until the page is neither loading nor busy, and returns its state."""
    return wait_for(page, "data-state", *SETTLED)


def offered(page: Page | Frame) -> list[str]:
    """The moves that one tap can play."""
    controls = page.locator("[data-move]:visible")
    return list(controls.evaluate_all("all => all.map(control => control.dataset.move)"))


def tap(page: Page | Frame, move: str, touch: bool = False) -> None:
    control = page.locator(f'[data-move="{move}"]:visible').first
    if touch:
        control.tap()
    else:
        control.click()


def play(page: Page | Frame, taps: int = MOST_TAPS, touch: bool = False) -> str:
    """Taps moves at random, so many times or until the game is over. Returns the state."""
    for _ in range(taps):
        if settle(page) != "turn":
            break
        moves = offered(page)
        assert moves, "It is a person's turn, but no move is on show."
        tap(page, random.choice(moves), touch)
    return settle(page)


def saved_games(page: Page | Frame) -> list[list[str]]:
    """The moves of each game in localStorage."""
    return list(page.evaluate(SAVED_GAMES))


def copy_checkout(folder: Path) -> Path:
    """What a clone would hold, uncommitted work included."""
    unwanted = shutil.ignore_patterns(".git", ".venv", ".*_cache", "node_modules", "dist", "*.pyc")
    return Path(shutil.copytree(ROOT, folder, ignore=unwanted))


def axe_violations(page: Page) -> list[str]:
    if not page.evaluate("'axe' in window"):  # evaluated, as the page's policy admits no script
        page.evaluate((PACKAGES / "axe-core" / "axe.min.js").read_text("utf-8") + ";0")
    options = {"preload": False, "resultTypes": ["violations"]}  # to describe each pass is slow
    return [
        f"{violation['id']}: {node['html'][:200]}: {node['failureSummary']}"
        for violation in page.evaluate("async how => (await axe.run(how)).violations", options)
        for node in violation["nodes"]
    ]
