"""Hands text to the world outside the page. Safari wants each of these begun within a tap."""

from collections.abc import Awaitable
from contextlib import suppress
from typing import Any, cast

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.web.device import is_installed

DOWNLOAD_MS = 60_000


def copy(text: str) -> Awaitable[object]:
    """The older way also works in a frame that was not granted the clipboard."""
    if window.self != window.top and _copy_from_field(text):
        return _done()
    try:
        copying = window.navigator.clipboard.writeText(text)
    except AttributeError:  # on plain HTTP
        copying = window.Promise.reject(window.Error.new("There is no clipboard."))
    return cast("Awaitable[object]", copying)


def send(**what: object) -> Awaitable[bool]:
    """False if it is cancelled."""
    return _unless_cancelled(window.navigator.share(to_js(what)))


def export(name: str, contents: str | bytes) -> Awaitable[object]:
    type_ = "text/csv" if name.endswith(".csv") else "application/json"
    return hand_over(window.File.new(to_js([contents]), name, to_js({"type": type_})))


def hand_over(file: Any) -> Awaitable[object]:
    """In an installed app a download may open a preview with no way back, or save nothing."""
    with suppress(JsException, AttributeError):
        if is_installed() and window.navigator.canShare(to_js({"files": [file]})):
            return _or_download(send(files=[file]), file)
    _download(file)
    return _done()


def _copy_from_field(text: str) -> bool:
    field, focused = document.querySelector("textarea[readonly]"), document.activeElement
    if not field or field.value != text:
        return False
    field.focus(to_js({"preventScroll": True}))
    field.select()
    is_done = document.execCommand("copy")
    focused.focus(to_js({"preventScroll": True}))
    return bool(is_done)


def _download(file: Any) -> None:
    link = document.createElement("a")
    link.download, link.href = file.name, window.URL.createObjectURL(file)
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, DOWNLOAD_MS, link.href)


async def _or_download(sending: Awaitable[object], file: Any) -> None:
    try:
        await sending
    except JsException:
        _download(file)


async def _unless_cancelled(sharing: Awaitable[object]) -> bool:
    try:
        await sharing
    except JsException as error:
        if error.name != "AbortError":
            raise
        return False
    return True


async def _done() -> None:
    pass
