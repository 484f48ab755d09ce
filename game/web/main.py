"""Starts the app, and turns the browser's events into its actions.

Each kind of event has one listener, which lasts as long as the page.
"""

import asyncio
import gc
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy
from pyscript.js_modules import page as script

from game.app.host import MAX_FILE_BYTES
from game.app.shell import actions as do
from game.app.shell.app import App
from game.app.shell.downloads import SOON
from game.core.chance import entropy
from game.registry import GAMES
from game.ui.actions import Action, Move
from game.ui.tokens import parse
from game.web.browser import Browser
from game.web.taps import DoubleTaps

ARROWS = ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft")
COMPOSING = 229  # the key code by which Safari tells, since it ends the composition first
# With Ctrl or Command, and with or without Shift: the keys of Undo and Redo.
CHORDS = {("z", False): "U", ("z", True): "Y", ("y", False): "Y"}


def start() -> None:
    browser = Browser()
    browser.guard(lambda: _wire(App(browser, GAMES, entropy), browser))
    gc.freeze()  # what the start has made is never looked through again
    gc.enable()


def _wire(app: App, browser: Browser) -> None:
    double_taps, page = DoubleTaps(), document.getElementById("app")

    def listen(target: Any, kind: str, listener: Callable[[Any], None]) -> None:
        """PyScript's `when` would import `pyscript.web`, which is slow."""
        guarded = create_proxy(lambda event: browser.guard(lambda: listener(event)))
        target.addEventListener(kind, guarded)

    def tap(event: Any) -> None:
        browser.device.stir()
        if link := event.target.closest("#full-size"):
            event.preventDefault()
            if not _open_tab(link.href):
                app.act(do.Confined())
        if link or event.target.closest("a, input, textarea, label"):
            return
        control = event.target.closest("[data-move], [data-do]")
        is_second = double_taps.is_second(event, is_busy=browser.state == "busy")
        if is_second and not (control and control.hasAttribute("data-repeats")):
            return
        if control:
            use(control)
        else:
            app.act(do.Nudge())

    def use(control: Any) -> None:
        if not control.hasAttribute("data-do"):
            app.act(Move(control.getAttribute("data-move")))
        elif not control.hasAttribute("aria-disabled"):
            app.act(parse(control.getAttribute("data-do"), Action))
        if has_sound():
            script.wakeSound()

    def has_sound() -> bool:
        return app.shell.settings["sound"] == "on" and app.shell.settings["pace"] != "instant"

    def fetch_more() -> None:
        app.shell.downloads.fetch(*SOON)
        if has_sound():
            script.loadSounds()

    def fill_in(event: Any) -> None:
        field = event.target
        if name := field.getAttribute("data-field"):
            app.act(parse(f"{name}:{field.value}", Action))
        elif field.id == "file" and field.files.length:
            asyncio.ensure_future(import_file(field))  # noqa: RUF006 (its promise holds it)

    async def import_file(field: Any) -> None:
        data = await _contents(field.files.item(0))
        field.value = ""
        browser.guard(lambda: app.import_file(data))

    def press(event: Any) -> None:
        key = getattr(event, "key", "")  # a browser's autofill sends none
        browser.device.stir()
        if getattr(event, "isComposing", False) or getattr(event, "keyCode", 0) == COMPOSING:
            return  # the keys belong to the input method
        if key == "Escape" and not event.repeat:
            app.act(do.Escape())
        elif key == "Enter" and event.repeat and not event.target.hasAttribute("data-repeats"):
            event.preventDefault()  # a held key must not play move after move
        elif control := _shortcut(event, key):
            if app.shell.settings["keys"] == "on" or event.ctrlKey or event.metaKey:
                event.preventDefault()
                use(control)
        elif key in ARROWS and (ways := event.target.getAttribute("data-arrows")):
            event.preventDefault()
            document.getElementById(ways.split()[ARROWS.index(key)]).focus(preventScroll=True)

    def come_back(_: Any) -> None:
        if not document.hidden:
            browser.came_back()
            app.refresh()

    listen(page, "click", tap)
    listen(page, "input", fill_in)
    listen(document, "keydown", press)
    listen(document, "visibilitychange", come_back)
    listen(window, "gg-stale", lambda _: app.refresh())
    listen(window, "gg-offline", lambda _: app.offline_changed())
    listen(window, "popstate", lambda _: app.arrive())
    app.arrive(document.documentElement.getAttribute("data-early") or "")
    browser.later(0, fetch_more)


def _open_tab(link: str) -> bool:
    """A plain link would not tell that a sandbox has refused it."""
    with suppress(JsException):
        if opened := window.open(link):
            with suppress(JsException):  # in a sandbox the tab is of another origin already
                opened.opener = None
            return True
    return False


def _shortcut(event: Any, key: str) -> Any:
    """The control that this key stands for, if there is one and nobody is typing."""
    if len(key) != 1 or event.repeat or event.altKey:
        return None
    if not key.isascii() or event.code.startswith("Digit"):
        # By its place: on a Cyrillic or Greek keyboard, and for the digits of a French one.
        key = event.code.removeprefix("Key").removeprefix("Digit")
    if len(key) != 1 or not key.isalnum():
        return None
    if event.ctrlKey or event.metaKey:
        key = CHORDS.get((key.lower(), event.shiftKey), "none")
    if event.target.closest("input[type=text], textarea"):
        return None
    return document.querySelector(f'[aria-keyshortcuts~="{key.upper()}"]:not([inert] *)')


async def _contents(file: Any) -> bytes | None:
    """One byte over the limit is enough to refuse a file of any size."""
    try:
        return bytes((await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()).to_bytes())
    except JsException:
        return None
